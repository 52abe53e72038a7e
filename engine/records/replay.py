"""Playing a record through the rules, and checking what it expects."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.game import AnyGame
from engine.records.record import Record, RecordError
from engine.refusals import Refusal, UnknownSeat
from engine.registry import GAMES
from engine.types import Json


@dataclass(frozen=True)
class Replay:
    start: Json
    """The position before the first move."""
    after: list[Json]
    """The position after each accepted move."""
    result: Json | None
    refusal: Exception | None
    """Why the move at index `len(after)` was refused, if it was."""
    difference: str | None
    """The first expectation that was not met."""

    @property
    def ok(self) -> bool:
        return self.refusal is None and self.difference is None


def game_of(record: Record) -> AnyGame:
    if record.game not in GAMES:
        raise RecordError.saying(
            "{key}: {name} is not one of {choices}", key="game", name=repr(record.game), choices=", ".join(GAMES)
        )
    return GAMES[record.game]


def replay_states(record: Record, seed: int = 0) -> Iterator[tuple[Any, list[Any]]]:
    """The opening state, then the state and events after each move. Raises the refusal of a move."""
    game = game_of(record)
    seats = {name: seat for seat, name in enumerate(record.seats)}
    state = game.read_setup(record, seed)
    yield state, []
    for move in record.moves:
        if move.by not in seats:
            raise UnknownSeat(move.by)
        seat = seats[move.by]
        state, events = game.apply(state, seat, game.read_move(state, seat, move.do))
        yield state, events


def replay(record: Record) -> Replay:
    """Play a record up to its end or its first refused move. Raises `RecordError` if its set-up is impossible."""
    game = game_of(record)
    positions = []
    refusal = None
    try:
        for state, _ in replay_states(record):
            positions.append(game.position(state, record.seats))
    except Refusal as refused:
        refusal = refused
    start, *after = positions
    result = game.write_result(state, record.seats)
    difference = next(_differences(record, after, result), None)
    return Replay(start, after, result, refusal, difference)


def _differences(record: Record, after: list[Json], result: Json | None) -> Iterator[str]:
    for index, (move, position) in enumerate(zip(record.moves, after, strict=False)):
        if move.then:
            for unmet in _unmet(move.then, position):
                yield f"after move {index} ({move.by}: {move.do}), {unmet}"
    if record.result is None or len(after) < len(record.moves):
        return
    if result is None:
        yield "the record has a result, but the game is not over"
        return
    expected = dict(record.result)
    if _ranks_alike(expected.get("ranking"), result["places"]):
        del expected["ranking"]
    for unmet in _unmet(expected, result):
        yield f"in the result, {unmet}"


def _ranks_alike(ranking: Any, places: dict[str, int]) -> bool:
    """Whether a record's ranking fits the places. Seats that share a place may be listed in any order."""
    if not isinstance(ranking, list) or sorted(map(repr, ranking)) != sorted(map(repr, places)):
        return False
    return [places[name] for name in ranking] == sorted(places.values())


def _unmet(expected: Json, actual: Json, path: str = "") -> Iterator[str]:
    """A sentence for each expected value that is missing or differs, at any depth."""
    for key, wanted in expected.items():
        if key not in actual:
            yield f"there is no {path}{key}"
            continue
        found = actual[key]
        if found == wanted:
            continue
        if isinstance(wanted, dict) and isinstance(found, dict):
            yield from _unmet(wanted, found, f"{path}{key}.")
        else:
            yield f"{path}{key} is {_as_json(found)}, but the record expects {_as_json(wanted)}"


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
