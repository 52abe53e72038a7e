"""What happens between the Card Game's phases, and its score."""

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
    if state.is_final:
        return replace(state, phase=Phase.OVER)
    return replace(state, phase=Phase.POWER, waiting=state.order)


def _turn_order(position: Position) -> tuple[Seat, ...]:
    """The seats by their latest income, and then by their highest plant. Seats that are still tied swap places."""

    def rank(seat: Seat) -> tuple[int, int]:
        company = position.companies[seat]
        return company.last_income, company.highest

    lowest_first = sorted(position.order, key=rank)
    return tuple(reversed(lowest_first))


def _end_auction(state: State, news: News) -> State:
    if state.discounted:
        state = plant_market.replace_lowest(state, "discounted", news)
    if state.final_card_in_market:
        state = remove_lowest(state, "final", news)
    if state.round == 1:
        state = replace(state, order=_turn_order(state))
        news.append(Ordered(state.round, state.order))
    renovation = state.renovation.after_auction() if state.renovation else None
    return replace(state, phase=Phase.FUEL, waiting=state.order[::-1], renovation=renovation)


def _end_round(state: State, news: News) -> State:
    if state.trust:
        state = use_up(state, None, state.trust.fuel)
    state = resource_market.refill(state, news)
    if state.last_round:
        state = plant_market.replace_lowest(state, "lowest", news)
    else:
        state = plant_market.bury_highest(state, news)
    state = begin_round(replace(state, round=state.round + 1, order=_turn_order(state)))
    news.append(Ordered(state.round, state.order))
    if state.is_final:
        news.append(FinalRoundBegan())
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
    cash = position.cash[seat] or 0
    return fuelled_output(position, seat) + cash // position.setup.figures.elektro_a_point


def result(position: Position) -> Result | None:
    """The score of a finished game. Ties go to the cash that made no point, then to the highest plant."""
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
