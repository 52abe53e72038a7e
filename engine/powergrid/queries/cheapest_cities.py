"""Which cities cost the least together in Power Grid.

Taking the cheapest city again and again does not find them, since a dearer city may lead to cheap ones. So all choices
are searched, in the order of the least that they could cost, and few of them have to be looked at.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from engine.powergrid.board import Routes
from engine.powergrid.queries.city_prices import Quote, cheapest_quote, cheapest_sites, sites
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Position
from engine.types import Seat

MOST_BRANCHINGS = 500
"""After so many, the search only finishes its most promising choice, which may not be the very cheapest."""

_NETWORK = ""
"""Stands for all the cities that are owned or chosen, where a city's id is expected."""


class _Site(NamedTuple):
    """A city that is open to the builder."""

    city: str
    slot_price: int
    route: int
    """The cost of the cheapest route to it from the network."""


class _PartialChoice(NamedTuple):
    """A choice of cities in the making. The most promising sorts first."""

    least_total: int
    wanted: int
    """How many more cities it needs."""
    chosen: tuple[str, ...]
    price: int
    left: list[_Site]


class _Group(NamedTuple):
    """Cities that routes of at most `span` join to each other."""

    cities: tuple[str, ...]
    span: int
    least: list[int]
    """The least that 0, 1, 2… of them cost, before any route into the group."""


def most_cities(position: Position, seat: Seat) -> int:
    """How many more cities the seat could build, at any price."""
    houses_left = position.rules.city_limit - len(position.companies[seat].cities)
    return min(houses_left, len(sites(position, seat)))


def cheapest_cities(position: Position, seat: Seat, count: int) -> Quote:
    """The cities that cost the least together: so many, or all that the seat could build. It must own a city."""
    open_sites = []
    for city, price in sites(position, seat).items():
        slot_price = slots(position, city).free_prices[0]
        open_sites.append(_Site(city, slot_price, route=price - slot_price))
    one_by_one = cheapest_quote(position, seat, [city for city, _ in islice(cheapest_sites(position, seat), count)])
    cheaper = _search(position.rules, tuple(open_sites), len(one_by_one.cities), one_by_one.total)
    if not cheaper:
        return one_by_one
    # The search may take a crossing to another island for a shortcut within it, so its choice is priced again.
    return min(one_by_one, cheapest_quote(position, seat, cheaper), key=lambda bill: bill.total)


@lru_cache(maxsize=256)
def _search(rules: Rules, open_sites: tuple[_Site, ...], count: int, to_beat: int) -> tuple[str, ...] | None:
    """The cheapest choice, if it costs less than the price to beat. The most promising choice is carried on first."""
    queue: list[_PartialChoice] = []
    lowest_slot = min((site.slot_price for site in open_sites), default=0)

    def consider(chosen: tuple[str, ...], price: int, left: list[_Site]) -> None:
        wanted = count - len(chosen)
        for_routes = to_beat - price - wanted * lowest_slot
        in_reach = [site for site in left if site.route < for_routes]
        if len(in_reach) >= wanted:
            least_total = price + _lower_bound(rules.routes, in_reach, wanted)
            if least_total < to_beat:
                heappush(queue, _PartialChoice(least_total, wanted, chosen, price, in_reach))

    consider((), 0, list(open_sites))
    branchings = 0
    while queue:
        _, wanted, chosen, price, left = heappop(queue)
        if not wanted:
            return chosen
        branchings += 1
        if branchings > MOST_BRANCHINGS:
            queue.clear()
        # The nearest city is either built next or never, so each choice is met once, in its cheapest order.
        nearest, *others = sorted(left, key=lambda site: site.route)
        onward = rules.routes[nearest.city]
        nearer = [_Site(city, slot_price, min(route, onward[city])) for city, slot_price, route in others]
        consider((*chosen, nearest.city), price + nearest.slot_price + nearest.route, nearer)
        consider(chosen, price, others)
    return None


def _lower_bound(routes: Routes, left: list[_Site], count: int) -> int:
    """No choice of so many of these cities costs less than this.

    Cities are merged into ever larger groups, along the cheapest links first. To build anywhere in a group takes a
    route into it, which costs at least the link that merges it. Its own span is counted already, in smaller groups.
    """
    if not count:
        return 0
    groups = {site.city: _Group((site.city,), 0, [0, site.slot_price]) for site in left}
    groups[_NETWORK] = _Group((_NETWORK,), 0, [0])
    for link, one, other in sorted(_spanning_links(routes, {site.city: site.route for site in left})):
        least = _least_of_both(_with_entry(groups[one], link), _with_entry(groups[other], link), count)
        merged = _Group(groups[one].cities + groups[other].cities, link, least)
        groups.update(dict.fromkeys(merged.cities, merged))
    return groups[_NETWORK].least[count]


def _spanning_links(routes: Routes, from_network: Mapping[str, int]) -> Iterator[tuple[int, str, str]]:
    """The cost and the ends of each link in the cheapest tree that joins all these cities to the network."""
    costs = dict(from_network)
    sources = dict.fromkeys(costs, _NETWORK)
    while costs:
        nearest = min(costs, key=costs.__getitem__)
        yield costs.pop(nearest), sources[nearest], nearest
        onward = routes[nearest]
        for city, cost in costs.items():
            if onward[city] < cost:
                costs[city] = onward[city]
                sources[city] = nearest


def _with_entry(group: _Group, link: int) -> list[int]:
    """The least that 0, 1, 2… of a group's cities cost, if no route into it is cheaper than this link."""
    if _NETWORK in group.cities:
        return group.least
    return [0] + [price + link - group.span for price in group.least[1:]]


def _least_of_both(one: list[int], other: list[int], most: int) -> list[int]:
    """The least that 0, 1, 2… cities cost, up to `most`, when they are shared out between two groups."""
    least: list[int] = []
    for from_one, price in enumerate(one):
        for count, other_price in enumerate(other[: most + 1 - from_one], from_one):
            if count == len(least):
                least.append(price + other_price)
            elif price + other_price < least[count]:
                least[count] = price + other_price
    return least
