"""Phase 4: cities are connected."""

from collections.abc import Iterable, Iterator

from engine.basics import Seat
from engine.frozen import put, replace
from engine.powergrid.components import FIGURES
from engine.powergrid.events import Built, News
from engine.powergrid.plant_market import retire_small_plants
from engine.powergrid.refusals import AlreadyThere, CannotAffordCities, CityFull, CityLimit, NamedTwice, NotInPlay
from engine.powergrid.state import Position, State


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


def site_prices(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> dict[str, int]:
    """Each city that the seat could build next, after those chosen, with its price. Cheapest first."""
    network = position.companies[seat].cities + chosen
    if len(network) >= position.setup.city_limit:
        return {}
    prices = [
        (city, _price(position, network, city))
        for city in position.setup.routes
        if city not in network and len(position.houses.get(city, ())) < position.step
    ]
    return dict(sorted(prices, key=lambda site: site[1]))


def cheapest_sites(position: Position, seat: Seat, chosen: tuple[str, ...] = ()) -> Iterator[tuple[str, int]]:
    """The cheapest city with its price, then the cheapest after that one, and so on."""
    while prices := site_prices(position, seat, chosen):
        city = next(iter(prices))
        yield city, prices[city]
        chosen += (city,)


def cheapest_order(position: Position, seat: Seat, cities: Iterable[str]) -> tuple[str, ...]:
    """Always connecting the nearest city next grows a minimum spanning tree (Prim), so no order costs less."""
    network, left = position.companies[seat].cities, list(cities)
    _check_sites(position, network, tuple(left))
    routes = position.setup.routes
    order: tuple[str, ...] = ()
    while left:
        nearest = min(left, key=lambda city: min((routes[city][own] for own in network + order), default=0))
        left.remove(nearest)
        order += (nearest,)
    return order
