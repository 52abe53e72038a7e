"""Fuel is bought a token at a time, round and round, until everyone has bought nothing. `fuel.py` plays this."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule


class OneTokenATurn(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        return replace(usual, buys_one_token=True)
