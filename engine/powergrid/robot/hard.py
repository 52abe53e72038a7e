"""What the hard robot's search needs of Power Grid: states to imagine, and the moves that are worth trying."""

from itertools import islice
from random import Random

from engine.bidding import Pass
from engine.frozen import copy_as, put
from engine.plants.auction import first_discard
from engine.plants.storage import FuelCounts
from engine.powergrid import robot
from engine.powergrid.components import FUELS
from engine.powergrid.deck_knowledge import imagine_deck
from engine.powergrid.moves import Build, Move
from engine.powergrid.queries.cheapest_cities import cheapest_cities, most_cities
from engine.powergrid.queries.city_prices import jumps, sites
from engine.powergrid.queries.city_slots import lowest_slot_price
from engine.powergrid.queries.fuel_prices import stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_lots import lots
from engine.powergrid.queries.plant_runs import runs_by_income
from engine.powergrid.robot import cities, easy, ending
from engine.powergrid.robot.expected_moves import expected_move
from engine.powergrid.robot.features import features
from engine.powergrid.robot.fuel import filled_up, wanted
from engine.powergrid.robot.last_fuel import deciding_baskets
from engine.powergrid.robot.outlook import rounds_left
from engine.powergrid.robot.plants import strength
from engine.powergrid.robot.reasoning import reason
from engine.powergrid.shopping import buying, purchases
from engine.powergrid.state import Chance, Decision, State, View
from engine.robots.judge import Judge
from engine.robots.strategies import Strategies
from engine.robots.unseen import guessed_cash
from engine.types import Seat

LATE = 6
"""Once the leader is within this many cities of the end, the next round may be the last."""
DECIDING = 4
"""Within this many cities of the end, a plant may decide the game."""
FLAT_PREMIUM = 1
PREMIUM_SHARE = 0.1
"""Before then, the robot bids up to so much above a plant's number, plus this share of the number."""
LAST_FLAT_PREMIUM = 6
LAST_PREMIUM_SHARE = 0.2
"""The same for a plant that may decide the game. It is about the most that people are seen to pay."""
MOST_INCOME_FORGONE = 15
"""A run that earns more than this below the best is not tried."""

# How many choices of each kind are tried.
BASKETS = 4
RUNS = 3
HOMES = 6
CONTESTED_STARTS = 3
OTHER_STARTS = 2
MOST_SEARCHED = 5
"""For up to so many cities, the choice that costs the least together is tried beside the cheapest one by one."""

RIVALS_WISHES = 2
"""A rival is thought to want this many of its cheapest cities."""
RUNNERS_UP = 3
"""How many of the cities after the cheapest are considered as a start."""


def imagine(view: View, random: Random) -> State:
    deck = imagine_deck(view.rules.deck, view.deck_knowledge, random)
    chance = Chance(view.order, deck, None, random.getrandbits(32))
    incomes = [company.history[-1].income for company in view.companies if company.history]
    cash = guessed_cash(view, max([view.rules.starting_cash, *incomes]), random)
    return copy_as(State, view, cash=cash, deck=deck, chance=chance)


def candidates(view: View, seat: Seat) -> list[Move]:
    company = view.companies[seat]
    match view.decision:
        case Decision.AUCTION:
            return _openings(view, seat)
        case Decision.PLACE:
            return []
        case Decision.DISCARD:
            return [first_discard(view, seat, plant) for plant in view.older_plants(seat)]
        case Decision.BUY if view.rules.buys_one_token and any(wanted(view, seat)):
            return [*deciding_baskets(view, seat)]  # there are too many such turns to try more in each
        case Decision.BUY:
            return [*deciding_baskets(view, seat), *(buying(view, seat, basket) for basket in _baskets(view, seat))]
        case Decision.BUILD:
            choices = _further_cities(view, seat) if company.cities else _first_cities(view, seat)
            return [*_last_builds(view, seat), *map(Build, choices), *_jumps(view, seat)]
    best = runs_by_income(view, seat)[:RUNS]
    return [run.move for run in best if run.income >= best[0].income - MOST_INCOME_FORGONE]


def _openings(view: View, seat: Seat) -> list[Move]:
    cash = view.own_cash(seat)
    moves: list[Move] = [
        lot.opening for lot in lots(view, seat) if lot.lowest_bid <= cash and _is_wanted(view, seat, lot.plant)
    ]
    if not view.must_open:
        moves.append(Pass())
    return moves


def ceiling(view: View, seat: Seat, plant: int) -> int:
    """The most that the robot bids for a plant: little more than its number, even if it may decide the game.

    A rival who knows the robot's limit can make it pay that for every plant, which no single trial shows.
    """
    if not _is_wanted(view, seat, plant):
        return 0
    if milestones(view).cities_to_end <= DECIDING and ending.may_be_last_round(view):
        return plant + LAST_FLAT_PREMIUM + int(LAST_PREMIUM_SHARE * plant)
    return plant + FLAT_PREMIUM + int(PREMIUM_SHARE * plant)


def _is_wanted(view: View, seat: Seat, plant: int) -> bool:
    """Whether a plant powers more than the one that it would replace, or as much for less."""
    catalogue, owned = view.catalogue, view.companies[seat].plants
    if view.why_barred(seat, plant):
        return False
    if not view.must_scrap_for(seat, plant):
        return True
    market = stalls(view)
    return strength(catalogue, market, plant) > min(strength(catalogue, market, old) for old in owned)


def _baskets(view: View, seat: Seat) -> list[FuelCounts]:
    """Fuel for the largest choices of plants; and on top of the largest, a hoard of each fuel, which drains it too.

    Leaving every plant without fuel is not among them: the turn order that it buys is never worth a round's income.
    """
    cash = view.own_cash(seat)
    largest_first = sorted(purchases(view, seat, cash), key=lambda purchase: -purchase.capacity)
    running = [purchase for purchase in largest_first if purchase.capacity] or largest_first
    baskets = list(dict.fromkeys(purchase.basket for purchase in running))[:BASKETS]
    needed = baskets[0]
    everything = needed
    for fuel in FUELS:
        hoard = filled_up(view, seat, needed, fuel, cash)
        half_hoard = put(hoard, fuel, (hoard[fuel] + needed[fuel]) // 2)
        baskets += [hoard, half_hoard]
        everything = filled_up(view, seat, everything, fuel, cash)
    return [*baskets, everything]


def _last_builds(view: View, seat: Seat) -> list[Build]:
    """A turn that wins; or else, once the end is certain, the best finish."""
    if milestones(view).cities_to_end > view.own_cash(seat) // lowest_slot_price(view.rules):
        return []
    bill = ending.winning_cities(view, seat)
    if bill is None and milestones(view).is_end_reached:
        bill = ending.last_cities(view, seat)
    return [bill.move] if bill else []


def _first_cities(view: View, seat: Seat) -> list[tuple[str, ...]]:
    """From each of the best homes, the normal robot's number of cities and one more; and the best home alone."""
    count = max(1, len(cities.build(view, seat).cities))
    networks = [cities.affordable(view, seat, (home,)).cities for home in cities.homes(view, seat)[:HOMES]]
    choices = []
    for network in networks:
        choices += [network[:count], network[: count + 1]]
    if networks:
        choices.append(networks[0][:1])
    return choices


def _further_cities(view: View, seat: Seat) -> list[tuple[str, ...]]:
    """Any number of the cheapest cities; and the normal robot's number of them, starting somewhere else."""
    count = len(cities.build(view, seat).cities)
    cheapest = cities.affordable(view, seat).cities
    choices = [cheapest[:size] for size in range(len(cheapest) + 1)]
    for size in range(2, min(len(cheapest) + 1, MOST_SEARCHED, most_cities(view, seat)) + 1):
        bill = cheapest_cities(view, seat, size)
        if bill.total <= view.own_cash(seat) and set(bill.cities) != set(cheapest[:size]):
            choices.append(bill.cities)
    for start in _other_starts(view, seat, usual=cheapest[:count]):
        choices.append(cities.affordable(view, seat, (start,)).cities[: max(1, count)])
    return choices


def _jumps(view: View, seat: Seat) -> list[Build]:
    """The normal robot's number of cities, from each city in which a second network could start."""
    starts = jumps(view, seat)
    if not starts:
        return []
    count = max(1, len(cities.build(view, seat).cities))
    moves = []
    for start in starts:
        if chosen := cities.affordable(view, seat, (start,), is_jump=True).cities[:count]:
            moves.append(Build(chosen, start))
    return moves


def _other_starts(view: View, seat: Seat, usual: tuple[str, ...]) -> list[str]:
    """Cities outside the usual choice to build first: those that a rival wants, and then the next cheapest."""
    prices = sites(view, seat)
    wishes: set[str] = set()
    for rival in view.order:
        if rival != seat:
            wishes.update(islice(sites(view, rival), RIVALS_WISHES))
    contested = [city for city in wishes if city in prices and city not in usual]
    contested = sorted(contested, key=lambda city: (prices[city], city))[:CONTESTED_STARTS]
    runners_up = list(prices)[1 : 1 + RUNNERS_UP]
    others = [city for city in runners_up if city not in contested and city not in usual]
    return contested + others[:OTHER_STARTS]


STRATEGIES = Strategies(
    easy=easy.decide,
    normal=robot.decide,
    expected_move=expected_move,
    imagine=imagine,
    candidates=candidates,
    ceiling=ceiling,
    ends_game=ending.ends_game,
    rounds_left=lambda position: rounds_left(milestones(position)),
    is_late=lambda view: milestones(view).cities_to_end <= LATE,
    reason=reason,
    features=features,
    judge=Judge("engine.powergrid"),
    auction_trials=8,
    trials=4,
    review_effort=lambda state: 45_000 if state.rules.buys_one_token else 75_000,
    bid_stride=6,
    close_score=1.0,
)
