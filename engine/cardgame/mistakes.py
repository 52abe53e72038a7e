"""Legal moves that are nearly always a mistake, judged from the mover's own view."""

from engine.cardgame.fuel import take_cards
from engine.cardgame.moves import Buy, Power
from engine.cardgame.power import Run, checked_run, runs
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import View
from engine.frozen import replace
from engine.types import Seat


def unfuelled(view: View, seat: Seat, move: Buy) -> tuple[tuple[int, ...], Buy] | None:
    """The plants that a purchase leaves idle although their fuel would pay, and the cards that it lacks."""
    after, _ = take_cards(view, seat, move.cards)
    after = replace(after, cash=after.cash_after(seat, move.price))
    plants, extra = best_basket(after, seat)
    running = runs(after, seat)[0].move.plants
    return (tuple(plant for plant in plants if plant not in running), extra) if extra.cards else None


def underpowered(view: View, seat: Seat, move: Power) -> tuple[Run, Run] | None:
    """The run chosen and the best one. Before the final round, keeping fuel is a fair choice."""
    chosen, best = checked_run(view, seat, move), runs(view, seat)[0]
    return (chosen, best) if chosen.income < best.income and not view.last_round else None
