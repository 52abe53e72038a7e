"""The games that the hard robot's judge learns from. Their seeds start at 0, and the benchmarks' at 10^6."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.exploiters import draining
from engine.bidding import Bid, Pass
from engine.powergrid.board import MAPS
from engine.powergrid.edition import EDITIONS
from engine.powergrid.moves import Buy
from engine.powergrid.refusals import NeedsStep2
from engine.registry import GAMES
from engine.robots import search
from engine.robots.simulation import decide

FIRST_GAMES = 0.05
DRAINERS = 0.15
HARD_SEATS = (1, 1, 0.7, 0.3)
"""The shares of the seats that the hard robot takes in its own games, one of which is drawn for each game."""
HARD_CURIOSITY = 0.03


class Habit(NamedTuple):
    """How a seat plays."""

    is_hard: bool
    curiosity: float
    """The chance that it tries one of the hard robot's candidates at random."""
    keenness: float
    """The chance that it raises at any price or, if negative, that it passes."""
    drains: bool
    """Whether it drains its rivals' fuel, in the board game. It picks on the hard ones first."""


def hasty(game):
    """The game with a hard robot that imagines one state and looks one round ahead, which is many times quicker."""
    return replace(game, strategies=replace(game.strategies, auction_trials=1, trials=1, is_late=lambda view: False))


def random_opening(game, random, seed):
    """A table of any size. In the board game, Germany and the USA are a third of the maps."""
    options = {}
    if game.id == "powergrid":
        typed = f"{random.choice([*MAPS, *['germany', 'usa'] * 4])} {random.choice(EDITIONS)}"
        try:
            options = game.read_options(f"{typed} first-game" if random.random() < FIRST_GAMES else typed)
        except NeedsStep2:
            options = game.read_options(typed)
    return game.start(random.choice([3, 4, 4, 4, *game.player_counts(options)]), options, seed)


def random_habit(random, hard_share):
    if hard_share and random.random() < hard_share:
        return Habit(is_hard=True, curiosity=HARD_CURIOSITY, keenness=0, drains=False)
    if hard_share:
        return Habit(is_hard=False, curiosity=0, keenness=0, drains=True)
    return Habit(
        is_hard=False,
        curiosity=random.choice([0, 0.05, 0.1, 0.25]),
        keenness=random.choice([0, 0, 0, -0.2, 0.3, 0.6]),
        drains=random.random() < DRAINERS,
    )


def habitual_move(game, state, random, habits):
    seat = state.turn
    habit = habits[seat]
    if not game.has_choice(state, seat):
        return game.least_move(state)
    view = game.view(state, seat)
    if state.bidding:
        if random.random() < abs(habit.keenness):
            return Bid(state.bidding.bid + 1) if habit.keenness > 0 else Pass()
    elif random.random() < habit.curiosity:
        return random.choice(search.candidates(game, view, seat))
    if habit.is_hard:
        return search.decide(game, view, seat)
    move = decide(game, "normal", view, seat)
    if habit.drains and isinstance(move, Buy):
        rivals = [rival for rival in view.order if rival != seat]
        return draining(view, seat, move, random.choice([rival for rival in rivals if habits[rival].is_hard] or rivals))
    return move


def play(name, is_own_game, seed):
    """The state at the start of each round but the first, and at the end."""
    game, random = hasty(GAMES[name]), Random(seed)
    state = random_opening(game, random, seed)
    hard_share = random.choice(HARD_SEATS) if is_own_game else 0
    habits = [random_habit(random, hard_share) for _ in state.order]
    states = []
    while (seat := state.turn) is not None:
        round_before = state.round
        state, _ = game.apply(state, seat, habitual_move(game, state, random, habits))
        if state.round > round_before or state.turn is None:
            states.append(state)
        if state.round > search.PATIENT_ROUNDS:
            return []
    return states
