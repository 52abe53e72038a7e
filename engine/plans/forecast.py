"""What a plan would do in this round, if it won its first choice at its limit and the others did nothing.

The round is played out in a state that is made up from the seat's own view, so a forecast shows no secret.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from engine.bidding import Bidding, Pass
from engine.frozen import replace
from engine.game import AnyGame
from engine.plans.orders import AuctionOrder, Caveats, Orders
from engine.plans.wishes import lots_in_reach, lowest_limit
from engine.position import Position
from engine.refusals import Refusal
from engine.types import Seat


class Turn(NamedTuple):
    """One of the seat's decisions."""

    view: Any
    move: Any
    """`None` where the player would be asked. The forecast then goes on with the least that the rules allow."""
    stop: Refusal | None = None
    """Why the plan's order would not run. There is a move all the same if the player would have no choice."""


@dataclass
class Forecast:
    won: tuple[int, int] | None = None
    """The lot that it assumes to be won, and the price."""
    turns: list[Turn] = field(default_factory=list)
    cash: int = 0
    """The seat's cash when the round is over."""
    caveats: Caveats = field(default_factory=Caveats)


def forecast(game: AnyGame, view: Position, seat: Seat, plan: Orders) -> Forecast:
    found = _played_out(game, view, seat, plan, _first_choice(view, seat, plan.auction, view.offer))
    found.caveats = plan.caveats(view, seat, {turn.view.decision: turn.view for turn in found.turns})
    return found


def forecast_with_coming_lot(game: AnyGame, view: Position, seat: Seat, plan: Orders) -> Forecast | None:
    """The round with the best wish that is not on offer yet, if another's purchase could still bring one up."""
    coming = [lot for lot in view.in_sight if lot not in view.offer]
    won = _first_choice(view, seat, plan.auction, coming)
    return _played_out(game, view, seat, plan, won) if won and len(view.waiting) > 1 else None


def _played_out(game: AnyGame, view: Position, seat: Seat, plan: Orders, won: tuple[int, int] | None) -> Forecast:
    state = game.strategies.imagine(view, Random(0))
    found = Forecast(won)
    while state.decision == "place":
        state, _ = game.apply(state, state.turn, game.least_move(state))
    if found.won:
        if state.decision == "discard":  # a rival's, which comes before the next sale
            state, _ = game.apply(state, state.turn, game.least_move(state))
        rival = next(other for other in view.order if other != seat)
        lot, price = found.won
        state, _ = game.apply(replace(state, bidding=Bidding(lot, price, seat, (rival,))), rival, Pass())
    while state.round == view.round and state.turn is not None:
        move = game.least_move(state)
        if state.turn == seat and state.decision not in ("auction", "bid"):
            turn = _turn(game, state, seat, plan)
            found.turns = _with_turn(game, found.turns, turn)
            move = move if turn.move is None else turn.move
        state, _ = game.apply(state, state.turn, move)
    found.cash = state.cash[seat]
    return found


def _first_choice(view: Position, seat: Seat, order: AuctionOrder, among: Collection[int]) -> tuple[int, int] | None:
    """The lot that the seat is bidding for, or else its first wish among these, with the most that it would pay."""
    bidding = view.bidding
    for lot in [*([bidding.lot] if bidding else []), *order.openings]:
        lowest = lowest_limit(view, seat, lot)
        limit = order.limits.get(lot)
        is_leading = bidding is not None and (bidding.lot, bidding.leader) == (lot, seat)
        is_wanted = is_leading or (lot in order.openings if limit is None else limit >= lowest)
        if is_wanted and lot in among and lot in lots_in_reach(view, seat):
            if bidding is None and view.waiting == (seat,):  # the last buyer has nobody to outbid
                return lot, lowest
            return lot, max(lowest, min(limit or 0, view.highest_bid(seat) or 0))
    return None


def _with_turn(game: AnyGame, turns: list[Turn], turn: Turn) -> list[Turn]:
    whole = game.planning.merged(turns[-1].move, turn.move) if turns else None
    return [*turns, turn] if whole is None else [*turns[:-1], turns[-1]._replace(move=whole)]


def _turn(game: AnyGame, state: Any, seat: Seat, plan: Orders) -> Turn:
    view = game.view(state, seat)
    forced = None if game.has_choice(state, seat) else game.least_move(state)
    try:
        move = game.planning.follow(view, seat, plan, False)
        if move is not None:
            game.apply(state, seat, move)
    except Refusal as refusal:
        return Turn(view, forced, refusal)
    return Turn(view, move if forced is None else forced)
