"""Finding the reason for a move in Power Grid. Those for building are in `building_reasoning.py`."""

from functools import partial

from engine.bidding import Auction, Bid, Pass
from engine.frozen import put
from engine.plants.auction import Discard
from engine.plants.reasoning import Fuelling, PlantReasoning, Purchase, denial, for_purchase, for_run
from engine.plants.reasons import BetterToCome, FuelsLess, KeepsCash, StocksUp
from engine.plants.running import Power
from engine.plants.storage import FuelCounts, beyond
from engine.powergrid import shopping
from engine.powergrid.components import FUELS, NO_FUEL
from engine.powergrid.moves import Build, Buy, Move, Place
from engine.powergrid.placing import trust_houses_to_place
from engine.powergrid.queries.fuel_prices import basket_price, markets, price_if_on_sale
from engine.powergrid.queries.plant_runs import checked_run, fuelled_capacity
from engine.powergrid.robot import ending, reasons
from engine.powergrid.robot.building_reasoning import for_building
from engine.powergrid.robot.last_fuel import after_buying
from engine.powergrid.robot.outlook import cash, growth
from engine.powergrid.state import Position, View
from engine.robots.reasons import ByTrialsAlone, Reason
from engine.types import Seat

SPARE_CAPACITY = 2
TELLING_RISE = 4
"""A rival's fuel must become so much dearer, for that to be the reason."""


def reason(view: View, seat: Seat, move: Move, other: Move) -> Reason:
    plants = PlantReasoning(view, seat, partial(_price_of, view, seat))
    match move, other:
        case Place(), _:
            return reasons.PoorCity() if trust_houses_to_place(view) else reasons.GoodStart()
        case Auction() | Bid() | Pass(), Auction() | Bid() | Pass():
            return _in_terms_of_cities(view, seat, plants.for_auction(move, other))
        case Discard(), Discard():
            return plants.for_discard(move, other)
        case Buy(), Buy():
            return _for_fuel(view, seat, move, other)
        case Build(), Build():
            return for_building(view, seat, move, other)
        case Power(), Power():
            run, other_run = checked_run(view, seat, move), checked_run(view, seat, other)
            return for_run(run.income, run.burnt, other_run.income, other_run.burnt)
    return ByTrialsAlone()


def _price_of(view: Position, seat: Seat, fuel: FuelCounts) -> int | None:
    prices = [price_if_on_sale(market, fuel) for market in markets(view, seat)]
    return min((price for price in prices if price is not None), default=None)


def _in_terms_of_cities(view: View, seat: Seat, found: Reason) -> Reason:
    """A plant is often passed up because it is cities that the seat lacks."""
    owned = len(view.companies[seat].cities)
    if isinstance(found, KeepsCash | BetterToCome) and owned and view.capacity(seat) >= owned + SPARE_CAPACITY:
        return reasons.HasSpareCapacity(view.capacity(seat), owned)
    if isinstance(found, KeepsCash) and owned and (count := len(growth(view, seat, found.price))):
        return reasons.CashBuysCities(found.plant, found.price, count)
    return found


def _for_fuel(view: View, seat: Seat, move: Buy, other: Buy) -> Reason:
    if move == other:
        return reasons.HasFuel(fuelled_capacity(view, seat))
    after, other_after = after_buying(view, seat, move), after_buying(view, seat, other)
    purchase = Purchase(move.fuel, basket_price(view, seat, move.fuel, move.market), fuelled_capacity(after, seat))
    other_price = basket_price(view, seat, other.fuel, other.market)
    other_purchase = Purchase(other.fuel, other_price, fuelled_capacity(other_after, seat))
    found = for_purchase(purchase, other_purchase)
    if purchase.output > other_purchase.output:
        return found
    if view.rules.buys_one_token and any(move.fuel):
        lacking = _largest(view, seat).basket
        if not any(beyond(move.fuel, lacking)):
            return reasons.StillLacks(lacking)
    needs = {rival: (_largest(after, rival), _largest(other_after, rival)) for rival in view.waiting[1:]}
    for rival, (need, other_need) in needs.items():
        left, other_left = Fuelling(need.plants, need.basket), Fuelling(other_need.plants, other_need.basket)
        if denied := denial(view, rival, left, other_left, partial(_price_of, after, rival)):
            return denied
    for rival, (need, other_need) in needs.items():
        if need.capacity == other_need.capacity and need.price >= other_need.price + TELLING_RISE:
            return reasons.RaisesPrice(rival, need.price, other_need.price)
    if isinstance(found, FuelsLess) and not _is_worth_saving(view, seat, purchase, other_purchase):
        return ByTrialsAlone()
    if not isinstance(found, StocksUp):
        return found
    return found if ending.may_be_last_round(view) else _with_shortage(view, found)


def _is_worth_saving(view: View, seat: Seat, smaller: Purchase, larger: Purchase) -> bool:
    """Whether the saving on a smaller purchase buys another city, or the larger one would power no more cities."""
    with_smaller, with_larger = (len(growth(view, seat, cash(view, seat) - it.price)) for it in (smaller, larger))
    return with_smaller > with_larger or len(view.companies[seat].cities) + with_larger <= smaller.output


def _largest(position: Position, seat: Seat) -> shopping.Purchase:
    """The cheapest purchase for the most capacity that the market can fuel."""
    return max(shopping.purchases(position, seat, None), key=lambda it: (it.capacity, -it.price))


def _with_shortage(view: View, stock: StocksUp) -> Reason:
    """The reason for a stock, if the table burns more of one of its fuels than comes back. Hybrids are left out."""
    burnt, _ = view.catalogue.consumption(tuple(plant for it in view.companies for plant in it.plants))
    refill = view.rules.refill(view.step)
    fuel = max((fuel for fuel in FUELS if stock.fuel[fuel]), key=lambda it: burnt[it] - refill[it])
    if view.rules.market_names or burnt[fuel] <= refill[fuel]:
        return stock
    return reasons.RunsShort(stock.fuel, stock.price, put(NO_FUEL, fuel, burnt[fuel]), refill[fuel])
