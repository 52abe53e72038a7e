"""`powergrid replay` and `powergrid render`."""

import json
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
from engine import Record, RecordError, Replay, replay
from engine.records.record import numbered_records
from engine.records.replay import replay_states
from engine.refusals import Refusal
from render.scene import Scene


def read_file(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise SetupError(f"cannot read {file}: {error.strerror}") from None


def _records(file: str) -> Iterator[tuple[int, Record]]:
    source, found = read_file(file), None
    with _blamed(file):
        for found in numbered_records(source):
            yield found
        if found is None:
            raise RecordError("line 1: there is no record in it")


@contextmanager
def _blamed(file: str, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        name = "standard input" if file == "-" else file
        raise SetupError(f"{name}, line {line}: {error}" if line else f"{name}, {error}") from None


def replay_file(file: str, trace: bool) -> bool:
    all_ok = True
    for line, record in _records(file):
        with _blamed(file, line):
            outcome = replay(record)
        all_ok &= outcome.ok
        if not trace:
            print(f"line {line}: {_summary(record, outcome)}")
            continue
        refused = {"move": len(outcome.after), "reason": _reason(record, outcome)} if outcome.refusal else None
        print(
            json.dumps({"start": outcome.start, "after": outcome.after, "result": outcome.result, "refused": refused})
        )
        if outcome.difference:
            print(f"line {line}: {outcome.difference}", file=sys.stderr)
    return all_ok


def _summary(record: Record, outcome: Replay) -> str:
    if outcome.difference:
        return _printable(f"differs: {outcome.difference}")
    if outcome.refusal:
        move = record.moves[len(outcome.after)]
        return _printable(f"refused: move {len(outcome.after)} ({move.by}: {move.do[:80]}): {_reason(record, outcome)}")
    if outcome.result is None:
        return f"ok, {len(outcome.after)} moves, not finished"
    winners = [name for name, place in outcome.result["places"].items() if place == 1]
    return _printable(f"ok, {len(outcome.after)} moves, won by {' and '.join(winners)}")


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def _reason(record: Record, outcome: Replay) -> str:
    assert isinstance(outcome.refusal, Refusal)
    presenter, by = PRESENTERS[record.game], record.moves[len(outcome.after)].by
    [(state, _)] = deque(islice(replay_states(record), len(outcome.after) + 1), maxlen=1)
    seat = record.seats.index(by) if by in record.seats else 0
    narrator = Narrator(translator(), presenter.game.view(state, seat), tuple(record.seats))
    return str(joined(presenter.refuse(narrator, seat, outcome.refusal).lines))


def render_file(file: str, moves: int | None, folder: Path, animate: bool) -> bool:
    line, record = next(_records(file))
    if moves is not None and moves > len(record.moves):
        raise SetupError(f"--move {moves}: the record has only {len(record.moves)} moves")
    record = record.model_copy(update={"moves": record.moves[:moves], "result": None})
    with _blamed(file, line):
        outcome = replay(record)
    if outcome.refusal:
        print(f"powergrid: {file}, line {line}: {_summary(record, outcome)}", file=sys.stderr)
        return False
    presenter = PRESENTERS[record.game]
    [(state, _)] = deque(replay_states(record), maxlen=1)
    scene = Scene(presenter.game.view(state, None), tuple(record.seats), translator().t)
    for name in [*presenter.posted(scene.view), *([presenter.animation] if animate and presenter.animation else [])]:
        picture_type = presenter.pictures[name]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / picture_type.filename).write_bytes(picture_type.draw(scene))
        except OSError as error:
            raise SetupError(f"--out: cannot write to {folder}: {error.strerror}") from None
        print(folder / picture_type.filename)
    return True
