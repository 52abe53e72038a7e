"""What the hard robot needs of the board game."""

from itertools import islice
from random import Random
from typing import Any

from engine.bidding import Auction, Pass
from engine.frozen import copy_as, put
from engine.plants.auction import discards
from engine.plants.storage import FuelCounts
from engine.powergrid import robot
from engine.powergrid.building import cheapest_sites, site_prices
from engine.powergrid.components import CATALOGUE, FIGURES, FUELS, PLANTS, capacity, income
from engine.powergrid.fuel import replacement_price
from engine.powergrid.moves import Build, Buy
from engine.powergrid.power import fuelled_capacity, runs
from engine.powergrid.robot import cities, easy
from engine.powergrid.robot.outlook import GUESSED_CASH
from engine.powergrid.robot.plants import running_cost
from engine.powergrid.shopping import baskets, fits
from engine.powergrid.state import STEP3_CARD, Chance, Decision, State, View
from engine.robots.judge import Features, Judge
from engine.robots.strategies import Strategies
from engine.robots.unseen import guessed_cash, in_any_order
from engine.types import Seat

LATE = 6
"""Cities short of the end."""
NO_SITE = 60
"""The price put on a city where none is open."""


def imagine(view: View, random: Random) -> State:
    if view.cards_above_step3 is None:
        deck = in_any_order(view.buried, random)
    else:
        above = sorted(in_any_order(view.unseen, random), key=lambda plant: plant != FIGURES.top_card)
        deck = (*above[: view.cards_above_step3], STEP3_CARD, *view.buried)
    chance = Chance(view.order, deck, None, random.getrandbits(32))
    return copy_as(State, view, cash=guessed_cash(view, GUESSED_CASH), deck=deck, chance=chance)


def candidates(view: View, seat: Seat) -> list[Any]:
    company = view.companies[seat]
    match view.decision:
        case Decision.AUCTION:
            return [
                *(Auction(plant, plant) for plant in view.affordable(seat) if is_wanted(view, seat, plant)),
                *[Pass()] * (not view.must_open),
            ]
        case Decision.DISCARD:
            return [next(iter(discards(view, seat, plant))) for plant in company.plants[:-1]]
        case Decision.BUY:
            return [Buy(basket) for basket in _purchases(view, seat)]
        case Decision.BUILD:
            return [Build(chosen) for chosen in _networks(view, seat)]
    most = sorted(runs(company), key=lambda run: (-run.income, sum(run.burnt)))
    return [run.move for run in most[:3] if run.income >= most[0].income - 15]


def is_wanted(view: View, seat: Seat, plant: int) -> bool:
    """Whether it powers more than the plant that it would replace, or as much for less."""
    owned = view.companies[seat].plants

    def merit(plant: int) -> tuple[int, int]:
        return PLANTS[plant].output, -running_cost(view.fuel_market, (plant,))

    return len(owned) < view.plant_limit or merit(plant) > min(map(merit, owned))


def _purchases(view: View, seat: Seat) -> list[FuelCounts]:
    """Fuel for the largest choices of plants; and on top of the largest, a hoard of each fuel, which drains it too."""
    cash = view.own_cash(seat)
    options = sorted(baskets(view, seat, cash).items(), key=lambda option: -capacity(option[0]))
    needed = list(dict.fromkeys(basket for _, basket in options))[:4]
    hoards, everything = [], needed[0]
    for fuel in FUELS:
        hoard = needed[0]
        while fits(view, seat, more := put(hoard, fuel, hoard[fuel] + 1), cash):
            hoard = more
        while fits(view, seat, more := put(everything, fuel, everything[fuel] + 1), cash):
            everything = more
        hoards += [hoard, put(hoard, fuel, (hoard[fuel] + needed[0][fuel]) // 2)]
    return [*needed, *hoards, everything]


def _networks(view: View, seat: Seat) -> list[tuple[str, ...]]:
    """Any number of the cheapest cities; and the usual number, from another city or from one that a rival wants."""
    usual = len(cities.build(view, seat).cities)
    if not view.companies[seat].cities:
        ways = [cities.affordable(view, seat, (home,))[0] for home in cities.homes(view, seat)[:6]]
        return [way[:count] for way in ways for count in (max(1, usual), max(1, usual) + 1)] + [
            way[:1] for way in ways[:1]
        ]
    cheapest, own = cities.affordable(view, seat)[0], site_prices(view, seat)
    wanted = [city for rival in view.order if rival != seat for city in islice(site_prices(view, rival), 2)]
    starts = sorted({city for city in wanted if city in own} - {*cheapest[:usual]}, key=lambda it: (own[it], it))[:3]
    starts += [city for city in islice(own, 1, 4) if city not in (*starts, *cheapest[:usual])][:2]
    others = [cities.affordable(view, seat, (start,))[0][: max(1, usual)] for start in starts]
    return [*(cheapest[:count] for count in range(len(cheapest) + 1)), *others]


def features(state: State) -> list[Features]:
    end = state.setup.end_cities
    table = {
        "round": state.round,
        "step": state.step,
        "leader_short_of_end": end - state.most_cities,
        "players": len(state.order),
        "largest_plant_on_offer": max((PLANTS[plant].output for plant in state.offer), default=0),
        "cards_above_step3": state.deck.index(STEP3_CARD) if STEP3_CARD in state.deck else 0,
        "end_cities": end,
    }
    return [table | _company_features(state, seat) for seat in range(len(state.order))]


def _company_features(state: State, seat: Seat) -> Features:
    company, end, market = state.companies[seat], state.setup.end_cities, state.fuel_market
    owned = len(company.cities)
    outputs = sorted((PLANTS[plant].output for plant in company.plants), reverse=True) + [0] * state.plant_limit
    prices = [price for _, price in islice(cheapest_sites(state, seat), 6)] + [NO_SITE] * 6
    lacks = CATALOGUE.lacks(company.plants, company.fuel)
    return {
        "cash": min(state.cash[seat], 300),
        "cities_short_of_end": end - owned,
        "cities_behind_leader": state.most_cities - owned,
        "capacity_short_of_end": end - company.capacity,
        "spare_capacity": max(0, company.capacity - owned),
        "largest_plant": outputs[0],
        "second_plant": outputs[1],
        "third_plant": outputs[2],
        "plant_to_replace": outputs[state.plant_limit - 1],
        "running_cost": running_cost(market, company.plants),
        "price_of_missing_fuel": min(replacement_price(market, lack) for lack in lacks),
        "worth_of_stored_fuel": replacement_price(market, company.fuel),
        "fuelled_capacity": fuelled_capacity(company),
        "place_in_turn_order": 12 * state.order.index(seat) // (len(state.order) - 1),
        "price_of_next_city": prices[0],
        "price_of_three_cities": sum(prices[:3]),
        "price_of_six_cities": sum(prices[:6]),
        "income": income(min(owned, company.capacity)),
    }


STRATEGIES = Strategies(
    easy=easy.decide,
    normal=robot.decide,
    imagine=imagine,
    candidates=candidates,
    is_wanted=is_wanted,
    is_late=lambda view: view.setup.end_cities - view.most_cities <= LATE,
    features=features,
    judge=Judge("engine.powergrid"),
    deals=6,
    close_score=1.0,
)
