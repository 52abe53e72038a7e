"""Which plants the normal Power Grid robot wants, and at what price."""

from collections.abc import Collection
from functools import lru_cache, partial

from engine.bidding import Pass
from engine.frozen import dropped, put
from engine.plants.auction import cheapest_discard
from engine.plants.catalogue import Catalogue
from engine.powergrid.components import Fuel
from engine.powergrid.moves import Move
from engine.powergrid.queries.fuel_prices import export_price, replacement_price, stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_lots import lots
from engine.powergrid.robot.outlook import cash, growth, rounds_left
from engine.powergrid.stalls import Stalls
from engine.powergrid.state import Position, View
from engine.types import Seat

CITY_NEEDED = 15
"""The worth of capacity for one more city that could be connected by next round."""
CITY_LATER = 8
"""The worth of capacity for a city beyond those."""
CITY_AT_THE_END = 26
"""The worth of capacity for a city that could be connected soon, in the last `END_ROUNDS`."""
END_ROUNDS = 2.5
"""With no more rounds than this expected, capacity is valued for the final score."""
SMALL_PLANT = 3
LASTING_PLANT = 6
"""A bonus for each city beyond a `SMALL_PLANT`'s: a large plant need not be replaced."""
WORKING_CASH = 70
IDLE_CASH = 0.003
"""Each Elektro beyond the `WORKING_CASH` makes a plant worth this share more."""
PLANT_AND_FUEL = 25
"""The cash that is not expected to be left for this round's cities."""
NEXT_ROUND_CITIES = 2
"""How many cities are expected to be built in the next round."""
FUEL_ROUNDS = 2.5
"""For how many rounds a new plant's fuel is looked ahead."""
PREMIUM = 0.17
"""The share of a bargain that is given up to win it."""
DISCOUNT_PREMIUM = 0.5
"""The same for the discounted plant, as long as it then costs no more than its number."""
IDLE_PLANT = 0.3
"""The share of its worth that a plant keeps if its fuel cannot be had."""
MINING_WORTH = 2.5
"""What a mine's expected income is worth, beside the capacity that a plant would have added."""


def open_auction(view: View, seat: Seat) -> Move:
    gain_of = gains(view, seat, view.offer)
    affordable = [lot for lot in lots(view, seat) if lot.plant in gain_of]
    best = max(affordable, key=lambda lot: gain_of[lot.plant], default=None)
    if best is None or (gain_of[best.plant] <= 0 and not view.must_open):
        return Pass()
    return best.opening


def limit(view: View, seat: Seat, plant: int, gone: Collection[int] = ()) -> int:
    """The highest bid: the better a plant is than the next best on offer, the more it is worth fighting for."""
    others = [other for other in view.offer if other not in gone]
    gain_of = gains(view, seat, (*others, plant))
    if plant not in gain_of:
        return 0
    gain = gain_of.pop(plant)
    fallback = max(gain_of.values(), default=0.0)
    if not view.must_open:
        fallback = max(0.0, fallback)
    budget = cash(view, seat) - running_cost(view.catalogue, stalls(view), (plant,))
    lead, discount = gain - fallback, plant - view.lowest_bid(plant)
    premium = lead * PREMIUM
    if discount:
        premium = max(premium, min(lead * DISCOUNT_PREMIUM, discount))
    return min(budget, int(view.lowest_bid(plant) + premium))


def discard(view: View, seat: Seat) -> Move:
    plant = weakest(view, view.older_plants(seat))
    return cheapest_discard(view, seat, plant, partial(replacement_price, stalls(view)))


def gains(view: View, seat: Seat, plants: tuple[int, ...]) -> dict[int, float]:
    """For each of these plants that is affordable with a run's fuel, its worth beyond its lowest bid."""
    rules, company = view.rules, view.companies[seat]
    catalogue, owned = rules.catalogue, company.plants
    market = stalls(view, seat)
    money = cash(view, seat)
    lowest_bids = {plant: view.lowest_bid(plant) for plant in plants if not rules.barred_plant(view, seat, plant)}
    affordable = [it for it, bid in lowest_bids.items() if bid + running_cost(catalogue, market, (it,)) <= money]
    if not affordable and view.must_open:
        affordable = [lot.plant for lot in lots(view, seat)[:1]]
    if not affordable:
        return {}

    kept = owned if len(owned) < rules.plant_limit else dropped(owned, weakest(view, owned))
    progress = milestones(view)
    rounds = rounds_left(progress)
    cities_soon = len(company.cities) + len(growth(view, seat, money - PLANT_AND_FUEL)) + NEXT_ROUND_CITIES
    eagerness = 1 + IDLE_CASH * max(0, money - WORKING_CASH)
    is_fuel_withheld = view.markers.is_uranium_phased_out or any(stall.held_back for stall in market)
    gain_of = {}
    for plant in affordable:
        if mined := catalogue.plants[plant].mined:
            worth = mining_worth(view, mined) if owned else 0
        else:
            worth = _worth(catalogue, market, owned, (*kept, plant), progress.end + 1, rounds, cities_soon)
        if worth > 0 and is_fuel_withheld and _would_stand_idle(view, market, plant):
            worth *= IDLE_PLANT
        gain_of[plant] = eagerness * worth - view.lowest_bid(plant)
    return gain_of


def _would_stand_idle(view: View, market: Stalls, plant: int) -> bool:
    """Whether a plant's fuel is above this Step's price limit, or will soon be gone for good."""
    named, _ = view.catalogue.consumption((plant,))
    if view.markers.is_uranium_phased_out and len(market[Fuel.URANIUM].prices) < FUEL_ROUNDS * named[Fuel.URANIUM]:
        return True
    return any(stall.held_back and len(stall.prices) < named[stall.fuel] for stall in market)


def mining_worth(view: Position, mined: int) -> float:
    """What it is worth to sell so much in each round that is left. Cash in the last rounds buys little."""
    prices = view.rules.export_prices
    price = (export_price(view) + prices[len(prices) // 2]) / 2
    return MINING_WORTH * mined * price * max(0, rounds_left(milestones(view)) - END_ROUNDS)


@lru_cache(maxsize=1024)
def _worth(
    catalogue: Catalogue,
    market: Stalls,
    owned: tuple[int, ...],
    new: tuple[int, ...],
    most_useful: int,
    rounds: float,
    cities_soon: int,
) -> float:
    """What it is worth to have the new plants in place of those owned. Capacity beyond `most_useful` is worthless."""
    before = min(most_useful, catalogue.output(owned))
    after = min(most_useful, catalogue.output(new))
    needed = max(0, min(after, cities_soon) - before)
    later = after - before - needed
    dearer = running_cost(catalogue, market, new) - running_cost(catalogue, market, owned)
    if rounds <= END_ROUNDS:
        return needed * CITY_AT_THE_END + later * CITY_NEEDED - dearer * rounds
    lasting = LASTING_PLANT * max(0, catalogue.plants[new[-1]].output - SMALL_PLANT) if after > before else 0
    return needed * CITY_NEEDED + later * CITY_LATER + lasting - dearer * FUEL_ROUNDS / 2


def weakest(view: Position, plants: tuple[int, ...]) -> int:
    """The plant that powers least, and of those the dearest to run."""
    return _weakest(view.catalogue, stalls(view), plants)


@lru_cache(maxsize=256)
def _weakest(catalogue: Catalogue, market: Stalls, plants: tuple[int, ...]) -> int:
    return min(plants, key=lambda plant: strength(catalogue, market, plant))


def strength(catalogue: Catalogue, market: Stalls, plant: int) -> tuple[int, int]:
    """A key that ranks plants by their output, and then by how cheaply they run."""
    return catalogue.plants[plant].output, -running_cost(catalogue, market, (plant,))


@lru_cache(maxsize=4096)
def running_cost(catalogue: Catalogue, market: Stalls, plants: tuple[int, ...]) -> int:
    """The price of a run, were rivals to buy a token or two first. Hybrids all burn the cheaper of their fuels."""
    market = _after_rivals(market)
    named, mixed = catalogue.consumption(plants)
    if not mixed:
        return replacement_price(market, named)
    return min(replacement_price(market, put(named, fuel, named[fuel] + mixed)) for fuel in catalogue.hybrid_fuels)


@lru_cache(maxsize=64)
def _after_rivals(market: Stalls) -> Stalls:
    return tuple(stall.after_selling(1 if stall.fuel is Fuel.URANIUM else 2) for stall in market)
