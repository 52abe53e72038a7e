"""Fuel in what may be Power Grid's last round, when leaving a rival short can win the game."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, cast

from engine.frozen import replace
from engine.powergrid.components import FUELS
from engine.powergrid.fuel import buyable
from engine.powergrid.moves import Buy
from engine.powergrid.queries.fuel_prices import basket_price, markets, sale_of
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.robot.ending import Finish, building_totals, last_income, may_be_last_round
from engine.powergrid.robot.outlook import cash
from engine.powergrid.shopping import buying, fits, purchases
from engine.powergrid.state import Position, State
from engine.types import Seat

BASKETS = 6
"""How many of the purchases that change the finish are worth trying."""


class _Prospect(NamedTuple):
    """The best that a seat could do if the round were the last."""

    finish: Finish
    ending: Finish | None
    """Its best finish if it had to end the game itself, or `None` if it cannot."""


class _Effect(NamedTuple):
    """What a purchase does to the finish. A better effect compares as greater."""

    wins: bool
    survives: bool
    lead: int
    powered: int


def deciding_baskets(position: Position, seat: Seat) -> list[Buy]:
    """The cheapest purchase for each effect that fuel can have on the finish, the best effects first.

    Every basket is looked at. Each seat is taken to build on the map as it is now.
    """
    if not may_be_last_round(position):
        return []
    if position.rules.buys_one_token:  # a drain then takes several turns: see `expected_moves.py`
        return list(_all_purchases(position, seat, most_of_each=1))
    totals = {other: building_totals(position, other) for other in position.order}
    cheapest: dict[_Effect, Buy] = {}
    for move in sorted(_all_purchases(position, seat), key=lambda it: basket_price(position, seat, it.fuel, it.market)):
        after = after_buying(position, seat, move)
        own = _prospect(after, seat, totals[seat])
        rivals = [_prospect(after, rival, totals[rival]) for rival in position.order if rival != seat]
        best_rival = max(rival.finish for rival in rivals)
        effect = _Effect(
            wins=own.ending is not None and own.ending > best_rival,
            survives=all(rival.ending is None or rival.ending <= own.finish for rival in rivals),
            lead=own.finish.powered - best_rival.powered,
            powered=own.finish.powered,
        )
        cheapest.setdefault(effect, move)
    return [cheapest[effect] for effect in sorted(cheapest, reverse=True)[:BASKETS]]


def after_buying(position: Position, seat: Seat, move: Buy) -> Position:
    """The position that the next buyer meets. The Trust may take its fuel in between, which needs nothing hidden."""
    price, market = sale_of(position, seat, move.fuel, move.market)
    after = position.rules.take_fuel(position.with_more_fuel(seat, move.fuel), move.fuel, market)
    after = replace(after, cash=after.cash_after(seat, price)).next_turn()
    return position.rules.after_move(cast(State, after), [])


def _all_purchases(position: Position, seat: Seat, most_of_each: int | None = None) -> Iterator[Buy]:
    for market in range(len(markets(position, seat))):
        on_sale = buyable(position, seat, market)
        for basket in product(*(range(len(on_sale.get(fuel, ())[:most_of_each]) + 1) for fuel in FUELS)):
            if fits(position, seat, basket, position.own_cash(seat), market):
                yield buying(position, seat, basket, market)


def _prospect(position: Position, seat: Seat, totals: list[int]) -> _Prospect:
    money, owned = cash(position, seat), len(position.companies[seat].cities)
    if seat in position.waiting:
        fuel = [(purchase.capacity, money - purchase.price) for purchase in purchases(position, seat, money)]
    else:
        fuel = [(fuelled_capacity(position, seat), money)]
    mining = last_income(position, seat)
    finishes = [
        Finish(min(capacity, cities), left - total + mining, cities)
        for capacity, left in fuel
        for cities, total in enumerate(totals, owned)
        if total <= left
    ]
    end = position.rules.end_cities
    return _Prospect(max(finishes), max((finish for finish in finishes if finish.cities >= end), default=None))
