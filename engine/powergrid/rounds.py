"""What happens between Power Grid's phases, once everybody has had their turn, and who wins."""

from engine.frozen import replace
from engine.plants.events import Ordered
from engine.plants.market import remove_lowest
from engine.powergrid.events import News, Refilled, StepBegan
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
    """Most cities first; ties go to the highest plant, which may be a mine."""
    rank = [(len(company.cities), max(company.plants + company.mines)) for company in position.companies]
    return tuple(sorted(position.order, key=rank.__getitem__, reverse=True))


def _reorder(state: State, news: News) -> State:
    order = turn_order(state)
    news.append(Ordered(state.round, order))
    return replace(state, order=order)


def _end_auction(state: State, news: News) -> State:
    rules = state.rules
    state = rules.close_auction(state, news)
    if state.step_in_market == 3:
        state = remove_lowest(state, "step3", news)
    state = rules.begin_due_step(state, news)
    if state.round == 1 or rules.orders_after_auction:
        state = _reorder(state, news)
    renovation = state.renovation.after_auction() if state.renovation else None
    return replace(state, phase=Phase.FUEL, waiting=state.order[::-1], plant_sold=False, renovation=renovation)


def _end_building(state: State, news: News) -> State:
    rules, progress = state.rules, milestones(state)
    if progress.is_end_reached:
        return replace(rules.close_power(state, news), phase=Phase.OVER)
    if progress.is_step2_reached:
        state = rules.renew_for_step2(begin_step(state, 2, news), news)
    state = rules.begin_due_step(rules.open_power(state, news), news)
    return replace(state, phase=Phase.POWER, waiting=state.order)


def _end_round(state: State, news: News) -> State:
    rules = state.rules
    state = rules.close_power(state, news)
    refills = rules.refills(state)
    news += [Refilled(refill, market) for market, refill in enumerate(refills)]
    state = rules.begin_due_step(rules.renew_market(rules.put_fuel(state, refills), news), news)
    state = replace(state, round=state.round + 1, phase=Phase.AUCTION)
    if not rules.orders_after_auction:
        state = _reorder(state, news)
    return rules.open_auction(replace(state, waiting=state.order), news)


def begin_step3_if_due(state: State, news: News) -> State:
    return begin_step(state, 3, news) if state.step3_drawn and state.step < 3 else state


def begin_step(state: State, step: int, news: News) -> State:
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
