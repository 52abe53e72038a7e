"""Running plants, in Power Grid and its Card Game."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.plants.catalogue import Catalogue
from engine.plants.position import Owner, PlantPosition
from engine.plants.refusals import NotEnoughFuel, NotOwned, RunsOnce, WrongMix
from engine.plants.storage import FuelCounts, minus, plus


@dataclass(frozen=True)
class Power:
    plants: tuple[int, ...] = ()
    mix: FuelCounts = (0, 0, 0, 0)
    """What the hybrids among them burn."""


def fuel_burnt(catalogue: Catalogue, company: Owner, move: Power) -> FuelCounts:
    """The fuel that this move burns. A plant runs at most once, on exactly its amount of fuel."""
    check_plants(company, move.plants)
    named, mixed = catalogue.consumption(move.plants)
    if sum(move.mix[fuel] for fuel in catalogue.hybrid_fuels) != mixed or sum(move.mix) != mixed:
        raise WrongMix(mixed)
    burnt = plus(named, move.mix)
    if min(minus(company.fuel, burnt)) < 0:
        raise NotEnoughFuel(move.plants, burnt, 0, company.fuel)
    return burnt


def check_plants(company: Owner, plants: tuple[int, ...]) -> None:
    for plant in plants:
        if plant not in company.plants:
            raise NotOwned(plant, tuple(sorted(company.plants)))
        if plants.count(plant) > 1:
            raise RunsOnce(plant)


def with_cheapest_mix(
    catalogue: Catalogue, company: Owner, plants: tuple[int, ...], price: Callable[[FuelCounts], float]
) -> Power:
    """The move that runs these plants, with the hybrids burning whatever is cheapest to replace."""
    check_plants(company, plants)
    named, mixed = catalogue.consumption(plants)
    options = catalogue.mixes(plants, company.fuel)
    if not options:
        raise NotEnoughFuel(plants, named, mixed, company.fuel)
    if len(options) == 1:
        return Power(plants, options[0])
    return Power(plants, min(options, key=lambda mix: price(plus(named, mix))))


def write_power(position: PlantPosition, move: Power) -> str:
    using = f" using {position.catalogue.written(move.mix)}" if any(move.mix) else ""
    plants = " ".join(position.labels(sorted(move.plants)))
    return f"power {plants or 'nothing'}{using}"
