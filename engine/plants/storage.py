"""A company's fuel as one pool: room for each fuel, and room that two fuels share."""

from dataclasses import dataclass
from operator import add, sub
from typing import TypeAlias

FuelCounts: TypeAlias = tuple[int, ...]
"""An amount of each fuel, in the game's order of fuels."""


def plus(a: FuelCounts, b: FuelCounts) -> FuelCounts:
    return tuple(map(add, a, b))


def minus(a: FuelCounts, b: FuelCounts) -> FuelCounts:
    return tuple(map(sub, a, b))


@dataclass(frozen=True)
class Storage:
    own: FuelCounts
    shared: int
    hybrid_fuels: tuple[int, int]

    def room(self, stock: FuelCounts, fuel: int) -> int:
        """How much more of one fuel fits. Negative when there is too much of it."""
        room = self.own[fuel] - stock[fuel]
        if fuel in self.hybrid_fuels:
            other = sum(self.hybrid_fuels) - fuel
            room += max(0, self.shared - max(0, stock[other] - self.own[other]))
        return room

    def holds(self, stock: FuelCounts) -> bool:
        excess = minus(stock, self.own)
        shared = max(0, excess[self.hybrid_fuels[0]]) + max(0, excess[self.hybrid_fuels[1]])
        return shared <= self.shared and shared == sum([units for units in excess if units > 0])

    def losses(self, stock: FuelCounts) -> list[FuelCounts]:
        """Every way to give up no more than it takes for the rest to fit."""
        excess = [max(0, held - room) for held, room in zip(stock, self.own, strict=True)]
        first, second = self.hybrid_fuels
        kept = min(self.shared, excess[first] + excess[second])
        ways = []
        for of_first in range(max(0, kept - excess[second]), min(kept, excess[first]) + 1):
            loss = excess.copy()
            loss[first] -= of_first
            loss[second] -= kept - of_first
            ways.append(tuple(loss))
        return ways
