"""What the hard robot needs of Factory Manager."""

from contextlib import suppress
from random import Random
from typing import Any

from engine.bidding import Auction
from engine.factory import energy, robot, stocking
from engine.factory.components import CONTROL, KINDS, MACHINE, OPTIMIZATION, ROBOT, STORAGE
from engine.factory.moves import Shop, Stock
from engine.factory.refusals import ColumnEmpty
from engine.factory.robot import buying, easy
from engine.factory.robot.worth import sums_of
from engine.factory.running import shifts, totals
from engine.factory.shopping import checkout
from engine.factory.state import Chance, Decision, State, View
from engine.frozen import copy_as, replace
from engine.robots.judge import Features, Judge
from engine.robots.strategies import Strategies
from engine.robots.unseen import guessed_cash
from engine.types import Seat

GUESSED_CASH = 14
"""For each round."""
WIDE_BEAM = 12
BASKETS = 12


def imagine(view: View, random: Random) -> State:
    """The energy tiles to come are those that keep the price nearest to its expected value."""
    tiles = view.energy_seen
    for _ in range(len(tiles), view.setup.figures.rounds):
        rises = energy.unseen(replace(view, energy_seen=tiles))
        tiles += (min(rises, key=lambda rise: (abs(rise * len(rises) - sum(rises)), rise)),)
    chance = Chance(view.order, (), tiles, ((),) * view.round, random.getrandbits(32))
    return copy_as(State, view, cash=guessed_cash(view, GUESSED_CASH * view.round + 4), chance=chance)


def candidates(view: View, seat: Seat) -> list[Any]:
    match view.decision:
        case Decision.AUCTION:
            return [Auction(tile, bid) for tile in view.offer for bid in range(min(1, view.highest_bid(seat)) + 1)]
        case Decision.STOCK:
            return _stockings(view, seat)
        case Decision.SHOP:
            return _turns(view, seat)
    return [shift.move for shift in shifts(view, view.factories[seat])[: 1 if view.is_final else 4]]


def _stockings(view: View, seat: Seat) -> list[Stock]:
    """The usual picks with one, or all, from another column; and as few as the rules allow."""
    usual, kinds = [tile.kind for tile in buying.stock(view, seat).tiles], range(len(KINDS))
    fewest = stocking.quota(view, seat)[0]
    commonest = sorted(usual, key=lambda kind: (usual.count(kind), kind))
    options = [picks for kind in kinds for picks in ([*commonest[:-1], kind], [kind] * len(usual))]
    options += [
        [*commonest[: len(usual) // 2], *[kind] * (len(usual) - len(usual) // 2)] for kind in (STORAGE, MACHINE, ROBOT)
    ]
    moves = []
    for picks in (*options, commonest[:fewest]):
        with suppress(ColumnEmpty):
            moves.append(stocking.by_columns(view, picks))
    return [move for move in moves if len(move.tiles) >= fewest] if usual else []


def _turns(view: View, seat: Seat) -> list[Shop]:
    """The best baskets of a wider search, and the first few with each number of seasonal workers."""
    best = [
        buying.as_move(view.factories[seat], it) for it in buying.baskets(view, seat, view.market, WIDE_BEAM)[:BASKETS]
    ]
    hiring = [
        replace(move, hire=hire)
        for move in (*best[:2], Shop())
        for hire in range(view.setup.figures.seasonal_workers + 1)
    ]
    return [move for move in (*best, *hiring) if checkout(view, seat, move).price <= view.own_cash(seat)]


def features(state: State) -> list[Features]:
    table = {
        "round": state.round,
        "energy_price": energy.price(state),
        "players": len(state.order),
        "storage_in_supply": min(8, len(state.column(STORAGE))),
        "robots_in_supply": min(8, len(state.column(ROBOT))),
    }
    return [table | _factory_features(state, seat) for seat in range(len(state.order))]


def _factory_features(state: State, seat: Seat) -> Features:
    factory = state.factories[seat]
    figures = state.setup.figures
    running = totals(factory.floor, factory.off)
    whole = sums_of(factory.floor, figures.hall + factory.extensions)
    next_profit = int(running.profit(figures, energy.price(state) + 1))
    return {
        "cash": state.cash[seat],
        "production": running.production,
        "storage": running.storage,
        "energy": running.energy,
        "workers_needed": running.canteen,
        "next_profit": next_profit,
        "profit_to_the_end": next_profit * (figures.rounds + 2 - state.round),
        "free_workers": state.available(seat),
        "seasonal_workers": factory.seasonal,
        "production_with_all_on": whole.production,
        "spare_machines": whole.spare_machines,
        "old_machines": whole.old_machines,
        "empty_spaces": factory.empty_spaces(figures),
        "extensions": factory.extensions,
        "price_of_control": sum(tile.price for tile in factory.floor if tile.kind == CONTROL),
        "price_of_optimization": sum(tile.price for tile in factory.floor if tile.kind == OPTIMIZATION),
        "place_in_turn_order": 12 * state.order.index(seat) // (len(state.order) - 1),
    }


STRATEGIES = Strategies(
    easy=easy.decide,
    normal=robot.decide,
    imagine=imagine,
    candidates=candidates,
    is_late=lambda view: view.round >= view.setup.figures.rounds - 1,
    features=features,
    judge=Judge("engine.factory"),
    deals=1,
    close_score=14.0,
)
