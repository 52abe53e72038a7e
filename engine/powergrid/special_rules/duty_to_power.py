"""A company must power as many cities as its plants and fuel allow. `queries/plant_runs.py` sees to that."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule


class DutyToPower(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        return replace(usual, must_power_most=True)
