"""A game's plants: what they burn, store and give."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from engine.plants.storage import FuelCounts, Storage, minus, plus


class Plant(NamedTuple):
    number: int
    fuel: str
    """One of the game's fuels, `hybrid`, or a kind that burns nothing."""
    amount: int
    output: int


class Catalogue:
    """Plants are known by a key. It is the plant's number only in a game where numbers do not repeat."""

    def __init__(
        self,
        plants: Mapping[int, Plant],
        fuels: tuple[str, ...],
        hybrid_fuels: tuple[int, int],
        gives: Literal["cities", "income"],
    ) -> None:
        self.plants, self.fuels, self.hybrid_fuels, self.gives = plants, fuels, hybrid_fuels, gives
        self.consumption = lru_cache(maxsize=4096)(self._consumption)
        self.storage = lru_cache(maxsize=4096)(self._storage)
        self.output = lru_cache(maxsize=4096)(self._output)
        self.lacks = lru_cache(maxsize=4096)(self._lacks)
        self.most_output = lru_cache(maxsize=4096)(self._most_output)

    def burns(self, plant: int) -> tuple[str, ...]:
        """The fuels that a plant can take, or else its kind."""
        kind = self.plants[plant].fuel
        return tuple(self.fuels[fuel] for fuel in self.hybrid_fuels) if kind == "hybrid" else (kind,)

    def kind(self, plant: int) -> str:
        """Such as `coal`, `gas or oil` or `eco`."""
        return " or ".join(self.burns(plant))

    def _output(self, plants: tuple[int, ...]) -> int:
        return sum(self.plants[plant].output for plant in plants)

    def _consumption(self, plants: tuple[int, ...]) -> tuple[FuelCounts, int]:
        """What one run of these plants burns: the named fuels, and the hybrids' share of either of theirs."""
        cards = [self.plants[plant] for plant in plants]
        *named, mixed = (sum(card.amount for card in cards if card.fuel == kind) for kind in (*self.fuels, "hybrid"))
        return tuple(named), mixed

    def _storage(self, plants: tuple[int, ...], runs: int = 2) -> Storage:
        named, mixed = self.consumption(plants)
        return Storage(tuple(runs * amount for amount in named), runs * mixed, self.hybrid_fuels)

    def mix(self, first: int, second: int) -> FuelCounts:
        """So much of each of the hybrids' fuels."""
        stock = [0] * len(self.fuels)
        stock[self.hybrid_fuels[0]], stock[self.hybrid_fuels[1]] = first, second
        return tuple(stock)

    def mixes(self, plants: tuple[int, ...], fuel: FuelCounts) -> list[FuelCounts]:
        """What the hybrids could burn when all these plants run. Empty when the fuel is not enough."""
        named, mixed = self.consumption(plants)
        spare, (first, second) = minus(fuel, named), self.hybrid_fuels
        if min(spare) < 0:
            return []
        return [self.mix(n, mixed - n) for n in range(max(0, mixed - spare[second]), min(mixed, spare[first]) + 1)]

    def _lacks(self, plants: tuple[int, ...], fuel: FuelCounts) -> list[FuelCounts]:
        """What would have to be added to the fuel for these plants to run: one answer for each mix."""
        named, mixed = self.consumption(plants)
        needs = [plus(named, self.mix(share, mixed - share)) for share in range(mixed + 1)]
        return [tuple([max(0, need - held) for need, held in zip(burnt, fuel, strict=True)]) for burnt in needs]

    def _most_output(self, plants: tuple[int, ...], fuel: FuelCounts) -> int:
        return max(self.output(chosen) for chosen in plant_sets(plants) if self.mixes(chosen, fuel))

    def written(self, stock: FuelCounts) -> str:
        return " ".join(f"{amount} {fuel}" for fuel, amount in zip(self.fuels, stock, strict=True) if amount)


@lru_cache(maxsize=4096)
def plant_sets(plants: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every choice of these plants, smallest first."""
    return tuple(chosen for size in range(len(plants) + 1) for chosen in combinations(sorted(plants), size))
