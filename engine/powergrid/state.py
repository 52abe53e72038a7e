"""A game's state, and the part of it that players may see."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from engine.frozen import PickledByFields, copy_as
from engine.plants.catalogue import Catalogue
from engine.plants.position import ON_OFFER, PlantPosition
from engine.plants.storage import FuelCounts
from engine.powergrid.board import Board, board, routes
from engine.powergrid.components import CATALOGUE, FIGURES, NO_FUEL, PLANTS, Limits, capacity
from engine.sheets.sets import ComponentSet
from engine.types import Json, Seat

STEP3_CARD = 0


class Phase(StrEnum):
    AUCTION = "auction"
    FUEL = "fuel"
    BUILD = "build"
    POWER = "power"
    OVER = "over"


class Decision(StrEnum):
    """What a player can be asked, named by the move that answers it."""

    AUCTION = "auction"
    BID = "bid"
    DISCARD = "discard"
    BUY = "buy"
    BUILD = "build"
    POWER = "power"


_DECISIONS = {
    Phase.AUCTION: Decision.AUCTION,
    Phase.FUEL: Decision.BUY,
    Phase.BUILD: Decision.BUILD,
    Phase.POWER: Decision.POWER,
}


@dataclass(frozen=True)
class Setup(PickledByFields):
    """What never changes during a game."""

    map: str
    regions: tuple[str, ...]
    players: int
    first_game: bool = False
    hidden_cash: bool = False
    renovation: ComponentSet | None = None
    revision: int = field(kw_only=True)
    """The revision of the rules and data: see `engine.data`."""

    @cached_property
    def board(self) -> Board:
        return board(self.map)

    @cached_property
    def routes(self) -> dict[str, dict[str, int]]:
        """Its keys are the cities in play."""
        return routes(self.map, self.regions)

    @property
    def limits(self) -> Limits:
        return FIGURES.players[self.players]

    @property
    def options(self) -> Json:
        chosen = {"first-game": self.first_game, "hidden-cash": self.hidden_cash, "renovation": bool(self.renovation)}
        return {"map": self.map, **chosen, "components": self.renovation and asdict(self.renovation)}

    @property
    def end_cities(self) -> int:
        return self.limits.first_game_cities if self.first_game else self.limits.end_cities

    @property
    def city_limit(self) -> int:
        return self.end_cities if self.first_game else FIGURES.houses


class RoundSummary(NamedTuple):
    """A company as it stood when a round's income was paid."""

    step: int
    cities: int
    capacity: int
    income: int


@dataclass(frozen=True)
class Company:
    plants: tuple[int, ...] = ()
    """Oldest first."""
    fuel: FuelCounts = NO_FUEL
    cities: tuple[str, ...] = ()
    """In the order built."""
    history: tuple[RoundSummary, ...] = ()

    @property
    def capacity(self) -> int:
        return capacity(self.plants)


@dataclass(frozen=True, kw_only=True)
class Position(PlantPosition):
    """What lies open on the table."""

    PHASES = ("auction", "fuel", "build", "power")

    setup: Setup
    step: int
    phase: Phase
    companies: tuple[Company, ...]
    houses: Mapping[str, tuple[Seat, ...]]
    """Who has built in each city, slot by slot."""
    fuel_market: FuelCounts
    plant_sold: bool
    step3_drawn: bool

    @property
    def catalogue(self) -> Catalogue:
        return CATALOGUE

    @property
    def plant_limit(self) -> int:
        return self.setup.limits.plant_limit

    def lowest_bid(self, lot: int) -> int:
        return lot

    @property
    def revision(self) -> int:
        return self.setup.revision

    @property
    def decision(self) -> Decision | None:
        if self.bidding:
            return Decision.BID
        return _DECISIONS.get(self.phase) if self.scrapping is None else Decision.DISCARD

    @property
    def offer(self) -> tuple[int, ...]:
        return self.market if self.step == 3 else self.market[:ON_OFFER]

    @property
    def step3_in_market(self) -> bool:
        return self.step3_drawn and self.step < 3 and self.phase is Phase.AUCTION

    @property
    def most_cities(self) -> int:
        return max([len(company.cities) for company in self.companies])


@dataclass(frozen=True)
class Chance:
    """How the shuffles fell. The seed decides whatever is not written down yet."""

    first_order: tuple[Seat, ...]
    deck: tuple[int, ...]
    step3_deck: tuple[int | None, ...] | None
    seed: int


@dataclass(frozen=True, kw_only=True)
class State(Position):
    cash: tuple[int, ...]
    deck: tuple[int, ...]
    chance: Chance


@dataclass(frozen=True, kw_only=True)
class View(Position):
    cards_left: int
    cards_above_step3: int | None
    """Anyone can count these. `None` once the card is drawn."""
    unseen: tuple[int, ...] = ()
    """The plants that nobody has seen, whether in the deck or removed from the game."""
    buried: tuple[int, ...] = ()
    """The plants that went under the deck, ascending."""


def view(state: State, viewer: Seat | None) -> View:
    return copy_as(
        View,
        state,
        cash=state.cash_seen_by(viewer, state.setup.hidden_cash),
        **_of_the_deck(state.deck, state.chance.deck),
    )


@lru_cache(maxsize=64)
def _of_the_deck(deck: tuple[int, ...], dealt: tuple[int, ...]) -> dict[str, Any]:
    """What anyone with a good memory knows of it."""
    above = deck.index(STEP3_CARD) if STEP3_CARD in deck else None
    seen = {*dealt, *FIGURES.starting_market}.difference(deck[: above or 0])
    return {
        "cards_left": len(deck),
        "cards_above_step3": above,
        "unseen": tuple(sorted(PLANTS.keys() - seen)),
        "buried": tuple(sorted(deck if above is None else deck[above + 1 :])),
    }
