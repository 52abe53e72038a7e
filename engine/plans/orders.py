"""What a plan holds, why one may stop, and the moves that it makes in an auction."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from engine.bidding import Auction, Bid, Pass
from engine.frozen import replace
from engine.position import Position
from engine.refusals import CannotAfford, Illegal
from engine.types import Seat

P = TypeVar("P", bound="Orders")


@dataclass(frozen=True)
class Budget:
    most: int | None = None
    keep: int = 0


ANY_PRICE = Budget()


@dataclass(frozen=True)
class AuctionOrder:
    openings: tuple[int, ...] = ()
    """The lots to open, best first."""
    declines: bool = False
    """Whether to pass when none of them can be opened."""
    limits: Mapping[int, int | None] = field(default_factory=dict)
    """By lot. 0 passes, and `None` asks."""
    passes_rest: bool = False
    """Whether to pass on lots that have no limit."""
    bid: tuple[int, int] | None = None
    """A lot, and the plain bid that waits for its turn."""
    scrap: int | None = None


@dataclass(frozen=True)
class Orders:
    """A game's plan adds a field for each further step of its round."""

    round: int
    auction: AuctionOrder = field(default_factory=AuctionOrder)

    @classmethod
    def current(cls, position: Position, plan: Self | None) -> Self:
        return plan if plan and plan.round == position.round else cls(position.round)

    def in_auction(self, order: AuctionOrder) -> Self:
        return replace(self, auction=order)

    def with_limit(self, lot: int, limit: int | None) -> Self:
        return self.in_auction(replace(self.auction, limits={**self.auction.limits, lot: limit}, bid=None))

    def without(self, step: str) -> Self:
        return replace(self, **{step: getattr(type(self)(self.round), step)})

    def covers(self, step: str) -> bool:
        return self != self.without(step)


class PhaseOver(Illegal):
    step: str


class NoSuchLot(Illegal):
    lot: int


class NoOpening(Illegal):
    lots: tuple[int, ...]


class OverBudget(Illegal):
    price: int
    budget: Budget


def check_budget(cash: int, price: int, budget: Budget) -> None:
    if price > cash:
        raise CannotAfford(price, cash)
    if (budget.most is not None and price > budget.most) or (price and cash - price < budget.keep):
        raise OverBudget(price, budget)


def follow_auction(view: Position, seat: Seat, order: AuctionOrder) -> Auction | Bid | Pass | None:
    """A limit is bid one at a time. A plain bid is placed as it is, unless it has been overtaken."""
    bidding, most = view.bidding, view.highest_bid(seat) or 0
    if bidding is None:
        return _open(view, most, order)
    if order.bid and order.bid[0] == bidding.lot and order.bid[1] > bidding.bid:
        return Bid(order.bid[1])
    limit = order.limits.get(bidding.lot, 0 if order.passes_rest else None)
    if limit is None:
        return None
    return Bid(bidding.bid + 1) if bidding.bid < min(limit, most) else Pass()


def _open(view: Position, most: int, order: AuctionOrder) -> Auction | Pass | None:
    for lot in order.openings:
        if lot in view.offer and view.lowest_bid(lot) <= min(most, order.limits.get(lot) or most):
            return Auction(lot, view.lowest_bid(lot))
    if order.declines:
        return Pass()
    if order.openings:
        raise NoOpening(order.openings)
    return None


def hold(position: Position, plan: P, move: Any) -> P:
    """An early answer is a bid, a pass, or a move of the phase that is played side by side."""
    if (bidding := position.bidding) is None:
        return replace(plan, **{position.SIMULTANEOUS_PHASE: move})
    if isinstance(move, Pass):
        return plan.with_limit(bidding.lot, 0)
    asking = plan.with_limit(bidding.lot, None)
    return asking.in_auction(replace(asking.auction, bid=(bidding.lot, move.amount)))


def withdraw(position: Position, plan: P) -> P:
    if position.bidding:
        return plan.with_limit(position.bidding.lot, None)
    if position.phase == position.SIMULTANEOUS_PHASE:
        asking: dict[str, Any] = {position.SIMULTANEOUS_PHASE: "ask"}
        return replace(plan, **asking)
    return plan.without(position.phase)


def next_in_auction(position: Position, seat: Seat, order: AuctionOrder) -> str | None:
    """What a seat that is still in the auction phase could settle now."""
    if (bidding := position.bidding) is None:
        return None
    if bidding.leader == seat:
        return None if bidding.lot in order.limits else "limit"
    is_out = seat not in bidding.rivals or order.limits.get(bidding.lot) == 0
    return "opening" if is_out and not (order.openings or order.declines) else None
