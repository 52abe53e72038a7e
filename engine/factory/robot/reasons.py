"""The reasons for a move that only Factory Manager has. A profit is this round's, at the expected energy price."""

from dataclasses import dataclass

from engine.factory.components import Tile
from engine.robots.reasons import Reason
from engine.types import Seat


@dataclass(frozen=True)
class ShopsEarlier(Reason):
    """The turn-order tile gives an earlier place among the shoppers."""

    lot: int
    place: int
    other_lot: int
    other_place: int


@dataclass(frozen=True)
class LargerDiscount(Reason):
    """The turn-order tile takes more off each purchase."""

    lot: int
    discount: int
    other_lot: int
    other_discount: int


@dataclass(frozen=True)
class KeepsPlaceFromRival(Reason):
    """The leader of the auction would otherwise have this place among the shoppers."""

    rival: Seat
    place: int


@dataclass(frozen=True)
class KeepsDiscountFromRival(Reason):
    """The tile has this discount, which the leader of the auction would otherwise get."""

    rival: Seat
    discount: int


@dataclass(frozen=True)
class StocksFewer(Reason):
    """Workers that are bid for the last tile put no tiles on the market for the rivals."""

    free: int
    other_free: int


@dataclass(frozen=True)
class KeepsWorkers(Reason):
    """The move leaves more workers free."""

    free: int
    other_free: int


@dataclass(frozen=True)
class OutbidsEarly(Reason):
    """Opening with so many workers makes a rival bid more for the tile."""

    bid: int


@dataclass(frozen=True)
class PutsOnSale(Reason):
    """The picks have a tile that the others lack. With it, the seat can pay for a turn with this profit."""

    tile: Tile
    profit: int


@dataclass(frozen=True)
class KeepsOffMarket(Reason):
    """The other picks have a tile that these lack, and that is part of a rival's best turn."""

    tile: Tile
    rival: Seat


@dataclass(frozen=True)
class MoreProfit(Reason):
    """The move makes more profit."""

    profit: int
    other_profit: int


@dataclass(frozen=True)
class SavesMore(Reason):
    """The other turn costs so much more, and makes only so much more profit."""

    saving: int
    gain: int


@dataclass(frozen=True)
class MoreStorage(Reason):
    """The turn leaves more storage."""

    storage: int
    other_storage: int


@dataclass(frozen=True)
class MoreProduction(Reason):
    """The turn leaves more production, with every tile on."""

    production: int
    other_production: int
