"""What a shopping turn in Factory Manager would earn, and the legal moves that are nearly always a mistake.

Every profit here is at the expected energy price.
"""

from functools import partial

from engine.factory.moves import Run, Shop
from engine.factory.running import Shift, checked_shift, profit_range, shifts
from engine.factory.shopping import checkout
from engine.factory.state import Position, View
from engine.frozen import replace
from engine.types import Seat


def best_shift(position: Position, seat: Seat, move: Shop) -> Shift:
    """The most profitable way to run the factory after this turn."""
    return shifts(position, checkout(position, seat, move).factory)[0]


def net_profit(position: Position, seat: Seat, move: Shop) -> int:
    """This round's profit, less the price of the turn."""
    profit = profit_range(position, best_shift(position, seat, move).totals).expected
    return profit - checkout(position, seat, move).price


def paying_hire(view: View, seat: Seat, move: Shop) -> int:
    """The affordable number of seasonal workers that earns the most this round."""
    turns = [replace(move, hire=count) for count in range(view.setup.figures.seasonal_workers + 1)]
    affordable = [turn for turn in turns if turn.hire == 0 or checkout(view, seat, turn).price <= view.own_cash(seat)]
    return max(affordable, key=partial(net_profit, view, seat)).hire


def is_wasteful(view: View, seat: Seat, move: Shop) -> bool:
    """Whether a turn demolishes for nothing or, in the last round, ends with less than doing nothing would."""
    if {action.verb for action in move.actions} == {"demolish"}:
        return True
    if set(move.tiles_to("buy")) & set(move.tiles_to("demolish")):
        return True
    return view.is_final and net_profit(view, seat, move) < net_profit(view, seat, Shop())


def better_shift(view: View, seat: Seat, move: Run) -> Shift | None:
    """A choice that earns more than this one, with as many workers free if they still matter."""
    factory = view.factories[seat]
    chosen = checked_shift(view.setup.figures, factory, move)
    options = shifts(view, factory)
    if view.is_final or chosen.totals.production == 0:
        best = options[0]
    else:
        best = next(shift for shift in options if shift.free >= chosen.free)
    if profit_range(view, best.totals).expected > profit_range(view, chosen.totals).expected:
        return best
    return None
