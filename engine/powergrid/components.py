"""Power Grid's components that are the same in every game: the four fuels, and the sheet of Renovation cards."""

from enum import IntEnum
from functools import cache

from engine.data_files import newest_revision, read_data
from engine.plants.renovation import COLUMNS, Payout, read_payouts
from engine.plants.storage import FuelCounts
from engine.sheets.cells import Faults, Row, by_kind
from engine.sheets.sets import Sheet

NEWEST_REVISION = newest_revision("engine.powergrid")
RENOVATION_CARDS = 6


class Fuel(IntEnum):
    COAL = 0
    OIL = 1
    GARBAGE = 2
    URANIUM = 3

    @property
    def key(self) -> str:
        return self.name.lower()


FUELS = tuple(Fuel)
FUEL_KEYS = tuple(fuel.key for fuel in FUELS)
NO_FUEL: FuelCounts = (0, 0, 0, 0)


def _read_renovation(rows: list[Row], faults: Faults) -> tuple[Payout, ...]:
    cards = by_kind(rows, "card", {"renovation": ["demolition"]})["renovation"]
    return read_payouts(cards, RENOVATION_CARDS, faults)


@cache
def sheet_of(revision: int) -> Sheet[tuple[Payout, ...]]:
    """The sheet holds only the Renovation payouts, because every other value is public."""
    return Sheet(COLUMNS, read_data("engine.powergrid", "stand-in.csv", revision), _read_renovation)


SHEET = sheet_of(NEWEST_REVISION)
"""The sheet for new games."""
