"""How near a Power Grid game is to Step 2 and to its end."""

from typing import NamedTuple

from engine.powergrid.state import Phase, Position


class Milestones(NamedTuple):
    """The counts of cities that matter. Reaching one takes effect when the building phase ends."""

    most_cities: int
    """The most that any company owns."""
    step2: int | None
    """The count that starts Step 2, or `None` when that can no longer happen."""
    end: int
    is_step2_reached: bool

    @property
    def is_end_reached(self) -> bool:
        return self.most_cities >= self.end

    @property
    def cities_to_end(self) -> int:
        return self.end - self.most_cities

    def would_end_game(self, cities: int) -> bool:
        """Whether a company that grew to so many cities would be the one that ends the game."""
        return not self.is_end_reached and cities >= self.end


def milestones(position: Position) -> Milestones:
    rules, most = position.rules, position.most_cities
    if position.step > 1 or position.phase is Phase.OVER or rules.step2_cities is None:
        return Milestones(most, None, rules.end_cities, is_step2_reached=False)
    return Milestones(most, rules.step2_cities, rules.end_cities, rules.is_step2_due(position))


def has_step2_count(position: Position) -> bool:
    count = position.rules.step2_cities
    return count is not None and position.most_cities >= count
