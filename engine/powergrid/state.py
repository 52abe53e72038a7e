"""A Power Grid game's state, and the part of it that players may see."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from engine.frozen import copy_as, put, replace
from engine.plants.catalogue import Catalogue
from engine.plants.position import PlantPosition
from engine.plants.storage import FuelCounts, plus
from engine.powergrid.components import NO_FUEL
from engine.powergrid.deck import DeckKnowledge, knowledge
from engine.powergrid.ruleset import Rules, compose_rules
from engine.sheets.sets import ComponentSet
from engine.types import Json, Seat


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
class Setup:
    """What never changes during a game."""

    map: str
    regions: tuple[str, ...]
    players: int
    first_game: bool = False
    hidden_cash: bool = False
    renovation: ComponentSet | None = None
    revision: int = field(kw_only=True)
    """The revision of the rules and data: see `engine.data_files`."""

    @property
    def rules(self) -> Rules:
        # Not a cached property: `frozen.replace` would copy it to a changed set-up, and pickle would send it along.
        return compose_rules(self.revision, self.map, self.regions, self.players, self.first_game)

    @property
    def options(self) -> Json:
        """The options that would start another game like this one."""
        return {
            "map": self.map,
            "first-game": self.first_game,
            "hidden-cash": self.hidden_cash,
            "renovation": self.renovation is not None,
            "components": asdict(self.renovation) if self.renovation else None,
        }


class RoundSummary(NamedTuple):
    """A company as it stood when a round's income was paid."""

    step: int
    cities: int
    capacity: int
    income: int


@dataclass(frozen=True)
class Company:
    plants: tuple[int, ...] = ()
    """The plants, oldest first."""
    fuel: FuelCounts = NO_FUEL
    cities: tuple[str, ...] = ()
    """The cities, in the order built."""
    history: tuple[RoundSummary, ...] = ()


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
    """How many tokens of each fuel are on sale."""
    plant_sold: bool
    """Whether anyone has bought a plant in this auction phase."""
    step3_drawn: bool

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def catalogue(self) -> Catalogue:
        return self.setup.rules.catalogue

    @property
    def plant_limit(self) -> int:
        return self.setup.rules.plant_limit

    def lowest_bid(self, lot: int) -> int:
        return lot

    @property
    def revision(self) -> int:
        return self.setup.revision

    @property
    def decision(self) -> Decision | None:
        if self.bidding:
            return Decision.BID
        if self.scrapping is not None:
            return Decision.DISCARD
        return _DECISIONS.get(self.phase)

    @property
    def is_all_on_offer(self) -> bool:
        return self.step == 3

    @property
    def offer(self) -> tuple[int, ...]:
        return self.market if self.is_all_on_offer else self.market[: self.setup.rules.plants_on_offer]

    @property
    def step3_in_market(self) -> bool:
        return self.step3_drawn and self.step < 3 and self.phase is Phase.AUCTION

    @property
    def most_cities(self) -> int:
        return max([len(company.cities) for company in self.companies])

    def capacity(self, seat: Seat) -> int:
        """How many cities the seat's plants could power if they all had fuel."""
        return self.catalogue.output(self.companies[seat].plants)

    def with_more_fuel(self, seat: Seat, basket: FuelCounts) -> Self:
        """This position with the basket added to the seat's store. Neither its cash nor the market changes."""
        company = self.companies[seat]
        company = replace(company, fuel=plus(company.fuel, basket))
        return replace(self, companies=put(self.companies, seat, company))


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
    """How many cards lie above the Step 3 card, which anyone can count. `None` once it is drawn."""
    unseen: tuple[int, ...] = ()
    """The plants that nobody has seen, whether in the deck or removed from the game."""
    buried: tuple[int, ...] = ()
    """The plants that went under the deck, ascending."""

    @property
    def deck_knowledge(self) -> DeckKnowledge:
        return DeckKnowledge(self.cards_left, self.cards_above_step3, self.unseen, self.buried)


def view(state: State, viewer: Seat | None) -> View:
    known = knowledge(state.rules.deck, state.chance.deck, state.deck)
    return copy_as(
        View,
        state,
        cash=state.cash_seen_by(viewer, state.setup.hidden_cash),
        cards_left=known.cards_left,
        cards_above_step3=known.cards_above_step3,
        unseen=known.unseen,
        buried=known.buried,
    )
