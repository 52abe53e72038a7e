"""Phase 5, first part: plants are run, and cities pay."""

from dataclasses import dataclass
from itertools import combinations

from engine.frozen import replace
from engine.game import Seat
from engine.powergrid.components import FUELS, Fuel, appetite, capacity, income
from engine.powergrid.events import News, Powered
from engine.powergrid.fuel import replacement_price
from engine.powergrid.moves import Power
from engine.powergrid.refusals import CannotPower, NotEnoughFuel, NotOwned, RunsOnce, WrongMix
from engine.powergrid.state import Books, Company, Position, State, put
from engine.storage import Stock, minus, plus


@dataclass(frozen=True)
class Run:
    """A legal way to power, and what comes of it."""

    move: Power
    burnt: Stock
    cities: int

    @property
    def income(self) -> int:
        return income(self.cities)


def power(state: State, seat: Seat, move: Power, news: News) -> State:
    company = state.companies[seat]
    run = checked_run(company, move)
    news.append(Powered(seat, move.plants, run.burnt, run.cities, run.income))
    books = (*company.books, Books(state.step, len(company.cities), company.capacity, run.income))
    return replace(
        state,
        cash=state.cash_after(seat, -run.income),
        companies=put(state.companies, seat, replace(company, fuel=minus(company.fuel, run.burnt), books=books)),
        waiting=state.waiting[1:],
    )


def checked_run(company: Company, move: Power) -> Run:
    """A plant runs at most once, on exactly its amount of fuel."""
    check_plants(company, move.plants)
    named, mixed = appetite(move.plants)
    if move.mix[Fuel.COAL] + move.mix[Fuel.OIL] != mixed or sum(move.mix) != mixed:
        raise WrongMix(mixed)
    burnt = plus(named, move.mix)
    if min(minus(company.fuel, burnt)) < 0:
        raise NotEnoughFuel(move.plants, burnt, 0, company.fuel)
    return Run(move, burnt, min(len(company.cities), capacity(move.plants)))


def check_plants(company: Company, plants: tuple[int, ...]) -> None:
    for plant in plants:
        if plant not in company.plants:
            raise NotOwned(plant, tuple(sorted(company.plants)))
        if plants.count(plant) > 1:
            raise RunsOnce(plant)


def mixes(plants: tuple[int, ...], fuel: Stock) -> list[Stock]:
    """What the hybrids could burn when all these plants run. Empty when the fuel is not enough."""
    named, mixed = appetite(plants)
    spare = minus(fuel, named)
    if min(spare) < 0:
        return []
    coal_amounts = range(max(0, mixed - spare[Fuel.OIL]), min(mixed, spare[Fuel.COAL]) + 1)
    return [(coal, mixed - coal) + (0,) * (len(FUELS) - 2) for coal in coal_amounts]


def plant_sets(plants: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every choice of these plants, smallest first."""
    return [chosen for size in range(len(plants) + 1) for chosen in combinations(sorted(plants), size)]


def runs(company: Company) -> list[Run]:
    """Every legal way to power, running nothing included."""
    return [
        Run(Power(plants, mix), plus(appetite(plants)[0], mix), min(len(company.cities), capacity(plants)))
        for plants in plant_sets(company.plants)
        for mix in mixes(plants, company.fuel)
    ]


def most_powered(company: Company) -> int:
    return max(run.cities for run in runs(company))


def fuelled_capacity(company: Company) -> int:
    """How many cities the plants and fuel at hand could power, were they connected."""
    return max(capacity(plants) for plants in plant_sets(company.plants) if mixes(plants, company.fuel))


def thriftiest(position: Position, seat: Seat, cities: int | None = None) -> Run:
    """The least fuel that powers so many cities; by default, that earns the most."""
    options = runs(position.companies[seat])
    most = max(run.cities for run in options)
    if cities is not None and cities > most:
        raise CannotPower(cities, most)
    wanted = income(most if cities is None else cities)
    return min(
        (run for run in options if run.income >= wanted),
        key=lambda run: (sum(run.burnt), -run.cities, replacement_price(position.fuel_market, run.burnt)),
    )


def with_sensible_mix(position: Position, seat: Seat, plants: tuple[int, ...]) -> Power:
    """Hybrids burn whatever is cheapest to replace."""
    company = position.companies[seat]
    check_plants(company, plants)
    named, mixed = appetite(plants)
    if not (options := mixes(plants, company.fuel)):
        raise NotEnoughFuel(plants, named, mixed, company.fuel)
    if len(options) > 1:
        options.sort(key=lambda mix: replacement_price(position.fuel_market, plus(named, mix)))
    return Power(plants, options[0])
