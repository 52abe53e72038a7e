"""The Card Game's state, and the part of it that players may see."""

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
from engine.plants.discount import DISCOUNTED_BID
from engine.plants.position import PlantPosition
from engine.plants.refusals import WhichPlant
from engine.plants.storage import FuelCounts
from engine.sheets.sets import ComponentSet
from engine.types import Json, Seat

FINAL_CARD = 0
"""The final-round card's key in the plant deck."""
PLANTS_ON_OFFER = 4
SINGLE_PRICE = 1
"""The price of a single: a resource card with one unit, which comes on sale when a buyer has no room for it."""
PRICES = (2, 3, 4)
"""The prices of the columns of standard resource cards."""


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
    """The revision of the rules and data: see `engine.data_files`."""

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
    """A resource card on sale. Offers sort by column, and then in card order."""

    price: int
    fuel: int
    amount: int


class Held(NamedTuple):
    """A resource card in hand. Cards sort in the order in which they are burnt, unless their owner chooses."""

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
    """The plants, oldest first."""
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
        """The number of the highest plant, or 0 without one."""
        return number_of(max(self.plants, default=0))

    @property
    def last_income(self) -> int:
        return self.history[-1].income if self.history else 0


@dataclass(frozen=True, kw_only=True)
class Position(PlantPosition):
    """What lies open on the table."""

    PHASES = ("auction", "fuel", "power")

    setup: Setup
    phase: Phase
    companies: tuple[Company, ...]
    trust: Company | None
    trust_waits: bool
    """Whether the Trust has yet to take this round's plant."""
    last_round: int | None
    """The number of the final round, once the final-round card is drawn."""
    singles: FuelCounts
    """The singles on sale."""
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
        if self.scrapping is not None:
            return Decision.DISCARD
        return _DECISIONS.get(self.phase)

    @property
    def companies_and_trust(self) -> tuple[Company, ...]:
        return (*self.companies, self.trust) if self.trust else self.companies

    @property
    def plants_in_use(self) -> tuple[int, ...]:
        """The plants that the players and the Trust own."""
        return tuple([plant for company in self.companies_and_trust for plant in company.plants])

    @property
    def is_final(self) -> bool:
        return self.round == self.last_round

    @property
    def final_card_in_market(self) -> bool:
        return self.last_round == self.round + 1 and self.phase is Phase.AUCTION

    @property
    def offer(self) -> tuple[int, ...]:
        return self.market if self.is_final else self.market[:PLANTS_ON_OFFER]

    @property
    def on_sale(self) -> tuple[Offer, ...]:
        return _on_sale(self.singles, self.columns)

    def lowest_bid(self, lot: int) -> int:
        return DISCOUNTED_BID if lot == self.discounted else number_of(lot)

    def may_come_up(self, lot: int) -> bool:
        return super().may_come_up(lot) and not (self.trust and lot in self.trust.plants)

    def label(self, lot: int) -> str:
        return label(lot)

    def take_lot(self, verb: str, words: Words, among: Sequence[int]) -> tuple[int, Words]:
        """The plant that the first words name, and the words after them.

        A number that repeats needs its letter or its fuel only where two such plants could be meant.
        """
        [number] = numbers(verb, words[:1])
        rest = words[1:]
        alike = [plant for plant in self.catalogue.plants if number_of(plant) == number]
        if not alike:
            return number * KEYS_A_NUMBER, rest
        if rest and (described := self._described_by(rest[0], alike)):
            alike = described
            rest = rest[1:]
        own_plants = () if self.turn is None else self.companies[self.turn].plants
        expected = [plant for plant in alike if plant in among]
        owned = [plant for plant in alike if plant in own_plants]
        meant = expected or owned or alike
        if len(meant) > 1:
            raise WhichPlant(tuple(meant))
        return meant[0], rest

    def _described_by(self, word: str, plants: list[int]) -> list[int]:
        """The plants that have this word as their letter, or else as their kind, or else as a fuel that they burn."""
        by_letter = [plant for plant in plants if label(plant) == f"{number_of(plant)}{word}"]
        by_kind = [plant for plant in plants if self.catalogue.plants[plant].fuel == word]
        by_fuel = [plant for plant in plants if word in self.catalogue.burns(plant)]
        return by_letter or by_kind or by_fuel

    def is_ahead(self, seat: Seat, phase: str) -> bool:
        if self.is_final and phase == Phase.POWER:
            return False
        return super().is_ahead(seat, phase)


@lru_cache(maxsize=256)
def _on_sale(singles: FuelCounts, columns: tuple[tuple[Card, ...], ...]) -> tuple[Offer, ...]:
    offers = []
    for fuel, count in enumerate(singles):
        offers += [Offer(SINGLE_PRICE, fuel, amount=1)] * count
    for price, column in zip(PRICES, columns, strict=True):
        offers += [Offer(price, card.fuel, card.amount) for card in column]
    return tuple(offers)


@dataclass(frozen=True)
class Chance:
    """How the shuffles fell. The seed decides whatever is not written down yet."""

    first_order: tuple[Seat, ...]
    plants: tuple[int, ...]
    """The market in the order dealt, and then the deck."""
    final_deck: tuple[int | str | None, ...] | None
    """The deck as the final-round card shuffles it. A record may give only the back of its top card."""
    resources: tuple[tuple[Card | None, ...], ...]
    """The resource deck's first shuffle, and each since."""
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
    """The size on the back of the deck's top card. The final-round card passes for a large plant."""
    unseen: tuple[int, ...]
    """The plants that nobody has seen, whether in the deck or removed from the game, sorted."""
    buried: tuple[int, ...]
    """The plants that went under the deck, sorted."""
    resource_pool: tuple[Card, ...]
    """What the resource deck holds, which anyone could count, sorted."""


def view(state: State, viewer: Seat | None) -> View:
    known = _known_of_decks(state.setup.cards, state.deck, state.chance.plants, state.resource_deck)
    return copy_as(View, state, cash=state.cash_seen_by(viewer, state.setup.hidden_cash), **known)


@lru_cache(maxsize=64)
def _known_of_decks(
    cards: Cards, deck: tuple[int, ...], dealt: tuple[int, ...], resources: tuple[Card, ...]
) -> dict[str, Any]:
    """The fields of a view that say what anyone with a good memory knows of the two decks."""
    if FINAL_CARD in deck:
        above_final = deck.index(FINAL_CARD)
        seen = set(dealt).difference(deck[:above_final])
        buried = deck[above_final + 1 :]
    else:
        above_final = None
        seen = set(dealt)
        buried = deck
    return {
        "cards_left": len(deck),
        "cards_above_final": above_final,
        "top_card": cards.size(deck[0]) if deck else None,
        "unseen": tuple(sorted(cards.catalogue.plants.keys() - seen)),
        "buried": tuple(sorted(buried)),
        "resource_pool": tuple(sorted(resources)),
    }
