"""Phase 4: cities are connected."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from operator import itemgetter

from engine.frozen import put, replace
from engine.powergrid.board import routes
from engine.powergrid.components import FIGURES
from engine.powergrid.events import Built, News
from engine.powergrid.plant_market import retire_small_plants
from engine.powergrid.refusals import AlreadyThere, CannotAffordCities, CityFull, CityLimit, NamedTwice, NotInPlay
from engine.powergrid.state import Position, State
from engine.types import Seat

CLOSED = 0


def build(state: State, seat: Seat, cities: tuple[str, ...], news: News) -> State:
    """Place a house in each city's cheapest slot, paying for the slot and the cheapest route."""
    if not cities:
        news.append(Built(seat, (), 0))
        return state.next_turn()
    prices = building_prices(state, seat, cities)
    if sum(prices) > state.cash[seat]:
        raise CannotAffordCities(tuple(zip(cities, prices, strict=True)), state.cash[seat])
    news.append(Built(seat, cities, sum(prices)))
    company = state.companies[seat]
    state = replace(
        state,
        cash=state.cash_after(seat, sum(prices)),
        companies=put(state.companies, seat, replace(company, cities=company.cities + cities)),
        houses={**state.houses, **{city: (*state.houses.get(city, ()), seat) for city in cities}},
        waiting=state.waiting[1:],
    )
    return retire_small_plants(state, news)


def building_prices(position: Position, seat: Seat, cities: tuple[str, ...]) -> list[int]:
    """What each city costs when they are built in this order."""
    network = position.companies[seat].cities
    _check_sites(position, network, cities)
    return [_price(position, network + cities[:built], city) for built, city in enumerate(cities)]


def _check_sites(position: Position, network: tuple[str, ...], cities: tuple[str, ...]) -> None:
    for index, city in enumerate(cities):
        if city not in position.setup.routes:
            raise NotInPlay(city)
        if city in network:
            raise AlreadyThere(city)
        if city in cities[:index]:
            raise NamedTwice(city)
        if len(position.houses.get(city, ())) >= position.step:
            raise CityFull(city, position.step)
    if len(network) + len(cities) > position.setup.city_limit:
        raise CityLimit(position.setup.city_limit, len(network))


def _price(position: Position, network: tuple[str, ...], city: str) -> int:
    route = min(map(position.setup.routes[city].__getitem__, network), default=0)
    return FIGURES.slot_prices[len(position.houses.get(city, ()))] + route


@lru_cache(maxsize=4096)
def _distances(map_id: str, regions: tuple[str, ...], network: tuple[str, ...]) -> tuple[int, ...]:
    """From a network to each city in play. Networks only grow, so the one before its last city is mostly known."""
    table = routes(map_id, regions)
    if len(network) <= 1:
        return tuple(table[network[0]].values()) if network else (0,) * len(table)
    return tuple(map(min, _distances(map_id, regions, network[:-1]), table[network[-1]].values()))


def _slots(position: Position) -> bytes:
    """For each city in play, the price of its next slot, or `CLOSED`. As bytes, which are quick to look up by."""
    setup = position.setup
    return _slot_prices(setup.map, setup.regions, position.step, tuple([it.cities for it in position.companies]))


@lru_cache(maxsize=256)
def _slot_prices(map_id: str, regions: tuple[str, ...], step: int, networks: tuple[tuple[str, ...], ...]) -> bytes:
    by_houses, houses = [*FIGURES.slot_prices[:step], *[CLOSED] * len(networks)], Counter(chain(*networks))
    return bytes([by_houses[houses.get(city, 0)] for city in routes(map_id, regions)])


@lru_cache(maxsize=1024)
def _sites(map_id: str, regions: tuple[str, ...], slots: bytes, network: tuple[str, ...]) -> list[tuple[str, int]]:
    sites = zip(routes(map_id, regions), slots, _distances(map_id, regions, network), strict=True)
    owned = set(network)
    return sorted(
        [(city, slot + route) for city, slot, route in sites if slot and city not in owned], key=itemgetter(1)
    )


def site_prices(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> dict[str, int]:
    """Each city that the seat could build next, after those chosen, with its price. Cheapest first."""
    network, setup = position.companies[seat].cities + chosen, position.setup
    return dict(_sites(setup.map, setup.regions, _slots(position), network)) if len(network) < setup.city_limit else {}


def cheapest_sites(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> Iterator[tuple[str, int]]:
    """The cheapest city with its price, then the cheapest after that one, and so on."""
    network, setup, slots = position.companies[seat].cities + chosen, position.setup, _slots(position)
    for _ in range(setup.city_limit - len(network)):
        if not (sites := _sites(setup.map, setup.regions, slots, network)):
            return
        yield sites[0]
        network += (sites[0][0],)


def cheapest_order(position: Position, seat: Seat, cities: Iterable[str]) -> tuple[str, ...]:
    """Always connecting the nearest city next grows a minimum spanning tree (Prim), so no order costs less."""
    network, left = position.companies[seat].cities, list(cities)
    _check_sites(position, network, tuple(left))
    costs = position.setup.routes
    order: tuple[str, ...] = ()
    while left:
        nearest = min(left, key=lambda city: min((costs[city][own] for own in network + order), default=0))
        left.remove(nearest)
        order += (nearest,)
    return order
