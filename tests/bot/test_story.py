"""A story that is too long for its message."""

import pytest

from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.languages import translator
from bot.outbox.story import ToldPhase, told
from bot.text import line
from engine.plants.events import Declined, Sold
from engine.powergrid.events import Bought, Built
from tests.support.positions import ANN, BOB, GAME, NAMES, position, stock

PHASES = [
    ToldPhase(line("Auction"), [Sold(ANN, 13, 15), Declined(BOB)]),
    ToldPhase(line("Fuel"), [Bought(ANN, stock(coal=2), 4)]),
    ToldPhase(line("Building"), [Built(BOB, ("essen",), 10)]),
]
SALE = "Ann takes plant 13 (no fuel → 1 city) for 15."
BUILDING = ["Building", "Bob builds Essen for 10."]


@pytest.mark.parametrize(
    ("limit", "lines"),
    [
        (200, ["Auction", SALE, "Bob buys no plant this round.", "Fuel", "Ann buys 2 coal for 4.", *BUILDING]),
        (120, ["Auction", SALE, "Fuel", "Ann buys 2 coal for 4.", *BUILDING]),
        (90, ["Auction", SALE, *BUILDING]),
        (40, BUILDING),
    ],
)
def test_sales_of_plants_are_the_last_news_to_be_cut(limit, lines):
    narrator = Narrator(translator(), GAME.view(position("power"), None), NAMES)
    story = told(PRESENTERS["powergrid"], narrator, PHASES, limit)
    assert list(map(str, story.lines)) == lines
    assert story.is_whole == (limit == 200)
