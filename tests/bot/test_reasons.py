"""The robot's reasons over whole games: each of their figures is true, and each can be said in every language."""

from random import Random

import pytest

from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.languages import LANGUAGES, translator
from engine.registry import GAMES
from engine.review.turns import decisions, played
from engine.robots import search
from engine.robots.reasons import ByTrialsAlone
from engine.robots.simulation import simulate
from tests.support.true_reasons import CASES

NAMES = ("Ann", "Bob", "Cy", "Di")
TABLES = [
    ("powergrid", "germany", 4),
    ("powergrid", "usa recharged hidden-cash", 3),
    ("powergrid", "australia", 3),
    ("powergrid", "korea", 4),
    ("powergrid", "india", 3),
    ("powergrid", "japan recharged", 2),
    ("cardgame", "", 4),
    ("cardgame", "hidden-cash", 2),
    ("factory", "", 3),
    ("factory", "hidden-cash", 2),
]


def comparisons(game, typed_options, players, seed):
    """Each decision of a game, with pairs of the moves that a hint or a review might compare."""
    random = Random(seed)
    _, record = simulate(game, ["normal"] * players, game.read_options(typed_options), seed)
    for turn in decisions(played(record)):
        view = game.view(turn.before, turn.seat)
        moves = search.candidates(game, view, turn.seat)
        for other in [*random.sample(moves, min(3, len(moves))), game.least_move(turn.before)]:
            if other != turn.move or len(moves) == 1:
                yield game.forget_unreached(turn.before), view, turn.move, other
                yield game.forget_unreached(turn.before), view, other, turn.move


@pytest.mark.parametrize(("name", "typed_options", "players"), TABLES)
def test_every_figure_in_a_reason_is_true_and_is_said(name, typed_options, players):
    game, found = GAMES[name], {}
    for state, view, move, other in comparisons(game, typed_options, players, seed=1):
        reason = game.strategies.reason(view, state.turn, move, other)
        CASES[name](game, state, move, other).check(reason)
        found[type(reason)] = view, reason
    assert len(found.keys() - {ByTrialsAlone}) >= 7
    for language in LANGUAGES:
        for view, reason in found.values():
            said = str(PRESENTERS[name].reason(Narrator(translator(language), view, NAMES[:players]), reason))
            if hasattr(reason, "rival"):
                assert NAMES[reason.rival] in said
            for figure in ("price", "other_price", "after", "other_after", "saving", "income", "profit"):
                assert str(getattr(reason, figure, "")) in said
