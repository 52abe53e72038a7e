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
    rules = position.rules
    return Slots(rules.slot_prices[city], position.houses.get(city, ()), rules.open_slots[city][position.step - 1])


def next_slot_prices(position: Position) -> tuple[int | None, ...]:
    """The `next_price` of every city at once, in the order of `rules.cities`. Robots ask for this very often."""
    return _next_slot_prices(position.rules, position.step, tuple(position.houses), tuple(position.houses.values()))


@lru_cache(maxsize=256)
def _next_slot_prices(
    rules: Rules, step: int, cities: tuple[str, ...], holders: tuple[tuple[Seat, ...], ...]
) -> tuple[int | None, ...]:
    prices = dict(_first_slot_prices(rules, step))
    for city, held in zip(cities, map(len, holders), strict=True):
        if city in prices:
            prices[city] = rules.slot_prices[city][held] if held < rules.open_slots[city][step - 1] else None
    return tuple(prices.values())


@cache
def _first_slot_prices(rules: Rules, step: int) -> dict[str, int | None]:
    return {city: rules.slot_prices[city][0] if rules.open_slots[city][step - 1] else None for city in rules.cities}


@cache
def lowest_slot_price(rules: Rules) -> int:
    """No city costs less than this. A slot that is free lies at the end of a dearer connection."""
    return min(price for prices in rules.slot_prices.values() for price in prices if price)


def usual_slot_prices(rules: Rules) -> tuple[int, ...]:
    """The slots that most cities have."""
    return mode(rules.slot_prices.values())
