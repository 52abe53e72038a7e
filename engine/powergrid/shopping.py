"""Which fuel a company would have to buy, to run its plants."""

from functools import lru_cache
from operator import itemgetter

from engine.plants.catalogue import plant_sets
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid.components import CATALOGUE, capacity, storage
from engine.powergrid.fuel import check_room, fuel_price
from engine.powergrid.state import Position
from engine.refusals import Illegal
from engine.types import Seat


def fits(position: Position, seat: Seat, basket: FuelCounts, budget: int | None) -> bool:
    """Whether the basket is on sale, can be stored, and is within the budget if there is one."""
    try:
        check_room(position.companies[seat], basket)
        price = fuel_price(position.fuel_market, basket)
    except Illegal:
        return False
    return budget is None or price <= budget


def baskets(position: Position, seat: Seat, budget: int | None) -> dict[tuple[int, ...], FuelCounts]:
    """For each choice of plants that can be fuelled within the budget, the cheapest purchase that lets them run."""
    company, market, cheapest = position.companies[seat], position.fuel_market, {}
    for plants, lacks in _storable_lacks(company.plants, company.fuel):
        offers = [(fuel_price(market, basket), basket) for basket in lacks if min(minus(market, basket)) >= 0]
        price, basket = min(offers, key=itemgetter(0), default=(0, ()))
        if basket and (budget is None or price <= budget):
            cheapest[plants] = basket
    return cheapest


@lru_cache(maxsize=4096)
def _storable_lacks(owned: tuple[int, ...], fuel: FuelCounts) -> list[tuple[tuple[int, ...], list[FuelCounts]]]:
    store = storage(owned)
    return [
        (plants, [lack for lack in CATALOGUE.lacks(plants, fuel) if store.holds(plus(fuel, lack))])
        for plants in plant_sets(owned)
    ]


def for_own_cities(position: Position, seat: Seat, budget: int | None) -> FuelCounts:
    """The cheapest purchase that powers as many as possible of the cities already owned."""
    owned, options = len(position.companies[seat].cities), baskets(position, seat, budget)
    best = max(options, key=lambda it: (min(owned, capacity(it)), -fuel_price(position.fuel_market, options[it])))
    return options[best]
