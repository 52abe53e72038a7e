"""Phase 3: fuel is bought."""

from itertools import accumulate

from engine.frozen import put, replace
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid.components import FIGURES, FUELS, Fuel, storage
from engine.powergrid.events import Bought, News
from engine.powergrid.refusals import NoRoom, NoSharedRoom, SoldOut
from engine.powergrid.state import Company, Position, State
from engine.types import Seat


def buy(state: State, seat: Seat, basket: FuelCounts, news: News) -> State:
    company = state.companies[seat]
    check_room(company, basket)
    price = fuel_price(state.fuel_market, basket)
    news.append(Bought(seat, basket, price))
    return replace(
        state,
        cash=state.cash_after(seat, price),
        companies=put(state.companies, seat, replace(company, fuel=plus(company.fuel, basket))),
        fuel_market=minus(state.fuel_market, basket),
        waiting=state.waiting[1:],
    )


def check_room(company: Company, basket: FuelCounts) -> None:
    store = storage(company.plants)
    for fuel in FUELS:
        if basket[fuel] and basket[fuel] > (room := store.room(company.fuel, fuel)):
            raise NoRoom(fuel, basket[fuel], room)
    if (excess := -store.room(plus(company.fuel, basket), Fuel.COAL)) > 0:
        wanted = basket[Fuel.COAL] + basket[Fuel.OIL]
        raise NoSharedRoom(wanted, wanted - excess)


_TOTALS = [
    [list(accumulate(track.on_sale(tokens), initial=0)) for tokens in range(len(track.prices) + 1)]
    for track in FIGURES.tracks
]
"""By fuel, tokens on sale and tokens bought. The cheapest go first."""


def fuel_price(market: FuelCounts, basket: FuelCounts) -> int:
    price = 0
    for fuel, wanted in enumerate(basket):
        if wanted > market[fuel]:
            raise SoldOut(Fuel(fuel), wanted, market[fuel])
        price += _TOTALS[fuel][market[fuel]][wanted]
    return price


def token_prices(market: FuelCounts, fuel: Fuel) -> tuple[int, ...]:
    return FIGURES.tracks[fuel].on_sale(market[fuel])


def replacement_price(market: FuelCounts, burnt: FuelCounts) -> int:
    """What it would cost to buy this fuel again. A token that is not on sale counts as dearer than any that is."""
    price = 0
    for fuel, amount in enumerate(burnt):
        if amount:
            bought = min(amount, market[fuel])
            price += _TOTALS[fuel][market[fuel]][bought] + (amount - bought) * (FIGURES.tracks[fuel].prices[-1] + 2)
    return price


def buyable(position: Position, seat: Seat) -> dict[Fuel, tuple[int, ...]]:
    """For each fuel that is on sale and fits, the prices of the tokens that there is room for."""
    company = position.companies[seat]
    store = storage(company.plants)
    offers = {fuel: token_prices(position.fuel_market, fuel)[: store.room(company.fuel, fuel)] for fuel in FUELS}
    return {fuel: prices for fuel, prices in offers.items() if prices}
