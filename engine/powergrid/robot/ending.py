"""Power Grid's last round, worked out exactly: the best finish of each seat, and the moves that beat them all."""

from itertools import islice
from typing import NamedTuple, cast

from engine.frozen import replace
from engine.powergrid.moves import Build, Move
from engine.powergrid.queries.cheapest_cities import cheapest_cities
from engine.powergrid.queries.city_prices import Quote, cheapest_quote, cheapest_sites, jumps, sites
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.robot.outlook import cash, growth
from engine.powergrid.state import Position, State
from engine.types import Seat

NEAR_MISS = 1.25
"""Taking the cheapest city again and again seldom costs more than this many times the best choice."""
MOST_BLOCKS = 60
"""How many ways to take a rival's cities are tried."""

NO_CITIES = Quote((), ())


class Finish(NamedTuple):
    """How a seat would end the game. A better finish compares as greater."""

    powered: int
    cash: int
    cities: int


def ends_game(position: Position, seat: Seat, move: Move) -> bool:
    owned = len(position.companies[seat].cities)
    return isinstance(move, Build) and milestones(position).would_end_game(owned + len(move.cities))


def may_end(position: Position, seat: Seat) -> bool:
    """Whether the end is reached, or the seat's cash might reach it. This is quick, and mostly errs towards yes."""
    progress = milestones(position)
    in_reach = growth(position, seat, int(NEAR_MISS * cash(position, seat)))
    return progress.is_end_reached or len(position.companies[seat].cities) + len(in_reach) >= progress.end


def may_be_last_round(position: Position) -> bool:
    return any(may_end(position, seat) for seat in position.order)


def finish_after(position: Position, seat: Seat, bill: Quote) -> Finish:
    """The seat's finish with these cities and the fuel that it has."""
    cities = len(position.companies[seat].cities) + len(bill.cities)
    money = cash(position, seat) - bill.total + last_income(position, seat)
    return Finish(min(cities, fuelled_capacity(position, seat)), money, cities)


def last_income(position: Position, seat: Seat) -> int:
    """What the seat's mines earn as the game ends. Working that out needs nothing hidden."""
    if not position.companies[seat].mines:
        return 0
    without_cash = cast(State, replace(position, cash=(0,) * len(position.cash)))
    return position.rules.close_power(without_cash, []).cash[seat]


def last_cities(position: Position, seat: Seat, least: int = 0, forced: tuple[str, ...] = ()) -> Quote | None:
    """The seat's best last turn with at least so many cities, the forced ones among them, if it can pay for one."""
    powerable = fuelled_capacity(position, seat) - len(position.companies[seat].cities)
    least = max(least, len(forced))
    for count in range(_most_affordable(position, seat, max(powerable, least)), least - 1, -1):
        bill = _cheapest(position, seat, count, forced)
        if len(bill.cities) == count and bill.total <= cash(position, seat):
            return bill
    return None


def _most_affordable(position: Position, seat: Seat, wanted: int) -> int:
    """How many cities the seat can pay for at best, up to the number wanted."""
    money = cash(position, seat)
    count = len(growth(position, seat, money))
    while count < wanted:
        bill = _cheapest(position, seat, count + 1)
        if len(bill.cities) <= count or bill.total > money:
            break
        count += 1
    return min(count, wanted)


def _cheapest(position: Position, seat: Seat, count: int, forced: tuple[str, ...] = ()) -> Quote:
    """The cheapest choice of so many cities that has the forced ones. It may start a second network."""
    if not count:
        return NO_CITIES
    if not position.companies[seat].cities:
        return cheapest_quote(position, seat, [city for city, _ in islice(cheapest_sites(position, seat), count)])
    bills = []
    for jump in (None, *jumps(position, seat)):
        first = forced if jump is None or jump in forced else (*forced, jump)
        if len(first) <= count:
            rest = cheapest_cities(position.with_cities(seat, first), seat, count - len(first))
            bills.append(cheapest_quote(position, seat, first + rest.cities, jump) if first else rest)
    return min(bills, key=lambda bill: bill.total)


class Threat(NamedTuple):
    """A rival that can finish ahead, and the cities that it takes for that."""

    rival: Seat
    finish: Finish
    cities: tuple[str, ...]


def threat(position: Position, seat: Seat, bill: Quote) -> Threat | None:
    """The first rival that could finish ahead, were the seat to build these cities in the last round."""
    own = finish_after(position, seat, bill)
    after = position.with_cities(seat, bill.cities)
    finished_first = sorted(position.order, key=lambda it: it in position.waiting)
    for rival in finished_first:
        if rival == seat or fuelled_capacity(position, rival) < own.powered:
            continue
        reply = NO_CITIES
        if rival in position.waiting:
            reply = last_cities(after, rival) or NO_CITIES
        finish = finish_after(position, rival, reply)
        if finish > own:
            return Threat(rival, finish, reply.cities)
    return None


def winning_cities(position: Position, seat: Seat, most_tried: int = MOST_BLOCKS) -> Quote | None:
    """A last turn that no rival can beat.

    The best turn is tried first. If a rival could beat it, only taking one of that rival's cities can help, so each of
    those is tried in turn, and so on.
    """
    progress = milestones(position)
    least = 0 if progress.is_end_reached else progress.end - len(position.companies[seat].cities)
    to_try: list[tuple[str, ...]] = [()]
    for forced in islice(to_try, most_tried):  # the list grows as the loop runs
        bill = last_cities(position, seat, least, forced)
        if bill is None:
            continue
        danger = threat(position, seat, bill)
        if danger is None:
            return bill
        open_cities = sites(position, seat)
        blocks = [tuple(sorted((*forced, city))) for city in danger.cities if city in open_cities.keys() - set(forced)]
        to_try += [block for block in blocks if block not in to_try]
    return None


def building_totals(position: Position, seat: Seat) -> list[int]:
    """The least that 0, 1, 2… more cities cost, as far as they could be of use and be paid for."""
    useful = max(position.capacity(seat), milestones(position).end) - len(position.companies[seat].cities)
    return [_cheapest(position, seat, count).total for count in range(_most_affordable(position, seat, useful) + 1)]
