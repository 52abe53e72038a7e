"""The robot's decisions as the limits and plans that a person could type, and its move for a seat out of time."""

from functools import partial

from engine.cardgame.components import label
from engine.cardgame.moves import Move, write_move
from engine.cardgame.robot import decide, plants
from engine.cardgame.rules import least_move
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Decision, View
from engine.plans.reading import with_limit
from engine.types import Seat


def cautious(view: View, seat: Seat) -> Move:
    """It spends only what the rules demand, or what it takes to run the plants already owned."""
    match view.decision:
        case Decision.DISCARD | Decision.POWER:
            return decide(view, seat)
        case Decision.BUY:
            return best_basket(view, seat)[1]
    return least_move(view)


def answer(view: View, seat: Seat) -> str:
    move = decide(view, seat)
    return with_limit(view, move, partial(plants.limit, view, seat)) or write_move(view, move)


def orders(view: View, seat: Seat, step: str | None) -> str:
    """Fuel is planned once it is known which plants it is for."""
    owned = view.companies[seat].plants
    if view.is_ahead(seat, "auction"):
        if step == "scrap" or (step is None and len(owned) == view.plant_limit):
            return f"scrap {label(plants.weakest(view, seat, owned))}"
        return ""
    planned = []
    if view.is_ahead(seat, "fuel") and step in (None, "fuel") and view.turn != seat:
        running, move = best_basket(view, seat)
        planned += [f"buy enough max {min(view.own_cash(seat), 2 * move.price + 2)}"] * (len(running) == len(owned))
    return "; ".join(planned + ["power all"] * (view.is_ahead(seat, "power") and step is None))
