"""Renovation: the bank pays for a plant that has to be scrapped."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.sheets.cells import Faults, Row, numbered_rows

COLUMNS = ("card", "number", "first", "later")


class Payout(NamedTuple):
    first: int
    later: int


@dataclass(frozen=True)
class Renovation:
    cards: tuple[Payout, ...]
    """Top first."""
    is_used: bool = False
    """Whether somebody has scrapped in this auction phase."""

    @property
    def payout(self) -> int:
        return self.cards[0].later if self.is_used else self.cards[0].first

    def after_auction(self) -> "Renovation":
        """A card that has paid leaves, unless it is the last."""
        return Renovation((self.cards[1:] or self.cards) if self.is_used else self.cards)


def read_payouts(rows: list[Row], count: int, faults: Faults) -> tuple[Payout, ...]:
    """The Renovation rows of a component sheet."""
    for row in rows:
        row.cells["number"] = row.cells["number"].strip("∞ ") or str(count) * bool(row.cells["number"])
    numbered = numbered_rows(rows, "Renovation card", count, faults)
    payouts = [Payout(row.number("first", 0, 99), row.number("later", 0, 99)) for row in numbered]
    for row, payout, before in zip(numbered, payouts, [Payout(0, 0), *payouts], strict=False):
        if payout.first < payout.later:
            row.warn("later", "it is more than the first player gets")
        if payout.first < before.first:
            row.warn("first", "it is less than on the card before")
    return tuple(payouts)
