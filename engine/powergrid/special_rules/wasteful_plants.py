"""The plants of one fuel burn a token more than is printed on them, and store no more than usual."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule


class WastefulPlants(SpecialRule):
    fuel: str

    def amend(self, usual: Rules) -> Rules:
        plants = [plant for plant in usual.catalogue.plants.values() if plant.fuel == self.fuel]
        wasteful = [plant._replace(amount=plant.amount + 1, wasted=1) for plant in plants]
        return replace(usual, catalogue=usual.catalogue.with_plants(wasteful))
