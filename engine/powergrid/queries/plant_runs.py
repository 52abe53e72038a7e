"""The ways in which a Power Grid company can run its plants, and what each earns."""

from functools import lru_cache
from typing import NamedTuple

from engine.plants.catalogue import Catalogue, plant_sets
from engine.plants.running import Power, fuel_burnt
from engine.plants.storage import FuelCounts, plus
from engine.powergrid.queries.fuel_prices import replacement_price, stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.refusals import CannotPower, MustPowerMost
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Position
from engine.types import Seat


class Run(NamedTuple):
    """A legal way to power, and what comes of it."""

    move: Power
    burnt: FuelCounts
    cities: int
    income: int


def runs(position: Position, seat: Seat) -> list[Run]:
    """Every legal way to power. Running nothing is one, unless there is a duty to power."""
    rules, company = position.rules, position.companies[seat]
    ways = _ways_to_run(rules.catalogue, company.plants, company.fuel)
    lost = rules.income_lost(position, seat)
    found = [_run(rules, len(company.cities), move, burnt, lost) for move, burnt in ways]
    if rules.must_power_most:
        most = most_powered(position, seat)
        return [run for run in found if run.cities == most]
    return found


def runs_by_income(position: Position, seat: Seat) -> list[Run]:
    """Every legal way to power, the highest income first, and then the least fuel."""
    return sorted(runs(position, seat), key=lambda run: (-run.income, sum(run.burnt)))


def checked_run(position: Position, seat: Seat, move: Power) -> Run:
    """What comes of this move. Refuses it if the seat lacks the plants or the fuel."""
    rules, company = position.rules, position.companies[seat]
    burnt = fuel_burnt(rules.catalogue, company, move)
    run = _run(rules, len(company.cities), move, burnt, rules.income_lost(position, seat))
    if rules.must_power_most and run.cities < most_powered(position, seat):
        raise MustPowerMost(most_powered(position, seat))
    return run


def least_fuel_run(position: Position, seat: Seat, cities: int | None = None) -> Run:
    """The run that earns as much as so many cities pay, on the least fuel. By default it earns the most."""
    most = most_powered(position, seat)
    if cities is not None and cities > most:
        raise CannotPower(cities, most)
    if cities is not None and cities < most and position.rules.must_power_most:
        raise MustPowerMost(most)
    wanted = position.rules.income(most if cities is None else cities)
    market = stalls(position, seat)
    enough = [run for run in runs(position, seat) if position.rules.income(run.cities) >= wanted]
    return min(enough, key=lambda run: (sum(run.burnt), -run.cities, replacement_price(market, run.burnt)))


def best_net_run(position: Position, seat: Seat) -> Run:
    """The run that earns the most beyond what its fuel would cost to replace."""
    market = stalls(position, seat)
    return max(runs(position, seat), key=lambda run: (run.income - replacement_price(market, run.burnt), run.income))


def income_lost_after(position: Position, seat: Seat, cities: tuple[str, ...]) -> int:
    """What a blackout would take from the seat's income, were it to build these cities."""
    return position.rules.income_lost(position.with_cities(seat, cities), seat)


def causes_blackout(position: Position, seat: Seat, cities: tuple[str, ...]) -> bool:
    """Whether building these cities would bring on a blackout, in a round that still pays income."""
    has_begun = any(position.rules.income_lost(position, other) for other in position.order)
    return not has_begun and not milestones(position).is_end_reached and income_lost_after(position, seat, cities) > 0


def most_powered(position: Position, seat: Seat) -> int:
    """How many of its own cities the seat can power."""
    return min(len(position.companies[seat].cities), fuelled_capacity(position, seat))


def fuelled_capacity(position: Position, seat: Seat) -> int:
    """How many cities the seat's plants and fuel could power, were they connected."""
    company = position.companies[seat]
    return position.catalogue.most_output(company.plants, company.fuel)


def _run(rules: Rules, cities_owned: int, move: Power, burnt: FuelCounts, income_lost: int) -> Run:
    powered = min(cities_owned, rules.catalogue.output(move.plants))
    return Run(move, burnt, powered, max(0, rules.income(powered) - income_lost))


@lru_cache(maxsize=4096)
def _ways_to_run(catalogue: Catalogue, owned: tuple[int, ...], fuel: FuelCounts) -> list[tuple[Power, FuelCounts]]:
    """Each legal move, with the fuel that it burns."""
    ways = []
    for plants in plant_sets(owned):
        named, _ = catalogue.consumption(plants)
        for mix in catalogue.mixes(plants, fuel):
            ways.append((Power(plants, mix), plus(named, mix)))
    return ways
