"""What a city costs in Power Grid: its next slot, plus the cheapest route from the builder's own cities."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from engine.powergrid.queries.city_slots import next_slot_prices, slots
from engine.powergrid.refusals import AlreadyThere, CityFull, CityLimit, NamedTwice, NotInPlay
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Position
from engine.types import Seat


class Quote(NamedTuple):
    """Some cities in the order of building, and what each costs."""

    cities: tuple[str, ...]
    prices: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.prices)

    @property
    def items(self) -> tuple[tuple[str, int], ...]:
        return tuple(zip(self.cities, self.prices, strict=True))


def sites(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> dict[str, int]:
    """Each city that the seat could build next, after those chosen, with its price. The cheapest comes first."""
    rules = position.rules
    network = position.companies[seat].cities + chosen
    if len(network) >= rules.city_limit:
        return {}
    return dict(_sites(rules, next_slot_prices(position), network))


def cheapest_sites(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> Iterator[tuple[str, int]]:
    """The cheapest city with its price, then the cheapest after that one, and so on."""
    rules = position.rules
    network = position.companies[seat].cities + chosen
    slot_prices = next_slot_prices(position)
    while len(network) < rules.city_limit:
        choices = _sites(rules, slot_prices, network)
        if not choices:
            return
        city, price = choices[0]
        yield city, price
        network += (city,)


def quote(position: Position, seat: Seat, cities: tuple[str, ...]) -> Quote:
    """What these cities cost when built in this order. Refuses any that the seat may not build."""
    rules = position.rules
    network = position.companies[seat].cities
    prices = []
    for city, slot_price in zip(cities, _checked_slot_prices(position, network, cities), strict=True):
        prices.append(slot_price + _route_costs(rules, network)[city])
        network += (city,)
    return Quote(cities, tuple(prices))


def cheapest_quote(position: Position, seat: Seat, cities: Iterable[str]) -> Quote:
    """What these cities cost when built in the best order."""
    return quote(position, seat, cheapest_order(position, seat, cities))


def cheapest_order(position: Position, seat: Seat, cities: Iterable[str]) -> tuple[str, ...]:
    """Always connecting the nearest city next grows a minimum spanning tree (Prim), so no order costs less."""
    rules = position.rules
    network = position.companies[seat].cities
    left = list(cities)
    _checked_slot_prices(position, network, tuple(left))
    order: tuple[str, ...] = ()
    while left:
        nearest = min(left, key=_route_costs(rules, network + order).__getitem__)
        left.remove(nearest)
        order += (nearest,)
    return order


def _checked_slot_prices(position: Position, network: tuple[str, ...], cities: tuple[str, ...]) -> list[int]:
    """The price of each city's next slot. Refuses cities that this network may not add."""
    rules = position.rules
    prices = []
    for index, city in enumerate(cities):
        if city not in rules.routes:
            raise NotInPlay(city)
        if city in network:
            raise AlreadyThere(city)
        if city in cities[:index]:
            raise NamedTwice(city)
        price = slots(position, city).next_price
        if price is None:
            raise CityFull(city, position.step)
        prices.append(price)
    if len(network) + len(cities) > rules.city_limit:
        raise CityLimit(rules.city_limit, len(network))
    return prices


@lru_cache(maxsize=1024)
def _sites(rules: Rules, slot_prices: tuple[int | None, ...], network: tuple[str, ...]) -> list[tuple[str, int]]:
    routes = _route_costs(rules, network)
    owned = set(network)
    priced = [
        (city, slot + route)
        for city, route, slot in zip(routes, routes.values(), slot_prices, strict=True)
        if slot is not None and city not in owned
    ]
    return sorted(priced, key=itemgetter(1))


@lru_cache(maxsize=4096)
def _route_costs(rules: Rules, network: tuple[str, ...]) -> Mapping[str, int]:
    """The cheapest route from a network to each city in play. A first city needs no route."""
    if not network:
        return dict.fromkeys(rules.cities, 0)
    from_newest = rules.routes[network[-1]]
    if len(network) == 1:
        return from_newest
    # Networks only grow, so the answer without the newest city is usually in the cache.
    from_older = _route_costs(rules, network[:-1])
    return {city: cost if cost < from_older[city] else from_older[city] for city, cost in from_newest.items()}
