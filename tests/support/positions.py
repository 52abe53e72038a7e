"""Power Grid positions in one line, and moves as they are typed."""

from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from engine.bidding import Auction, Bid, Bidding, Pass
from engine.frozen import put
from engine.plants.auction import discards
from engine.powergrid import fuel
from engine.powergrid.board import board
from engine.powergrid.components import FUELS, NO_FUEL
from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.moves import Build, Place
from engine.powergrid.placing import places
from engine.powergrid.queries.city_prices import jumps, quote, sites
from engine.powergrid.queries.plant_runs import least_fuel_run, runs
from engine.powergrid.setup import opening
from engine.powergrid.shopping import buying, fits
from engine.powergrid.state import Chance, Company, Phase, RoundSummary, Setup
from engine.records.replay import replay_states
from engine.registry import GAMES
from engine.robots.simulation import simulate

GAME = GAMES["powergrid"]
ANN, BOB, CY, DEE = range(4)
CARD = STEP3_CARD
BASE_MAPS = ("germany", "usa")
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")


def stock(coal=0, oil=0, garbage=0, uranium=0):
    return (coal, oil, garbage, uranium)


def owns(*plants, cities=(), **fuel):
    return Company(plants, stock(**fuel), cities if isinstance(cities, int) else tuple(cities))


def position(phase, *companies, map="germany", regions=None, cash=100, first_game=False, hidden_cash=False, **changes):
    """Round 2 on the whole map. Ann acts first. A number of cities means that many which nobody else holds."""
    companies = [*companies, *[owns(3 + seat) for seat in range(len(companies), 3)]]
    players = changes.pop("players", len(companies))
    companies = companies[:players]
    seats = tuple(range(len(companies)))
    edition = changes.pop("edition", "classic")
    setup = Setup(
        map, tuple(regions or board(map).region_names), len(seats), first_game, hidden_cash, revision=1, edition=edition
    )
    rounds_played = changes.get("round", 2) - 1
    houses = {}
    for seat, cities in enumerate(_networks(setup.rules.board, companies)):
        summary = RoundSummary(1, len(cities), setup.rules.catalogue.output(companies[seat].plants), 10)
        companies[seat] = replace(companies[seat], cities=cities, history=(summary,) * rounds_played)
        houses |= {city: (*houses.get(city, ()), seat) for city in cities}
    chance = Chance(seats, (40, 42, 44, 46, CARD), changes.pop("step3_deck", None), seed=0)
    start = opening(setup, replace(chance, market=(3, 4, 5, 7)) if setup.rules.special else chance)
    defaults = {
        "round": 2,
        "phase": Phase(phase),
        "order": seats[::-1] if phase in ("fuel", "build") else seats,
        "companies": tuple(companies),
        "houses": houses,
        "market": (20, 21, 22, 23, 24, 25, 26, 27),
        "cash": (cash,) * len(seats) if isinstance(cash, int) else cash,
    }
    return replace(start, **defaults | {"discounted": None, "placing": ()} | changes)


def _networks(board, companies):
    """Each company's cities as ids: those that it names, or so many of the map's first free cities."""
    find = board.city_lexicon.find
    named = {find(name) for company in companies if not isinstance(company.cities, int) for name in company.cities}
    free = (city for city in board.city_names if city not in named)
    return [
        tuple(islice(free, company.cities)) if isinstance(company.cities, int) else tuple(map(find, company.cities))
        for company in companies
    ]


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
            plants = state.affordable(seat)
            options = [Auction(it, min(cash, state.lowest_bid(it) + random.choice([0, 0, 3]))) for it in plants]
            if not state.must_open:
                options += [Pass(), Pass()]
            return random.choice(options)
        case "bid":
            return Bid(state.bidding.bid + 1) if GAME.has_choice(state, seat) and random.random() < 0.4 else Pass()
        case "discard":
            return random.choice(list(discards(state, seat, random.choice(company.plants[:-1]))))
        case "buy":
            return buying(state, seat, _random_basket(state, seat, random))
        case "build":
            affordable_jumps = [city for city, price in jumps(state, seat).items() if price <= cash]
            if affordable_jumps and random.random() < 0.2:
                return Build((affordable_jumps[0],), jump=affordable_jumps[0])
            return quote(state, seat, _random_cities(state, seat, random)).move
        case "place":
            return Place(random.choice(places(state, seat)))
    return random.choice([*runs(state, seat), *[least_fuel_run(state, seat)] * 6]).move


def _random_basket(state, seat, random):
    basket = NO_FUEL
    kinds = list(fuel.buyable(state, seat)) or FUELS
    for kind in random.choices(kinds, k=random.randrange(9)):
        larger = put(basket, kind, basket[kind] + 1)
        if fits(state, seat, larger, state.cash[seat]):
            basket = larger
    return basket


def _random_cities(state, seat, random):
    cities = ()
    cash = state.cash[seat]
    for _ in range(random.randrange(5)):
        cheapest = islice(sites(state, seat, cities).items(), 3)
        if affordable := [(city, price) for city, price in cheapest if price <= cash]:
            city, price = random.choice(affordable)
            cities += (city,)
            cash -= price
    return cities


def random_game(players, options, seed, game=GAME, choose=random_move):
    """Each state, with the moves that led to it."""
    random = Random(seed)
    state = game.start(players, options, seed)
    moves = []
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
