"""The state of a game of Factory Manager, and the part of it that players may see."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from engine import position
from engine.factory.components import SOLITARY, Figures, Limits, Tiles, TileSet, figures_of, of_kind
from engine.factory.refusals import TooFewWorkers
from engine.factory.sheet import sheet_of
from engine.frozen import copy_as, put, replace
from engine.sheets.sets import ComponentSet
from engine.types import Json, Seat


class Phase(StrEnum):
    AUCTION = "auction"
    STOCK = "stock"
    SHOP = "shop"
    RUN = "run"
    OVER = "over"


class Decision(StrEnum):
    AUCTION = "auction"
    BID = "bid"
    STOCK = "stock"
    SHOP = "shop"
    RUN = "run"


_DECISIONS = {
    Phase.AUCTION: Decision.AUCTION,
    Phase.STOCK: Decision.STOCK,
    Phase.SHOP: Decision.SHOP,
    Phase.RUN: Decision.RUN,
}


@dataclass(frozen=True)
class Setup:
    players: int
    components: ComponentSet
    first_game: bool = False
    hidden_cash: bool = False
    revision: int = field(kw_only=True)
    """The revision of the rules and data: see `engine.data_files`."""

    @property
    def figures(self) -> Figures:
        return figures_of(self.revision)

    @property
    def tiles(self) -> TileSet:
        return sheet_of(self.revision).values(self.components)

    @property
    def options(self) -> Json:
        return {"first-game": self.first_game, "hidden-cash": self.hidden_cash, "components": asdict(self.components)}

    @property
    def limits(self) -> Limits:
        return self.figures.players[self.players]


class RoundSummary(NamedTuple):
    """A factory as it ran in one round. The profit is before a loss is cut short at no cash."""

    production: int
    storage: int
    energy: int
    profit: int


@dataclass(frozen=True)
class Factory:
    """One seat's tiles and workers. The defaults are part of the stored format, so they stay those of revision 1."""

    turn_tile: int
    floor: Tiles = figures_of(1).starting_set
    """Every installed tile."""
    off: Tiles = ()
    """The installed tiles that were left off when the factory last ran."""
    reserve: Tiles = ()
    extensions: int = 0
    seasonal: int = 0
    canteen: int = sum(tile.workers for tile in figures_of(1).starting_set)
    """The workers that the running tiles keep busy."""
    committed: int = 0
    """The workers that were bid for this round's turn-order tile."""
    history: tuple[RoundSummary, ...] = ()

    @classmethod
    def starting(cls, figures: Figures, turn_tile: int) -> Self:
        floor = figures.starting_set
        return cls(turn_tile, floor, canteen=sum(tile.workers for tile in floor))

    @property
    def hall(self) -> Tiles:
        """The installed tiles that take a space in the hall."""
        return tuple([tile for tile in self.floor if tile.kind not in SOLITARY])

    def staff(self, figures: Figures) -> int:
        return figures.workers + self.seasonal

    def available(self, figures: Figures) -> int:
        """The free workers. From giving up seasonal workers until phase 4, more may be busy than there are."""
        return max(0, self.staff(figures) - self.canteen - self.committed)

    def empty_spaces(self, figures: Figures) -> int:
        return figures.hall + self.extensions - len(self.hall)


@dataclass(frozen=True, kw_only=True)
class Position(position.Position):
    """What lies open on the table."""

    PHASES = ("auction", "stock", "shop", "run")
    SIMULTANEOUS_PHASE = "run"

    setup: Setup
    phase: Phase
    factories: tuple[Factory, ...]
    turn_tiles: tuple[int, ...]
    """The turn-order tiles turned up for this round's auction, and not yet taken."""
    supply: Tiles
    market: Tiles
    energy_seen: tuple[int, ...]
    """The energy tiles turned up so far. Each moved the price by so many spaces."""

    @property
    def revision(self) -> int:
        return self.setup.revision

    @property
    def decision(self) -> Decision | None:
        return Decision.BID if self.bidding else _DECISIONS.get(self.phase)

    @property
    def offer(self) -> tuple[int, ...]:
        return self.turn_tiles

    @property
    def must_open(self) -> bool:
        return True

    @property
    def is_final(self) -> bool:
        return self.round == self.setup.figures.rounds

    def lowest_bid(self, lot: int) -> int:
        return 0

    def highest_bid(self, seat: Seat) -> int:
        return self.available(seat) - 1

    def check_bid(self, seat: Seat, bid: int) -> None:
        if bid > self.highest_bid(seat):
            raise TooFewWorkers(bid, self.highest_bid(seat))

    def may_come_up(self, lot: int) -> bool:
        return lot in self.turn_tiles

    def available(self, seat: Seat) -> int:
        """The number of this seat's workers that are free to bid, stock and shop."""
        return self.factories[seat].available(self.setup.figures)

    def place_with(self, turn_tile: int) -> int:
        """The place among this round's shoppers, from 1, that a tile on offer gives."""
        taken = [self.factories[seat].turn_tile for seat in self.order if seat not in self.waiting]
        return sorted([*self.offer, *taken]).index(turn_tile) + 1

    def discount(self, seat: Seat) -> int:
        return self.setup.tiles.discounts[self.factories[seat].turn_tile]

    def column(self, kind: int) -> Tiles:
        return of_kind(self.supply, kind)

    def with_factory(self, seat: Seat, factory: Factory) -> Self:
        return replace(self, factories=put(self.factories, seat, factory))


@dataclass(frozen=True)
class Chance:
    """How the shuffles fell. The seed decides whatever is not written down yet."""

    first_order: tuple[Seat, ...]
    """The seats by their starting turn-order tile, the lowest first."""
    x_tiles: Tiles
    energy: tuple[int, ...]
    turn_tiles: tuple[tuple[int, ...], ...]
    """The turn-order tiles turned up in each round."""
    seed: int


@dataclass(frozen=True, kw_only=True)
class State(Position):
    cash: tuple[int, ...]
    chance: Chance


@dataclass(frozen=True, kw_only=True)
class View(Position):
    pass


def view(state: State, viewer: Seat | None) -> View:
    return copy_as(View, state, cash=state.cash_seen_by(viewer, state.setup.hidden_cash))
