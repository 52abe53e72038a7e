"""What a plan holds, and why one may stop."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from engine.frozen import replace
from engine.game import Seat
from engine.powergrid.events import Event, Sold
from engine.powergrid.fuel import buyable
from engine.powergrid.moves import Bid, Move, Pass, Power
from engine.powergrid.state import Decision, Phase, Position
from engine.refusals import Illegal
from engine.storage import Stock

Step: TypeAlias = Literal["auction", "fuel", "build", "power"]
STEPS: tuple[Step, ...] = ("auction", "fuel", "build", "power")


@dataclass(frozen=True)
class Budget:
    most: int | None = None
    keep: int = 0


@dataclass(frozen=True)
class AuctionOrder:
    openings: tuple[int, ...] = ()
    """The plants to open, best first."""
    declines: bool = False
    """Whether to pass when none of them can be opened."""
    limits: Mapping[int, int | None] = field(default_factory=dict)
    """By plant. 0 passes, and `None` asks."""
    passes_rest: bool = False
    """Whether to pass on plants that have no limit."""
    bid: tuple[int, int] | None = None
    """A plant, and the plain bid that waits for its turn."""
    scrap: int | None = None


@dataclass(frozen=True)
class FuelOrder:
    basket: Stock | None
    """`None` for enough to run every plant."""
    budget: Budget = Budget()


@dataclass(frozen=True)
class BuildOrder:
    wishes: tuple[tuple[str, ...], ...] = ()
    """One city of each: the first, or a fallback."""
    cheapest: int = 0
    or_fewer: bool = False
    budget: Budget = Budget()


@dataclass(frozen=True)
class Plan:
    round: int
    auction: AuctionOrder = field(default_factory=AuctionOrder)
    fuel: FuelOrder | None = None
    build: BuildOrder | None = None
    power: Power | Literal["most", "ask"] | None = None

    def in_auction(self, order: AuctionOrder) -> "Plan":
        return replace(self, auction=order)

    def with_limit(self, plant: int, limit: int | None) -> "Plan":
        return self.in_auction(replace(self.auction, limits={**self.auction.limits, plant: limit}, bid=None))

    def without(self, step: Step) -> "Plan":
        return replace(self, **{step: getattr(Plan(self.round), step)})

    def covers(self, step: Step) -> bool:
        return self != self.without(step)


class StepOver(Illegal):
    step: Step


class NoSuchPlant(Illegal):
    plant: int


class NoOpening(Illegal):
    plants: tuple[int, ...]


class OverBudget(Illegal):
    price: int
    budget: Budget


class CannotFuelAll(Illegal):
    pass


class NeedsFirstCity(Illegal):
    pass


class TooFewCities(Illegal):
    wanted: int
    open: int


class WouldLose(Illegal):
    pass


def current(position: Position, plan: Plan | None) -> Plan:
    return plan if plan and plan.round == position.round else Plan(position.round)


def is_ahead(position: Position, seat: Seat, step: Step) -> bool:
    """Whether the seat has yet to finish this step of the round."""
    if position.phase is Phase.OVER:
        return False
    if step == position.phase.value:
        return seat in position.waiting or seat == position.scrapping
    return STEPS.index(step) > STEPS.index(position.phase.value)


def next_step(position: Position, seat: Seat, plan: Plan) -> str | None:
    """Powering is left out: it is mostly automatic, and otherwise asked of everyone at once."""
    ring, order = position.ring, plan.auction
    if not is_ahead(position, seat, "auction"):
        steps = STEPS[1 if buyable(position, seat) else 2 : 3]
        return next((step for step in steps if is_ahead(position, seat, step) and not plan.covers(step)), None)
    if ring is None:
        return None
    if ring.leader == seat and ring.lot not in order.limits:
        return "limit"
    if ring.leader != seat and (seat not in ring.rivals or order.limits.get(ring.lot) == 0):
        return None if order.openings or order.declines else "opening"
    is_full = len(position.companies[seat].plants) == position.setup.limits.plant_limit
    return "scrap" if is_full and order.scrap is None else None


def winner(event: Event) -> Seat | None:
    return event.seat if isinstance(event, Sold) else None


def hold(position: Position, plan: Plan, move: Move) -> Plan:
    match move:
        case Pass() if position.ring:
            return plan.with_limit(position.ring.lot, 0)
        case Bid(amount) if position.ring:
            asking = plan.with_limit(position.ring.lot, None)
            return asking.in_auction(replace(asking.auction, bid=(position.ring.lot, amount)))
    assert isinstance(move, Power)
    return replace(plan, power=move)


def withdraw(position: Position, plan: Plan) -> Plan:
    match position.decision:
        case Decision.BID if position.ring:
            return plan.with_limit(position.ring.lot, None)
        case Decision.AUCTION | Decision.DISCARD:
            return plan.without("auction")
        case Decision.BUY:
            return plan.without("fuel")
        case Decision.BUILD:
            return plan.without("build")
    return replace(plan, power="ask")
