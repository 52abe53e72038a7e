"""Factory Manager's moves, each a whole turn, and how a record writes them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from engine.bidding import Auction, Bid, Pass
from engine.factory.components import Tile, Tiles
from engine.factory.state import Position
from engine.frozen import replace
from engine.notation.reading import write_bidding

Verb: TypeAlias = Literal["buy", "reserve", "demolish", "install"]


@dataclass(frozen=True)
class Stock:
    tiles: Tiles = ()


class ShopAction(NamedTuple):
    """One part of a shopping turn. `buy` also installs, `reserve` buys into the reserve, `install` takes from it."""

    verb: Verb
    tile: Tile


@dataclass(frozen=True)
class Shop:
    actions: tuple[ShopAction, ...] = ()
    hire: int = 0
    extend: bool = False
    """Whether to pay for an extension when the hall is full."""

    def then(self, verb: Verb, tile: Tile) -> "Shop":
        return replace(self, actions=(*self.actions, ShopAction(verb, tile)))

    def tiles_to(self, *verbs: Verb) -> Tiles:
        """The tiles of the actions with any of these verbs, in order."""
        return tuple(tile for verb, tile in self.actions if verb in verbs)


@dataclass(frozen=True)
class Run:
    off: Tiles = ()


Move: TypeAlias = Auction | Bid | Pass | Stock | Shop | Run


def write_move(position: Position, move: Move) -> str:
    match move:
        case Stock(tiles):
            return f"stock {', '.join(map(str, tiles)) or 'nothing'}"
        case Shop(actions, hire, extend):
            parts = [f"{verb} {tile}" for verb, tile in actions]
            if extend:
                parts.append("extend")
            if hire > 0:
                parts.append(f"hire {hire}")
            return ", ".join(parts) or "buy nothing"
        case Run(off):
            return f"run all but {', '.join(map(str, off))}" if off else "run all"
    return write_bidding(position, move)
