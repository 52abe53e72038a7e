"""Noting what a person's plan has played, which their next round card tells them."""

from typing import Any

from bot.documents.round_card import PlayedMove, RoundCard
from bot.documents.table import Table
from engine.bidding import Auction, Bid, Pass
from engine.position import Position
from engine.types import Json, Seat


def note_planned_move(card: RoundCard, index: int, before: Position, move: Any, own_events: list[Json]) -> None:
    """`index` is the move's place in the log. Only this round's moves and the last round's are kept."""
    played = PlayedMove(index=index, round=before.round)
    card.played = [it for it in card.played if it.round >= before.round - 1]
    if isinstance(move, Auction):
        played.lot = move.lot
        played.bid = move.bid
    elif before.bidding and isinstance(move, Bid | Pass):
        played.lot = before.bidding.lot
        if earlier := _in_auction(card, before, played.lot):
            card.played.remove(earlier)
            played.bid = earlier.bid
        if isinstance(move, Bid):
            played.bid = move.amount
    else:
        played.events = own_events
    card.played.append(played)


def note_sale(table: Table, before: Position, seat: Seat, move: Any, after: Position) -> None:
    """If this move has ended an auction, and a plan made the winning bid, its owner's card will say so."""
    if after.bidding:
        return
    if isinstance(move, Auction):
        winner, lot, price = seat, move.lot, move.bid
    elif before.bidding and isinstance(move, Bid):
        winner, lot, price = seat, before.bidding.lot, move.amount
    elif before.bidding:
        winner, lot, price = before.bidding.leader, before.bidding.lot, before.bidding.bid
    else:
        return
    card = table.cards.get(table.players[winner].user or "")
    if card and (played := _in_auction(card, before, lot)) and played.bid == price:
        played.has_won = True


def take_back(table: Table, log_length: int, state: Position) -> None:
    """Forget the moves after the log's first so many. `state` is the game as it stood then."""
    for card in table.cards.values():
        card.played = [it for it in card.played if it.index < log_length]
        if state.bidding and (played := _in_auction(card, state, state.bidding.lot)):
            played.has_won = False


def _in_auction(card: RoundCard, position: Position, lot: int) -> PlayedMove | None:
    return next((it for it in card.played if (it.round, it.lot) == (position.round, lot)), None)
