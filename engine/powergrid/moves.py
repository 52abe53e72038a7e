"""Power Grid's moves, each a whole turn, and how a record writes them."""

from dataclasses import dataclass
from typing import TypeAlias, assert_never

from engine.bidding import Auction, Bid, Pass
from engine.notation.reading import write_bidding
from engine.plants.auction import Discard, write_discard
from engine.plants.running import Power, write_power
from engine.plants.storage import FuelCounts
from engine.powergrid.components import NO_FUEL
from engine.powergrid.state import Decision, Position


@dataclass(frozen=True)
class Buy:
    fuel: FuelCounts = NO_FUEL


@dataclass(frozen=True)
class Build:
    cities: tuple[str, ...] = ()


Move: TypeAlias = Auction | Bid | Pass | Discard | Buy | Build | Power


def nothing(decision: Decision | None) -> Move:
    """What "pass" means in the decision at hand."""
    return _NOTHING.get(decision, Pass())


_NOTHING: dict[Decision | None, Move] = {Decision.BUY: Buy(), Decision.BUILD: Build(), Decision.POWER: Power()}


def write_move(position: Position, move: Move) -> str:
    match move:
        case Auction() | Bid() | Pass():
            return write_bidding(position, move)
        case Discard():
            return write_discard(position, move)
        case Buy(fuel):
            return f"buy {position.catalogue.written(fuel) or 'nothing'}"
        case Build(cities):
            names = position.rules.board.city_names
            return f"build {', '.join(names[city] for city in cities) or 'nothing'}"
        case Power():
            return write_power(position, move)
    assert_never(move)
