"""The Card Game's robot as a player who types limits and plans, and its move for a seat that is out of time."""

from functools import partial

from engine.cardgame.components import label
from engine.cardgame.making_moves import least_move
from engine.cardgame.moves import Move, write_move
from engine.cardgame.robot import decide, plants
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Decision, View
from engine.plans.reading import with_limit
from engine.types import Seat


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


def orders(view: View, seat: Seat, topic: str | None) -> str:
    """The robot's plan for one topic, or for all that it can foresee. Fuel waits until its plants are known."""
    owned = view.companies[seat].plants
    if view.is_ahead(seat, "auction"):
        if topic == "scrap" or (topic is None and len(owned) == view.plant_limit):
            return f"scrap {label(plants.weakest(view, seat, owned))}"
        return ""
    planned = []
    if view.is_ahead(seat, "fuel") and topic in (None, "fuel") and view.turn != seat:
        running, move = best_basket(view, seat)
        if len(running) == len(owned):
            budget = min(view.own_cash(seat), 2 * move.price + 2)  # others buy first, so it may get dearer
            planned.append(f"buy enough max {budget}")
    if view.is_ahead(seat, "power") and topic is None:
        planned.append("power all")
    return "; ".join(planned)
