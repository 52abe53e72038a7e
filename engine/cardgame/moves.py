"""The moves, each a whole turn, and how a record writes them."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.bidding import Auction, Bid, Pass
from engine.cardgame.components import FUELS
from engine.cardgame.state import Decision, Offer, Position
from engine.notation.reading import write_bidding
from engine.plants import auction, running
from engine.plants.auction import write_discard
from engine.plants.running import write_power


@dataclass(frozen=True)
class Discard(auction.Discard):
    cards: tuple[int, ...] = ()
    """Held cards by their number from 1, once for each unit that is to come off them first."""


@dataclass(frozen=True)
class Buy:
    cards: tuple[Offer, ...] = ()
    """In the order bought."""

    @property
    def price(self) -> int:
        return sum([card.price for card in self.cards])


@dataclass(frozen=True)
class Power(running.Power):
    cards: tuple[int, ...] = ()
    """As in a `Discard`."""


Move: TypeAlias = Auction | Bid | Pass | Discard | Buy | Power


def nothing(decision: Decision | None) -> Move:
    """What "pass" means in the decision at hand."""
    return Buy() if decision is Decision.BUY else Power() if decision is Decision.POWER else Pass()


def write_move(position: Position, move: Move) -> str:
    if isinstance(move, Buy):
        return f"buy {', '.join(f'{it.amount} {FUELS[it.fuel]} at {it.price}' for it in move.cards) or 'nothing'}"
    if isinstance(move, Auction | Bid | Pass):
        return write_bidding(position, move)
    written = write_discard(position, move) if isinstance(move, Discard) else write_power(position, move)
    return f"{written} from cards {' '.join(map(str, move.cards))}" if move.cards else written
