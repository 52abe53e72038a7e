"""The points at which a special rule can change Power Grid. `composing.py` puts the usual rule at each.

Special rules amend them in the order in which the edition's file and then the map's lists them. A rule that adds to a
hook calls the one before it, and a rule that replaces a hook discards what came before.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias, TypeVar

from engine.plants.storage import FuelCounts
from engine.powergrid.events import News
from engine.powergrid.refusals import CityBarred
from engine.powergrid.stalls import Markets
from engine.refusals import Illegal
from engine.types import Json, Seat

if TYPE_CHECKING:
    from engine.powergrid.ruleset import Rules
    from engine.powergrid.state import Position, State

Change: TypeAlias = Callable[["State", News], "State"]
"""Something that happens without a decision. It adds its events to the news."""
Network: TypeAlias = tuple[str, ...]
"""A company's cities, with any that it is about to build."""


P = TypeVar("P", bound="Position")


class TakeFuel(Protocol):
    def __call__(self, position: P, basket: FuelCounts, market: int, /) -> P:
        """The position with a basket gone from the market that has this index."""


@dataclass(frozen=True)
class Bar:
    """Cities that a company may not build next, and the refusal that says why."""

    cities: frozenset[str]
    refusal: type[CityBarred]


class SecondNetwork(NamedTuple):
    """The cities in which a company could start a second network, paying for no route."""

    cities: frozenset[str]
    is_forced: bool
    """Whether its second city starts one in any case."""


def no_change(state: State, news: News) -> State:
    return state


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Hooks:
    set_up: Change = no_change
    after_move: Change = no_change
    begin_due_step: Change
    """Begins a Step that a card has announced, as a phase ends."""
    recorded: Callable[[Position], Json] = lambda position: {}
    """The keys that a position gains in a record."""

    # The plant market
    offer: Callable[[Position], tuple[int, ...]]
    draw: Change
    """Draws one card."""
    draw_step3: Change
    """What follows when that is the Step 3 card."""
    settle: Change
    """Replaces the plants that may not stay in the market, after a draw or a build."""
    renew_for_step2: Change
    renew_market: Change
    """Ends a round."""

    # The auction
    open_auction: Change = no_change
    barred_plant: Callable[[Position, Seat, int], Illegal | None] = lambda position, seat, plant: None
    after_decline: Change = no_change
    after_taking: Callable[[State, int, News], State]
    """What follows when this plant has gone from the market to an owner."""
    close_auction: Change

    # Fuel
    fuel_markets: Callable[[Position, Seat | None], Markets]
    """What is on sale, to this seat or to anyone."""
    take_fuel: TakeFuel
    after_burning: Callable[[State, FuelCounts], State] = lambda state, burnt: state
    refills: Callable[[Position], tuple[FuelCounts, ...]]
    """What each market would gain now."""
    put_fuel: Callable[[State, tuple[FuelCounts, ...]], State]
    """Puts those refills on the markets."""

    # Building
    barred_cities: Callable[[Position, Seat, Network], tuple[Bar, ...]] = lambda position, seat, network: ()
    route_costs: Callable[[Rules, Network], Mapping[str, int]]
    """What it costs to reach each city in play, in the order of `Rules.cities`."""
    second_network: Callable[[Position, Seat], SecondNetwork | None] = lambda position, seat: None
    is_step2_due: Callable[[Position], bool]

    # Power
    open_power: Change = no_change
    income_lost: Callable[[Position, Seat], int] = lambda position, seat: 0
    close_power: Change = no_change
    """What follows once everyone has powered, and takes the place of powering in the last round."""
