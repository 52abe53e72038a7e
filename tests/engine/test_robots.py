from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from engine.factory.robot.variation import variation_of
from engine.records.replay import replay_states
from engine.registry import GAMES
from engine.robots import limits
from engine.robots.judge import CERTAIN
from engine.robots.simulation import robot_move, simulate
from engine.robots.strategies import HARD, LEVELS, NORMAL
from tests.support.cards import firm, table, units
from tests.support.players import PLAYERS
from tests.support.positions import ANN, random_game


def decisions(name, players, options, seed):
    """The first and the last position of each kind in a random game."""
    states = [state for state, _ in random_game(players, options, seed, GAMES[name], PLAYERS[name])]
    asked = [state for state in states[:-1] if not GAMES[name].forced_move(state)]
    first = {state.decision: state for state in reversed(asked)}
    last = {state.decision: state for state in asked}
    return [*first.values(), *last.values()]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("players", "options"), [(2, {}), (5, {"hidden-cash": True})])
def test_every_level_and_the_fallback_have_a_legal_move_in_odd_positions(name, players, options):
    game = GAMES[name]
    for state in decisions(name, players, options, seed=players):
        for move in (*(robot_move(game, state, state.turn, level) for level in LEVELS), game.least_move(state)):
            assert game.apply(state, state.turn, move)[0] != state


def with_other_secrets(state):
    """Below the top card, whose back may be public, the unseen cards lie in reverse; and rivals hold other cash."""
    chance = replace(state.chance, seed=state.chance.seed + 1)
    cash = tuple(own if seat == state.turn else own + 7 for seat, own in enumerate(state.cash))
    if not hasattr(state, "deck"):
        seen = len(state.energy_seen)
        return replace(
            state, cash=cash, chance=replace(chance, energy=chance.energy[:seen] + chance.energy[seen:][::-1])
        )
    end = state.deck.index(0) if 0 in state.deck else len(state.deck)
    resources = {"resource_deck": state.resource_deck[::-1]} if hasattr(state, "resource_deck") else {}
    deck = state.deck[:1] + state.deck[1:end][::-1] + state.deck[max(1, end) :]
    return replace(state, cash=cash, chance=chance, deck=deck, **resources)


@pytest.mark.parametrize("name", GAMES)
def test_no_move_depends_on_what_is_hidden(name):
    game = GAMES[name]
    for state in decisions(name, 3, {"hidden-cash": True}, seed=1)[:6]:
        moves = [robot_move(game, state, state.turn, level) for level in LEVELS]
        limits._trials.cache_clear()
        assert [robot_move(game, with_other_secrets(state), state.turn, level) for level in LEVELS] == moves


def without_unseen_cards(view):
    return replace(view, unseen=()) if hasattr(view, "unseen") else view


@pytest.mark.parametrize("name", GAMES)
def test_an_imagined_state_fits_the_view(name):
    game = GAMES[name]
    for state in decisions(name, 4, {}, seed=2):
        view = game.view(state, None)
        for seed in range(3):
            imagined = game.strategies.imagine(view, Random(seed))
            assert without_unseen_cards(game.view(imagined, None)) == without_unseen_cards(view)


def opening_features(name):
    game = GAMES[name]
    return game.strategies.features(game.start(3, {}, 1))


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_gives_a_richer_seat_a_larger_share_of_the_chances(name):
    judge = GAMES[name].strategies.judge
    own, *rivals = opening_features(name)
    before = judge.worths(judge.scores([own, *rivals]))
    after = judge.worths(judge.scores([own | {"cash": own["cash"] + 10}, *rivals]))
    assert after[0] > before[0]
    assert sum(after) == pytest.approx(CERTAIN, abs=3)


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_finds_each_weight_by_its_features_name(name):
    judge = GAMES[name].strategies.judge
    seats = opening_features(name)
    seats[0]["cash"] += 10
    in_reverse = [dict(reversed(features.items())) for features in seats]
    assert judge.scores(in_reverse) == judge.scores(seats)


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_refuses_a_missing_feature(name):
    seats = opening_features(name)
    del seats[0]["cash"]
    with pytest.raises(ValueError, match=r"differ in \['cash'\]"):
        GAMES[name].strategies.judge.scores(seats)


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_refuses_a_feature_that_has_no_weights(name):
    seats = opening_features(name)
    seats[0]["luck"] = 1
    with pytest.raises(ValueError, match=r"differ in \['luck'\]"):
        GAMES[name].strategies.judge.scores(seats)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("players", range(2, 6))
def test_the_judge_can_judge_an_opening_position(name, players):
    game = GAMES[name]
    judge, opening = game.strategies.judge, game.start(players, {}, 1)
    assert sum(judge.worths(judge.scores(game.strategies.features(opening)))) == pytest.approx(CERTAIN, abs=players)


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_gives_the_winners_of_normal_games_far_more_than_an_even_chance(name):
    """A judge whose features are mixed up gives them about a third, or less."""
    game, chances = GAMES[name], []
    for seed in range(12):
        final, record = simulate(game, [NORMAL] * 3, {}, seed)
        start = next(state for state, _ in replay_states(record) if state.round == final.round - 1)
        scores = game.strategies.judge.scores(game.strategies.features(start))
        chances.append(game.strategies.judge.chances(scores, rounds_left=2)[game.result(final).ranking[0]])
    assert mean(chances) > CERTAIN / 2


@pytest.fixture
def no_cached_trials():
    """Trials are cached by the view alone, so a robot with other strategies must not share them."""
    limits._trials.cache_clear()
    yield
    limits._trials.cache_clear()


@pytest.mark.usefixtures("no_cached_trials")
@pytest.mark.parametrize("name", GAMES)
def test_the_hard_robot_wins_most_games_against_two_normal_ones(name):
    """It takes each seat in turn, and looks only one round ahead, which leaves time for more games."""
    game = replace(GAMES[name], strategies=replace(GAMES[name].strategies, is_late=lambda view: False))
    wins = 0
    for seed in range(11):
        seat = seed % 3
        state, _ = simulate(game, [HARD if other == seat else NORMAL for other in range(3)], {}, seed)
        if game.result(state).places[seat] == 1:
            wins += 1
        if wins == 6:
            break
    assert wins == 6


def test_the_normal_factory_robot_has_a_variation_that_the_hard_one_does_not_know():
    view = GAMES["factory"].view(GAMES["factory"].start(4, {}, 1), 0)
    assert len({variation_of(view, 0), *(variation_of(view, 0, scenario) for scenario in range(5))}) == 6


def test_the_hard_robot_drains_the_fuel_that_its_rival_needs_to_win():
    rival = firm("30 27 22b")
    state = table("fuel", firm("26a 25 8", "1u 2c"), rival, columns=["1c 2c", "", ""], cash=9, last_round=2)
    move = robot_move(GAMES["cardgame"], replace(state, singles=units()), ANN, "hard")
    assert [card.amount for card in move.cards] == [2]


def test_the_same_seed_gives_the_same_game_with_a_hard_robot():
    _, first = simulate(GAMES["powergrid"], ["hard", "easy"], {"first-game": True}, seed=5)
    limits._trials.cache_clear()
    _, second = simulate(GAMES["powergrid"], ["hard", "easy"], {"first-game": True}, seed=5)
    assert second == first
