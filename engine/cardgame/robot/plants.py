"""Which plants a robot wants, and at what price."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from engine.bidding import Auction, Pass
from engine.cardgame.components import FUELS, figures_of, number_of
from engine.cardgame.moves import Discard, Move
from engine.cardgame.shopping import pricer, replacement_price
from engine.cardgame.state import Offer, View
from engine.plants.auction import discards
from engine.plants.catalogue import Catalogue
from engine.plants.storage import FuelCounts
from engine.types import Seat

UNIT_PRICE = 1.2
SHORTAGE = 0.5
"""How much dearer a unit gets when the table burns as much of a fuel as is on sale."""
LASTING = (1.0, 0.8, 0.55, 0.3, 0.12)
"""By the incomes still to come: how much of a gain in output will still stand at the scoring."""
RELIABILITY = 0.03
"""The chance, for each unit that it needs, that a plant finds no fuel in the final round."""
PREMIUM = 0.9
"""The share of a bargain that is given up to win it."""


def incomes_left(view: View) -> int:
    """This round's included. A round draws a card for each buyer, and one or two more."""
    if view.last_round or view.cards_above_final is None:
        return (view.last_round or 0) - view.round
    draws = 0.6 * len(view.order) + (2.5 if view.trust else 1.2)
    return 1 + int(max(0, view.cards_above_final + len(view.order) - len(view.waiting)) / draws)


def open_auction(view: View, seat: Seat) -> Move:
    options = _gains(view, seat, view.offer, _situation(view, seat))
    best = max(options, key=options.__getitem__, default=None)
    if best is None or (options[best] <= 0 and not view.must_open):
        return Pass()
    return Auction(best, view.lowest_bid(best))


def limit(view: View, seat: Seat, plant: int) -> int:
    """The highest bid: the better a plant is than the next best on offer, the more it is worth fighting for."""
    situation = _situation(view, seat)
    options = _gains(view, seat, (*view.offer, plant), situation)
    if plant not in options:
        return 0
    lead = options.pop(plant) - max([0.0, *options.values()])
    discount = number_of(plant) - view.lowest_bid(plant)
    return min(situation.budget(plant), int(view.lowest_bid(plant) + max(lead * PREMIUM, min(lead, discount))))


def discard(view: View, seat: Seat) -> Move:
    ways = discards(view, seat, weakest(view, seat, view.companies[seat].plants[:-1]))
    way = min(ways, key=lambda way: replacement_price(view, ways[way]))
    return Discard(way.plant, way.drop)


def weakest(view: View, seat: Seat, plants: tuple[int, ...]) -> int:
    return min(plants, key=_situation(view, seat).worth)


def _gains(view: View, seat: Seat, plants: tuple[int, ...], situation: "_Situation") -> dict[int, float]:
    """For each of these plants that is affordable, its worth beyond its price."""
    owned, (worth, budget) = view.companies[seat].plants, situation
    affordable = [plant for plant in plants if view.lowest_bid(plant) <= budget(plant)]
    if view.must_open:
        affordable = affordable or view.affordable(seat)[:1]
    lost = (
        min(map(worth, owned)) - (view.renovation.payout if view.renovation else 0)
        if len(owned) >= view.plant_limit
        else 0
    )
    return {plant: worth(plant) - lost - view.lowest_bid(plant) for plant in affordable}


class _Situation(NamedTuple):
    worth: Callable[[int], float]
    """What a plant will earn while it is kept, and what it may score, in Elektro."""
    budget: Callable[[int], int]
    """Cash, less a run's fuel for the plants that would be kept."""


def _situation(view: View, seat: Seat) -> _Situation:
    """It stays the same from bid to bid, and so is worked out once."""
    in_use = tuple([plant for owner in (*view.companies, *filter(None, [view.trust])) for plant in owner.plants])
    company, cash = view.companies[seat], view.own_cash(seat)
    return _work_out(
        view.setup.revision,
        view.catalogue,
        view.on_sale,
        in_use,
        incomes_left(view),
        view.is_final,
        company.plants,
        company.fuel,
        cash,
    )


@lru_cache(maxsize=64)
def _work_out(
    revision: int,
    catalogue: Catalogue,
    on_sale: tuple[Offer, ...],
    in_use: tuple[int, ...],
    rounds: int,
    is_final: bool,
    owned: tuple[int, ...],
    stock: FuelCounts,
    cash: int,
) -> _Situation:
    figures = figures_of(revision)
    named, mixed = catalogue.consumption(in_use)
    demand = [units + mixed / 2 * (fuel in catalogue.hybrid_fuels) for fuel, units in enumerate(named)]
    supply, price = [1] * len(FUELS), pricer(on_sale)
    for card in on_sale:
        supply[card.fuel] += card.amount
    kept = sorted(owned, key=lambda it: catalogue.plants[it].output)[1 - figures.plant_limit :]

    @cache
    def worth(key: int) -> float:
        plant = catalogue.plants[key]
        added, fuels = (
            plant.amount * (key not in in_use),
            [FUELS.index(it) for it in catalogue.burns(key) if it in FUELS],
        )
        tight = min([3.0, *((demand[fuel] + added) / supply[fuel] for fuel in fuels)])
        cost = plant.amount * UNIT_PRICE * (1 + SHORTAGE * tight)
        scored = figures.elektro_a_point * plant.output * (1 - RELIABILITY * plant.amount * tight) - cost
        return (plant.output - cost) * min(rounds, 3) + scored * LASTING[min(rounds, len(LASTING) - 1)]

    @cache
    def budget(key: int) -> int:
        fuel = min(map(price, catalogue.lacks((*kept, key), stock)))
        return cash - (fuel + 1 + is_final if fuel else 0)

    return _Situation(worth, budget)
