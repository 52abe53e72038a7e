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
    market: int | None = None
    """The market to buy from, where there are several. By default it is the cheapest."""


@dataclass(frozen=True)
class Build:
    cities: tuple[str, ...] = ()
    jump: str | None = None
    """The city among them that starts a second network."""


@dataclass(frozen=True)
class Place:
    """Before the first auction: put a house of the Trust in a city, or mark one's own start city."""

    city: str


Move: TypeAlias = Place | Auction | Bid | Pass | Discard | Buy | Build | Power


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
        case Buy(fuel, market):
            source = "" if market is None else f" from {position.rules.market_names[market]}"
            return f"buy {position.catalogue.written(fuel)}{source}" if any(fuel) else "buy nothing"
        case Build(cities, jump):
            names = position.rules.board.city_names
            written = [f"jump to {names[city]}" if city == jump else names[city] for city in cities]
            return f"build {', '.join(written) or 'nothing'}"
        case Place(city):
            return f"place {position.rules.board.city_names[city]}"
        case Power():
            return write_power(position, move)
    assert_never(move)
