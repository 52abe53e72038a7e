"""Renovation, an option of Power Grid and its Card Game: the bank pays for a plant that has to be scrapped."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.sheets.cells import Faults, Row, numbered_rows

COLUMNS = ("card", "number", "first", "later")
HIGHEST_PAYOUT = 99


class Payout(NamedTuple):
    """What a card pays the first player to scrap in a round, and each later one."""

    first: int
    later: int


@dataclass(frozen=True)
class Renovation:
    cards: tuple[Payout, ...]
    """The Renovation cards, top first."""
    is_used: bool = False
    """Whether somebody has scrapped in this auction phase."""

    @property
    def payout(self) -> int:
        return self.cards[0].later if self.is_used else self.cards[0].first

    def after_auction(self) -> "Renovation":
        """A card that has paid leaves, unless it is the last."""
        if self.is_used and len(self.cards) > 1:
            return Renovation(self.cards[1:])
        return Renovation(self.cards)


def read_payouts(rows: list[Row], count: int, faults: Faults) -> tuple[Payout, ...]:
    """The payouts in the Renovation rows of a component sheet."""
    for row in rows:
        if written := row.cells["number"]:
            # The last card, which stays for good, may be marked ∞ beside its number or in place of it.
            row.cells["number"] = written.strip("∞ ") or str(count)
    numbered = numbered_rows(rows, "Renovation card", count, faults)
    payouts = [_read_payout(row) for row in numbered]
    for row, payout, before in zip(numbered, payouts, [Payout(0, 0), *payouts], strict=False):
        if payout.first < payout.later:
            row.warn("later", "it is more than the first player gets")
        if payout.first < before.first:
            row.warn("first", "it is less than on the card before")
    return tuple(payouts)


def _read_payout(row: Row) -> Payout:
    return Payout(row.number("first", 0, HIGHEST_PAYOUT), row.number("later", 0, HIGHEST_PAYOUT))
