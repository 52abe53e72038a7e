"""Phase 5, first part: plants are run, and cities pay."""

from functools import lru_cache
from typing import NamedTuple

from engine.frozen import put, replace
from engine.plants.catalogue import plant_sets
from engine.plants.running import Power, fuel_burnt
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid.components import CATALOGUE, capacity, consumption, income
from engine.powergrid.events import News, Powered
from engine.powergrid.fuel import replacement_price
from engine.powergrid.refusals import CannotPower
from engine.powergrid.state import Company, Position, RoundSummary, State
from engine.types import Seat


class Run(NamedTuple):
    """A legal way to power, and what comes of it."""

    move: Power
    burnt: FuelCounts
    cities: int

    @property
    def income(self) -> int:
        return income(self.cities)


def power(state: State, seat: Seat, move: Power, news: News) -> State:
    company = state.companies[seat]
    run = checked_run(company, move)
    news.append(Powered(seat, move.plants, run.burnt, run.cities, run.income))
    history = (*company.history, RoundSummary(state.step, len(company.cities), company.capacity, run.income))
    return replace(
        state,
        cash=state.cash_after(seat, -run.income),
        companies=put(state.companies, seat, replace(company, fuel=minus(company.fuel, run.burnt), history=history)),
        waiting=state.waiting[1:],
    )


def checked_run(company: Company, move: Power) -> Run:
    burnt = fuel_burnt(CATALOGUE, company, move)
    return Run(move, burnt, min(len(company.cities), capacity(move.plants)))


def runs(company: Company) -> list[Run]:
    """Every legal way to power, running nothing included."""
    owned = len(company.cities)
    return [Run(move, burnt, min(owned, most)) for move, burnt, most in _ways(company.plants, company.fuel)]


@lru_cache(maxsize=4096)
def _ways(owned: tuple[int, ...], fuel: FuelCounts) -> list[tuple[Power, FuelCounts, int]]:
    return [
        (Power(plants, mix), plus(consumption(plants)[0], mix), capacity(plants))
        for plants in plant_sets(owned)
        for mix in CATALOGUE.mixes(plants, fuel)
    ]


def most_powered(company: Company) -> int:
    return max(run.cities for run in runs(company))


def fuelled_capacity(company: Company) -> int:
    """How many cities the plants and fuel at hand could power, were they connected."""
    return CATALOGUE.most_output(company.plants, company.fuel)


def least_fuel_run(position: Position, seat: Seat, cities: int | None = None) -> Run:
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
