from dataclasses import replace
from random import Random

import pytest

from engine.registry import GAMES
from engine.robots import search
from engine.robots.judge import CERTAIN
from engine.robots.simulation import robot_move, simulate
from engine.robots.strategies import HARD, LEVELS, NORMAL
from tests.support.cards import firm, table, units
from tests.support.players import PLAYERS
from tests.support.positions import ANN, owns, position, random_game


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
        search._limit.cache_clear()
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
    before = judge.chances([own, *rivals])
    after = judge.chances([own | {"cash": own["cash"] + 10}, *rivals])
    assert after[0] > before[0]
    assert sum(after) == pytest.approx(CERTAIN, abs=3)


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_finds_each_weight_by_its_features_name(name):
    judge = GAMES[name].strategies.judge
    seats = opening_features(name)
    seats[0]["cash"] += 10
    in_reverse = [dict(reversed(features.items())) for features in seats]
    assert judge.chances(in_reverse) == judge.chances(seats)


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_refuses_a_missing_feature(name):
    seats = opening_features(name)
    del seats[0]["cash"]
    with pytest.raises(ValueError, match=r"differ in \['cash'\]"):
        GAMES[name].strategies.judge.chances(seats)


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_refuses_a_feature_that_has_no_weights(name):
    seats = opening_features(name)
    seats[0]["luck"] = 1
    with pytest.raises(ValueError, match=r"differ in \['luck'\]"):
        GAMES[name].strategies.judge.chances(seats)


@pytest.fixture
def no_cached_limits():
    """Limits are cached by the view alone, so a robot with other strategies must not share them."""
    search._limit.cache_clear()
    yield
    search._limit.cache_clear()


@pytest.mark.usefixtures("no_cached_limits")
@pytest.mark.parametrize(
    ("name", "games", "least_wins"), [("powergrid", 24, 15), ("cardgame", 30, 15), ("factory", 12, 11)]
)
def test_the_hard_robot_beats_two_normal_ones(name, games, least_wins):
    """It takes each seat in turn. It imagines only one state for a choice, which leaves time for more games.

    Each threshold lies between the wins of a sound judge and those of one whose features are mixed up.
    """
    game = replace(GAMES[name], strategies=replace(GAMES[name].strategies, deals=1))
    wins = 0
    for seed in range(games):
        seat = seed % 3
        levels = [HARD if other == seat else NORMAL for other in range(3)]
        state, _ = simulate(game, levels, {}, seed)
        if game.result(state).places[seat] == 1:
            wins += 1
        if wins == least_wins:
            break
    assert wins >= least_wins


@pytest.mark.parametrize(
    ("rival", "ends"), [(owns(31, 32, 33, cities=16, coal=3, oil=3), False), (owns(3, cities=9), True)]
)
def test_the_hard_robot_ends_the_game_only_when_it_wins(rival, ends):
    ann = owns(25, 26, 44, cities=16, coal=2, oil=2) if ends else owns(25, 26, 27, cities=16, coal=2, oil=2)
    state = position("build", ann, rival, cash=(240, 0, 0), step=2, round=9, waiting=(ANN,))
    assert bool(robot_move(GAMES["powergrid"], state, ANN, "hard").cities) is ends


def test_the_hard_robot_drains_the_fuel_that_its_rival_needs_to_win():
    rival = firm("30 27 22b")
    state = table("fuel", firm("26a 25 8", "1u 2c"), rival, columns=["1c 2c", "", ""], cash=9, last_round=2)
    move = robot_move(GAMES["cardgame"], replace(state, singles=units()), ANN, "hard")
    assert [card.amount for card in move.cards] == [2]


def test_the_same_seed_gives_the_same_game_with_a_hard_robot():
    _, first = simulate(GAMES["powergrid"], ["hard", "easy"], {"first-game": True}, seed=5)
    search._limit.cache_clear()
    _, second = simulate(GAMES["powergrid"], ["hard", "easy"], {"first-game": True}, seed=5)
    assert second == first
