"""Power Grid's phase 3: fuel is bought. `queries/fuel_prices.py` says what it costs."""

from engine.frozen import replace
from engine.plants.storage import FuelCounts, plus
from engine.powergrid.components import FUELS, Fuel
from engine.powergrid.events import Bought, News
from engine.powergrid.markers import Token
from engine.powergrid.moves import Buy
from engine.powergrid.queries.fuel_prices import markets, sale_of
from engine.powergrid.refusals import NoRoom, NoSharedRoom, OneToken
from engine.powergrid.state import Position, State
from engine.types import Seat


def buy(state: State, seat: Seat, move: Buy, news: News) -> State:
    rules, basket = state.rules, move.fuel
    if rules.buys_one_token and sum(basket) > 1:
        raise OneToken
    check_room(state, seat, basket)
    price, market = sale_of(state, seat, basket, move.market)
    news.append(Bought(seat, basket, price, market))
    state = replace(state.with_more_fuel(seat, basket), cash=state.cash_after(seat, price), waiting=state.waiting[1:])
    if rules.buys_one_token:
        state = _with_another_turn(state, seat, basket, price)
    return rules.take_fuel(state, basket, market)


def _with_another_turn(state: State, seat: Seat, basket: FuelCounts, price: int) -> State:
    """Whoever has bought a token goes to the back of the queue. The tokens are remembered while anyone still waits."""
    bought = state.markers.tokens_bought
    if any(basket):
        bought = (*bought, Token(seat, basket.index(1), price))
        state = replace(state, waiting=(*state.waiting, seat))
    return state.with_markers(tokens_bought=bought if state.waiting else ())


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


def buyable(position: Position, seat: Seat, market: int = 0) -> dict[Fuel, tuple[int, ...]]:
    """For each fuel that is on sale and fits, the prices of the tokens that there is room for."""
    company = position.companies[seat]
    storage = position.catalogue.storage(company.plants)
    offers = {}
    for stall in markets(position, seat)[market]:
        room = storage.room(company.fuel, stall.fuel)
        if prices := stall.prices[:room]:
            offers[stall.fuel] = prices
    return offers


def lowest_token_price(position: Position, seat: Seat) -> int | None:
    """The price of the cheapest token that the seat has room for, in any market."""
    company = position.companies[seat]
    storage = position.catalogue.storage(company.plants)
    on_sale = [stall for market in markets(position, seat) for stall in market if stall.prices]
    return min([stall.prices[0] for stall in on_sale if storage.room(company.fuel, stall.fuel) > 0], default=None)
