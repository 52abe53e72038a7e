"""Which plants the Card Game's normal robot wants, and at what price."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import NamedTuple

from engine.bidding import Auction, Pass
from engine.cardgame.components import FUELS, figures_of, number_of
from engine.cardgame.moves import Discard, Move
from engine.cardgame.shopping import pricer
from engine.cardgame.state import Offer, View
from engine.plants.auction import cheapest_discard
from engine.plants.catalogue import Catalogue
from engine.plants.storage import FuelCounts
from engine.types import Seat

UNIT_PRICE = 1.2
"""What a unit of fuel is expected to cost while there is plenty."""
SHORTAGE = 0.5
"""How much dearer a unit gets when the table burns as much of a fuel as is on sale."""
LASTING = (1.0, 0.8, 0.55, 0.3, 0.12)
"""The share of a gain in output that will still stand at the scoring, by the number of incomes still to come."""
RELIABILITY = 0.03
"""The chance, for each unit that it needs, that a plant finds no fuel in the final round."""
PREMIUM = 0.9
"""The share of a bargain that is given up to win it."""
MOST_SCARCITY = 3.0
"""Demand for a fuel counts as at most this many times its supply."""
ROUNDS_KEPT = 3
"""The most incomes that a plant is expected to earn before it is replaced."""
DRAWS_A_PLAYER = 0.6
"""The plants drawn in a round for each player, since not everyone buys."""
OTHER_DRAWS = 1.2
OTHER_DRAWS_WITH_TRUST = 2.5
"""The plants drawn in a round beside those."""
FUEL_MARGIN = 1
FINAL_FUEL_MARGIN = 2
"""The cash that is kept in case fuel gets dearer, before the final round and in it."""


def _incomes_left(view: View) -> int:
    """An estimate of how many incomes are still to be paid, this round's included."""
    if view.last_round or view.cards_above_final is None:
        return (view.last_round or 0) - view.round
    players = len(view.order)
    other_draws = OTHER_DRAWS_WITH_TRUST if view.trust else OTHER_DRAWS
    draws_a_round = DRAWS_A_PLAYER * players + other_draws
    cards_as_round_began = view.cards_above_final + players - len(view.waiting)
    return 1 + int(cards_as_round_began / draws_a_round)


def open_auction(view: View, seat: Seat) -> Move:
    gains = _gains(view, seat, view.offer, _valuation(view, seat))
    if not gains:
        return Pass()
    best = max(gains, key=lambda plant: gains[plant])
    if gains[best] <= 0 and not view.must_open:
        return Pass()
    return Auction(best, view.lowest_bid(best))


def wanted(view: View, seat: Seat) -> dict[int, int]:
    """The plants in sight that are worth opening, best first, each with its limit for when the better ones are gone."""
    gains = _gains(view, seat, view.market, _valuation(view, seat))
    plants = [plant for plant, gain in gains.items() if gain > 0 or view.must_open]
    plants.sort(key=gains.__getitem__, reverse=True)
    return {
        plant: max(view.lowest_bid(plant), limit(view, seat, plant, gone=plants[:rank]))
        for rank, plant in enumerate(plants)
    }


def limit(view: View, seat: Seat, plant: int, gone: Collection[int] = ()) -> int:
    """The robot's highest bid. The better a plant is than the next best on offer, the more it is worth fighting for."""
    valuation = _valuation(view, seat)
    others = [other for other in view.offer if other not in gone]
    gains = _gains(view, seat, (*others, plant), valuation)
    if plant not in gains:
        return 0
    gain = gains.pop(plant)
    lead = gain - max([0.0, *gains.values()])
    lowest_bid = view.lowest_bid(plant)
    discount = number_of(plant) - lowest_bid
    extra = max(lead * PREMIUM, min(lead, discount))
    return min(valuation.budget(plant), int(lowest_bid + extra))


def discard(view: View, seat: Seat) -> Move:
    """Scrap the weakest of the older plants, and lose the fuel that is cheapest to replace."""
    plant = weakest(view, seat, view.older_plants(seat))
    way = cheapest_discard(view, seat, plant, pricer(view.on_sale))
    return Discard(way.plant, way.drop)


def weakest(view: View, seat: Seat, plants: tuple[int, ...]) -> int:
    return min(plants, key=_valuation(view, seat).worth)


def _gains(view: View, seat: Seat, plants: tuple[int, ...], valuation: "_Valuation") -> dict[int, float]:
    """For each of these plants that is affordable, its worth beyond its price and the plant that it would replace."""
    affordable = [plant for plant in plants if view.lowest_bid(plant) <= valuation.budget(plant)]
    if view.must_open and not affordable:
        affordable = view.affordable(seat)[:1]
    owned = view.companies[seat].plants
    lost = 0.0
    if len(owned) >= view.plant_limit:
        lost = min(map(valuation.worth, owned))
        if view.renovation:
            lost -= view.renovation.payout
    return {plant: valuation.worth(plant) - lost - view.lowest_bid(plant) for plant in affordable}


class _Valuation(NamedTuple):
    """What each plant means to one seat."""

    worth: Callable[[int], float]
    """What a plant will earn while it is kept, and what it may score, in Elektro."""
    budget: Callable[[int], int]
    """The most that can be paid for a plant: the cash, less a run's fuel for it and the plants that would be kept."""


def _valuation(view: View, seat: Seat) -> _Valuation:
    """The seat's valuation. It stays the same from bid to bid, and so is cached by what it depends on."""
    company = view.companies[seat]
    return _cached_valuation(
        view.setup.revision,
        view.catalogue,
        view.on_sale,
        view.plants_in_use,
        _incomes_left(view),
        view.is_final,
        company.plants,
        company.fuel,
        view.own_cash(seat),
    )


@lru_cache(maxsize=64)
def _cached_valuation(
    revision: int,
    catalogue: Catalogue,
    on_sale: tuple[Offer, ...],
    in_use: tuple[int, ...],
    incomes: int,
    is_final: bool,
    owned: tuple[int, ...],
    stock: FuelCounts,
    cash: int,
) -> _Valuation:
    figures = figures_of(revision)
    demand = _demand(catalogue, in_use)
    supply = [1] * len(FUELS)  # one more than is on sale, so that nothing is divided by 0
    for card in on_sale:
        supply[card.fuel] += card.amount
    lasting = LASTING[min(incomes, len(LASTING) - 1)]
    price = pricer(on_sale)
    kept = sorted(owned, key=lambda key: catalogue.plants[key].output)
    while len(kept) >= figures.plant_limit:
        del kept[0]

    @cache
    def worth(key: int) -> float:
        plant = catalogue.plants[key]
        added_demand = 0 if key in in_use else plant.amount
        fuels = [FUELS.index(name) for name in catalogue.burns(key) if name in FUELS]
        scarcities = [(demand[fuel] + added_demand) / supply[fuel] for fuel in fuels]
        scarcity = min([MOST_SCARCITY, *scarcities])
        fuel_cost = plant.amount * UNIT_PRICE * (1 + SHORTAGE * scarcity)
        earned = (plant.output - fuel_cost) * min(incomes, ROUNDS_KEPT)
        chance_of_fuel = 1 - RELIABILITY * plant.amount * scarcity
        scored = figures.elektro_a_point * plant.output * chance_of_fuel - fuel_cost
        return earned + scored * lasting

    @cache
    def budget(key: int) -> int:
        fuel_cost = min(map(price, catalogue.lacks((*kept, key), stock)))
        if not fuel_cost:
            return cash
        margin = FINAL_FUEL_MARGIN if is_final else FUEL_MARGIN
        return cash - fuel_cost - margin

    return _Valuation(worth, budget)


def _demand(catalogue: Catalogue, plants: tuple[int, ...]) -> list[float]:
    """What a run of these plants burns of each fuel. Hybrids count half for gas, half for oil."""
    named, mixed = catalogue.consumption(plants)
    demand: list[float] = list(named)
    for fuel in catalogue.hybrid_fuels:
        demand[fuel] += mixed / 2
    return demand
