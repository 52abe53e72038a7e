"""A game's state, and the part of it that players may see."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from engine.cardgame.components import FUELS, KEYS_A_NUMBER, Card, Cards, Figures, Limits, figures_of, label, number_of
from engine.cardgame.sheet import sheet_of
from engine.frozen import copy_as
from engine.notation.words import Words, numbers
from engine.plants.catalogue import Catalogue
from engine.plants.position import ON_OFFER, PlantPosition
from engine.plants.refusals import WhichPlant
from engine.plants.storage import FuelCounts
from engine.sheets.sets import ComponentSet
from engine.types import Json, Seat

FINAL_CARD = 0
PRICES = (2, 3, 4)
"""Of the columns of standard cards. Singles cost 1."""


class Phase(StrEnum):
    AUCTION = "auction"
    FUEL = "fuel"
    POWER = "power"
    OVER = "over"


class Decision(StrEnum):
    AUCTION = "auction"
    BID = "bid"
    DISCARD = "discard"
    BUY = "buy"
    POWER = "power"


_DECISIONS = {Phase.AUCTION: Decision.AUCTION, Phase.FUEL: Decision.BUY, Phase.POWER: Decision.POWER}


@dataclass(frozen=True)
class Setup:
    players: int
    components: ComponentSet
    hidden_cash: bool = False
    renovation: bool = False
    revision: int = field(kw_only=True)
    """The revision of the rules and data: see `engine.data`."""

    @property
    def figures(self) -> Figures:
        return figures_of(self.revision)

    @property
    def cards(self) -> Cards:
        return _cards(self.revision, self.components.name, self.components.sheet)

    @property
    def options(self) -> Json:
        return {"renovation": self.renovation, "hidden-cash": self.hidden_cash, "components": asdict(self.components)}

    @property
    def limits(self) -> Limits:
        return self.figures.players[self.players]


@lru_cache(maxsize=32)
def _cards(revision: int, name: str, sheet: str) -> Cards:
    """The cards of a set. Every move asks for them, and two strings hash much faster than a `ComponentSet`."""
    return sheet_of(revision).values(ComponentSet(name, sheet))


class Offer(NamedTuple):
    """A card on sale. These sort by column, and then in card order."""

    price: int
    fuel: int
    amount: int


class Held(NamedTuple):
    """A card in hand. These sort in the order in which they are burnt, unless their owner chooses."""

    fuel: int
    is_standard: bool
    left: int
    printed: int


class RoundSummary(NamedTuple):
    """A company as it stood when a round's income was paid."""

    output: int
    income: int


@dataclass(frozen=True)
class Company:
    plants: tuple[int, ...] = ()
    """Oldest first."""
    cards: tuple[Held, ...] = ()
    history: tuple[RoundSummary, ...] = ()

    @property
    def fuel(self) -> FuelCounts:
        stock = [0] * len(FUELS)
        for fuel, _, left, _ in self.cards:
            stock[fuel] += left
        return tuple(stock)

    @property
    def highest(self) -> int:
        return number_of(max(self.plants, default=0))


@dataclass(frozen=True, kw_only=True)
class Position(PlantPosition):
    """What lies open on the table."""

    PHASES = ("auction", "fuel", "power")

    setup: Setup
    phase: Phase
    companies: tuple[Company, ...]
    trust: Company | None
    trust_waits: bool
    """Whether it has yet to take this round's plant."""
    discounted: int | None
    """The plant that the token lies on."""
    last_round: int | None
    """Known once the final-round card is drawn."""
    singles: FuelCounts
    """Those on sale."""
    columns: tuple[tuple[Card, ...], ...]
    discards: tuple[Card, ...]
    reshuffles: int

    @property
    def catalogue(self) -> Catalogue:
        return self.setup.cards.catalogue

    @property
    def plant_limit(self) -> int:
        return self.setup.figures.plant_limit

    @property
    def revision(self) -> int:
        return self.setup.revision

    @property
    def decision(self) -> Decision | None:
        if self.bidding:
            return Decision.BID
        return _DECISIONS.get(self.phase) if self.scrapping is None else Decision.DISCARD

    @property
    def is_final(self) -> bool:
        return self.round == self.last_round

    @property
    def final_card_in_market(self) -> bool:
        return self.last_round == self.round + 1 and self.phase is Phase.AUCTION

    @property
    def offer(self) -> tuple[int, ...]:
        return self.market if self.is_final else self.market[:ON_OFFER]

    @property
    def on_sale(self) -> tuple[Offer, ...]:
        return _on_sale(self.singles, self.columns)

    def lowest_bid(self, lot: int) -> int:
        return 1 if lot == self.discounted else number_of(lot)

    def may_come_up(self, lot: int) -> bool:
        return super().may_come_up(lot) and not (self.trust and lot in self.trust.plants)

    def label(self, lot: int) -> str:
        return label(lot)

    def take_lot(self, verb: str, words: Words, among: Sequence[int]) -> tuple[int, Words]:
        """A number that repeats needs its letter or its fuel only where two such plants could be meant."""
        [number], rest, plants = numbers(verb, words[:1]), words[1:], self.catalogue.plants
        alike = [plant for plant in plants if number_of(plant) == number]
        for plant in alike if rest else ():
            if label(plant) == f"{number}{rest[0]}":
                return plant, rest[1:]
        exact = [plant for plant in alike if rest[:1] == [plants[plant].fuel]]
        if of_kind := exact or [plant for plant in alike if rest and rest[0] in self.catalogue.burns(plant)]:
            alike, rest = of_kind, rest[1:]
        owned = [plant for plant in alike if self.turn is not None and plant in self.companies[self.turn].plants]
        meant = [plant for plant in alike if plant in among] or owned or alike
        if len(meant) > 1:
            raise WhichPlant(tuple(meant))
        return meant[0] if meant else number * KEYS_A_NUMBER, rest

    def is_ahead(self, seat: Seat, step: str) -> bool:
        return super().is_ahead(seat, step) and not (self.is_final and step == Phase.POWER)


@lru_cache(maxsize=256)
def _on_sale(singles: FuelCounts, columns: tuple[tuple[Card, ...], ...]) -> tuple[Offer, ...]:
    standard = (Offer(price, *card) for price, column in zip(PRICES, columns, strict=True) for card in column)
    return (*(Offer(1, fuel, 1) for fuel, count in enumerate(singles) for _ in range(count)), *standard)


@dataclass(frozen=True)
class Chance:
    """How the shuffles fell. The seed decides whatever is not written down yet."""

    first_order: tuple[Seat, ...]
    plants: tuple[int, ...]
    """The market in the order dealt, and then the deck."""
    final_deck: tuple[int | str | None, ...] | None
    """A record may give only the back of its top card."""
    resources: tuple[tuple[Card | None, ...], ...]
    """The first shuffle, and each since."""
    seed: int


@dataclass(frozen=True, kw_only=True)
class State(Position):
    cash: tuple[int, ...]
    deck: tuple[int, ...]
    resource_deck: tuple[Card, ...]
    chance: Chance


@dataclass(frozen=True, kw_only=True)
class View(Position):
    cards_left: int
    cards_above_final: int | None
    top_card: Literal["small", "large"] | None
    """By its back. The final-round card passes for a large plant."""
    unseen: tuple[int, ...]
    """The plants that nobody has seen, whether in the deck or removed from the game."""
    buried: tuple[int, ...]
    resource_pool: tuple[Card, ...]
    """What the resource deck holds, which anyone could count. These three are sorted."""


def view(state: State, viewer: Seat | None) -> View:
    known = _of_the_decks(state.setup.cards, state.deck, state.chance.plants, state.resource_deck)
    return copy_as(View, state, cash=state.cash_seen_by(viewer, state.setup.hidden_cash), **known)


@lru_cache(maxsize=64)
def _of_the_decks(
    cards: Cards, deck: tuple[int, ...], dealt: tuple[int, ...], resources: tuple[Card, ...]
) -> dict[str, Any]:
    """What anyone with a good memory knows of them."""
    above = deck.index(FINAL_CARD) if FINAL_CARD in deck else None
    return {
        "cards_left": len(deck),
        "cards_above_final": above,
        "top_card": cards.size(deck[0]) if deck else None,
        "unseen": tuple(sorted(cards.catalogue.plants.keys() - set(dealt).difference(deck[: above or 0]))),
        "buried": tuple(sorted(deck if above is None else deck[above + 1 :])),
        "resource_pool": tuple(sorted(resources)),
    }
