"""What one game of Power Grid is played by, as a value. `position.rules` gives it, and `composing.py` makes it."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from engine.data_files import Data
from engine.plants.catalogue import Catalogue
from engine.plants.storage import FuelCounts
from engine.powergrid.board import Board, Routes
from engine.powergrid.deck import DeckRecipe
from engine.powergrid.edition import Edition, MainTrack, TrustFigures
from engine.powergrid.hooks import Hooks

ONE_MORE_SLOT_A_STEP = (1, 2, 3)


class SpecialRule(Data):
    """A change to the rules, with its figures. Each is in a file of `special_rules/`."""

    rules_out_first_game: ClassVar[bool] = False

    @abstractmethod
    def amend(self, usual: "Rules") -> "Rules": ...


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Rules(Hooks):
    """Rules are derived from a game's `Setup`, and never stored.

    They are compared and hashed by identity, which makes them a quick cache key. What depends on the position as
    well is answered in `queries/`.
    """

    revision: int
    edition: Edition
    players: int
    special: tuple[SpecialRule, ...]
    """The special rules that are already folded into the fields below."""

    board: Board
    regions: tuple[str, ...]
    """The regions in play."""
    routes: Routes
    slot_prices: Mapping[str, tuple[int, ...]]
    """For each city in play, the price of each of its slots."""
    open_slots: Mapping[str, tuple[int, ...]]
    """For each city in play, how many of its slots can be held in Step 1, 2 and 3."""

    notable_cities: Mapping[str, str]
    """The cities that a special rule singles out, for a map to show: as `start`, `no uranium` or `rebate`."""
    crossing: int | None = None
    """What it costs to reach a city that no connection leads to, on a map that has such cities."""

    catalogue: Catalogue
    plants_on_offer: int | None
    """How many of the market's plants can be auctioned before Step 3, or `None` if all can."""
    deck: DeckRecipe

    tracks: tuple[MainTrack, ...]
    refill_table: tuple[FuelCounts, ...]
    """What the main fuel market gains after a round of Step 1, 2 and 3, as far as the supply lasts."""
    market_names: tuple[str, ...] = ()
    """The word by which a move names each fuel market, where there are several."""
    export_prices: tuple[int, ...] = ()
    """The spaces of the market at which mines sell, cheapest first, on a map that has mines."""

    starting_cash: int
    incomes: tuple[int, ...]
    """The income for 0, 1, 2… cities powered."""

    plant_limit: int
    city_limit: int
    step2_cities: int | None
    """The count of cities that starts Step 2, or `None` where no count does."""
    end_cities: int

    trust: TrustFigures | None
    orders_after_auction: bool = False
    """Whether the turn order is set after every auction, as in round 1, and not before it."""
    buys_one_token: bool = False
    """Whether a turn to buy fuel is for one token, and comes round again."""
    must_power_most: bool = False
    shuffles_for_step2: bool = False

    @property
    def cities(self) -> tuple[str, ...]:
        """The cities in play, in the order of the map's file."""
        return tuple(self.routes)

    def income(self, cities: int) -> int:
        """Cities beyond the end of the table earn nothing more."""
        return self.incomes[cities] if cities < len(self.incomes) else self.incomes[-1]

    def refill(self, step: int) -> FuelCounts:
        return self.refill_table[step - 1]
