from dataclasses import replace

import pytest

from engine.factory.components import Tile
from render.factory import FACTORIES, MARKET, RESULT
from render.factory.floors import draw_factories
from render.factory.market import draw_market
from render.factory.result import draw_result
from tests.support.factories import FACTORY, hall, random_factory_move, works
from tests.support.pictures import HARD_NAMES, assert_legible, scene, texts
from tests.support.positions import random_game


@pytest.mark.parametrize("players", [2, 5])
def test_nothing_overlaps_in_any_picture_of_a_game(players):
    states = [state for state, _ in random_game(players, {}, players, FACTORY, random_factory_move)]
    for state in {it.decision: it for it in states}.values():
        assert_legible(draw_market(scene(state, HARD_NAMES)))
        assert_legible(draw_factories(scene(state, HARD_NAMES)))
    assert_legible(draw_result(scene(states[-1], HARD_NAMES)))
    assert len(RESULT.describe(scene(states[-1]))) == 1 + 2 * players


def test_the_fullest_table_fits():
    full = works(
        "m28 m33 r31 r25 p10 s23 s23 c30 o34", reserve="s6 s9 s10 s14 s18 m7 m10 m13 m16 m20 r5 r8", extensions=2
    )
    varied = tuple(Tile(kind, 10 + n, "a", 2, 0, -2, 2) for kind in range(6) for n in range(20))
    state = hall("shop", *(replace(full, turn_tile=8 + n) for n in range(5)), players=5, cash=299, supply=varied)
    assert_legible(draw_factories(scene(state, HARD_NAMES)))
    assert_legible(draw_market(scene(replace(state, market=varied[:20]), HARD_NAMES)))


def test_hidden_cash_is_in_neither_picture_nor_alt_text():
    shown = scene(hall("shop", cash=137, options={"hidden-cash": True}))
    assert "137" not in " ".join([*MARKET.describe(shown), *FACTORIES.describe(shown), *texts(draw_factories(shown))])
    assert "137" in texts(draw_factories(scene(hall("shop", cash=137))))
