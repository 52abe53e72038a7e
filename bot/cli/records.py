"""Reading a file of records, and saying how a replay went. `replay` and `render` share this."""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from bot.errors import SetupError
from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.languages import translator
from bot.text import joined
from engine import Record, RecordError, Replay
from engine.records.record import numbered_records
from engine.records.replay import replay_states
from engine.refusals import Refusal


def read_file(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise SetupError(f"cannot read {file}: {error.strerror}") from None


def records_in(file: str) -> Iterator[tuple[int, Record]]:
    source, found = read_file(file), None
    with located(file):
        for found in numbered_records(source):
            yield found
        if found is None:
            raise RecordError("line 1: there is no record in it")


@contextmanager
def located(file: str, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        name = "standard input" if file == "-" else file
        raise SetupError(f"{name}, line {line}: {error}" if line else f"{name}, {error}") from None


def summary(record: Record, outcome: Replay) -> str:
    if outcome.difference:
        return _printable(f"differs: {outcome.difference}")
    if outcome.refusal:
        move = record.moves[len(outcome.after)]
        return _printable(
            f"refused: move {len(outcome.after)} ({move.by}: {move.do[:80]}): {refusal_reason(record, outcome)}"
        )
    if outcome.result is None:
        return f"ok, {len(outcome.after)} moves, not finished"
    winners = [name for name, place in outcome.result["places"].items() if place == 1]
    return _printable(f"ok, {len(outcome.after)} moves, won by {' and '.join(winners)}")


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def refusal_reason(record: Record, outcome: Replay) -> str:
    assert isinstance(outcome.refusal, Refusal)
    presenter, by = PRESENTERS[record.game], record.moves[len(outcome.after)].by
    [(state, _)] = deque(islice(replay_states(record), len(outcome.after) + 1), maxlen=1)
    seat = record.seats.index(by) if by in record.seats else 0
    narrator = Narrator(translator(), presenter.game.view(state, seat), tuple(record.seats))
    return str(joined(presenter.refuse(narrator, seat, outcome.refusal).lines))
