"""The turn order is set after the auction of every round, and not before it."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule


class OrderAfterAuction(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        return replace(usual, orders_after_auction=True)
