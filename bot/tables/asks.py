"""Keeping a table's open questions in step with its game."""

from collections.abc import Mapping, Sequence

from bot.documents.change import Change
from bot.documents.person import Person
from bot.documents.table import OpenAsk, Table
from bot.games import PRESENTERS
from bot.outbox import queueing
from bot.tables import calls
from engine.game import Ask
from engine.position import Position
from engine.types import Seat


def mark_answered(table: Table, seat: Seat) -> None:
    if ask := table.ask_of(seat):
        ask.seats.remove(seat)


def drop_outdated(table: Table, needed: Mapping[Seat, Ask], turn: Seat | None) -> bool:
    """A seat stays in its ask only while the same question needs its answer. Returns whether any ask is closed.

    Once the game waits for a seat that was not mentioned, those seats leave their ask, to be asked anew.
    """
    asks_before = len(table.asks)
    for ask in table.asks:
        if turn in ask.unmentioned and turn in ask.seats:
            ask.seats = [seat for seat in ask.seats if seat not in ask.unmentioned]
        ask.seats = [seat for seat in ask.seats if seat in needed and needed[seat].topic == ask.topic]
    table.asks = [ask for ask in table.asks if ask.seats]
    return len(table.asks) < asks_before


def open_new(change: Change, table: Table, needed: Mapping[Seat, Ask], turn: Seat | None) -> OpenAsk | None:
    """One new ask for all who are needed and have not been asked yet, if there are any."""
    seats = [seat for seat in needed if table.ask_of(seat) is None]
    if not seats:
        return None
    question = needed[seats[0]]
    ask = OpenAsk(
        id=table.new_id(),
        kind=question.kind,
        topic=question.topic,
        seats=seats,
        unmentioned=[seat for seat in seats if seat != turn and calls.is_card_expected(table, seat)],
        is_shared=len(seats) > 1,
        since=change.running(table),
        opened_at=change.now,
    )
    table.asks.append(ask)
    return ask


async def put_to_chat(
    change: Change, table: Table, view: Position, new_ask: OpenAsk | None, stopped: Sequence[Seat]
) -> None:
    """Queue a board for a new phase, a new round's call, the new ask's prompt, and updates of overtaken prompts."""
    high_bid = view.bidding.bid if view.bidding else None
    calls.close_if_over(table, view)
    if not table.story.has_board_for(view.round, view.phase):
        queueing.open_board(change, table, view)
    calls.call_if_due(change, table, view)
    if new_ask:
        new_ask.bid = high_bid
        new_ask.stopped_plans = list(stopped)
        await _choose_lessons(change, table, new_ask, view)
        queueing.prompt(change, table, view, new_ask)
    else:
        queueing.announce(change, table)  # without words: an answered prompt goes, and the board catches up
    for ask in table.asks:
        if ask.bid != high_bid:
            ask.bid = high_bid
            queueing.update_prompt(change, table, ask)


async def _choose_lessons(change: Change, table: Table, ask: OpenAsk, view: Position) -> None:
    """Note in an ask which of its decision's lessons are new to each player. Nobody is offered one twice, ever."""
    seats = [seat for seat in ask.seats if ask.kind not in table.asked_before.get(seat, [])]
    users = {seat: user for seat in seats if (user := table.players[seat].user)}
    await change.read_ahead(map(Person.key, users.values()))
    for seat, user in users.items():
        table.asked_before.setdefault(seat, []).append(ask.kind)
        accounts = await change.accounts(user)
        for lesson in PRESENTERS[table.game].lessons.for_decision(view):
            if all(f"{table.game}:{lesson}" not in account.explained for account in accounts):
                accounts[0].explained.append(f"{table.game}:{lesson}")
                ask.lessons.setdefault(seat, []).append(lesson)
