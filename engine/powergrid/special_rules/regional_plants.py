"""Each region in play swaps some plants for its own, which have the same numbers."""

from engine.frozen import replace
from engine.powergrid.edition import PlantCard
from engine.powergrid.ruleset import Rules, SpecialRule


class RegionalPlant(PlantCard):
    region: str


class RegionalPlants(SpecialRule):
    plants: tuple[RegionalPlant, ...]

    def amend(self, usual: Rules) -> Rules:
        in_play = [card.plant for card in self.plants if card.region in usual.regions]
        return replace(usual, catalogue=usual.catalogue.with_plants(in_play))
