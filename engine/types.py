"""The types that everything else is written in."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

Seat: TypeAlias = int
"""A place at the table, counted clockwise from 0."""

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Result:
    """Each seat's place, and the named figures that decided it, the most important first."""

    figures: Mapping[str, tuple[int, ...]]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's first figure. The other figures only break ties."""
        return next(iter(self.figures.values()))

    @property
    def places(self) -> tuple[int, ...]:
        by_seat = list(zip(*self.figures.values(), strict=True))
        return tuple(1 + sum(other > own for other in by_seat) for own in by_seat)

    @property
    def ranking(self) -> list[Seat]:
        places = self.places
        return sorted(range(len(places)), key=places.__getitem__)

    def decider(self, ahead: Seat, behind: Seat) -> str | None:
        """The figure that separates two seats, if any does."""
        return next((name for name, values in self.figures.items() if values[ahead] != values[behind]), None)
