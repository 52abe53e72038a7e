"""The Card Game's moves, each a whole turn, and how a record writes them."""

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
    """The cards, in the order in which they are bought."""

    @property
    def price(self) -> int:
        return sum([card.price for card in self.cards])


@dataclass(frozen=True)
class Power(running.Power):
    cards: tuple[int, ...] = ()
    """Held cards by their number from 1, once for each unit that is to be burnt off them first."""


Move: TypeAlias = Auction | Bid | Pass | Discard | Buy | Power


def nothing(decision: Decision | None) -> Move:
    """What "pass" means in the decision at hand."""
    if decision is Decision.BUY:
        return Buy()
    if decision is Decision.POWER:
        return Power()
    return Pass()


def write_move(position: Position, move: Move) -> str:
    if isinstance(move, Auction | Bid | Pass):
        return write_bidding(position, move)
    if isinstance(move, Buy):
        cards = ", ".join(f"{card.amount} {FUELS[card.fuel]} at {card.price}" for card in move.cards)
        return f"buy {cards or 'nothing'}"
    written = write_discard(position, move) if isinstance(move, Discard) else write_power(position, move)
    if not move.cards:
        return written
    numbers = " ".join(map(str, move.cards))
    return f"{written} from cards {numbers}"
