"""What a city costs in Power Grid: its next slot, plus the cheapest route from the builder's own cities."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from engine.powergrid.hooks import Bar, Network
from engine.powergrid.moves import Build
from engine.powergrid.queries.city_slots import next_slot_prices, slots
from engine.powergrid.refusals import AlreadyThere, CannotJump, CityClosed, CityFull, CityLimit, NamedTwice, NotInPlay
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Position
from engine.types import Seat

_NONE: frozenset[str] = frozenset()


class Quote(NamedTuple):
    """Some cities in the order of building, and what each costs."""

    cities: tuple[str, ...]
    prices: tuple[int, ...]
    jump: str | None = None
    """The city among them that starts a second network."""

    @property
    def total(self) -> int:
        return sum(self.prices)

    @property
    def items(self) -> tuple[tuple[str, int], ...]:
        return tuple(zip(self.cities, self.prices, strict=True))

    @property
    def move(self) -> Build:
        return Build(self.cities, self.jump)


def sites(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> dict[str, int]:
    """Each city that the seat could build next, after those chosen, with its price. The cheapest comes first."""
    network = position.companies[seat].cities + chosen
    return dict(_next_sites(position.rules, position, seat, next_slot_prices(position), network))


def cheapest_sites(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> Iterator[tuple[str, int]]:
    """The cheapest city with its price, then the cheapest after that one, and so on."""
    network = position.companies[seat].cities + chosen
    rules, slot_prices = position.rules, next_slot_prices(position)
    while choices := _next_sites(rules, position, seat, slot_prices, network):
        city, price = choices[0]
        yield city, price
        network += (city,)


def jumps(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> dict[str, int]:
    """Each city in which the seat may choose to start a second network, with its price."""
    second = position.rules.second_network(position, seat)
    if second is None or second.is_forced or not position.companies[seat].cities + chosen:
        return {}
    open_cities = [city for city in sites(position, seat, chosen) if city in second.cities]
    return {city: slots(position, city).free_prices[0] for city in open_cities}


def quote(position: Position, seat: Seat, cities: tuple[str, ...], jump: str | None = None) -> Quote:
    """What these cities cost when built in this order. Refuses any that the seat may not build."""
    rules = position.rules
    network = position.companies[seat].cities
    prices: list[int] = []
    for city, slot_price in zip(cities, _checked_slot_prices(position, network, cities), strict=True):
        for bar in rules.barred_cities(position, seat, network):
            if city in bar.cities:
                raise bar.refusal(city)
        if len(network) == 1 and city in _forced_jumps(position, seat):
            jump = jump or city
        elif city == jump and city not in jumps(position, seat, cities[: len(prices)]):
            raise CannotJump(city)
        prices.append(slot_price if city == jump else slot_price + rules.route_costs(rules, network)[city])
        network += (city,)
    return Quote(cities, tuple(prices), jump)


def cheapest_quote(position: Position, seat: Seat, cities: Iterable[str], jump: str | None = None) -> Quote:
    """What these cities cost when built in the best order."""
    return quote(position, seat, cheapest_order(position, seat, cities, jump), jump)


def cheapest_order(position: Position, seat: Seat, cities: Iterable[str], jump: str | None) -> tuple[str, ...]:
    """Always connecting the nearest city next grows a minimum spanning tree (Prim), so no order costs less."""
    rules = position.rules
    owned = position.companies[seat].cities
    network = owned
    left = list(cities)
    _checked_slot_prices(position, network, tuple(left))
    while left:
        if jump is not None and jump in left and network:
            nearest = jump
        else:
            barred = _NONE.union(*[bar.cities for bar in rules.barred_cities(position, seat, network)])
            allowed = [city for city in left if city != jump and city not in barred]
            nearest = min(allowed or left, key=rules.route_costs(rules, network).__getitem__)
        left.remove(nearest)
        network += (nearest,)
    return network[len(owned) :]


def _checked_slot_prices(position: Position, network: Network, cities: tuple[str, ...]) -> list[int]:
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
        city_slots = slots(position, city)
        if not city_slots.open_count:
            raise CityClosed(city, opens_in=1 + rules.open_slots[city].count(0))
        if city_slots.next_price is None:
            raise CityFull(city, position.step)
        prices.append(city_slots.next_price)
    if len(network) + len(cities) > rules.city_limit:
        raise CityLimit(rules.city_limit, len(network))
    return prices


def _forced_jumps(position: Position, seat: Seat) -> frozenset[str]:
    """The cities that would start a second network as its second city, whether the builder says so or not."""
    second = position.rules.second_network(position, seat)
    return second.cities if second and second.is_forced else _NONE


def _next_sites(
    rules: Rules, position: Position, seat: Seat, slot_prices: tuple[int | None, ...], network: Network
) -> list[tuple[str, int]]:
    if len(network) >= rules.city_limit:
        return []
    bars = rules.barred_cities(position, seat, network)
    free = _forced_jumps(position, seat) if len(network) == 1 else _NONE
    return _sites(rules, slot_prices, network, bars, free)


@lru_cache(maxsize=1024)
def _sites(
    rules: Rules, slot_prices: tuple[int | None, ...], network: Network, bars: tuple[Bar, ...], free: frozenset[str]
) -> list[tuple[str, int]]:
    routes = rules.route_costs(rules, network)
    if free:
        routes = {city: 0 if city in free else route for city, route in routes.items()}
    closed = set(network)
    for bar in bars:
        closed |= bar.cities
    priced = [
        (city, slot + route)
        for city, route, slot in zip(routes, routes.values(), slot_prices, strict=True)
        if slot is not None and city not in closed
    ]
    return sorted(priced, key=itemgetter(1))


@lru_cache(maxsize=4096)
def nearest_routes(rules: Rules, network: Network) -> Mapping[str, int]:
    """The cheapest route from a network to each city in play. A first city needs no route."""
    if not network:
        return dict.fromkeys(rules.cities, 0)
    from_newest = rules.routes[network[-1]]
    if len(network) == 1:
        return from_newest
    # Networks only grow, so the answer without the newest city is usually in the cache.
    from_older = nearest_routes(rules, network[:-1])
    return {city: cost if cost < from_older[city] else from_older[city] for city, cost in from_newest.items()}
