"""What the Card Game's normal robot buys and burns."""

from engine.cardgame.moves import Buy, Move
from engine.cardgame.power import runs
from engine.cardgame.shopping import best_basket, pricer, with_spares
from engine.cardgame.state import View
from engine.types import Seat

BARGAIN = 1.0
"""The highest price of a unit at which fuel is stored for later."""
LAST_CHANCE = 2.5
"""The highest price of a unit at which fuel is stored for the final round, in the round before it."""
FUEL_WORTH = 0.7
"""The share of its replacement price that burnt fuel is counted at."""


def buy(view: View, seat: Seat) -> Buy:
    """Fuel for this round, and then bargains for as long as cash and room last."""
    highest_price = LAST_CHANCE if view.last_round == view.round + 1 else BARGAIN
    return with_spares(view, seat, best_basket(view, seat).move, view.own_cash(seat), highest_price)


def power(view: View, seat: Seat) -> Move:
    """The run with the most income, less most of what its fuel would cost to replace."""
    price = pricer(view.on_sale)
    return max(runs(view, seat), key=lambda run: run.income - FUEL_WORTH * price(run.burnt)).move
