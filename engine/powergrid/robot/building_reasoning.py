"""Finding the reason for a turn of building in Power Grid."""

from itertools import islice

from engine.powergrid.moves import Build
from engine.powergrid.queries.city_prices import Quote, quote, sites
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity, most_powered
from engine.powergrid.robot import ending, reasons
from engine.powergrid.rounds import turn_order
from engine.powergrid.state import Position, View
from engine.robots.reasons import ByTrialsAlone, Cheaper, Reason
from engine.types import Seat

TELLING_RISE = 4
"""A rival's next cities must become so much dearer, for that to be the reason."""


def for_building(view: View, seat: Seat, move: Build, other: Build) -> Reason:
    bill, other_bill = quote(view, seat, move.cities, move.jump), quote(view, seat, other.cities, other.jump)
    powered, other_powered = (ending.finish_after(view, seat, it).powered for it in (bill, other_bill))
    if milestones(view).is_end_reached or ending.ends_game(view, seat, move):
        return _for_last_turn(view, seat, bill, other_bill)
    if ending.ends_game(view, seat, other) and (loss := _loss_after(view, seat, other_bill)):
        return loss
    if powered > other_powered:
        return reasons.PowersMore(powered, other_powered, bill.total)
    if len(move.cities) < len(other.cities):
        return _for_fewer(view, seat, bill, other_bill)
    if len(move.cities) == len(other.cities) and bill.total < other_bill.total:
        return Cheaper(bill.total, other_bill.total)
    if blocks := _blocks(view, seat, bill, other_bill):
        return blocks
    if len(move.cities) > len(other.cities):
        return _for_more(view, seat, bill, other_bill)
    pair, other_pair = (_next_two(view.with_cities(seat, it.cities), seat) for it in (move, other))
    if pair and other_pair and pair.total < other_pair.total:
        return reasons.RoomToGrow(pair.total, other_pair.total)
    return ByTrialsAlone()


def _for_last_turn(view: View, seat: Seat, bill: Quote, other_bill: Quote) -> Reason:
    finish, other_finish = ending.finish_after(view, seat, bill), ending.finish_after(view, seat, other_bill)
    rival, most = _best_rival(view, seat, bill)
    if most == finish.powered and None not in view.cash and ending.threat(view, seat, bill) is None:
        return reasons.WinsTie(finish.powered, rival)
    if most < finish.powered:
        return reasons.Finishes(finish.powered, rival, most)
    if not milestones(view).is_end_reached:
        is_tie = most == finish.powered
        return reasons.CashDecides(finish.powered, rival) if is_tie else reasons.MayLose(finish.powered, rival, most)
    if finish.powered > other_finish.powered:
        return reasons.PowersMore(finish.powered, other_finish.powered, bill.total)
    return Cheaper(bill.total, other_bill.total) if finish > other_finish else ByTrialsAlone()


def _best_rival(view: View, seat: Seat, bill: Quote) -> tuple[Seat, int]:
    """The rival that could power the most after this turn, and how many. Hidden cash is taken to be plenty."""
    after = view.with_cities(seat, bill.cities)

    def most(rival: Seat) -> int:
        if rival not in view.waiting:
            return most_powered(view, rival)
        if view.cash[rival] is None:
            return fuelled_capacity(view, rival)
        return ending.finish_after(after, rival, ending.last_cities(after, rival) or ending.NO_CITIES).powered

    rival = max((other for other in view.order if other != seat), key=most)
    return rival, most(rival)


def _loss_after(view: View, seat: Seat, bill: Quote) -> Reason | None:
    """Why ending the game with these cities would lose it, as far as the seat can know."""
    powered = ending.finish_after(view, seat, bill).powered
    if None in view.cash:
        rival = max((other for other in view.order if other != seat), key=lambda other: most_powered(view, other))
        most = most_powered(view, rival)
        return reasons.WouldLose(powered, rival, most) if most > powered else None
    threat = ending.threat(view, seat, bill)
    if threat is None:
        return None
    if threat.finish.powered == powered:
        return reasons.WouldLoseOnCash(powered, threat.rival)
    return reasons.WouldLose(powered, threat.rival, threat.finish.powered)


def _for_fewer(view: View, seat: Seat, bill: Quote, other_bill: Quote) -> Reason:
    own, other = ending.finish_after(view, seat, bill), ending.finish_after(view, seat, other_bill)
    if step2 := _step2_between(view, own.cities, other.cities):
        return reasons.HoldsBackStep2(step2)
    if not any(ending.may_end(view, rival) for rival in view.waiting[1:]):
        order, other_order = (turn_order(view.with_cities(seat, it.cities)) for it in (bill, other_bill))
        for rival in order[: order.index(seat)]:
            rival_owned = len(view.companies[rival].cities)
            if own.cities < rival_owned and other_order.index(seat) < other_order.index(rival):
                return reasons.StaysBehind(own.cities, rival, rival_owned)
    if other_bill.total <= bill.total:
        return ByTrialsAlone()
    gain = view.rules.income(other.powered) - view.rules.income(own.powered)
    return reasons.BuildsLess(other_bill.total - bill.total, gain)


def _for_more(view: View, seat: Seat, bill: Quote, other_bill: Quote) -> Reason:
    owned, other_owned = (ending.finish_after(view, seat, it).cities for it in (bill, other_bill))
    if step2 := _step2_between(view, other_owned, owned):
        return reasons.StartsStep2(step2)
    return reasons.BuildsAhead(owned, bill.total, milestones(view).end)


def _step2_between(view: View, fewer: int, more: int) -> int | None:
    """The count that starts Step 2, if only the larger number of cities would reach it."""
    progress = milestones(view)
    if progress.step2 is None or progress.is_step2_reached:
        return None
    return progress.step2 if fewer < progress.step2 <= more else None


def _blocks(view: View, seat: Seat, bill: Quote, other_bill: Quote) -> Reason | None:
    after, other_after = view.with_cities(seat, bill.cities), view.with_cities(seat, other_bill.cities)
    for rival in view.order:
        pair, other_pair = _next_two(after, rival), _next_two(other_after, rival)
        if rival != seat and pair and other_pair and pair.total >= other_pair.total + TELLING_RISE:
            for city in other_pair.cities:
                if city in bill.cities:
                    return reasons.Blocks(rival, city, pair.total, other_pair.total)
    return None


def _next_two(position: Position, seat: Seat) -> Quote | None:
    """The two cities that would cost the seat the least together, if two are open."""
    pairs = [
        Quote((first, second), (price, second_price))
        for first, price in sites(position, seat).items()
        for second, second_price in islice(sites(position, seat, (first,)).items(), 1)
    ]
    return min(pairs, key=lambda pair: pair.total, default=None)
