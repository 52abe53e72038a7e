"""Power Grid's phase 4: cities are connected. `queries/city_prices.py` says what they cost."""

from engine.frozen import replace
from engine.powergrid.events import Built, News
from engine.powergrid.moves import Build
from engine.powergrid.queries.city_prices import quote
from engine.powergrid.refusals import CannotAffordCities
from engine.powergrid.state import State
from engine.types import Seat


def build(state: State, seat: Seat, move: Build, news: News) -> State:
    """Place a house in each city's cheapest slot, paying for the slot and the cheapest route."""
    cities = move.cities
    if not cities:
        news.append(Built(seat, (), 0))
        return state.next_turn()
    bill = quote(state, seat, cities, move.jump)
    if bill.total > state.cash[seat]:
        raise CannotAffordCities(bill.items, state.cash[seat])
    news.append(Built(seat, cities, bill.total, bill.jump))
    if bill.jump:
        state = state.with_markers(second_networks=(*state.markers.second_networks, seat))
    state = replace(state.with_cities(seat, cities), cash=state.cash_after(seat, bill.total), waiting=state.waiting[1:])
    return state.rules.settle(state, news)
