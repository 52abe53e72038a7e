"""The Power Grid robot's decisions as the limits and plans that a person could type."""

from collections.abc import Collection
from functools import partial

from engine.plans.reading import with_limit
from engine.plans.wishes import wishes_as_orders
from engine.powergrid.making_moves import least_move
from engine.powergrid.moves import Buy, Move, write_move
from engine.powergrid.queries.fuel_prices import basket_price
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.robot import cities, decide, fuel, plants
from engine.powergrid.robot.outlook import cash, growth
from engine.powergrid.shopping import buying, for_own_cities
from engine.powergrid.state import Decision, View
from engine.types import Seat

PRICE_FACTOR = 1.5
PRICE_MARGIN = 4
"""Fuel may rise to the factor times its price, plus the margin, before the robot wants to be asked again."""
FAR_SMALLER = 2
"""A new plant that powers so many cities fewer than one that is wanted is not worth another look."""


def cautious(view: View, seat: Seat) -> Move:
    """The move for a seat out of time. It spends only what the rules demand, or what powers the cities it owns."""
    match view.decision:
        case Decision.PLACE | Decision.DISCARD | Decision.POWER:
            return decide(view, seat)
        case Decision.BUY:
            return buying(view, seat, for_own_cities(view, seat, cash(view, seat)).basket)
    return least_move(view)


def answer(view: View, seat: Seat) -> str:
    """The robot's move as it would be typed, with its limit in an auction."""
    move = decide(view, seat)
    return with_limit(view, move, partial(plants.limit, view, seat)) or write_move(view, move)


def advice(view: View, seat: Seat) -> dict[str, list[str]]:
    if not view.is_ahead(seat, "auction") or view.scrapping == seat:
        return {}
    wanted = _wanted(view, seat)
    return {"auction": [*wishes_as_orders(view, seat, wanted), f"ask above {_too_small(view, seat, wanted)}"]}


def _too_small(view: View, seat: Seat, wanted: Collection[int]) -> int:
    """The capacity up to which a new plant is not worth another look: it adds little, or far less than those wanted."""
    owned = sorted(map(view.output_of, view.companies[seat].plants))
    adds_little = owned[0] + 1 if len(owned) >= view.plant_limit else max(owned, default=0)
    largest_wanted = max((view.output_of(plant) for plant in wanted if plant in view.offer), default=0)
    return max(adds_little, largest_wanted - FAR_SMALLER)


def orders(view: View, seat: Seat, part: str) -> str:
    """The order for one part of the round, as it would be typed."""
    match part:
        case "scrap":
            return f"scrap {plants.weakest(view, view.companies[seat].plants)}"
        case "opening":
            openings = " ".join(f"{plant} max {limit}" for plant, limit in _wanted(view, seat).items())
            return f"auction {openings or 'pass'}"
        case "fuel":
            return _fuel_order(view, seat)
        case "build":
            return _building_order(view, seat)
    return ""


def _wanted(view: View, seat: Seat) -> dict[int, int]:
    """The plants worth opening, best first, each with its limit for when the better ones are gone."""
    gains = plants.gains(view, seat, view.market)
    wanted = [plant for plant, gain in gains.items() if gain > 0 or view.must_open]
    wanted.sort(key=gains.__getitem__, reverse=True)
    return {
        plant: max(view.lowest_bid(plant), plants.limit(view, seat, plant, gone=wanted[:rank]))
        for rank, plant in enumerate(wanted)
    }


def _fuel_order(view: View, seat: Seat) -> str:
    move = Buy(fuel.wanted(view, seat))
    price = basket_price(view, seat, move.fuel)
    order = write_move(view, move)
    return f"{order} max {int(price * PRICE_FACTOR) + PRICE_MARGIN}" if price else order


def _building_order(view: View, seat: Seat) -> str:
    """The first city, and a turn in which the seat could end the game, get no order: they are decided live."""
    owned = len(view.companies[seat].cities)
    could_end = owned + len(growth(view, seat, cash(view, seat))) >= milestones(view).end
    if not owned or could_end:
        return ""
    count = max(len(cities.build(view, seat).cities), fuelled_capacity(view, seat) - owned)
    return f"build at most {count} cheapest" if count > 0 else "build nothing"
