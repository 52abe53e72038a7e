"""Positions in one line, and moves as they are typed."""

from dataclasses import replace
from functools import cache
from random import Random

from engine.bidding import Auction, Bid, Bidding, Pass
from engine.frozen import put
from engine.plants.auction import discards
from engine.powergrid import building, fuel, power
from engine.powergrid.board import board
from engine.powergrid.components import FUELS, NO_FUEL
from engine.powergrid.moves import Build, Buy
from engine.powergrid.setup import opening
from engine.powergrid.shopping import fits
from engine.powergrid.state import STEP3_CARD, Chance, Company, Phase, RoundSummary, Setup
from engine.records.replay import replay_states
from engine.registry import GAMES
from engine.robots.simulation import simulate

GAME = GAMES["powergrid"]
ANN, BOB, CY, DEE = range(4)
CARD = STEP3_CARD
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")


def stock(coal=0, oil=0, garbage=0, uranium=0):
    return (coal, oil, garbage, uranium)


def owns(*plants, cities=(), **fuel):
    return Company(plants, stock(**fuel), cities if isinstance(cities, int) else tuple(cities))


def position(phase, *companies, map="germany", regions=None, cash=100, first_game=False, hidden_cash=False, **changes):
    """Round 2 on the whole map. Ann acts first. A number of cities means that many which nobody else holds."""
    companies = [*companies, *[owns(3 + seat) for seat in range(len(companies), 3)]]
    companies = companies[: changes.pop("players", len(companies))]
    layout, seats = board(map), tuple(range(len(companies)))
    named = [
        () if isinstance(it.cities, int) else tuple(layout.city_lexicon.find(c) for c in it.cities) for it in companies
    ]
    free = (city for city in layout.city_names if not any(city in cities for cities in named))
    houses = {}
    for seat, company in enumerate(companies):
        cities = named[seat] or tuple(next(free) for _ in range(company.cities or 0))
        history = (RoundSummary(1, len(cities), company.capacity, 10),) * (changes.get("round", 2) - 1)
        companies[seat] = replace(company, cities=cities, history=history)
        houses |= {city: (*houses.get(city, ()), seat) for city in cities}
    setup = Setup(map, tuple(regions or layout.region_names), len(seats), first_game, hidden_cash, revision=1)
    start = opening(setup, Chance(seats, (40, 42, 44, 46, CARD), changes.pop("step3_deck", None), seed=0))
    defaults = {
        "round": 2,
        "phase": Phase(phase),
        "order": seats[::-1] if phase in ("fuel", "build") else seats,
        "companies": tuple(companies),
        "houses": houses,
        "market": (20, 21, 22, 23, 24, 25, 26, 27),
        "cash": (cash,) * len(seats) if isinstance(cash, int) else cash,
    }
    return replace(start, **defaults | changes)


def bid_to_answer(lot=20, bid=20, **changes):
    """Ann must answer Cy's bid."""
    return position("auction", bidding=Bidding(lot, bid, CY, (ANN, BOB)), **changes)


def game_of(state):
    return GAMES[type(state).__module__.split(".")[1]]


def read(state, text):
    return game_of(state).read_move(state, state.turn, text)


def play(state, *moves):
    for text in moves:
        state, _ = game_of(state).apply(state, state.turn, read(state, text))
    return state


def news(state, text):
    return game_of(state).apply(state, state.turn, read(state, text))[1]


def random_move(state, random):
    """Any legal move, with a lean towards spending so that games end."""
    seat = state.turn
    company, cash = state.companies[seat], state.cash[seat]
    match state.decision:
        case "auction":
            options = [Auction(it, min(cash, it + random.choice([0, 0, 3]))) for it in state.offer if it <= cash]
            return random.choice(options + [Pass()] * (2 * (state.round > 1)))
        case "bid":
            return Bid(state.bidding.bid + 1) if state.bidding.bid < cash and random.random() < 0.4 else Pass()
        case "discard":
            return random.choice(list(discards(state, seat, random.choice(company.plants[:-1]))))
        case "buy":
            basket = NO_FUEL
            for kind in random.choices(list(fuel.buyable(state, seat)) or FUELS, k=random.randrange(9)):
                larger = put(basket, kind, basket[kind] + 1)
                basket = larger if fits(state, seat, larger, cash) else basket
            return Buy(basket)
        case "build":
            cities = ()
            for _ in range(random.randrange(5)):
                sites = [it for it in list(building.site_prices(state, seat, cities).items())[:3] if it[1] <= cash]
                if sites:
                    city, price = random.choice(sites)
                    cities, cash = (*cities, city), cash - price
            return Build(cities)
    return random.choice([*power.runs(company), *[power.least_fuel_run(state, seat)] * 6]).move


def random_game(players, options, seed, game=GAME, choose=random_move):
    """Each state, with the moves that led to it."""
    random, state, moves = Random(seed), game.start(players, options, seed), []
    yield state, moves
    while state.turn is not None:
        move = choose(state, random)
        moves.append((state.turn, game.write_move(state, move)))
        state, _ = game.apply(state, state.turn, move)
        yield state, moves


@cache
def robot_game(players=4, map="germany", seed=1):
    """The record of a game between robots, and its every state."""
    _, record = simulate(GAME, ["normal"] * players, {"map": map}, seed)
    return record, [state for state, _ in replay_states(record)]
