"""What Power Grid's pictures say of the deck."""

from dataclasses import replace
from gettext import NullTranslations

from render.powergrid.terms import deck
from render.scene import Scene
from tests.support.positions import GAME, NAMES, position


def test_no_back_is_named_when_the_step_3_card_is_next():
    view = replace(GAME.view(position("auction", edition="recharged"), None), cards_above_step3=0, is_next_low=False)
    assert deck(Scene(view, NAMES, NullTranslations())).endswith("in the deck · Step 3 card is next")
