"""What happens between Power Grid's phases, once everybody has had their turn, and who wins."""

from engine.frozen import replace
from engine.plants.events import Ordered
from engine.plants.market import remove_lowest
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid import plant_market
from engine.powergrid.events import News, Refilled, StepBegan
from engine.powergrid.queries.fuel_prices import stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import most_powered
from engine.powergrid.state import Phase, Position, State, View
from engine.types import Result, Seat


def end_phase(state: State, news: News) -> State:
    match state.phase:
        case Phase.AUCTION:
            return _end_auction(state, news)
        case Phase.FUEL:
            return replace(state, phase=Phase.BUILD, waiting=state.order[::-1])
        case Phase.BUILD:
            return _end_building(state, news)
        case _:
            return _end_round(state, news)


def turn_order(position: Position) -> tuple[Seat, ...]:
    """Most cities first; ties go to the highest plant."""
    rank = [(len(company.cities), max(company.plants)) for company in position.companies]
    return tuple(sorted(position.order, key=rank.__getitem__, reverse=True))


def _end_auction(state: State, news: News) -> State:
    if not state.plant_sold:
        state = plant_market.replace_lowest(state, "unsold", news)
    if state.step3_in_market:
        state = _begin_step(remove_lowest(state, "step3", news), 3, news)
    if state.round == 1:
        state = replace(state, order=turn_order(state))
        news.append(Ordered(state.round, state.order))
    renovation = state.renovation.after_auction() if state.renovation else None
    return replace(state, phase=Phase.FUEL, waiting=state.order[::-1], plant_sold=False, renovation=renovation)


def _end_building(state: State, news: News) -> State:
    progress = milestones(state)
    if progress.is_end_reached:
        return replace(state, phase=Phase.OVER)
    if progress.is_step2_reached:
        state = plant_market.replace_lowest(_begin_step(state, 2, news), "step2", news)
    return replace(_begin_step3_if_due(state, news), phase=Phase.POWER, waiting=state.order)


def _end_round(state: State, news: News) -> State:
    refill = fuel_refill(state)
    news.append(Refilled(refill))
    if state.step == 3:
        state = plant_market.replace_lowest(state, "lowest", news)
    else:
        state = _begin_step3_if_due(plant_market.bury_highest(state, news), news)
    order = turn_order(state)
    news.append(Ordered(state.round + 1, order))
    return replace(
        state,
        fuel_market=plus(state.fuel_market, refill),
        round=state.round + 1,
        phase=Phase.AUCTION,
        order=order,
        waiting=order,
    )


def fuel_supply(position: Position) -> FuelCounts:
    """The tokens that are neither on sale nor stored."""
    # A fuel has as many tokens as its market has spaces.
    supply = tuple(len(stall.spaces) - len(stall.prices) for stall in stalls(position))
    for company in position.companies:
        supply = minus(supply, company.fuel)
    return supply


def fuel_refill(position: Position) -> FuelCounts:
    """What the fuel market gains: the running Step's refill, as far as the supply lasts."""
    return tuple(map(min, position.rules.refill(position.step), fuel_supply(position)))


def _begin_step3_if_due(state: State, news: News) -> State:
    return _begin_step(state, 3, news) if state.step3_drawn and state.step < 3 else state


def _begin_step(state: State, step: int, news: News) -> State:
    news.append(StepBegan(step))
    return replace(state, step=step)


def result(state: State | View) -> Result | None:
    """The most cities powered wins. Ties go to cash, then to cities owned, and are then shared."""
    if state.phase is not Phase.OVER:
        return None
    return Result(
        {
            "powered": tuple(most_powered(state, seat) for seat in range(len(state.companies))),
            "money": tuple(cash or 0 for cash in state.cash),
            "cities": tuple(len(company.cities) for company in state.companies),
        }
    )
