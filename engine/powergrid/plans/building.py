"""An order to build in Power Grid: reading it, and choosing its cities. Plans, moves and `/cost` share this."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, product

from engine.notation.words import Words, cut, numbers, read_number, without, word_set
from engine.plans.budgets import check_limits, read_budget
from engine.plans.orders import Budget, OverBudget
from engine.plans.reading import FILLERS, WORDS_FOR_NOTHING
from engine.powergrid.city_names import JUMP, read_cities, with_names_joined
from engine.powergrid.plans.orders import BuildOrder, NeedsFirstCity, TooFewCities
from engine.powergrid.queries.cheapest_cities import cheapest_cities, most_cities
from engine.powergrid.queries.city_prices import Quote, cheapest_quote
from engine.powergrid.queries.city_slots import lowest_slot_price
from engine.powergrid.queries.plant_runs import causes_blackout, fuelled_capacity
from engine.powergrid.refusals import OneJump
from engine.powergrid.state import Position
from engine.refusals import Illegal, Malformed
from engine.types import Seat

MOST_COMBINATIONS = 256
"""How many combinations of fallbacks are tried, in order of preference."""

_AROUND_COUNT = FILLERS | word_set("cheapest city cities most or fewer x and")
_BEFORE_FALLBACK = word_set("or else")


def read_build_order(position: Position, seat: Seat, verb: str, words: Words) -> BuildOrder:
    words = with_names_joined(position.rules, words)
    if "powered" in words or "power" in words:
        return _read_powered(verb, words)
    words, budget = read_budget(verb, words)
    if words in WORDS_FOR_NOTHING:
        return BuildOrder()
    if not is_count(words):
        before, after = cut(words, JUMP)
        if after and not JUMP.isdisjoint(after):
            raise OneJump
        jump = None if after is None else read_cities(position, seat, cut(after, _BEFORE_FALLBACK)[0])[0]
        return BuildOrder(_read_wishes(position, seat, before + (after or [])), budget=budget, jump=jump)
    counts = numbers(verb, without(words, _AROUND_COUNT)) or [1]
    if len(counts) > 1:
        raise Malformed(verb)
    if not position.companies[seat].cities:
        raise NeedsFirstCity
    or_fewer = "most" in words or "fewer" in words
    return BuildOrder(cheapest=min(counts[0], position.rules.city_limit), or_fewer=or_fewer, budget=budget)


def _read_powered(verb: str, words: Words) -> BuildOrder:
    """Read `powered keep 20`, perhaps followed by `extra 2 keep 45`."""
    words, extras = cut(words, word_set("extra plus +"))
    words, budget = read_budget(verb, words)
    if unread := without(words, _AROUND_COUNT | word_set("powered power what that i can")):
        raise Malformed(verb, unread[0])
    if extras is None:
        return BuildOrder(budget=budget, as_powered=True)
    extras, extra_budget = read_budget(verb, extras)
    counts = numbers(verb, without(extras, _AROUND_COUNT | {"more"}))
    if len(counts) != 1 or extra_budget.most is not None:
        raise Malformed(verb)
    return BuildOrder(budget=budget, as_powered=True, extra=counts[0], extra_keep=extra_budget.keep)


def is_count(words: Words) -> bool:
    """Whether the words ask for so many cities, as `cheapest 2` and `at most 3` do."""
    figures = without(words, _AROUND_COUNT)
    return "cheapest" in words or (len(figures) == 1 and read_number(figures[0]) is not None)


def _read_wishes(position: Position, seat: Seat, words: Words) -> tuple[tuple[str, ...], ...]:
    """`Essen or Kassel, Münster` is two wishes: the city after an `or` is a fallback for the city before it."""
    named, rest = cut(words, _BEFORE_FALLBACK)
    wishes: list[tuple[str, ...]] = [(city,) for city in read_cities(position, seat, named)]
    while rest is not None:
        named, rest = cut(rest, _BEFORE_FALLBACK)
        fallback, *others = read_cities(position, seat, named)
        wishes[-1] += (fallback,)
        wishes += [(city,) for city in others]
    return tuple(wishes)


def quote_for(position: Position, seat: Seat, order: BuildOrder) -> Quote:
    """The order's first choice that fits the seat's cash and its budget. If none does, its first legal choice."""
    if order.as_powered:
        return _powered(position, seat, order)
    if order.cheapest:
        return _cheapest(position, seat, order)
    too_dear = []
    for cities in _combinations(order):
        try:
            bill = _quote(position, seat, order, cities)
        except Illegal:
            continue
        if _fits(position, seat, order, bill):
            return bill
        too_dear.append(bill)
    return too_dear[0] if too_dear else _quote(position, seat, order, next(_combinations(order)))


def _quote(position: Position, seat: Seat, order: BuildOrder, cities: tuple[str, ...]) -> Quote:
    return cheapest_quote(position, seat, cities, order.jump if order.jump in cities else None)


def _combinations(order: BuildOrder) -> Iterator[tuple[str, ...]]:
    return islice(product(*order.wishes), MOST_COMBINATIONS)


def _powered(position: Position, seat: Seat, order: BuildOrder) -> Quote:
    unused = max(0, fuelled_capacity(position, seat) - len(position.companies[seat].cities))
    powered = _cheapest(position, seat, BuildOrder(cheapest=unused, or_fewer=True, budget=order.budget))
    beyond_capacity = max(0, len(position.companies[seat].cities) - position.capacity(seat))
    budget = Budget(order.budget.most, max(order.budget.keep, order.extra_keep))
    count = unused + max(0, order.extra - beyond_capacity)
    with_extra = _cheapest(position, seat, BuildOrder(cheapest=count, or_fewer=True, budget=budget))
    if len(with_extra.cities) <= len(powered.cities) or causes_blackout(position, seat, with_extra.cities):
        return powered
    return with_extra


def _cheapest(position: Position, seat: Seat, order: BuildOrder) -> Quote:
    if not position.companies[seat].cities:
        raise NeedsFirstCity
    most = min(order.cheapest, most_cities(position, seat))
    if not order.or_fewer:
        if most < order.cheapest:
            raise TooFewCities(order.cheapest, most)
        return cheapest_cities(position, seat, most)

    def is_too_dear(count: int) -> bool:
        return not _fits(position, seat, order, cheapest_cities(position, seat, count))

    if (cash := position.cash[seat]) is not None:
        most = min(most, cash // lowest_slot_price(position.rules))
    # More cities always cost more, so the counts that fit come first.
    return cheapest_cities(position, seat, bisect_left(range(1, most + 1), True, key=is_too_dear))


def _fits(position: Position, seat: Seat, order: BuildOrder, bill: Quote) -> bool:
    cash = position.cash[seat]
    try:
        check_limits(cash, bill.total, order.budget)
    except OverBudget:
        return False
    return cash is None or bill.total <= cash
