"""A Power Grid city's slots: who holds them, which is open next, and at what price."""

from functools import cache, lru_cache
from statistics import mode
from typing import NamedTuple

from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Position
from engine.types import Seat


class Slots(NamedTuple):
    """One city's slots, which are taken in order."""

    prices: tuple[int, ...]
    """The price of every slot, whether held, free or not yet open."""
    holders: tuple[Seat, ...]
    open_count: int
    """How many of the slots can be held in this Step."""

    @property
    def free_prices(self) -> tuple[int, ...]:
        """The prices of the slots that are open and not held."""
        return self.prices[len(self.holders) : self.open_count]

    @property
    def next_price(self) -> int | None:
        """The price of the slot that the next house takes, or `None` while the city is full."""
        free = self.free_prices
        return free[0] if free else None


def slots(position: Position, city: str) -> Slots:
    return _slots(position.rules.slot_prices[city], position.houses.get(city, ()), position.step)


def _slots(prices: tuple[int, ...], holders: tuple[Seat, ...], step: int) -> Slots:
    """Each Step opens one more slot."""
    return Slots(prices, holders, open_count=step)


def next_slot_prices(position: Position) -> tuple[int | None, ...]:
    """The `next_price` of every city at once, in the order of `rules.cities`. Robots ask for this very often."""
    return _next_slot_prices(position.rules, position.step, tuple(position.houses), tuple(position.houses.values()))


@lru_cache(maxsize=256)
def _next_slot_prices(
    rules: Rules, step: int, cities: tuple[str, ...], holders: tuple[tuple[Seat, ...], ...]
) -> tuple[int | None, ...]:
    houses = dict(zip(cities, holders, strict=True))
    return tuple([_next_price(rules.slot_prices[city], houses.get(city, ()), step) for city in rules.cities])


@cache
def _next_price(prices: tuple[int, ...], holders: tuple[Seat, ...], step: int) -> int | None:
    return _slots(prices, holders, step).next_price


@cache
def lowest_slot_price(rules: Rules) -> int:
    """No city costs less than this."""
    return min(map(min, rules.slot_prices.values()))


def usual_slot_prices(rules: Rules) -> tuple[int, ...]:
    """The slots that most cities have."""
    return mode(rules.slot_prices.values())
