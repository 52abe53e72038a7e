"""The Power Grid robot's decisions as the limits and plans that a person could type."""

from functools import partial

from engine.frozen import put, replace
from engine.plans.reading import with_limit
from engine.powergrid.making_moves import least_move
from engine.powergrid.moves import Buy, Move, write_move
from engine.powergrid.queries.fuel_prices import fuel_price, stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.robot import cities, decide, fuel, plants
from engine.powergrid.robot.outlook import cash, growth
from engine.powergrid.shopping import for_own_cities
from engine.powergrid.state import Decision, View
from engine.types import Seat

PRICE_FACTOR, PRICE_MARGIN = 1.5, 4
"""Its fuel may rise to the factor times its price, plus the margin, before the robot wants to be asked again."""


def cautious(view: View, seat: Seat) -> Move:
    """The move for a seat out of time. It spends only what the rules demand, or what powers the cities it owns."""
    match view.decision:
        case Decision.DISCARD | Decision.POWER:
            return decide(view, seat)
        case Decision.BUY:
            return Buy(for_own_cities(view, seat, cash(view, seat)).basket)
    return least_move(view)


def answer(view: View, seat: Seat) -> str:
    """The robot's move as it would be typed, with its limit in an auction."""
    move = decide(view, seat)
    return with_limit(view, move, partial(plants.limit, view, seat)) or write_move(view, move)


def orders(view: View, seat: Seat, part: str | None) -> str:
    """The orders for one part of the round, or for all that can be planned yet, as they would be typed."""
    planned: list[str] = []
    if view.is_ahead(seat, "auction"):
        if part == "scrap":
            return _scrap_order(view, seat)
        if part == "opening":
            openings = " ".join(f"{plant} max {limit}" for plant, limit in _wanted(view, seat).items())
            return f"auction {openings or 'pass'}"
        if part is not None or view.scrapping == seat:
            return ""
        wanted = _wanted(view, seat)
        planned = _auction_orders(view, seat, wanted)
        is_leading = view.bidding is not None and view.bidding.leader == seat
        if wanted or is_leading:
            # Fuel and building are planned once it is known which plants they are for.
            return "; ".join(planned)
    if view.is_ahead(seat, "fuel") and part in (None, "fuel"):
        order, view = _fuel_order(view, seat)
        planned.append(order)
    if view.is_ahead(seat, "build") and part in (None, "build"):
        planned += _building_orders(view, seat)
    if view.is_ahead(seat, "power") and part is None:
        planned.append("power all")
    return "; ".join(planned)


def _wanted(view: View, seat: Seat) -> dict[int, int]:
    """The plants worth opening, best first, each with its limit for when the better ones are gone."""
    gains = plants.gains(view, seat, view.market)
    wanted = [plant for plant, gain in gains.items() if gain > 0 or view.must_open]
    wanted.sort(key=gains.__getitem__, reverse=True)
    return {
        plant: max(view.lowest_bid(plant), plants.limit(view, seat, plant, gone=wanted[:rank]))
        for rank, plant in enumerate(wanted)
    }


def _auction_orders(view: View, seat: Seat, wanted: dict[int, int]) -> list[str]:
    """A limit on every plant in sight, but no second choice to open: a card drawn later may beat that."""
    planned = []
    ranking = list(wanted)
    favourite = next((plant for plant in ranking if plant in view.offer), None)
    if favourite is not None:
        better_in_future_row = ranking[: ranking.index(favourite)]
        planned.append("auction " + " ".join(map(str, [*better_in_future_row, favourite])))
    elif not wanted or (view.turn == seat and not view.bidding):
        planned.append("auction pass")
    if limits := dict.fromkeys(view.market, 0) | wanted:
        planned.append("limit " + " ".join(f"{plant} {limit}" for plant, limit in limits.items()))
    if len(view.companies[seat].plants) == view.plant_limit:
        planned.append(_scrap_order(view, seat))
    return planned


def _scrap_order(view: View, seat: Seat) -> str:
    return f"scrap {plants.weakest(view, view.companies[seat].plants)}"


def _fuel_order(view: View, seat: Seat) -> tuple[str, View]:
    """The order, and the view as it would be afterwards."""
    move = fuel.buy(view, seat)
    price = fuel_price(stalls(view), move.fuel)
    order = write_move(view, move)
    if price:
        order += f" max {int(price * PRICE_FACTOR) + PRICE_MARGIN}"
    cash_after = put(view.cash, seat, cash(view, seat) - price)
    return order, replace(view.with_more_fuel(seat, move.fuel), cash=cash_after)


def _building_orders(view: View, seat: Seat) -> list[str]:
    """The first city, and a turn in which the seat could end the game, get no order: they are decided live."""
    owned = len(view.companies[seat].cities)
    could_end = owned + len(growth(view, seat, cash(view, seat))) >= milestones(view).end
    is_asked_now = view.decision is Decision.BUILD and view.turn == seat
    if not owned or could_end or is_asked_now:
        return []
    count = max(len(cities.build(view, seat).cities), fuelled_capacity(view, seat) - owned)
    return [f"build at most {count} cheapest" if count > 0 else "build nothing"]
