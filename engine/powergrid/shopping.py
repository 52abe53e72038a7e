"""Which fuel a company would have to buy, to run its plants."""

from engine.basics import Seat
from engine.plants.catalogue import plant_sets
from engine.powergrid.components import CATALOGUE, capacity
from engine.powergrid.fuel import check_room, fuel_price
from engine.powergrid.state import Position
from engine.refusals import Illegal
from engine.storage import Stock


def fits(position: Position, seat: Seat, basket: Stock, budget: int | None) -> bool:
    """Whether the basket is on sale, can be stored, and is within the budget if there is one."""
    try:
        check_room(position.companies[seat], basket)
        price = fuel_price(position.fuel_market, basket)
    except Illegal:
        return False
    return budget is None or price <= budget


def baskets(position: Position, seat: Seat, budget: int | None) -> dict[tuple[int, ...], Stock]:
    """For each choice of plants that can be fuelled within the budget, the cheapest purchase that lets them run."""
    company = position.companies[seat]
    cheapest = {}
    for plants in plant_sets(company.plants):
        lacks = CATALOGUE.lacks(plants, company.fuel)
        if options := [basket for basket in lacks if fits(position, seat, basket, budget)]:
            cheapest[plants] = min(options, key=lambda basket: fuel_price(position.fuel_market, basket))
    return cheapest


def for_own_cities(position: Position, seat: Seat, budget: int | None) -> Stock:
    """The cheapest purchase that powers as many as possible of the cities already owned."""
    owned, options = len(position.companies[seat].cities), baskets(position, seat, budget)
    best = max(options, key=lambda it: (min(owned, capacity(it)), -fuel_price(position.fuel_market, options[it])))
    return options[best]
