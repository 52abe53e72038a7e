"""The plants of Power Grid or its Card Game: what they burn, store and give."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from engine.plants.storage import FuelCounts, Storage, minus, plus

RUNS_STORED = 2
"""A plant stores the fuel for so many runs."""


class Plant(NamedTuple):
    number: int
    fuel: str
    """The plant's kind: one of the game's fuels, `hybrid`, or a kind that burns nothing."""
    amount: int
    output: int
    wasted: int = 0
    """How much of the amount does not count towards its storage."""
    mined: int = 0
    """What it sells each round, if it is a mine. A mine has no output."""


class Catalogue:
    """Plants are known by a key. It is the plant's number only in a game where numbers do not repeat."""

    def __init__(
        self,
        plants: Mapping[int, Plant],
        fuels: tuple[str, ...],
        hybrid_fuels: tuple[int, int],
        gives: Literal["cities", "income"],
    ) -> None:
        self.plants = plants
        self.fuels = fuels
        self.hybrid_fuels = hybrid_fuels
        self.gives = gives
        # Robots ask these very often. Each catalogue has its own caches, which go when it does.
        self.consumption = lru_cache(maxsize=4096)(self._consumption)
        self.storage = lru_cache(maxsize=4096)(self._storage)
        self.output = lru_cache(maxsize=4096)(self._output)
        self.lacks = lru_cache(maxsize=4096)(self._lacks)
        self.mixes = lru_cache(maxsize=4096)(self._mixes)
        self.most_output = lru_cache(maxsize=4096)(self._most_output)

    def with_plants(self, changed: Iterable[Plant]) -> "Catalogue":
        """This catalogue with other plants under these plants' numbers."""
        plants = {**self.plants, **{plant.number: plant for plant in changed}}
        return Catalogue(plants, self.fuels, self.hybrid_fuels, self.gives)

    def burns(self, plant: int) -> tuple[str, ...]:
        """The fuels that a plant can take, or else its kind."""
        kind = self.plants[plant].fuel
        return tuple(self.fuels[fuel] for fuel in self.hybrid_fuels) if kind == "hybrid" else (kind,)

    def kind(self, plant: int) -> str:
        """A plant's kind in words, such as `coal`, `gas or oil` or `eco`."""
        return " or ".join(self.burns(plant))

    def mined(self, mines: Iterable[int]) -> int:
        """The uranium that these mines sell in a round."""
        return sum(self.plants[mine].mined for mine in mines)

    def _output(self, plants: tuple[int, ...]) -> int:
        return sum(self.plants[plant].output for plant in plants)

    def _consumption(self, plants: tuple[int, ...]) -> tuple[FuelCounts, int]:
        """What one run of these plants burns: the named fuels, and the hybrids' share of either of theirs."""
        return self._by_fuel([(card.fuel, card.amount) for card in map(self.plants.__getitem__, plants)])

    def _by_fuel(self, amounts: list[tuple[str, int]]) -> tuple[FuelCounts, int]:
        """Amounts for kinds of plant, added up for each fuel and for the hybrids."""
        totals = dict.fromkeys((*self.fuels, "hybrid"), 0)
        for kind, amount in amounts:
            if amount:
                totals[kind] += amount
        *named, mixed = totals.values()
        return tuple(named), mixed

    def _storage(self, plants: tuple[int, ...], runs: int = RUNS_STORED) -> Storage:
        """The room that these plants have: the fuel for so many runs."""
        cards = map(self.plants.__getitem__, plants)
        own, shared = self._by_fuel([(card.fuel, runs * (card.amount - card.wasted)) for card in cards])
        return Storage(own, shared, self.hybrid_fuels)

    def mix(self, first: int, second: int) -> FuelCounts:
        """A stock with these amounts of the two fuels that hybrids burn, and nothing else."""
        first_fuel, second_fuel = self.hybrid_fuels
        stock = [0] * len(self.fuels)
        stock[first_fuel] = first
        stock[second_fuel] = second
        return tuple(stock)

    def _mixes(self, plants: tuple[int, ...], fuel: FuelCounts) -> list[FuelCounts]:
        """What the hybrids could burn when all these plants run. Empty when the fuel is not enough."""
        named, mixed = self.consumption(plants)
        spare = minus(fuel, named)
        if min(spare) < 0:
            return []
        first, second = self.hybrid_fuels
        least = max(0, mixed - spare[second])
        most = min(mixed, spare[first])
        return [self.mix(of_first, mixed - of_first) for of_first in range(least, most + 1)]

    def _lacks(self, plants: tuple[int, ...], fuel: FuelCounts) -> list[FuelCounts]:
        """What would have to be added to the fuel for these plants to run: one answer for each mix."""
        named, mixed = self.consumption(plants)
        lacks = []
        for of_first in range(mixed + 1):
            burnt = plus(named, self.mix(of_first, mixed - of_first)) if mixed else named
            lacks.append(tuple([missing if missing > 0 else 0 for missing in minus(burnt, fuel)]))
        return lacks

    def _most_output(self, plants: tuple[int, ...], fuel: FuelCounts) -> int:
        """The most that these plants can give on this fuel."""
        return max(self.output(chosen) for chosen in plant_sets(plants) if self.mixes(chosen, fuel))

    def written(self, stock: FuelCounts) -> str:
        """A stock as a move writes it, such as `3 coal 2 oil`."""
        return " ".join(f"{amount} {fuel}" for fuel, amount in zip(self.fuels, stock, strict=True) if amount)


@lru_cache(maxsize=4096)
def plant_sets(plants: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every choice of these plants, smallest first."""
    return tuple(chosen for size in range(len(plants) + 1) for chosen in combinations(sorted(plants), size))
