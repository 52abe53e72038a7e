"""The overlap tests again, in the other languages."""

import pytest

from bot.languages import LANGUAGES, translator
from engine.powergrid.board import MAPS, board
from engine.registry import GAMES
from render.cardgame import market as card_market
from render.cardgame import result as card_result
from render.factory import floors
from render.factory import market as factory_market
from render.factory import result as factory_result
from render.powergrid import market, result
from render.powergrid.map import draw_map
from render.ranking import Rank, draw_rankings
from render.scene import Scene
from tests.support.pictures import HARD_NAMES, assert_legible, scene
from tests.support.players import PLAYERS
from tests.support.positions import ANN, owns, position, random_game

pytestmark = pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
DRAWINGS = {
    "powergrid": ([market.draw_market], result.draw_result),
    "cardgame": ([card_market.draw_market], card_result.draw_result),
    "factory": ([factory_market.draw_market, floors.draw_factories], factory_result.draw_result),
}


@pytest.mark.parametrize("name", GAMES)
def test_nothing_overlaps_in_any_picture_of_a_game(name, language):
    options = {} if name == "factory" else {"renovation": True}
    states = [state for state, _ in random_game(2 if name == "cardgame" else 5, options, 5, GAMES[name], PLAYERS[name])]
    during, at_the_end = DRAWINGS[name]
    for state in {
        (it.decision, len(it.offer) > 4 and it.decision == "bid"): it for it in [*states[::-1], states[-1]]
    }.values():
        for draw in during:
            assert_legible(draw(scene(state, HARD_NAMES, language=language)))
    assert_legible(at_the_end(scene(states[-1], HARD_NAMES, language=language)))


@pytest.mark.parametrize("map_id", MAPS)
@pytest.mark.usefixtures("rough_terrain")
def test_every_citys_name_fits_its_plate(map_id, language):
    regions = tuple(board(map_id).region_names)
    cities = board(map_id).cities_in(regions)
    companies = [owns(3 + n, cities=cities[n::6]) for n in range(6)]
    state = position("build", *companies, map=map_id, regions=regions, step=2, round=1)
    assert_legible(draw_map(scene(state, HARD_NAMES, viewer=ANN, language=language)))


def test_the_ranking_fits(language):
    ranks = tuple(Rank(name, 1900, 120, 45, 2.25) for name in HARD_NAMES)
    assert_legible(draw_rankings(Scene((("Power Grid", ranks),), (), translator(language).t)))
