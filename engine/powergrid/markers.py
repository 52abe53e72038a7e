"""What Power Grid's special rules remember. All of it is public, and a game without those rules leaves it as it is."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.plants.storage import FuelCounts
from engine.powergrid.components import NO_FUEL
from engine.types import Seat


class Token(NamedTuple):
    """A token of fuel that was bought by itself."""

    seat: Seat
    fuel: int
    price: int


@dataclass(frozen=True)
class Markers:
    # Each of these is the last round in which it happened.
    discount_unsold_in: int = 0
    declined_in: int = 0
    trust_took_plant_in: int = 0
    trust_took_fuel_in: int = 0

    is_uranium_phased_out: bool = False
    second_market: FuelCounts = NO_FUEL
    coal_store: int = 0
    exported: int = 0
    """How many spaces of the export market are covered."""
    oil_gap: int = 0
    """How many of the dearest spaces for oil are empty."""
    tokens_bought: tuple[Token, ...] = ()
    """What has been bought in this phase, where a turn is for one token."""

    second_networks: tuple[Seat, ...] = ()
    """The seats that have started a second network."""
    marked: tuple[tuple[Seat, str], ...] = ()
    """The start city that each seat has marked."""

    step2_card: Literal["drawn", "played"] | None = None
    """How far the Step 3 card has come, where its first draw starts Step 2."""
    sent_under: tuple[int, ...] = ()
    """The plants that a ban has sent under the deck since that draw."""


NO_MARKERS = Markers()
