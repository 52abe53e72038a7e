"""A Power Grid game's state, and the part of it that players may see."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from engine.frozen import copy_as, put, replace
from engine.plants.catalogue import Catalogue
from engine.plants.discount import DISCOUNTED_BID
from engine.plants.position import PlantPosition
from engine.plants.storage import FuelCounts, plus
from engine.powergrid.components import NO_FUEL
from engine.powergrid.deck import Deal
from engine.powergrid.deck_knowledge import DeckKnowledge, knowledge
from engine.powergrid.edition import CLASSIC, Edition
from engine.powergrid.markers import NO_MARKERS, Markers
from engine.powergrid.ruleset import Rules
from engine.refusals import Illegal
from engine.sheets.sets import ComponentSet
from engine.types import Json, Seat

TRUST: Seat = 6
"""Stands for the Trust among the holders of a city's slots. No player has this seat."""


class Phase(StrEnum):
    AUCTION = "auction"
    FUEL = "fuel"
    BUILD = "build"
    POWER = "power"
    OVER = "over"


class Decision(StrEnum):
    """What a player can be asked, named by the move that answers it."""

    PLACE = "place"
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


class _KeepsRules:
    """A slot for a set-up's rules, which are asked for very often. No copy or pickle takes a slot along."""

    __slots__ = ("rules",)
    rules: Rules

    def __getstate__(self) -> Json:
        return self.__dict__


@dataclass(frozen=True)
class Setup(_KeepsRules):
    """What never changes during a game."""

    map: str
    regions: tuple[str, ...]
    players: int
    first_game: bool = False
    hidden_cash: bool = False
    renovation: ComponentSet | None = None
    revision: int = field(kw_only=True)
    """The revision of the rules and data: see `engine.data_files`."""
    edition: Edition = field(default=CLASSIC, kw_only=True)
    marked_starts: bool = field(default=False, kw_only=True)

    if not TYPE_CHECKING:  # which would otherwise accept any attribute

        def __getattr__(self, name):
            """Fills the slot for the rules, the first time that they are asked for."""
            if name != "rules":
                raise AttributeError(name)
            object.__setattr__(self, name, _shared_rules(replace(self, hidden_cash=False, renovation=None)))
            return self.rules

    @property
    def options(self) -> Json:
        """The options that would start another game like this one."""
        recharged = {} if self.edition == CLASSIC else {"edition": self.edition, "marked-starts": self.marked_starts}
        return recharged | {
            "map": self.map,
            "first-game": self.first_game,
            "hidden-cash": self.hidden_cash,
            "renovation": self.renovation is not None,
            "components": asdict(self.renovation) if self.renovation else None,
        }


@cache
def _shared_rules(setup: Setup) -> Rules:
    from engine.powergrid.composing import compose_rules  # the rules are written in terms of this module's classes

    return compose_rules(setup)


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
    mines: tuple[int, ...] = ()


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
    placing: tuple[Seat, ...] = ()
    """The seats that have yet to place a house or a mark before the first auction, the next first."""
    trust: Company | None = None
    markers: Markers = NO_MARKERS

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
        return DISCOUNTED_BID if lot == self.discounted else lot

    def why_barred(self, seat: Seat, lot: int) -> Illegal | None:
        return self.setup.rules.barred_plant(self, seat, lot)

    def may_come_up(self, lot: int) -> bool:
        mines = [mine for company in self.companies for mine in company.mines]
        return super().may_come_up(lot) and lot not in mines and not (self.trust and lot in self.trust.plants)

    @property
    def turn(self) -> Seat | None:
        # Written out in full, since calling `super().turn` slows robots' games by about 2%.
        if self.bidding:
            return self.bidding.rivals[0]
        if self.scrapping is not None:
            return self.scrapping
        queue = self.placing or self.waiting
        return queue[0] if queue else None

    @property
    def revision(self) -> int:
        return self.setup.revision

    @property
    def decision(self) -> Decision | None:
        if self.bidding:
            return Decision.BID
        if self.scrapping is not None:
            return Decision.DISCARD
        return Decision.PLACE if self.placing else _DECISIONS.get(self.phase)

    @property
    def is_all_on_offer(self) -> bool:
        return self.step == 3 or self.setup.rules.plants_on_offer is None

    @property
    def offer(self) -> tuple[int, ...]:
        return self.setup.rules.offer(self)

    @property
    def step_in_market(self) -> int | None:
        """The Step that starts after this auction, because its card lies in the market."""
        if self.markers.step2_card == "drawn":
            return 2
        return 3 if self.step3_drawn and self.step < 3 and self.phase is Phase.AUCTION else None

    @property
    def most_cities(self) -> int:
        return max([len(company.cities) for company in self.companies])

    def capacity(self, seat: Seat) -> int:
        """How many cities the seat's plants could power if they all had fuel."""
        return self.catalogue.output(self.companies[seat].plants)

    def cities_before_this_round(self, seat: Seat) -> int:
        last_round = self.round - 1
        return self.companies[seat].history[last_round - 1].cities if last_round else 0

    def room_for(self, seat: Seat, fuel: int) -> int:
        """How much more of this fuel the seat's plants can store."""
        company = self.companies[seat]
        return self.catalogue.storage(company.plants).room(company.fuel, fuel)

    def with_more_fuel(self, seat: Seat, basket: FuelCounts) -> Self:
        """This position with the basket added to the seat's store. Neither its cash nor the market changes."""
        company = self.companies[seat]
        company = replace(company, fuel=plus(company.fuel, basket))
        return replace(self, companies=put(self.companies, seat, company))

    def with_markers(self, **markers: Any) -> Self:
        """This position with the named fields of its `markers` changed."""
        return replace(self, markers=replace(self.markers, **markers))

    def with_house(self, holder: Seat, city: str) -> Self:
        """This position with a house in the city's next slot. The holder's own list of cities does not change."""
        return replace(self, houses={**self.houses, city: (*self.houses.get(city, ()), holder)})

    def with_cities(self, seat: Seat, cities: tuple[str, ...]) -> Self:
        """This position with the seat's houses in these cities, and nothing paid."""
        position = self
        for city in cities:
            position = position.with_house(seat, city)
        company = replace(self.companies[seat], cities=self.companies[seat].cities + cities)
        return replace(position, companies=put(self.companies, seat, company))


@dataclass(frozen=True)
class Chance:
    """How the shuffles fell. The seed decides whatever is not written down yet."""

    first_order: tuple[Seat, ...]
    deck: tuple[int, ...]
    step3_deck: tuple[int | None, ...] | None
    seed: int
    market: tuple[int, ...] = ()
    """The opening market, where it is drawn."""
    step2_deck: tuple[int | None, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class State(Position):
    cash: tuple[int, ...]
    deck: tuple[int, ...]
    chance: Chance


@dataclass(frozen=True, kw_only=True)
class View(Position):
    cards_left: int
    cards_above_step3: int | None
    """How many cards lie above the Step 3 card, which anyone can count. `None` once it is drawn.

    Where the card was shuffled among others, this is the fewest that may.
    """
    unseen: tuple[int, ...] = ()
    """The plants that nobody has seen, whether in the deck or removed from the game."""
    buried: tuple[int, ...] = ()
    """The plants that went under the deck, ascending."""
    on_top: tuple[int, ...] = ()
    """The plants that everyone has seen go above the Step 3 card, ascending."""
    is_next_low: bool | None = None
    """Whether the top card has the back of a low plant, in an edition whose backs tell."""

    @property
    def deck_knowledge(self) -> DeckKnowledge:
        return DeckKnowledge(
            self.cards_left, self.cards_above_step3, self.unseen, self.buried, self.on_top, self.is_next_low
        )


def view(state: State, viewer: Seat | None) -> View:
    dealt = Deal(state.chance.market, state.chance.deck)
    known = knowledge(state.rules.deck, dealt, state.deck, state.markers.step2_card is not None)
    return copy_as(
        View,
        state,
        cash=state.cash_seen_by(viewer, state.setup.hidden_cash),
        cards_left=known.cards_left,
        cards_above_step3=known.cards_above_step3,
        unseen=known.unseen,
        buried=known.buried,
        on_top=known.on_top,
        is_next_low=known.is_next_low,
    )
