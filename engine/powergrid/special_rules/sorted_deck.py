"""The low plants are dealt in rising order, then the middle ones with the Step 3 card, and then the high ones.

The market opens with the lowest, one for each buyer.
"""

from engine.frozen import replace
from engine.powergrid.deck import STEP3_CARD, DeckRecipe, Pile
from engine.powergrid.ruleset import Rules, SpecialRule


class SortedDeck(SpecialRule):
    sorted_up_to: int
    with_step3_up_to: int
    out: dict[int, frozenset[int]]
    """For each number of players, the plants that are not in the game."""

    def amend(self, usual: Rules) -> Rules:
        plants = sorted(usual.deck.plants - self.out[usual.players])
        low = tuple(plant for plant in plants if plant <= self.sorted_up_to)
        middle = tuple(plant for plant in plants if self.sorted_up_to < plant <= self.with_step3_up_to)
        high = tuple(plant for plant in plants if plant > self.with_step3_up_to)
        buyers = usual.players + 1 if usual.trust else usual.players
        in_order = [Pile((plant,)) for plant in low[buyers:]]
        piles = (*in_order, Pile((*middle, STEP3_CARD)), Pile(high))
        return replace(usual, deck=DeckRecipe(frozenset(plants), Pile(low[:buyers]), piles))
