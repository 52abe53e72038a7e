"""Two moves made in one position, and what every game's reasons can say of them."""

from dataclasses import dataclass
from typing import Any

from engine.cardgame.moves import Buy as BuyCards


@dataclass
class Case:
    game: Any
    state: Any
    move: Any
    other: Any

    def __post_init__(self):
        self.seat = self.state.turn
        self.after, self.events = self.game.apply(self.state, self.seat, self.move)
        self.other_after, self.other_events = self.game.apply(self.state, self.seat, self.other)
        self.price, self.other_price = self._spent(self.move, self.events), self._spent(self.other, self.other_events)

    def _spent(self, move, events):
        if isinstance(move, BuyCards):
            return move.price
        amounts = [getattr(it, name, None) for it in (move, events[0]) for name in ("bid", "amount", "price", "cost")]
        return next((amount for amount in amounts if amount is not None), 0)

    def check(self, reason):
        """Asserts that each of its figures is the one that is found here."""
        true_figures = getattr(self, type(reason).__name__)(reason)
        assert vars(reason) == true_figures, (reason, self.move, self.other)

    def lot(self, move):
        return self.state.bidding.lot if self.state.bidding else move.lot

    def ByTrialsAlone(self, _):
        return {}

    GoodStart = PoorCity = ByTrialsAlone

    def Cheaper(self, _):
        assert self.price < self.other_price
        return {"price": self.price, "other_price": self.other_price}
