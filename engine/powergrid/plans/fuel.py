"""An order for fuel in Power Grid: reading it, and its next move. Plans, moves and `/cost` share this."""

from functools import cache

from engine.frozen import put, replace
from engine.notation.vocabulary import other_names
from engine.notation.words import Lexicon, Words, without, word_set
from engine.plans.orders import check_budget
from engine.plants.orders import FuelOrder, read_fuel_order
from engine.plants.storage import FuelCounts, beyond, plus
from engine.powergrid.components import NO_FUEL
from engine.powergrid.fuel import check_room
from engine.powergrid.moves import Buy
from engine.powergrid.queries.fuel_prices import basket_price
from engine.powergrid.refusals import OneMarket, WhichMarket
from engine.powergrid.shopping import basket_for, buying
from engine.powergrid.state import Position
from engine.types import Seat

_AROUND_MARKET = word_set("from in on with market")


def read_order(position: Position, verb: str, words: Words) -> FuelOrder:
    words, market = _without_market(position, words)
    return replace(read_fuel_order(position, verb, words), market=market)


def _without_market(position: Position, words: Words) -> tuple[Words, int | None]:
    """The words without `from north`, and the market that this names."""
    names = position.rules.market_names
    if not names:
        return words, None
    named, rest = set(), []
    while words:
        found, length = _market_lexicon(names).take(words)
        if found:
            named.update(found)
        else:
            rest.append(words[0])
        words = words[max(1, length) :]
    if len(named) > 1:
        raise OneMarket
    if "from" in rest and not named:
        raise WhichMarket
    market = names.index(named.pop()) if named else None
    return without(rest, _AROUND_MARKET), market


@cache
def _market_lexicon(names: tuple[str, ...]) -> Lexicon:
    return Lexicon({name: (name, *other_names(name.title())) for name in names})


def _bought_so_far(position: Position, seat: Seat) -> tuple[FuelCounts, int]:
    """What the seat has bought in this phase and paid for it, where a turn is for one token."""
    basket, spent = NO_FUEL, 0
    for token in position.markers.tokens_bought:
        if token.seat == seat:
            basket = put(basket, token.fuel, basket[token.fuel] + 1)
            spent += token.price
    return basket, spent


def for_whole_phase(position: Position, seat: Seat, order: FuelOrder) -> FuelOrder:
    """An order is typed for what is still to be bought, and kept with what the seat has bought already."""
    bought, spent = _bought_so_far(position, seat)
    basket = None if order.basket is None else plus(order.basket, bought)
    most = None if order.budget.most is None else order.budget.most + spent
    return replace(order, basket=basket, budget=replace(order.budget, most=most))


def rest_of(position: Position, seat: Seat, order: FuelOrder) -> FuelOrder:
    """What remains of an order for the whole phase, and of its budget."""
    bought, spent = _bought_so_far(position, seat)
    basket = None if order.basket is None else beyond(order.basket, bought)
    most = None if order.budget.most is None else max(0, order.budget.most - spent)
    return replace(order, basket=basket, budget=replace(order.budget, most=most))


def next_purchase(position: Position, seat: Seat, order: FuelOrder) -> Buy:
    """The move that an order makes now. Refuses an order that could not be finished at today's prices."""
    order = rest_of(position, seat, order)
    basket = basket_for(position, seat, order)
    check_budget(position.own_cash(seat), basket_price(position, seat, basket, order.market), order.budget)
    check_room(position, seat, basket)
    return buying(position, seat, basket, order.market)
