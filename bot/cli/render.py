"""`powergrid render`."""

import sys
from pathlib import Path

from bot.cli.records import located, records_in, state_after, summary
from bot.errors import SetupError
from bot.games import PRESENTERS
from bot.languages import translator
from engine import replay
from render.scene import Scene


def render_file(file: str, moves: int | None, folder: Path, animate: bool) -> bool:
    """Write the pictures of a file's first record after so many moves, and return whether those moves are legal."""
    line, record = next(records_in(file))
    if moves is not None and moves > len(record.moves):
        raise SetupError(f"--move {moves}: the record has only {len(record.moves)} moves")
    record = record.model_copy(update={"moves": record.moves[:moves], "result": None})
    with located(file, line):
        outcome = replay(record)
    if outcome.refusal:
        print(f"powergrid: {file}, line {line}: {summary(record, outcome)}", file=sys.stderr)
        return False
    presenter = PRESENTERS[record.game]
    state = state_after(record, len(record.moves))
    scene = Scene(presenter.game.view(state, None), tuple(record.seats), translator().t)
    names = [name for name in presenter.pictures if name not in ("result", presenter.animation)]
    if scene.view.turn is None:
        names.append("result")
    if animate and presenter.animation:
        names.append(presenter.animation)
    for name in names:
        picture_type = presenter.pictures[name]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / picture_type.filename).write_bytes(picture_type.draw(scene))
        except OSError as error:
            raise SetupError(f"--out: cannot write to {folder}: {error.strerror}") from None
        print(folder / picture_type.filename)
    return True
