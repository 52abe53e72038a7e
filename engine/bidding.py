"""An auction that goes round the table until one bidder is left."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from engine.refusals import BidTooLow
from engine.types import Seat


@dataclass(frozen=True)
class Bidding:
    lot: int
    bid: int
    leader: Seat
    rivals: tuple[Seat, ...]
    """The seats that still bid against the leader, the next to answer first."""

    @classmethod
    def opened(cls, lot: int, bid: int, opener: Seat, bidders: Collection[Seat]) -> "Bidding":
        """A new auction, which goes clockwise from its opener."""
        clockwise = sorted(bidders, key=lambda seat: (seat < opener, seat))
        return cls(lot, bid, opener, tuple(seat for seat in clockwise if seat != opener))

    def answered(self, move: "Bid | Pass", news: list[Any]) -> "Bidding":
        """The auction after the next rival's answer, which is added to the news."""
        seat, others = self.rivals[0], self.rivals[1:]
        if isinstance(move, Pass):
            news.append(Dropped(seat))
            return Bidding(self.lot, self.bid, self.leader, others)
        if move.amount <= self.bid:
            raise BidTooLow(move.amount, minimum=self.bid + 1)
        news.append(Raised(seat, move.amount))
        return Bidding(self.lot, move.amount, seat, (*others, self.leader))


@dataclass(frozen=True)
class Auction:
    """Put a lot up for auction, with an opening bid."""

    lot: int
    bid: int


@dataclass(frozen=True)
class Bid:
    amount: int


@dataclass(frozen=True)
class Pass:
    """Decline to open an auction, or drop out of one."""


@dataclass(frozen=True)
class Raised:
    seat: Seat
    bid: int


@dataclass(frozen=True)
class Dropped:
    seat: Seat
