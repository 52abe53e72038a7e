"""What fuel costs in Power Grid."""

from typing import NamedTuple

from engine.plants.storage import FuelCounts
from engine.powergrid.refusals import AboveLimit, NotSold, SoldOut
from engine.powergrid.stalls import Markets, Stalls
from engine.powergrid.state import Position
from engine.types import Seat

SOLD_OUT_PREMIUM = 2
"""How much more than the dearest space a token is thought to be worth when it is not on sale."""


class Sale(NamedTuple):
    price: int
    market: int


def markets(position: Position, seat: Seat | None = None) -> Markets:
    """Every fuel market, at the prices that this seat pays, or that anyone does."""
    return position.rules.fuel_markets(position, seat)


def stalls(position: Position, seat: Seat | None = None) -> Stalls:
    """The main fuel market, by which the worth of fuel is judged."""
    return position.rules.fuel_markets(position, seat)[0]


def sale_of(position: Position, seat: Seat, basket: FuelCounts, market: int | None = None) -> Sale:
    """What a seat pays for a basket: in the market named, or else in the cheapest that has it all."""
    on_sale = markets(position, seat)
    if market is None and len(on_sale) > 1:
        prices = [price_if_on_sale(stalls, basket) for stalls in on_sale]
        if sales := [Sale(price, index) for index, price in enumerate(prices) if price is not None]:
            return min(sales)
    return Sale(fuel_price(on_sale[market or 0], basket), market or 0)


def basket_price(position: Position, seat: Seat, basket: FuelCounts, market: int | None = None) -> int:
    return sale_of(position, seat, basket, market).price


def price_if_on_sale(market: Stalls, basket: FuelCounts) -> int | None:
    price = 0
    for fuel, wanted in enumerate(basket):
        if wanted:
            totals = market[fuel].totals
            if wanted >= len(totals):
                return None
            price += totals[wanted]
    return price


def fuel_price(market: Stalls, basket: FuelCounts) -> int:
    """What the basket costs. Refuses more than is on sale."""
    price = price_if_on_sale(market, basket)
    if price is not None:
        return price
    short = next(stall for stall in market if basket[stall.fuel] > len(stall.prices))
    if not short.spaces:
        raise NotSold(short.fuel)
    if short.held_back:
        raise AboveLimit(short.fuel, len(short.prices))
    raise SoldOut(short.fuel, basket[short.fuel], len(short.prices))


def replacement_price(market: Stalls, burnt: FuelCounts) -> int:
    """What it would cost to buy this fuel again. A token that is not on sale counts as dearer than any that is."""
    price = 0
    for fuel, amount in enumerate(burnt):
        if amount:
            stall = market[fuel]
            missing = amount - len(stall.prices)
            if missing > 0:
                price += stall.totals[-1] + missing * (stall.spaces[-1] + SOLD_OUT_PREMIUM)
            else:
                price += stall.totals[amount]
    return price


def export_price(position: Position) -> int:
    """What a mine earns for each unit: the price of the dearest empty space of the export market."""
    prices = position.rules.export_prices
    empty = prices[: len(prices) - position.markers.exported]
    return empty[-1] if empty else 0
