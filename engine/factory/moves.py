"""The moves, each a whole turn, and how a record writes them."""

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
    """`buy` installs the tile, `reserve` buys it into the reserve, and `install` takes it from there."""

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


@dataclass(frozen=True)
class Run:
    off: Tiles = ()


Move: TypeAlias = Auction | Bid | Pass | Stock | Shop | Run


def write_move(position: Position, move: Move) -> str:
    match move:
        case Stock(tiles):
            return f"stock {', '.join(map(str, tiles)) or 'nothing'}"
        case Shop(actions, hire, extend):
            parts = [f"{verb} {tile}" for verb, tile in actions] + ["extend"] * extend + [f"hire {hire}"] * (hire > 0)
            return ", ".join(parts) or "buy nothing"
        case Run(off):
            return f"run all but {', '.join(map(str, off))}" if off else "run all"
    return write_bidding(position, move)
