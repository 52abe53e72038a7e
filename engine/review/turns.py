"""The decisions in a record."""

from typing import Any, NamedTuple

from engine.game import AnyGame
from engine.records.record import Record
from engine.records.replay import game_of, replay_states
from engine.types import Seat


class Turn(NamedTuple):
    number: int
    """Its place among the record's moves, from 0."""
    before: Any
    seat: Seat
    move: Any


class PlayedGame(NamedTuple):
    game: AnyGame
    turns: list[Turn]
    last_state: Any


def played(record: Record) -> PlayedGame:
    """The record's moves, each with the state before it. Raises the refusal of a move."""
    game = game_of(record)
    states = [state for state, _ in replay_states(record)]
    turns = [
        Turn(number, state, state.turn, game.read_move(state, state.turn, move.do))
        for number, (state, move) in enumerate(zip(states, record.moves, strict=False))
    ]
    return PlayedGame(game, turns, states[-1])


def decisions(past: PlayedGame) -> list[Turn]:
    """The turns that had a choice. Of a seat's answers in one auction, only the last counts."""
    found = []
    answered: set[Seat] = set()
    for turn in reversed(past.turns):
        if not turn.before.bidding:
            answered.clear()
        elif turn.seat in answered:
            continue
        else:
            answered.add(turn.seat)
        if past.game.has_choice(turn.before, turn.seat):
            found.append(turn)
    return found[::-1]
