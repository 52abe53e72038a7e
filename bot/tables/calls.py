"""Asking everyone for their round card at once, as a round begins."""

from bot.documents.change import Change
from bot.documents.round_card import Call
from bot.documents.table import Table
from bot.outbox import queueing
from engine.position import Position
from engine.types import Seat


def call_if_due(change: Change, table: Table, view: Position) -> None:
    """Whoever has a question is mentioned by its prompt instead. Alone among robots, nobody waits or is called."""
    if not table.is_call_due:
        return
    table.is_call_due = False
    if view.phase != "auction" or len(table.people) < 2:
        return
    seats = [
        seat
        for seat, player in enumerate(table.players)
        if player.is_person and player.preferences.round_card and not table.ask_of(seat)
    ]
    table.call = Call(id=table.new_id(), round=view.round, seats=seats)
    if seats:
        queueing.call_for_cards(change, table, view.round, seats)


def close_if_over(table: Table, view: Position) -> None:
    if table.call and (table.call.round, "auction") != (view.round, view.phase):
        table.call.seats = []


def mark_answered(change: Change, table: Table, seat: Seat) -> None:
    if table.call and seat in table.call.seats:
        table.call.seats.remove(seat)
        if not table.call.seats:
            queueing.announce(change, table)  # without words, so that the call's message goes


def is_card_expected(table: Table, seat: Seat) -> bool:
    """Whether a player who accepted their last card has been called for this one, and has yet to answer."""
    if table.call is None or seat not in table.call.seats:
        return False
    return table.card_of(seat).last_accepted == table.call.round - 1
