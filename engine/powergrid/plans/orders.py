"""What a Power Grid plan holds, and why one may stop."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from engine.plans.orders import ANY_PRICE, AuctionOrder, Budget, Caveats, Orders
from engine.plants.orders import FuelOrder, next_to_plan_in_auction
from engine.plants.running import Power
from engine.powergrid.fuel import lowest_token_price
from engine.powergrid.plans.outlook import may_be_last_round, short_of_fuel, too_small_to_ask_about
from engine.powergrid.state import Decision, Position, View
from engine.refusals import Illegal
from engine.types import Seat


@dataclass(frozen=True)
class BuildOrder:
    wishes: tuple[tuple[str, ...], ...] = ()
    """One city is built of each wish: its first, or else a fallback."""
    cheapest: int = 0
    """How many of the cheapest cities to build, in place of wishes."""
    or_fewer: bool = False
    budget: Budget = ANY_PRICE
    as_powered: bool = False
    """Whether to build the cheapest cities that the plants have the fuel for, as far as the budget goes."""
    extra: int = 0
    extra_keep: int = 0
    """How many more cities to add to those, and the cash that they must leave."""
    jump: str | None = None
    """The city among the wishes that starts a second network."""

    @property
    def is_intent(self) -> bool:
        return self.as_powered and self.budget.most is None

    @property
    def is_plain_list(self) -> bool:
        """Whether it only names cities, with no fallback and no budget."""
        is_counted = self.cheapest or self.as_powered
        return not is_counted and self.budget == ANY_PRICE and all(len(wish) == 1 for wish in self.wishes)


class NeedsFirstCity(Illegal):
    pass


class TooFewCities(Illegal):
    wanted: int
    open: int


class WouldLose(Illegal):
    pass


@dataclass(frozen=True)
class Plan(Orders):
    fuel: FuelOrder | None = None
    build: BuildOrder | None = None
    power: Power | Literal["most", "net", "ask"] | None = None
    """`most` is the highest income, and `net` the highest less what the fuel burnt would cost to replace."""

    def too_small(self, view: View, seat: Seat) -> int:
        return too_small_to_ask_about(view, seat)

    def caveats(self, view: View, seat: Seat, later: Mapping[str, View]) -> Caveats:
        buying, building = later.get(Decision.BUY), later.get(Decision.BUILD)
        return Caveats(
            unfuelled=short_of_fuel(buying, seat, self.fuel.market if self.fuel else None) if buying else (),
            step=building.step if building and building.step != view.step else None,
            may_end=may_be_last_round(view),
        )


USUAL = Plan(
    round=0,
    auction=AuctionOrder(scrap="weakest"),
    fuel=FuelOrder(None, as_needed=True, spare_price=3),
    build=BuildOrder(as_powered=True, extra=2, extra_keep=45),
    power="most",
)


def next_to_plan(position: Position, seat: Seat, plan: Plan) -> str | None:
    """The next part of the round that lacks an order. Powering needs none: it is automatic, or asked of all at once."""
    if position.is_ahead(seat, "auction"):
        return next_to_plan_in_auction(position, seat, plan.auction)
    phases = ("fuel", "build") if lowest_token_price(position, seat) else ("build",)
    return next((phase for phase in phases if position.is_ahead(seat, phase) and not plan.covers(phase)), None)
