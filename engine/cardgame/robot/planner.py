"""The Card Game's robot as a player who types limits and plans, and its move for a seat that is out of time."""

from functools import partial

from engine.cardgame.components import label
from engine.cardgame.making_moves import least_move
from engine.cardgame.moves import Move, write_move
from engine.cardgame.robot import decide, plants
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Decision, View
from engine.plans.reading import with_limit
from engine.plans.wishes import wishes_as_orders
from engine.types import Seat

PRICE_FACTOR = 2
PRICE_MARGIN = 2
"""Others buy first, so an order for fuel allows the factor times today's price, plus the margin."""


def cautious(view: View, seat: Seat) -> Move:
    """The move that spends only what the rules demand, or what it takes to run the plants already owned."""
    match view.decision:
        case Decision.DISCARD | Decision.POWER:
            return decide(view, seat)
        case Decision.BUY:
            return best_basket(view, seat).move
    return least_move(view)


def answer(view: View, seat: Seat) -> str:
    move = decide(view, seat)
    return with_limit(view, move, partial(plants.limit, view, seat)) or write_move(view, move)


def advice(view: View, seat: Seat) -> dict[str, list[str]]:
    if not view.is_ahead(seat, "auction") or view.scrapping == seat:
        return {}
    return {"auction": wishes_as_orders(view, seat, plants.wanted(view, seat))}


def orders(view: View, seat: Seat, part: str) -> str:
    """The order for one part of the round, as it would be typed."""
    owned = view.companies[seat].plants
    if part == "scrap":
        return f"scrap {label(plants.weakest(view, seat, owned))}"
    if part == "fuel":
        running, move = best_basket(view, seat)
        if len(running) == len(owned):
            budget = min(view.own_cash(seat), PRICE_FACTOR * move.price + PRICE_MARGIN)
            return f"buy enough max {budget}"
    return ""
