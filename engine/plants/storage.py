"""A company's fuel in Power Grid and its Card Game, as one pool: room for each fuel, and room that two share."""

from dataclasses import dataclass
from operator import add, sub
from typing import TypeAlias

FuelCounts: TypeAlias = tuple[int, ...]
"""An amount of each fuel, in the game's order of fuels."""


def plus(a: FuelCounts, b: FuelCounts) -> FuelCounts:
    return tuple(map(add, a, b))


def minus(a: FuelCounts, b: FuelCounts) -> FuelCounts:
    return tuple(map(sub, a, b))


def beyond(fuel: FuelCounts, other: FuelCounts) -> FuelCounts:
    """What one stock has that the other lacks."""
    return tuple(max(0, amount) for amount in minus(fuel, other))


@dataclass(frozen=True)
class Storage:
    own: FuelCounts
    """The room that only one fuel can use."""
    shared: int
    """The hybrids' room, which either of their fuels can use."""
    hybrid_fuels: tuple[int, int]

    def room(self, stock: FuelCounts, fuel: int) -> int:
        """How much more of one fuel fits. Negative when there is too much of it."""
        room = self.own[fuel] - stock[fuel]
        if fuel in self.hybrid_fuels:
            first, second = self.hybrid_fuels
            other = second if fuel == first else first
            taken_by_other = max(0, stock[other] - self.own[other])
            room += max(0, self.shared - taken_by_other)
        return room

    def holds(self, stock: FuelCounts) -> bool:
        for_hybrids = 0
        for fuel, room in enumerate(self.own):
            if stock[fuel] > room:
                if fuel not in self.hybrid_fuels:
                    return False
                for_hybrids += stock[fuel] - room
        return for_hybrids <= self.shared

    def losses(self, stock: FuelCounts) -> list[FuelCounts]:
        """Every way to give up no more than it takes for the rest to fit."""
        excess = beyond(stock, self.own)
        first, second = self.hybrid_fuels
        kept = min(self.shared, excess[first] + excess[second])
        ways = []
        for of_first in range(max(0, kept - excess[second]), min(kept, excess[first]) + 1):
            loss = list(excess)
            loss[first] -= of_first
            loss[second] -= kept - of_first
            ways.append(tuple(loss))
        return ways
