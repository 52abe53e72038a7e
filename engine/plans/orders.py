"""What a plan holds, why one may stop, and the moves that it makes in an auction."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self, TypeVar

from engine.bidding import Auction, Bid, Pass
from engine.frozen import replace
from engine.position import Position
from engine.refusals import CannotAfford, Illegal
from engine.types import Seat

P = TypeVar("P", bound="Orders")


@dataclass(frozen=True)
class Budget:
    """The most that an order may spend, and the cash that it must leave."""

    most: int | None = None
    keep: int = 0

    def spendable(self, cash: int) -> int:
        above_savings = max(0, cash - self.keep)
        return above_savings if self.most is None else min(above_savings, self.most)


ANY_PRICE = Budget()
NEVER = 999
"""An output that no plant exceeds."""


@dataclass(frozen=True)
class AuctionOrder:
    openings: tuple[int, ...] = ()
    """The lots to open, best first."""
    declines: bool = False
    """Whether to pass when none of them can be opened."""
    limits: Mapping[int, int | None] = field(default_factory=dict)
    """The highest bid for each lot. 0 passes, and `None` asks the player."""
    passes_rest: bool = False
    """Whether to pass on lots that have no limit."""
    bid: tuple[int, int] | None = None
    """A lot, and the plain bid that waits for its turn."""
    scrap: int | Literal["weakest", "ask"] | None = None
    """The plant to scrap, if a purchase makes one too many."""
    seen: tuple[int, ...] | None = None
    """The lots that were in sight when a list of wishes was made. Those without a limit are passed on."""
    asks_above: int | None = None
    """The output that an unseen plant must exceed for the player to be asked about it. By default any will do."""
    is_suggested: bool = False
    """Whether the wishes were filled in on a round card, and so give way to the player's first own."""


class Caveats(NamedTuple):
    """What a forecast's moves do not show."""

    unfuelled: tuple[int, ...] = ()
    """The plants that stand idle because too little fuel is on sale."""
    step: int | None = None
    """A Step that has not begun yet, and in which the seat is taken to build."""
    may_end: bool = False
    """Whether this round may be the last."""


@dataclass(frozen=True)
class Orders:
    """A seat's orders for one round. A game's plan adds a field for each further phase, named after it."""

    round: int
    auction: AuctionOrder = field(default_factory=AuctionOrder)

    @classmethod
    def current(cls, position: Position, plan: Self | None) -> Self:
        return plan if plan and plan.round == position.round else cls(position.round)

    def with_auction_order(self, order: AuctionOrder) -> Self:
        return replace(self, auction=order)

    def with_limit(self, lot: int, limit: int | None) -> Self:
        return self.with_auction_order(replace(self.auction, limits={**self.auction.limits, lot: limit}, bid=None))

    def without(self, phase: str) -> Self:
        """The plan with no orders for this phase."""
        blank = type(self)(self.round)
        return replace(self, **{phase: getattr(blank, phase)})

    def covers(self, phase: str) -> bool:
        """Whether the plan has orders for this phase."""
        return self != self.without(phase)

    def with_order_of(self, other: Self, phase: str) -> Self:
        """The plan with another plan's orders for this phase."""
        return replace(self, **{phase: getattr(other, phase)})

    def agrees_with(self, other: Self, phase: str) -> bool:
        return self == self.with_order_of(other, phase)

    def is_intent(self, phase: str) -> bool:
        """Whether the order for a phase after the auction names no fuel, city, tile or price, and so fits any round."""
        order = getattr(self, phase)
        return isinstance(order, str | int) or getattr(order, "is_intent", False)

    def too_small(self, view: Any, seat: Seat) -> int:
        """The output up to which a card that is filled in passes on a new lot without asking."""
        return 0

    def caveats(self, view: Any, seat: Seat, later: Mapping[str, Any]) -> Caveats:
        """The caveats of a forecast from this view. `later` has the seat's view at each decision in it."""
        return Caveats()


class PhaseOver(Illegal):
    phase: str


class NoSuchLot(Illegal):
    lot: int


class NotInSight(Illegal):
    lot: int


class NoOpening(Illegal):
    lots: tuple[int, ...]


class OverBudget(Illegal):
    price: int
    budget: Budget


def check_budget(cash: int, price: int, budget: Budget) -> None:
    if price > cash:
        raise CannotAfford(price, cash)
    costs_too_much = budget.most is not None and price > budget.most
    leaves_too_little = price != 0 and cash - price < budget.keep
    if costs_too_much or leaves_too_little:
        raise OverBudget(price, budget)


def follow_auction(view: Position, seat: Seat, order: AuctionOrder) -> Auction | Bid | Pass | None:
    """The move that an order makes in the auction phase, or `None` if the player must be asked.

    A limit is bid one at a time. A plain bid is placed as it is, unless it has been overtaken.
    """
    bidding = view.bidding
    most = view.highest_bid(seat) or 0
    has_new_lots = bool(new_lots_asked_about(view, seat, order))
    if bidding is None:
        return None if has_new_lots else _open(view, seat, most, order)
    if view.why_barred(seat, bidding.lot):
        return Pass()
    if order.bid:
        lot, amount = order.bid
        if lot == bidding.lot and amount > bidding.bid:
            return Bid(amount)
    has_seen_it = order.seen is not None and not has_new_lots
    limit = order.limits.get(bidding.lot, 0 if order.passes_rest or has_seen_it else None)
    if limit is None:
        return None
    return Bid(bidding.bid + 1) if bidding.bid < min(limit, most) else Pass()


def new_lots(view: Position, seat: Seat, order: AuctionOrder, lots: Iterable[int]) -> list[int]:
    """Those of the lots that a list of wishes was made without, and that its owner wants to be asked about."""
    if order.seen is None or order.passes_rest:
        return []
    unseen = [
        lot
        for lot in lots
        if lot not in order.seen and order.limits.get(lot) is None and not view.why_barred(seat, lot)
    ]
    affordable = [lot for lot in unseen if view.lowest_bid(lot) <= (view.highest_bid(seat) or 0)]
    return [lot for lot in affordable if view.output_of(lot) > (order.asks_above or 0)]


def new_lots_asked_about(view: Position, seat: Seat, order: AuctionOrder) -> list[int]:
    """The new lots on whose account the seat is asked to open or to bid now."""
    if view.decision not in ("auction", "bid"):
        return []
    return new_lots(view, seat, order, [view.bidding.lot] if view.bidding else view.offer)


def _open(view: Position, seat: Seat, most: int, order: AuctionOrder) -> Auction | Pass | None:
    for lot in order.openings:
        limit = order.limits.get(lot)
        if limit is None or (limit == 0 and order.seen is None):  # `auction 25` opens even a lot that is passed on
            limit = most
        if lot in view.offer and view.lowest_bid(lot) <= min(most, limit) and not view.why_barred(seat, lot):
            return Auction(lot, view.lowest_bid(lot))
    if order.declines and not view.must_open:
        return Pass()
    if order.openings:
        raise NoOpening(order.openings)
    return None


def hold(position: Position, plan: P, move: Any) -> P:
    """The plan with an early answer in it: a bid, a pass, or a move of the simultaneous phase.

    A bid keeps a limit that covers it, which goes on bidding once it is overtaken.
    """
    if (bidding := position.bidding) is None:
        return replace(plan, **{position.SIMULTANEOUS_PHASE: move})
    if isinstance(move, Pass):
        return plan.with_limit(bidding.lot, 0)
    limit = plan.auction.limits.get(bidding.lot)
    plan = plan.with_limit(bidding.lot, limit if limit and limit >= move.amount else None)
    return plan.with_auction_order(replace(plan.auction, bid=(bidding.lot, move.amount)))


def after_live_bid(position: Position, plan: P, move: Any) -> P:
    """A list of wishes passes on other lots, but its owner is asked again about one that they have bid on by hand."""
    if isinstance(move, Auction):
        lot, amount = move.lot, move.bid
    elif isinstance(move, Bid) and position.bidding:
        lot, amount = position.bidding.lot, move.amount
    else:
        return plan
    limit = plan.auction.limits.get(lot)
    is_covered = limit is not None and limit >= amount
    return plan if plan.auction.seen is None or is_covered else plan.with_limit(lot, None)


def withdraw(position: Position, plan: P) -> P:
    """The plan without its answer to the decision at hand, so that the player is asked."""
    if position.bidding:
        return plan.with_limit(position.bidding.lot, None)
    if position.phase == position.SIMULTANEOUS_PHASE:
        asking: dict[str, Any] = {position.SIMULTANEOUS_PHASE: "ask"}
        return replace(plan, **asking)
    return plan.without(position.phase)


def gives_away_an_order(position: Position, plan: Orders, does_nothing: bool) -> bool:
    """Whether a plan's move tells the others something that they could use, if they might then decide again.

    Doing nothing does not, unless a limit decided it. Nor does a move of the phase in which no choice limits another.
    """
    if position.phase == position.SIMULTANEOUS_PHASE:
        return False
    if position.bidding and plan.auction.limits.get(position.bidding.lot):
        return True
    return not does_nothing


def next_in_auction(position: Position, seat: Seat, order: AuctionOrder) -> str | None:
    """What a seat that is still in the auction phase could settle now."""
    if (bidding := position.bidding) is None:
        return None
    if bidding.leader == seat:
        can_go_higher = position.highest_bid(seat) != bidding.bid
        return "limit" if can_go_higher and bidding.lot not in order.limits else None
    is_out = seat not in bidding.rivals or order.limits.get(bidding.lot) == 0
    return "opening" if is_out and not (order.openings or order.declines) else None
