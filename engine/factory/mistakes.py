"""What a turn would earn, and the legal moves that are nearly always a mistake. All at the expected energy price."""

from functools import partial

from engine.factory.moves import Run, Shop
from engine.factory.running import Shift, checked_shift, profit_range, shifts
from engine.factory.shopping import checkout
from engine.factory.state import Position, View
from engine.frozen import replace
from engine.types import Seat


def best_shift(position: Position, seat: Seat, move: Shop) -> Shift:
    return shifts(position, checkout(position, seat, move).factory)[0]


def net_profit(position: Position, seat: Seat, move: Shop) -> int:
    """This round's, less the turn's price."""
    return profit_range(position, best_shift(position, seat, move).totals)[1] - checkout(position, seat, move).price


def paying_hire(view: View, seat: Seat, move: Shop) -> int:
    """The affordable number of seasonal workers that earns the most this round."""
    hires = [replace(move, hire=count) for count in range(view.setup.figures.seasonal_workers + 1)]
    affordable = [it for it in hires if not it.hire or checkout(view, seat, it).price <= view.own_cash(seat)]
    return max(affordable, key=partial(net_profit, view, seat)).hire


def is_wasteful(view: View, seat: Seat, move: Shop) -> bool:
    """Demolishing for nothing; or in the last round, ending with less than doing nothing would."""
    verbs = {action.verb for action in move.actions}
    bought, demolished = ({tile for its, tile in move.actions if its == verb} for verb in ("buy", "demolish"))
    return (
        verbs == {"demolish"}
        or bool(bought & demolished)
        or (view.is_final and net_profit(view, seat, move) < net_profit(view, seat, Shop()))
    )


def is_outdone(view: View, seat: Seat, move: Run) -> Shift | None:
    """A choice that earns more, with as many workers free if they still matter."""
    chosen = checked_shift(view.setup.figures, view.factories[seat], move)
    best = next(it for it in shifts(view, view.factories[seat]) if view.is_final or it.free >= chosen.free)
    if not chosen.totals.production and not view.is_final:
        best = shifts(view, view.factories[seat])[0]
    return best if profit_range(view, best.totals)[1] > profit_range(view, chosen.totals)[1] else None
