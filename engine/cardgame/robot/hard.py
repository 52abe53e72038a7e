"""What the hard robot needs of the Card Game."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.bidding import Auction, Pass
from engine.cardgame import robot
from engine.cardgame.components import FUELS, number_of
from engine.cardgame.fuel import buyable, take_cards
from engine.cardgame.moves import Buy, Discard
from engine.cardgame.power import fuelled_output, runs
from engine.cardgame.robot import easy
from engine.cardgame.shopping import baskets, replacement_price
from engine.cardgame.state import FINAL_CARD, Chance, Company, Decision, State, View
from engine.frozen import copy_as, dropped
from engine.plants.auction import discards
from engine.robots.judge import Features, Judge
from engine.robots.strategies import Strategies
from engine.robots.unseen import guessed_cash, in_any_order
from engine.types import Seat

GUESSED_CASH = 18


def imagine(view: View, random: Random) -> State:
    cards, limits = view.setup.cards, view.setup.limits
    if view.cards_above_final is None:
        above, below = list(in_any_order(view.buried, random)), []
    else:
        small, large = (
            [plant for plant in in_any_order(view.unseen, random) if cards.size(plant) == size]
            for size in ("small", "large")
        )
        above = list(in_any_order(small[limits.small_removed :] + large[limits.large_removed :], random))
        above, below = above[: view.cards_above_final], [FINAL_CARD, *view.buried]
    if top := next((plant for plant in above if cards.size(plant) == view.top_card), None):
        above = [top, *dropped(tuple(above), top)]
    chance = Chance(view.order, (), None, ((),) * (view.reshuffles + 1), random.getrandbits(32))
    resources, cash = in_any_order(view.resource_pool, random), guessed_cash(view, GUESSED_CASH)
    return copy_as(State, view, cash=cash, deck=(*above, *below), resource_deck=resources, chance=chance)


def candidates(view: View, seat: Seat) -> list[Any]:
    match view.decision:
        case Decision.AUCTION:
            openings = [Auction(plant, view.lowest_bid(plant)) for plant in view.affordable(seat)]
            return [*openings, *[Pass()] * (not view.must_open)]
        case Decision.DISCARD:
            ways = [next(iter(discards(view, seat, plant))) for plant in view.companies[seat].plants[:-1]]
            return [Discard(way.plant, way.drop) for way in ways]
        case Decision.BUY:
            return _purchases(view, seat)
    return [run.move for run in runs(view, seat)[: 6 if view.last_round else 3]]


def _purchases(view: View, seat: Seat) -> list[Buy]:
    """Fuel for the best choices of plants; and on top of the best, more of each fuel, to keep or to deny."""
    cash = view.own_cash(seat)
    options = sorted(baskets(view, seat, cash).items(), key=lambda option: -view.catalogue.output(option[0]))
    moves = list(dict.fromkeys(move for _, move in options))[:3]
    for fuels in (*((fuel,) for fuel in range(len(FUELS))), range(len(FUELS))):
        move = moves[0]
        for _ in range(3):
            on_sale = buyable(take_cards(view, seat, move.cards)[0], seat)
            if cards := [card for card in on_sale if card.fuel in fuels and move.price + card.price <= cash]:
                moves.append(move := Buy((*move.cards, min(cards, key=lambda card: card.price / card.amount))))
    return moves


def features(state: State) -> list[Features]:
    outputs = [state.catalogue.plants[plant].output for plant in state.offer] or [0]
    table = {
        "round": state.round,
        "cards_above_final": state.deck.index(FINAL_CARD) if FINAL_CARD in state.deck else 0,
        "is_final_round": int(state.is_final),
        "players": len(state.order),
        "lowest_plant_on_offer": outputs[0],
        "largest_plant_on_offer": max(outputs),
        "price_of_plants_on_offer": sum(map(number_of, state.offer)),
    }
    scarcity = _scarcity(state)
    return [table | _company_features(state, seat, scarcity) for seat in range(len(state.order))]


def _scarcity(state: State) -> list[int]:
    """For each fuel, what all plants burn of it against what is on sale, in eighths and up to 24."""
    catalogue = state.catalogue
    companies = (*state.companies, state.trust or Company())
    named, mixed = catalogue.consumption(tuple(plant for company in companies for plant in company.plants))
    scarcity = []
    for fuel, need in enumerate(named):
        demand = 8 * need + (4 * mixed if fuel in catalogue.hybrid_fuels else 0)
        supply = sum(card.amount for card in state.on_sale if card.fuel == fuel)
        scarcity.append(min(24, demand // (1 + supply)))
    return scarcity


def _company_features(state: State, seat: Seat, scarcity: list[int]) -> Features:
    catalogue, company = state.catalogue, state.companies[seat]
    plants = [catalogue.plants[plant] for plant in company.plants]
    outputs = [*sorted((plant.output for plant in plants), reverse=True), 0, 0, 0]
    lacks = catalogue.lacks(company.plants, company.fuel)
    named, mixed = catalogue.consumption(company.plants)
    upgrades = [catalogue.plants[plant].output - outputs[2] for plant in state.affordable(seat, 3)]

    def weighed(fuel: Sequence[int]) -> int:
        return sum(units * weight for units, weight in zip(fuel, scarcity, strict=True))

    return {
        "cash": min(state.cash[seat], 90),
        "largest_plant": outputs[0],
        "second_plant": outputs[1],
        "third_plant": outputs[2],
        "fuel_burnt": sum(named) + mixed,
        "fuel_burnt_by_hybrids": mixed,
        "fuel_stored": sum(company.fuel),
        "fuelled_output": fuelled_output(state, seat),
        "price_of_missing_fuel": min(replacement_price(state, lack) for lack in lacks),
        "scarcity_of_missing_fuel": min(map(weighed, lacks)),
        "scarcity_of_fuel_burnt": weighed(named),
        "output_without_fuel": sum(plant.output for plant in plants if not plant.amount),
        "place_in_turn_order": 12 * state.order.index(seat) // (len(state.order) - 1),
        "best_affordable_upgrade": max([0, *upgrades]),
    }


STRATEGIES = Strategies(
    easy=easy.decide,
    normal=robot.decide,
    imagine=imagine,
    candidates=candidates,
    is_late=lambda view: view.last_round is not None,
    features=features,
    judge=Judge("engine.cardgame"),
    deals=6,
    close_score=2.5,
)
