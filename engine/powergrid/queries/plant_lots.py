"""Which plants can be auctioned in Power Grid, and from what price."""

from typing import NamedTuple

from engine.bidding import Auction
from engine.powergrid.state import Position
from engine.types import Seat


class Lot(NamedTuple):
    plant: int
    lowest_bid: int

    @property
    def opening(self) -> Auction:
        """The move that opens an auction for this plant as cheaply as possible."""
        return Auction(self.plant, self.lowest_bid)


def lots(position: Position, seat: Seat) -> list[Lot]:
    """The plants on offer that the seat may bid for, lowest first. The games' shared auction reads the same answers."""
    return [Lot(plant, position.lowest_bid(plant)) for plant in position.offer if not position.why_barred(seat, plant)]
