"""Some cities have slots of their own, which open in Steps of their own."""

from engine.data_files import Data
from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule


class Group(Data):
    cities: tuple[str, ...]
    prices: tuple[int, ...]
    open: tuple[int, int, int]
    """How many of the slots can be held in Step 1, 2 and 3."""


class CitySlots(SpecialRule):
    groups: tuple[Group, ...]

    def amend(self, usual: Rules) -> Rules:
        prices, open_slots = dict(usual.slot_prices), dict(usual.open_slots)
        for group in self.groups:
            for city in prices.keys() & group.cities:
                prices[city] = group.prices
                open_slots[city] = group.open
        return replace(usual, slot_prices=prices, open_slots=open_slots)
