"""The robot's decisions as the limits and plans that a person could type, and its move for a seat out of time."""

from functools import partial

from engine.frozen import put, replace
from engine.plans.reading import with_limit
from engine.plants.storage import plus
from engine.powergrid.fuel import fuel_price
from engine.powergrid.moves import Buy, Move, write_move
from engine.powergrid.power import fuelled_capacity
from engine.powergrid.robot import cities, decide, fuel, plants
from engine.powergrid.robot.outlook import cash, growth
from engine.powergrid.rules import least_move
from engine.powergrid.shopping import for_own_cities
from engine.powergrid.state import Decision, View
from engine.types import Seat

PRICE_RISE = 1.5
"""How much dearer its fuel may get before the robot wants to be asked again."""


def cautious(view: View, seat: Seat) -> Move:
    """It spends only what the rules demand, or what it takes to power the cities already owned."""
    match view.decision:
        case Decision.DISCARD | Decision.POWER:
            return decide(view, seat)
        case Decision.BUY:
            return Buy(for_own_cities(view, seat, cash(view, seat)))
    return least_move(view)


def answer(view: View, seat: Seat) -> str:
    move = decide(view, seat)
    return with_limit(view, move, partial(plants.limit, view, seat)) or write_move(view, move)


def orders(view: View, seat: Seat, step: str | None) -> str:
    """Fuel and building are planned once it is known which plants they are for."""
    planned: list[str] = []
    if view.is_ahead(seat, "auction"):
        if step == "scrap":
            return f"scrap {plants.weakest(view, view.companies[seat].plants)}"
        if step == "opening":
            return "auction " + (
                " ".join(f"{plant} max {limit}" for plant, limit in _wanted(view, seat).items()) or "pass"
            )
        if step is not None or view.scrapping == seat:
            return ""
        planned, may_buy = _auction(view, seat)
        if may_buy:
            return "; ".join(planned)
    if view.is_ahead(seat, "fuel") and step in (None, "fuel"):
        order, view = _fuel(view, seat)
        planned.append(order)
    if view.is_ahead(seat, "build") and step in (None, "build"):
        planned += _building(view, seat)
    if view.is_ahead(seat, "power") and step is None:
        planned.append("power all")
    return "; ".join(planned)


def _wanted(view: View, seat: Seat) -> dict[int, int]:
    """The plants worth opening, best first, each with its limit for when the better ones are gone."""
    gains = plants.gains(view, seat, view.market)
    wanted = sorted((it for it in gains if gains[it] > 0 or view.round == 1), key=gains.__getitem__, reverse=True)
    return {plant: max(plant, plants.limit(view, seat, plant, gone=wanted[:rank])) for rank, plant in enumerate(wanted)}


def _auction(view: View, seat: Seat) -> tuple[list[str], bool]:
    """A limit on every plant in sight, but no second choice to open: a card drawn later may beat that."""
    wanted = _wanted(view, seat)
    limits, planned = dict.fromkeys(view.market, 0) | wanted, []
    if favourite := next((plant for plant in wanted if plant in view.offer), None):
        better = list(wanted)[: list(wanted).index(favourite)]  # still in the future row
        planned.append(f"auction {' '.join(map(str, [*better, favourite]))}")
    elif not wanted or (view.turn == seat and not view.bidding):
        planned.append("auction pass")
    planned += [f"limit {' '.join(f'{plant} {limit}' for plant, limit in limits.items())}"] * bool(limits)
    owned = view.companies[seat].plants
    if len(owned) == view.setup.limits.plant_limit:
        planned.append(f"scrap {plants.weakest(view, owned)}")
    return planned, bool(wanted) or bool(view.bidding and view.bidding.leader == seat)


def _fuel(view: View, seat: Seat) -> tuple[str, View]:
    """The order, and the view as it would be afterwards."""
    move, company = fuel.buy(view, seat), view.companies[seat]
    price = fuel_price(view.fuel_market, move.fuel)
    companies = put(view.companies, seat, replace(company, fuel=plus(company.fuel, move.fuel)))
    after = replace(view, companies=companies, cash=put(view.cash, seat, cash(view, seat) - price))
    return write_move(view, move) + (f" max {int(price * PRICE_RISE) + 4}" if price else ""), after


def _building(view: View, seat: Seat) -> list[str]:
    """The first city, and a turn in which it could end the game, are decided live."""
    company = view.companies[seat]
    could_end = len(company.cities) + len(growth(view, seat, cash(view, seat))) >= view.setup.end_cities
    if not company.cities or could_end or (view.decision is Decision.BUILD and view.turn == seat):
        return []
    count = max(len(cities.build(view, seat).cities), fuelled_capacity(company) - len(company.cities))
    return [f"build at most {count} cheapest" if count > 0 else "build nothing"]
