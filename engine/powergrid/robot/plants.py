"""Which plants a robot wants, and at what price."""

from collections.abc import Collection
from functools import lru_cache

from engine.bidding import Auction, Pass
from engine.frozen import dropped
from engine.plants.auction import discards
from engine.plants.storage import FuelCounts
from engine.powergrid.components import PLANTS, Fuel, capacity, consumption
from engine.powergrid.fuel import replacement_price
from engine.powergrid.moves import Move
from engine.powergrid.robot.outlook import cash, growth, rounds_left
from engine.powergrid.state import View
from engine.types import Seat

CITY_NEEDED = 15
"""The worth of capacity for one more city that could be connected by next round."""
CITY_LATER = 8
CITY_AT_THE_END = 26
LASTING_PLANT = 6
"""A bonus for each city beyond three: a large plant need not be replaced."""
IDLE_CASH = 0.003
"""Each Elektro that lies idle makes a plant worth this share more."""
FUEL_ROUNDS = 2.5
PREMIUM = 0.17
"""The share of a bargain that is given up to win it."""


def open_auction(view: View, seat: Seat) -> Move:
    options = gains(view, seat, view.offer)
    best = max(options, key=options.__getitem__, default=None)
    if best is None or (options[best] <= 0 and view.round > 1):
        return Pass()
    return Auction(best, best)


def limit(view: View, seat: Seat, plant: int, gone: Collection[int] = ()) -> int:
    """The highest bid: the better a plant is than the next best on offer, the more it is worth fighting for."""
    options = gains(view, seat, (*(other for other in view.offer if other not in gone), plant))
    if plant not in options:
        return 0
    gain = options.pop(plant)
    fallback = max(options.values(), default=0.0)
    lead = gain - (fallback if view.round == 1 else max(0.0, fallback))
    return min(_budget(view, seat, plant), int(plant + lead * PREMIUM))


def discard(view: View, seat: Seat) -> Move:
    company = view.companies[seat]
    ways = discards(view, seat, weakest(view, company.plants[:-1]))
    return min(ways, key=lambda way: replacement_price(view.fuel_market, ways[way]))


def gains(view: View, seat: Seat, plants: tuple[int, ...]) -> dict[int, float]:
    """For each of these plants that is affordable, its worth beyond its price."""
    company, money = view.companies[seat], cash(view, seat)
    soon = len(company.cities) + len(growth(view, seat, money - 25)) + 2
    affordable = [plant for plant in plants if plant <= money - running_cost(view.fuel_market, (plant,))]
    if view.round == 1:
        affordable = affordable or list(view.offer[:1])
    eagerness, owned = 1 + IDLE_CASH * max(0, money - 70), company.plants
    kept = owned if len(owned) < view.plant_limit else dropped(owned, weakest(view, owned))
    outlook = view.fuel_market, view.setup.end_cities + 1, rounds_left(view), soon
    return {plant: eagerness * _worth(owned, (*kept, plant), *outlook) - plant for plant in affordable}


def _budget(view: View, seat: Seat, plant: int) -> int:
    """Cash, less a run's fuel for the new plant."""
    return cash(view, seat) - running_cost(view.fuel_market, (plant,))


@lru_cache(maxsize=1024)
def _worth(
    owned: tuple[int, ...], new: tuple[int, ...], fuel_market: FuelCounts, goal: int, left: float, cities_soon: int
) -> float:
    before, after = min(goal, capacity(owned)), min(goal, capacity(new))
    needed = max(0, min(after, cities_soon) - before)
    later = after - before - needed
    dearer = running_cost(fuel_market, new) - running_cost(fuel_market, owned)
    if left <= 2.5:
        return needed * CITY_AT_THE_END + later * CITY_NEEDED - dearer * left
    lasting = LASTING_PLANT * max(0, PLANTS[new[-1]].output - 3) if after > before else 0
    return needed * CITY_NEEDED + later * CITY_LATER + lasting - dearer * FUEL_ROUNDS / 2


def weakest(view: View, plants: tuple[int, ...]) -> int:
    return min(plants, key=lambda plant: (PLANTS[plant].output, -running_cost(view.fuel_market, (plant,))))


@lru_cache(maxsize=4096)
def running_cost(fuel_market: FuelCounts, plants: tuple[int, ...]) -> int:
    """The price of a run, were rivals to buy a token or two first."""
    market, ((coal, oil, *others), mixed) = _after_rivals(fuel_market), consumption(plants)
    on_oil = replacement_price(market, (coal, oil + mixed, *others))
    return min(on_oil, replacement_price(market, (coal + mixed, oil, *others))) if mixed else on_oil


@lru_cache(maxsize=64)
def _after_rivals(fuel_market: FuelCounts) -> FuelCounts:
    return tuple(max(0, tokens - (1 if fuel == Fuel.URANIUM else 2)) for fuel, tokens in enumerate(fuel_market))
