"""Which fuel a Power Grid company would have to buy, to run its plants."""

from functools import lru_cache
from itertools import accumulate, islice
from operator import itemgetter
from typing import NamedTuple

from engine.frozen import put
from engine.plants.catalogue import Catalogue, plant_sets
from engine.plants.orders import CannotFuelAll, FuelOrder
from engine.plants.storage import FuelCounts, plus
from engine.powergrid.components import FUELS, NO_FUEL
from engine.powergrid.fuel import check_room
from engine.powergrid.moves import Buy
from engine.powergrid.queries.city_prices import cheapest_sites
from engine.powergrid.queries.fuel_prices import basket_price, markets, price_if_on_sale, sale_of
from engine.powergrid.state import Position
from engine.refusals import Illegal
from engine.types import Seat

NEW_CITIES_ASSUMED = 2


class Purchase(NamedTuple):
    """The cheapest basket that lets some plants run. It is empty when the company has their fuel already."""

    plants: tuple[int, ...]
    capacity: int
    basket: FuelCounts
    price: int
    market: int


def fits(position: Position, seat: Seat, basket: FuelCounts, budget: int | None, market: int | None = None) -> bool:
    """Whether the basket is on sale, can be stored, and is within the budget if there is one."""
    try:
        check_room(position, seat, basket)
        price = basket_price(position, seat, basket, market)
    except Illegal:
        return False
    return budget is None or price <= budget


def buying(position: Position, seat: Seat, basket: FuelCounts, market: int | None = None) -> Buy:
    """The move that buys a basket. Where a turn is for one token, it buys the one that is nearest to selling out."""
    rules = position.rules
    if not any(basket):
        return Buy()
    if rules.market_names:
        return Buy(basket, sale_of(position, seat, basket, market).market)
    if rules.buys_one_token:
        [on_sale] = markets(position, seat)
        scarcest = min((fuel for fuel in FUELS if basket[fuel]), key=lambda it: len(on_sale[it].prices) - basket[it])
        return Buy(put(NO_FUEL, scarcest, 1))
    return Buy(basket)


def purchases(position: Position, seat: Seat, budget: int | None, market: int | None = None) -> list[Purchase]:
    """A purchase for each choice of plants that can be fuelled within the budget, the fewest plants first."""
    catalogue, company = position.catalogue, position.companies[seat]
    on_sale = [(index, stalls) for index, stalls in enumerate(markets(position, seat)) if market in (None, index)]
    found = []
    for plants, baskets in _storable_baskets(catalogue, company.plants, company.fuel):
        offers = [
            (price, index, basket)
            for basket in baskets
            for index, stalls in on_sale
            if (price := price_if_on_sale(stalls, basket)) is not None
        ]
        if not offers:
            continue
        price, index, basket = min(offers, key=itemgetter(0))
        if budget is None or price <= budget:
            found.append(Purchase(plants, catalogue.output(plants), basket, price, index))
    return found


@lru_cache(maxsize=4096)
def _storable_baskets(
    catalogue: Catalogue, owned: tuple[int, ...], fuel: FuelCounts
) -> list[tuple[tuple[int, ...], list[FuelCounts]]]:
    """Each choice of plants, with the baskets that would let them run and that the company can store."""
    storage = catalogue.storage(owned)
    choices = []
    for plants in plant_sets(owned):
        baskets = [lack for lack in catalogue.lacks(plants, fuel) if not any(lack) or storage.holds(plus(fuel, lack))]
        choices.append((plants, baskets))
    return choices


def for_all_plants(position: Position, seat: Seat, market: int | None = None) -> Purchase | None:
    """The purchase that lets every plant run, at any price, if the market has the fuel."""
    owned = position.companies[seat].plants
    return next(
        (purchase for purchase in purchases(position, seat, None, market) if len(purchase.plants) == len(owned)), None
    )


def basket_for(position: Position, seat: Seat, order: FuelOrder) -> FuelCounts:
    """The fuel that an order asks for now. Only an order for what is needed is cut down to its budget."""
    if order.basket is not None:
        return order.basket
    if order.as_needed:
        return _needed(position, seat, order)
    purchase = for_all_plants(position, seat, order.market)
    if purchase is None:
        raise CannotFuelAll
    return purchase.basket


def _needed(position: Position, seat: Seat, order: FuelOrder) -> FuelCounts:
    """Fuel for the cities in reach, and cheap spares with the cash that those cities leave."""
    cash = position.cash[seat]
    if cash is None:
        return for_cities_in_reach(position, seat, order.budget.most, order.market).basket
    purchase = for_cities_in_reach(position, seat, order.budget.spendable(cash), order.market)
    new_cities = max(0, purchase.capacity - len(position.companies[seat].cities))
    totals = accumulate(price for _, price in islice(cheapest_sites(position, seat), new_cities))
    for_cities = max((total for total in totals if total <= cash - purchase.price), default=0)
    budget = min(order.budget.spendable(cash), cash - for_cities)
    return _with_spares(position, seat, purchase, order.spare_price, budget)


def _with_spares(position: Position, seat: Seat, purchase: Purchase, highest_price: int, budget: int) -> FuelCounts:
    """The purchase with the cheapest tokens added, up to what its plants burn in two runs."""
    market, held = markets(position, seat)[purchase.market], position.companies[seat].fuel
    storage = position.catalogue.storage(purchase.plants)
    basket = purchase.basket
    while True:
        spares = [
            (stall.prices[basket[fuel]], put(basket, fuel, basket[fuel] + 1))
            for fuel, stall in enumerate(market)
            if basket[fuel] < len(stall.prices) and storage.room(plus(held, basket), fuel) > 0
        ]
        cheap = [
            it
            for price, it in sorted(spares)
            if price <= highest_price and fits(position, seat, it, budget, purchase.market)
        ]
        if not cheap:
            return basket
        basket = cheap[0]


def for_own_cities(position: Position, seat: Seat, budget: int | None) -> Purchase:
    """The cheapest purchase that powers as many as possible of the cities already owned."""
    owned = len(position.companies[seat].cities)
    return max(purchases(position, seat, budget), key=lambda purchase: (min(owned, purchase.capacity), -purchase.price))


def for_cities_in_reach(
    position: Position, seat: Seat, budget: int | None = None, market: int | None = None
) -> Purchase:
    """The cheapest purchase that powers the most cities, counting those that the cash left over could connect.

    Where cash is hidden, a few new cities are taken to be within reach.
    """
    cash = position.cash[seat]
    owned = len(position.companies[seat].cities)
    options = purchases(position, seat, cash if budget is None else budget, market)
    most_needed = max(purchase.capacity for purchase in options) - owned
    totals = list(accumulate(price for _, price in islice(cheapest_sites(position, seat), max(0, most_needed))))

    def powered(purchase: Purchase) -> int:
        new = NEW_CITIES_ASSUMED if cash is None else sum(total <= cash - purchase.price for total in totals)
        return min(owned + new, purchase.capacity)

    return max(options, key=lambda purchase: (powered(purchase), -purchase.price))
