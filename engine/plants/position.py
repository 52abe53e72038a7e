"""What lies open of the plants, in Power Grid and its Card Game."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from engine.plants.catalogue import Catalogue
from engine.plants.renovation import Renovation
from engine.plants.storage import FuelCounts
from engine.position import Position
from engine.types import Seat


class Owner(Protocol):
    @property
    def plants(self) -> tuple[int, ...]:
        """The plants, oldest first."""

    @property
    def fuel(self) -> FuelCounts: ...


@dataclass(frozen=True, kw_only=True)
class PlantPosition(Position):
    SIMULTANEOUS_PHASE = "power"

    companies: tuple[Owner, ...]
    market: tuple[int, ...]
    """The plants in the market, ascending. A card that is no plant is not listed."""
    scrapping: Seat | None
    """The seat that has bought one plant too many, and must give one up."""
    renovation: Renovation | None = None
    discounted: int | None = None
    """The plant that the discount token lies on."""

    @property
    @abstractmethod
    def catalogue(self) -> Catalogue: ...

    @property
    @abstractmethod
    def plant_limit(self) -> int: ...

    @property
    def turn(self) -> Seat | None:
        if self.bidding:
            return self.bidding.rivals[0]
        if self.scrapping is not None:
            return self.scrapping
        return self.waiting[0] if self.waiting else None

    @property
    def future(self) -> tuple[int, ...]:
        """The plants in the market that are not on offer yet."""
        return self.market[len(self.offer) :]

    @property
    def in_sight(self) -> tuple[int, ...]:
        return self.market

    @property
    def must_open(self) -> bool:
        return self.round == 1

    def older_plants(self, seat: Seat) -> tuple[int, ...]:
        """The plants that a seat may scrap: all but the one just bought."""
        return self.companies[seat].plants[:-1]

    def may_come_up(self, lot: int) -> bool:
        return lot in self.catalogue.plants and not any(lot in company.plants for company in self.companies)

    def output_of(self, lot: int) -> int:
        plant = self.catalogue.plants[lot]
        return plant.output or plant.mined

    def must_scrap_for(self, seat: Seat, plant: int) -> bool:
        """Whether this plant would be one too many for the seat. Mines are not counted."""
        return len(self.companies[seat].plants) >= self.plant_limit and not self.catalogue.plants[plant].mined

    def labels(self, plants: Iterable[int]) -> list[str]:
        return [self.label(plant) for plant in plants]

    def affordable(self, seat: Seat, above: int = 0) -> list[int]:
        """The plants on offer that the seat could open at so much above the lowest bid. Hidden cash is enough."""
        cash = self.cash[seat]
        return [
            plant
            for plant in self.offer
            if (cash is None or self.lowest_bid(plant) + above <= cash) and not self.why_barred(seat, plant)
        ]
