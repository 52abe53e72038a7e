"""What happens between the phases, and the score."""

from engine.cardgame import plant_market, resource_market
from engine.cardgame.events import FinalRoundBegan, News
from engine.cardgame.fuel import use_up
from engine.cardgame.power import fuelled_output
from engine.cardgame.state import Phase, Position, State
from engine.frozen import replace
from engine.plants.events import Ordered
from engine.plants.market import remove_lowest
from engine.types import Result, Seat


def end_phase(state: State, news: News) -> State:
    if state.phase is Phase.AUCTION:
        return _end_auction(state, news)
    if state.phase is Phase.POWER:
        return _end_round(state, news)
    return (
        replace(state, phase=Phase.OVER) if state.is_final else replace(state, phase=Phase.POWER, waiting=state.order)
    )


def turn_order(position: Position) -> tuple[Seat, ...]:
    """By the latest income, and then the highest plant. Those still tied reverse their order."""
    rank = [(company.history[-1].income if company.history else 0, company.highest) for company in position.companies]
    return tuple(sorted(position.order, key=rank.__getitem__))[::-1]


def _end_auction(state: State, news: News) -> State:
    if state.discounted:
        state = plant_market.replace_lowest(state, "discounted", news)
    if state.final_card_in_market:
        state = remove_lowest(state, "final", news)
    if state.round == 1:
        state = replace(state, order=turn_order(state))
        news.append(Ordered(state.round, state.order))
    renovation = state.renovation and state.renovation.after_auction()
    return replace(state, phase=Phase.FUEL, waiting=state.order[::-1], renovation=renovation)


def _end_round(state: State, news: News) -> State:
    if state.trust:
        state = use_up(state, None, state.trust.fuel)
    state = resource_market.refill(state, news)
    if state.last_round:
        state = plant_market.replace_lowest(state, "lowest", news)
    else:
        state = plant_market.bury_highest(state, news)
    state = begin_round(replace(state, round=state.round + 1, order=turn_order(state)))
    news.append(Ordered(state.round, state.order))
    news += [FinalRoundBegan()] * state.is_final
    return state


def begin_round(state: State) -> State:
    return replace(
        state,
        phase=Phase.AUCTION,
        waiting=state.order,
        discounted=state.market[0] if state.market else None,
        trust_waits=state.trust is not None,
    )


def points(position: Position, seat: Seat) -> int:
    """What the seat would score now. Hidden cash counts as none."""
    return fuelled_output(position, seat) + (position.cash[seat] or 0) // position.setup.figures.elektro_a_point


def result(position: Position) -> Result | None:
    """Ties go to the cash that made no point, then to the highest plant, and are then shared."""
    if position.phase is not Phase.OVER:
        return None
    seats = range(len(position.companies))
    return Result(
        {
            "points": tuple(points(position, seat) for seat in seats),
            "change": tuple(position.own_cash(seat) % position.setup.figures.elektro_a_point for seat in seats),
            "plant": tuple(company.highest for company in position.companies),
        }
    )
