"""Only a company with a city outside certain regions may bid for a uranium plant."""

from engine.frozen import replace
from engine.powergrid.refusals import UraniumBanned
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position
from engine.refusals import Illegal
from engine.types import Seat


class UraniumBan(SpecialRule):
    regions: frozenset[str]

    def amend(self, usual: Rules) -> Rules:
        other_regions = tuple(region for region in usual.regions if region not in self.regions)
        other_cities = frozenset(usual.board.cities_in(other_regions))

        def barred_plant(position: Position, seat: Seat, plant: int) -> Illegal | None:
            is_uranium = position.catalogue.plants[plant].fuel == "uranium"
            if is_uranium and other_cities.isdisjoint(position.companies[seat].cities):
                return UraniumBanned(plant, other_regions)
            return usual.barred_plant(position, seat, plant)

        notable = {**usual.notable_cities, **dict.fromkeys(usual.board.cities_in(self.regions), "no uranium")}
        return replace(usual, notable_cities=notable, barred_plant=barred_plant)
