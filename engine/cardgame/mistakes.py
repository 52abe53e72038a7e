"""The Card Game's legal moves that are nearly always a mistake, judged from the mover's own view."""

from engine.cardgame.fuel import take_cards
from engine.cardgame.moves import Buy, Power
from engine.cardgame.power import Run, best_run, checked_run
from engine.cardgame.shopping import best_basket, replacement_price
from engine.cardgame.state import View
from engine.frozen import replace
from engine.types import Seat


def unfuelled(view: View, seat: Seat, move: Buy) -> tuple[tuple[int, ...], Buy] | None:
    """The plants that a purchase leaves idle although their fuel would pay, and the cards that it lacks."""
    after, _ = take_cards(view, seat, move.cards)
    after = replace(after, cash=after.cash_after(seat, move.price))
    plants, extra = best_basket(after, seat)
    if not extra.cards:
        return None
    running = best_run(after, seat).move.plants
    idle = tuple(plant for plant in plants if plant not in running)
    return idle, extra


def underpowered(view: View, seat: Seat, move: Power) -> tuple[Run, Run] | None:
    """The run chosen and one that earns more. Just before the final round, keeping fuel is a fair choice."""
    chosen = checked_run(view, seat, move)
    best = best_run(view, seat)
    if chosen.income < best.income and not view.last_round:
        return chosen, best
    return None


def cannot_fuel(view: View, seat: Seat, plant: int, price: int) -> bool:
    """Whether paying this price for a plant would leave less than its fuel costs now. Hidden cash leaves enough."""
    cash = view.cash[seat]
    fuel = min(replacement_price(view, lack) for lack in view.catalogue.lacks((plant,), view.companies[seat].fuel))
    return cash is not None and price <= cash < price + fuel
