"""Power Grid's phase 3: fuel is bought. `queries/fuel_prices.py` says what it costs."""

from engine.frozen import replace
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid.components import FUELS, Fuel
from engine.powergrid.events import Bought, News
from engine.powergrid.queries.fuel_prices import fuel_price, stalls
from engine.powergrid.refusals import NoRoom, NoSharedRoom
from engine.powergrid.state import Position, State
from engine.types import Seat


def buy(state: State, seat: Seat, basket: FuelCounts, news: News) -> State:
    check_room(state, seat, basket)
    price = fuel_price(stalls(state), basket)
    news.append(Bought(seat, basket, price))
    return replace(
        state.with_more_fuel(seat, basket),
        cash=state.cash_after(seat, price),
        fuel_market=minus(state.fuel_market, basket),
        waiting=state.waiting[1:],
    )


def check_room(position: Position, seat: Seat, basket: FuelCounts) -> None:
    """Refuses a basket that the seat's plants cannot store."""
    company = position.companies[seat]
    storage = position.catalogue.storage(company.plants)
    for fuel in FUELS:
        if basket[fuel]:
            room = storage.room(company.fuel, fuel)
            if basket[fuel] > room:
                raise NoRoom(fuel, basket[fuel], room)
    # Coal and oil may each fit alone, and still overfill the hybrids that they share.
    excess = -storage.room(plus(company.fuel, basket), Fuel.COAL)
    if excess > 0:
        wanted = basket[Fuel.COAL] + basket[Fuel.OIL]
        raise NoSharedRoom(wanted, wanted - excess)


def buyable(position: Position, seat: Seat) -> dict[Fuel, tuple[int, ...]]:
    """For each fuel that is on sale and fits, the prices of the tokens that there is room for."""
    company = position.companies[seat]
    storage = position.catalogue.storage(company.plants)
    offers = {}
    for stall in stalls(position):
        room = storage.room(company.fuel, stall.fuel)
        if prices := stall.prices[:room]:
            offers[stall.fuel] = prices
    return offers
