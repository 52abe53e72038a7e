"""An auction that goes round the table until one bidder is left."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.game import Seat
from engine.refusals import BidTooLow


@dataclass(frozen=True)
class Ring:
    lot: int
    bid: int
    leader: Seat
    rivals: tuple[Seat, ...]
    """Those still bidding against the leader, next to speak first."""

    @classmethod
    def opened(cls, lot: int, bid: int, opener: Seat, bidders: Collection[Seat]) -> "Ring":
        clockwise = sorted(bidders, key=lambda seat: (seat < opener, seat))
        return cls(lot, bid, opener, tuple(seat for seat in clockwise if seat != opener))

    def raised(self, bid: int) -> "Ring":
        if bid <= self.bid:
            raise BidTooLow(bid, minimum=self.bid + 1)
        return Ring(self.lot, bid, self.rivals[0], (*self.rivals[1:], self.leader))

    def dropped(self) -> "Ring":
        return Ring(self.lot, self.bid, self.leader, self.rivals[1:])
