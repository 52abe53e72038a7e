"""Which plants a robot wants, and at what price."""

from collections.abc import Collection

from engine.basics import Seat
from engine.bidding import Auction, Bid, Pass
from engine.frozen import dropped
from engine.plants.auction import discards
from engine.powergrid.components import PLANTS, Fuel, appetite, capacity
from engine.powergrid.fuel import replacement_price
from engine.powergrid.moves import Move
from engine.powergrid.robot.outlook import cash, growth, rounds_left
from engine.powergrid.state import View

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


def bid(view: View, seat: Seat) -> Move:
    assert view.ring
    return Bid(view.ring.bid + 1) if view.ring.bid < limit(view, seat, view.ring.lot) else Pass()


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
    company = view.companies[seat]
    soon = len(company.cities) + len(growth(view, seat, cash(view, seat) - 25)) + 2
    affordable = [plant for plant in plants if plant <= _budget(view, seat, plant)]
    if view.round == 1:
        affordable = affordable or list(view.offer[:1])
    eagerness = 1 + IDLE_CASH * max(0, cash(view, seat) - 70)
    return {plant: eagerness * _worth(view, company.plants, plant, soon) - plant for plant in affordable}


def _budget(view: View, seat: Seat, plant: int) -> int:
    """Cash, less a run's fuel for the new plant."""
    return cash(view, seat) - int(_running_cost(view, (plant,)))


def _worth(view: View, owned: tuple[int, ...], plant: int, cities_soon: int) -> float:
    kept = owned if len(owned) < view.setup.limits.plant_limit else dropped(owned, weakest(view, owned))
    goal, left = view.setup.end_cities + 1, rounds_left(view)
    before, after = min(goal, capacity(owned)), min(goal, capacity((*kept, plant)))
    needed = max(0, min(after, cities_soon) - before)
    later = after - before - needed
    dearer = _running_cost(view, (*kept, plant)) - _running_cost(view, owned)
    if left <= 2.5:
        return needed * CITY_AT_THE_END + later * CITY_NEEDED - dearer * left
    lasting = LASTING_PLANT * max(0, PLANTS[plant].output - 3) if after > before else 0
    return needed * CITY_NEEDED + later * CITY_LATER + lasting - dearer * FUEL_ROUNDS / 2


def weakest(view: View, plants: tuple[int, ...]) -> int:
    return min(plants, key=lambda plant: (PLANTS[plant].output, -_running_cost(view, (plant,))))


def _running_cost(view: View, plants: tuple[int, ...]) -> float:
    """The price of a run, were rivals to buy a token or two first."""
    market = tuple(max(0, tokens - (1 if fuel == Fuel.URANIUM else 2)) for fuel, tokens in enumerate(view.fuel_market))
    (coal, oil, *others), mixed = appetite(plants)
    return min(replacement_price(market, (coal + share, oil + mixed - share, *others)) for share in {0, mixed})
