"""The moves, each a whole turn, and how a record writes them."""

from dataclasses import dataclass
from typing import TypeAlias, assert_never

from engine.powergrid.components import FUEL_KEYS, NO_FUEL
from engine.powergrid.state import Decision, Position
from engine.storage import Stock


@dataclass(frozen=True)
class Auction:
    plant: int
    bid: int


@dataclass(frozen=True)
class Bid:
    amount: int


@dataclass(frozen=True)
class Pass:
    """Decline to open an auction, or drop out of one."""


@dataclass(frozen=True)
class Discard:
    plant: int
    drop: Stock | None = None
    """The coal and oil given up, where there is a choice."""


@dataclass(frozen=True)
class Buy:
    fuel: Stock = NO_FUEL


@dataclass(frozen=True)
class Build:
    cities: tuple[str, ...] = ()


@dataclass(frozen=True)
class Power:
    plants: tuple[int, ...] = ()
    mix: Stock = NO_FUEL
    """What the hybrids among them burn."""


Move: TypeAlias = Auction | Bid | Pass | Discard | Buy | Build | Power


def nothing(decision: Decision | None) -> Move:
    """What "pass" means in the decision at hand."""
    return _NOTHING.get(decision, Pass())


_NOTHING: dict[Decision | None, Move] = {Decision.BUY: Buy(), Decision.BUILD: Build(), Decision.POWER: Power()}


def write_move(position: Position, move: Move) -> str:
    match move:
        case Auction(plant, bid):
            return f"auction {plant} {bid}"
        case Bid(amount):
            return f"bid {amount}"
        case Pass():
            return "pass"
        case Discard(plant, drop):
            return f"discard {plant}" + (f" drop {_fuel(drop)}" if drop and any(drop) else "")
        case Buy(fuel):
            return f"buy {_fuel(fuel) or 'nothing'}"
        case Build(cities):
            return f"build {', '.join(position.setup.board.city_names[city] for city in cities) or 'nothing'}"
        case Power(plants, mix):
            using = f" using {_fuel(mix)}" if any(mix) else ""
            return f"power {' '.join(map(str, sorted(plants))) or 'nothing'}{using}"
    assert_never(move)


def _fuel(stock: Stock) -> str:
    return " ".join(f"{amount} {fuel}" for fuel, amount in zip(FUEL_KEYS, stock, strict=True) if amount)
