"""Power Grid's phase 5, first part: plants are run, and cities pay. `queries/plant_runs.py` says how much."""

from engine.frozen import put, replace
from engine.plants.running import Power
from engine.plants.storage import minus
from engine.powergrid.events import News, Powered
from engine.powergrid.queries.plant_runs import checked_run
from engine.powergrid.state import RoundSummary, State
from engine.types import Seat


def power(state: State, seat: Seat, move: Power, news: News) -> State:
    run = checked_run(state, seat, move)
    news.append(Powered(seat, move.plants, run.burnt, run.cities, run.income))
    company = state.companies[seat]
    summary = RoundSummary(state.step, len(company.cities), state.capacity(seat), run.income)
    company = replace(company, fuel=minus(company.fuel, run.burnt), history=(*company.history, summary))
    return replace(
        state.rules.after_burning(state, run.burnt),
        cash=state.cash_after(seat, -run.income),
        companies=put(state.companies, seat, company),
        waiting=state.waiting[1:],
    )
