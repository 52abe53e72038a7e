"""The first half of the Card Game's phase 3: plants are run for their income."""

from typing import NamedTuple

from engine.cardgame.events import News, Powered
from engine.cardgame.fuel import use_up
from engine.cardgame.moves import Power
from engine.cardgame.shopping import pricer
from engine.cardgame.state import Position, RoundSummary, State
from engine.frozen import put, replace
from engine.plants.catalogue import plant_sets
from engine.plants.running import fuel_burnt
from engine.plants.storage import FuelCounts, plus
from engine.types import Seat

LEAST_INCOME = 1


class Run(NamedTuple):
    """A legal way to run plants, and what comes of it."""

    move: Power
    burnt: FuelCounts
    income: int


def power(state: State, seat: Seat, move: Power, news: News) -> State:
    run = checked_run(state, seat, move)
    news.append(Powered(seat, move.plants, run.burnt, run.income))
    state = use_up(state, seat, run.burnt, move.cards)
    company = state.companies[seat]
    summary = RoundSummary(state.catalogue.output(company.plants), run.income)
    company = replace(company, history=(*company.history, summary))
    return replace(
        state,
        cash=state.cash_after(seat, -run.income),
        companies=put(state.companies, seat, company),
        waiting=state.waiting[1:],
    )


def checked_run(position: Position, seat: Seat, move: Power) -> Run:
    burnt = fuel_burnt(position.catalogue, position.companies[seat], move)
    return Run(move, burnt, position.catalogue.output(move.plants) or LEAST_INCOME)


def runs(position: Position, seat: Seat) -> list[Run]:
    """Every legal choice of plants and fuel: the most income first, then the least fuel, then the cheapest."""
    catalogue, company = position.catalogue, position.companies[seat]
    stock = company.fuel
    options = []
    for plants in plant_sets(company.plants):
        named, _ = catalogue.consumption(plants)
        income = catalogue.output(plants) or LEAST_INCOME
        for mix in catalogue.mixes(plants, stock):
            options.append(Run(Power(plants, mix), plus(named, mix), income))
    price = pricer(position.on_sale)
    return sorted(options, key=lambda run: (-run.income, sum(run.burnt), price(run.burnt)))


def best_run(position: Position, seat: Seat) -> Run:
    return runs(position, seat)[0]


def fuelled_output(position: Position, seat: Seat) -> int:
    """The most that the seat's plants can earn on the fuel that it stores."""
    company = position.companies[seat]
    return position.catalogue.most_output(company.plants, company.fuel)
