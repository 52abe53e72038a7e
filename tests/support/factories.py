"""Positions of Factory Manager in one line. Tiles are written as their kind's letter and their price."""

from contextlib import suppress
from dataclasses import replace
from itertools import compress, product

from engine.bidding import Auction, Bid, Pass
from engine.factory.components import added, figures_of
from engine.factory.moves import Run, Shop, Stock
from engine.factory.running import checked_shift, switchable
from engine.factory.sheet import SHEET
from engine.factory.shopping import checkout
from engine.factory.state import Factory, Phase
from engine.factory.stocking import cheapest, picked, quota
from engine.refusals import Refusal
from engine.registry import GAMES

FACTORY = GAMES["factory"]
FIGURES = figures_of(FACTORY.newest_revision)
STAND_IN = SHEET.values(SHEET.stand_in)
TILES = {
    f"{'smrpco'[tile.kind]}{tile.price}{tile.letter}": tile
    for tile in (*FIGURES.starting_set, *STAND_IN.x_tiles, *STAND_IN.supply(max(FIGURES.players)))
}


def tiles(names):
    return added((), *(TILES[name] for name in names.split()))


def works(extra="", turn_tile=1, reserve="", **changes):
    """A starting set with more tiles installed."""
    return Factory(turn_tile, added(FIGURES.starting_set, *tiles(extra)), reserve=tiles(reserve), **changes)


def hall(phase, *factories, players=3, cash=50, market="s6 s10 m13 r8 c6 c12", options=None, **changes):
    """A state in round 2, at an energy price of 2. Ann acts first."""
    seats = tuple(range(players))
    start = FACTORY.start(players, options or {}, 0)
    defaults = {
        "round": 2,
        "phase": Phase(phase),
        "order": seats[::-1] if phase == "auction" else seats,
        "waiting": seats,
        "cash": (cash,) * players if isinstance(cash, int) else cash,
        "factories": (*factories, *(works(turn_tile=1 + seat) for seat in seats[len(factories) :])),
        "market": tiles(market) if phase in ("stock", "shop") else (),
        "turn_tiles": (4, 6, 8, 9, 10)[:players] if phase == "auction" else (),
        "energy_seen": (1,),
        "chance": replace(start.chance, energy=(1, 2, 0, 1, 1), turn_tiles=start.chance.turn_tiles * 2),
    }
    return replace(start, **defaults | changes)


def legal_runs(factory):
    """Every legal choice of what runs, found by brute force."""
    switched = switchable(factory)
    for is_off in product((False, True), repeat=len(switched)):
        with suppress(Refusal):
            yield checked_shift(FIGURES, factory, Run(tuple(compress(switched, is_off))))


def random_factory_move(state, random):
    seat = state.turn
    most = state.highest_bid(seat)
    match state.decision:
        case "auction":
            return Auction(random.choice(state.offer), min(most, random.choice([0, 0, 1])))
        case "bid":
            return Bid(state.bidding.bid + 1) if state.bidding.bid < most and random.random() < 0.3 else Pass()
        case "stock":
            return _random_stock(state, seat, random)
        case "shop":
            return _random_shop(state, seat, random)
    most_productive = sorted(legal_runs(state.factories[seat]), key=lambda shift: -shift.totals.production)
    return random.choice(most_productive[:3]).move


def _random_stock(state, seat, random):
    picks = ()
    for _ in range(random.randint(*quota(state, seat))):
        supply = picked(state.supply, picks)
        kind = random.choice(supply).kind
        picks = added(picks, random.choice(cheapest(supply, kind)))
    return Stock(picks)


def _random_shop(state, seat, random):
    move = Shop(extend=True)
    for verb in random.choices(["buy", "buy", "buy", "reserve", "demolish", "install", "hire"], k=6):
        now = checkout(state, seat, move)
        among = {"demolish": now.factory.floor, "install": now.factory.reserve}.get(verb, now.market)
        if verb == "hire" or not among:
            larger = replace(move, hire=move.hire + 1)
        else:
            larger = move.then(verb, random.choice(among))
        with suppress(Refusal):
            if checkout(state, seat, larger).price <= state.cash[seat]:
                move = larger
    return move
