"""Reading a file of records, and saying how a replay went. `replay`, `review` and `render` share this."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from bot.cli.files import name_of_input, read_file
from bot.errors import SetupError
from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.languages import translator
from bot.text import joined
from engine import Record, RecordError, Replay
from engine.records.record import numbered_records
from engine.records.replay import replay_states
from engine.refusals import Refusal


def records_in(file: str) -> Iterator[tuple[int, Record]]:
    """Each record in a file, with the line on which it starts. There must be at least one."""
    source = read_file(file)
    if source.startswith(b'{"powergrid backup"'):
        raise SetupError(f"{name_of_input(file)} is a backup, not a record. Restore it, then run powergrid export.")
    is_empty = True
    with located(file):
        for line, record in numbered_records(source):
            is_empty = False
            yield line, record
        if is_empty:
            raise RecordError("line 1: there is no record in it")


@contextmanager
def located(file: str, line: int | None = None) -> Iterator[None]:
    """Turn a `RecordError` into a `SetupError` that names the file, and the line if one is given."""
    try:
        yield
    except RecordError as error:
        name = name_of_input(file)
        raise SetupError(f"{name}, line {line}: {error}" if line else f"{name}, {error}") from None


def state_after(record: Record, moves: int) -> Any:
    """The state after the first so many moves of a record."""
    state, _ = next(islice(replay_states(record), moves, None))
    return state


def summary(record: Record, outcome: Replay) -> str:
    """How a replay went, in one line."""
    if outcome.difference:
        return printable(f"differs: {outcome.difference}")
    if outcome.refusal:
        index = len(outcome.after)
        move = record.moves[index]
        return printable(f"refused: move {index} ({move.by}: {move.do[:80]}): {refusal_reason(record, outcome)}")
    if outcome.result is None:
        return f"ok, {len(outcome.after)} moves, not finished"
    winners = [name for name, place in outcome.result["places"].items() if place == 1]
    return printable(f"ok, {len(outcome.after)} moves, won by {' and '.join(winners)}")


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def refusal_reason(record: Record, outcome: Replay) -> str:
    """The sentence that a player would get for the move that stopped a replay."""
    assert isinstance(outcome.refusal, Refusal)
    presenter = PRESENTERS[record.game]
    index = len(outcome.after)
    state = state_after(record, index)
    by = record.moves[index].by
    seat = record.seats.index(by) if by in record.seats else 0
    narrator = Narrator(translator(), presenter.game.view(state, seat), tuple(record.seats))
    return str(joined(presenter.refuse(narrator, seat, outcome.refusal).lines))
