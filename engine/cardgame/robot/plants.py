"""Which plants a robot wants, and at what price."""

from collections.abc import Callable

from engine.basics import Seat
from engine.bidding import Auction, Bid, Pass
from engine.cardgame.components import FIGURES, FUELS, number_of
from engine.cardgame.moves import Discard, Move
from engine.cardgame.shopping import replacement_price
from engine.cardgame.state import Company, View
from engine.plants.auction import discards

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
    options = gains(view, seat, view.offer)
    best = max(options, key=options.__getitem__, default=None)
    if best is None or (options[best] <= 0 and not view.must_open):
        return Pass()
    return Auction(best, view.lowest_bid(best))


def bid(view: View, seat: Seat) -> Move:
    assert view.ring
    return Bid(view.ring.bid + 1) if view.ring.bid < limit(view, seat, view.ring.lot) else Pass()


def limit(view: View, seat: Seat, plant: int) -> int:
    """The highest bid: the better a plant is than the next best on offer, the more it is worth fighting for."""
    options = gains(view, seat, (*view.offer, plant))
    if plant not in options:
        return 0
    lead = options.pop(plant) - max([0.0, *options.values()])
    discount = number_of(plant) - view.lowest_bid(plant)
    return min(_budget(view, seat, plant), int(view.lowest_bid(plant) + max(lead * PREMIUM, min(lead, discount))))


def discard(view: View, seat: Seat) -> Move:
    ways = discards(view, seat, weakest(view, view.companies[seat].plants[:-1]))
    way = min(ways, key=lambda way: replacement_price(view, ways[way]))
    return Discard(way.plant, way.drop)


def weakest(view: View, plants: tuple[int, ...]) -> int:
    return min(plants, key=_valuer(view))


def gains(view: View, seat: Seat, plants: tuple[int, ...]) -> dict[int, float]:
    """For each of these plants that is affordable, its worth beyond its price."""
    owned, worth = view.companies[seat].plants, _valuer(view)
    affordable = [plant for plant in plants if view.lowest_bid(plant) <= _budget(view, seat, plant)]
    if view.must_open:
        affordable = affordable or view.affordable(seat)[:1]
    lost = min(map(worth, owned)) - (view.renovation.payout if view.renovation else 0) if owned[2:] else 0
    return {plant: worth(plant) - lost - view.lowest_bid(plant) for plant in affordable}


def _budget(view: View, seat: Seat, plant: int) -> int:
    """Cash, less a run's fuel for the plants that would be kept."""
    company, catalogue = view.companies[seat], view.catalogue
    kept = (*sorted(company.plants, key=lambda it: catalogue.plants[it].output)[-2:], plant)
    fuel = min(replacement_price(view, lack) for lack in catalogue.lacks(kept, company.fuel))
    return view.own_cash(seat) - (fuel + 1 + view.is_final if fuel else 0)


def _valuer(view: View) -> Callable[[int], float]:
    """What a plant will earn while it is kept, and what it may score, in Elektro."""
    catalogue, rounds = view.catalogue, incomes_left(view)
    owners = (*view.companies, view.trust or Company())
    demand = [0.0] * len(FUELS)
    for owner in owners:
        named, mixed = catalogue.appetite(owner.plants)
        demand = [
            it + own + mixed / 2 * (fuel in catalogue.sharers)
            for fuel, (it, own) in enumerate(zip(demand, named, strict=True))
        ]
    supply = [1 + sum(card.amount for card in view.on_sale if card.fuel == fuel) for fuel in range(len(FUELS))]
    owned = {plant for owner in owners for plant in owner.plants}

    def worth(key: int) -> float:
        plant = catalogue.plants[key]
        added, fuels = (
            plant.amount * (key not in owned),
            [FUELS.index(it) for it in catalogue.burns(key) if it in FUELS],
        )
        tight = min([3.0, *((demand[fuel] + added) / supply[fuel] for fuel in fuels)])
        cost = plant.amount * UNIT_PRICE * (1 + SHORTAGE * tight)
        scored = FIGURES.elektro_a_point * plant.output * (1 - RELIABILITY * plant.amount * tight) - cost
        return (plant.output - cost) * min(rounds, 3) + scored * LASTING[min(rounds, len(LASTING) - 1)]

    return worth
