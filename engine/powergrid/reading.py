"""Reading Power Grid's moves as players type them."""

from collections.abc import Callable
from functools import partial

from engine.notation.reading import EVERYTHING, after_verb, read_bid, read_opening
from engine.notation.words import Words, by_word, numbers, without
from engine.plans.budgets import check_limits, spell_max
from engine.plans.orders import ANY_PRICE
from engine.plants.reading import read_discard, read_running
from engine.plants.running import Power
from engine.position import decision_of
from engine.powergrid.city_names import read_cities, with_names_joined, without_prices
from engine.powergrid.moves import Build, Buy, Move, Place, nothing
from engine.powergrid.plans.building import quote_for, read_build_order
from engine.powergrid.plans.fuel import read_order
from engine.powergrid.queries.fuel_prices import basket_price, replacement_price, stalls
from engine.powergrid.queries.plant_runs import best_net_run, least_fuel_run
from engine.powergrid.refusals import OneCity
from engine.powergrid.shopping import basket_for
from engine.powergrid.state import Decision, Position
from engine.refusals import Malformed
from engine.types import Seat

_VERBS = by_word(
    {
        Decision.AUCTION: "auction offer open take",
        Decision.BID: "bid raise",
        Decision.DISCARD: "discard scrap demolish",
        Decision.BUY: "buy purchase",
        Decision.BUILD: "build connect",
        Decision.POWER: "power run",
        Decision.PLACE: "place",
    }
)
_VERBS_WHILE_PLACING = _VERBS | {"build": Decision.PLACE}


def read_move(position: Position, seat: Seat, text: str) -> Move:
    asked = decision_of(position, seat)
    if asked in (Decision.BUY, Decision.BUILD, Decision.PLACE):
        text = spell_max(without_prices(position.rules, text))
    words = after_verb(text, _VERBS_WHILE_PLACING if asked is Decision.PLACE else _VERBS, asked)
    return nothing(asked) if words is None else _READERS[asked](position, seat, words)


def _buy(position: Position, seat: Seat, words: Words) -> Move:
    if words == ["fuel"]:  # the bot's own "/buy fuel" invites this, and it names nothing
        raise Malformed("buy")
    order = read_order(position, "buy", without(words, frozenset({"only"})))
    basket = basket_for(position, seat, order)
    if order.budget != ANY_PRICE:
        check_limits(position.cash[seat], basket_price(position, seat, basket, order.market), order.budget)
    return Buy(basket, order.market)


def _build(position: Position, seat: Seat, words: Words) -> Move:
    """Cities that are simply listed keep their order, which a record's prices depend on."""
    order = read_build_order(position, seat, "build", words)
    if order.is_plain_list:
        return Build(tuple(city for (city,) in order.wishes), order.jump)
    bill = quote_for(position, seat, order)
    check_limits(position.cash[seat], bill.total, order.budget)
    return bill.move


def _place(position: Position, seat: Seat, words: Words) -> Move:
    cities = read_cities(position, seat, with_names_joined(position.rules, words))
    if len(cities) != 1:
        raise OneCity
    return Place(cities[0])


def read_power(position: Position, seat: Seat, words: Words) -> Power:
    def best(head: Words) -> tuple[int, ...] | None:
        if head == ["net"]:
            return best_net_run(position, seat).move.plants
        if not without(head, EVERYTHING | {"cities"}):
            return least_fuel_run(position, seat).move.plants
        if len(head) == 2 and head[1] in ("city", "cities"):
            [cities] = numbers("power", head[:1])
            return least_fuel_run(position, seat, cities).move.plants
        return None

    return read_running(position, seat, words, best, partial(replacement_price, stalls(position)))


_READERS: dict[Decision, Callable[[Position, Seat, Words], Move]] = {
    Decision.AUCTION: read_opening,
    Decision.BID: read_bid,
    Decision.DISCARD: read_discard,
    Decision.BUY: _buy,
    Decision.BUILD: _build,
    Decision.POWER: read_power,
    Decision.PLACE: _place,
}
