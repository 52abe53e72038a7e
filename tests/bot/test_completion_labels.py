"""Discord may submit a completion's label in place of its value."""

from functools import cache
from random import Random

import pytest

from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.languages import LANGUAGES, translator
from bot.text import shorten
from engine.plans.reading import split_secret
from engine.refusals import Refusal
from tests.support.cards import random_card_move
from tests.support.factories import hall, random_factory_move
from tests.support.positions import NAMES, owns, position, random_game, random_move, read

RANDOM_MOVES = {"powergrid": random_move, "cardgame": random_card_move, "factory": random_factory_move}
COMMANDS = {"shop": ["buy", "demolish", "cost"], "buy": ["buy", "cost"], "build": ["build", "cost"]}
MORE_TYPING = {"auction": " max 40", "bid": " max 40", "buy": " max 99", "build": ", Kassel", "demolish": ", hire 1"}


@cache
def two_states_of_each_decision(game):
    by_decision = {}
    for state, _ in random_game(3, {}, 1, PRESENTERS[game].game, RANDOM_MOVES[game]):
        by_decision.setdefault(state.decision, []).append(state)
        if state.round > 6:
            break
    by_decision.pop(None, None)
    return [state for states in by_decision.values() for state in Random(0).choices(states, k=2)]


def meaning(presenter, narrator, state, command, text):
    game, seat = presenter.game, state.turn
    try:
        if command == "cost":
            return presenter.cost(narrator, seat, text)
        plan, move = split_secret(narrator.view, seat, game.planning.current(state, None), f"{command} {text}")
        return plan, game.read_move(state, seat, move)
    except Refusal as refusal:
        return repr(refusal)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", PRESENTERS)
def test_every_label_means_what_its_value_does(game, language):
    presenter = PRESENTERS[game]
    for state in two_states_of_each_decision(game):
        narrator = Narrator(translator(language), presenter.game.view(state, state.turn), NAMES)
        for command in COMMANDS.get(state.decision, [state.decision]):
            for suggestion in presenter.complete(narrator, state.turn, command, ""):
                for more in ("", MORE_TYPING.get(command, " ")):
                    by_label = meaning(presenter, narrator, state, command, shorten(suggestion.label, 100) + more)
                    by_value = meaning(presenter, narrator, state, command, suggestion.text + more)
                    assert by_label == by_value, suggestion
                    assert more or "Malformed" not in str(by_value), suggestion


def test_a_count_in_brackets_is_no_price():
    state = position("build", owns(3, cities=["Essen"]))
    assert len(read(state, "build cheapest (2)").cities) == 2


@pytest.mark.parametrize(
    ("game", "command", "typed", "more"), [("powergrid", "build", "ess", ", dui"), ("factory", "buy", "", ", sto")]
)
def test_typing_on_after_a_label_is_completed(game, command, typed, more):
    presenter = PRESENTERS[game]
    state = position("build") if game == "powergrid" else hall("shop")
    narrator = Narrator(translator(), presenter.game.view(state, 0), NAMES)
    first = presenter.complete(narrator, 0, command, typed)[0]
    after_label = presenter.complete(narrator, 0, command, first.label + more)[0]
    after_value = presenter.complete(narrator, 0, command, first.text + more)[0]
    assert after_label == after_value
