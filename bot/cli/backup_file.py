"""The file that `backup` writes and `restore` reads, a line at a time.

It is JSON lines: a header, an item a line, and a count by which a truncated file is noticed.
"""

import json
import os
import sys
from collections.abc import AsyncIterable, Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, FailFast, ValidationError

from bot.cli.files import name_of_input
from bot.documents.table import Table
from bot.documents.upgrades import FORMAT
from bot.errors import SetupError
from bot.text import shorten

HEADER = "powergrid backup"
LONGEST_HEADER = 500
LONGEST_EMPTY_BACKUP = 50
LONGEST_LINE = 32_000_000
"""In characters. A whole game takes some 50,000."""


class Item(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["document", "outbox", "request"]
    key: str
    body: str | None = None
    entries: Annotated[tuple[str, ...], FailFast()] = ()
    """A table's log, or posts of an outbox."""

    @property
    def is_table(self) -> bool:
        return self.kind == "document" and self.key.startswith(Table.key(""))


class Written(NamedTuple):
    items: int
    tables: int


class Line(NamedTuple):
    number: int
    text: str


async def write_backup(file: str, items: AsyncIterable[Item], store_place: str) -> Written:
    """`-` writes standard output."""
    count = 0
    tables = 0
    try:
        with _output(file) as output:
            print(json.dumps({HEADER: FORMAT}), file=output)
            async for item in items:
                print(item.model_dump_json(exclude_defaults=True), file=output)
                count += 1
                if item.is_table:
                    tables += 1
            if not tables and _holds_items(file) and (not count or _may_hold_tables(file)):
                raise SetupError(
                    f"found no tables in {store_place}, so {file} is kept as it is. "
                    "Check DATA_DIR and REDIS_URL, or name another file."
                )
            print(json.dumps({"items": count}), file=output)
    except OSError as error:
        name = "standard output" if file == "-" else file
        raise SetupError(f"cannot write {name}: {error.strerror or error}") from None
    return Written(count, tables)


def _holds_items(file: str) -> bool:
    return file != "-" and Path(file).is_file() and Path(file).stat().st_size > LONGEST_EMPTY_BACKUP


def _may_hold_tables(file: str) -> bool:
    """False only for a sound backup without tables, which a new bot's next backup may replace."""
    try:
        return any(item.is_table for item in _items(file, _lines(file)))
    except SetupError:
        return True


@contextmanager
def _output(file: str) -> Iterator[IO[str]]:
    """A file is for its owner's eyes only, and replaces an older one only once it is whole and on the disk."""
    path = Path(file)
    if file == "-":  # with a buffer of its own, or Python would try to write the rest again as it exits
        with open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False) as output:
            yield output
    elif path.exists() and not path.is_file():  # a pipe or a device
        with path.open("w", encoding="utf-8") as output:
            yield output
    else:
        path = path.resolve()  # a link keeps leading to it
        draft = path.with_name(f"{path.name}.part")
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        try:
            with draft.open("w", encoding="utf-8") as output:
                yield output
                output.flush()
                os.fsync(output.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def checked_backup(file: str) -> Iterator[Iterator[Item]]:
    """A backup's items, once all of it has been found sound. `-` reads standard input."""
    if file != "-" and os.path.isfile(file):  # noqa: PTH113 (that of `Path` raises errors)
        _check(file, _lines(file))
        yield _items(file, _lines(file))
        return
    name = name_of_input(file)
    try:  # a pipe cannot be read twice
        with TemporaryFile("w+", encoding="utf-8") as copy:
            _check(name, _copied(_lines(file), copy))
            copy.seek(0)
            yield _items(name, (Line(number, text) for number, text in enumerate(copy, 1)))
    except OSError as error:
        raise SetupError(
            f"cannot keep a temporary copy of the backup: {error.strerror}. Name a file, or set TMPDIR."
        ) from None


def _check(file: str, lines: Iterator[Line]) -> None:
    for _ in _items(file, lines):
        pass


def _copied(lines: Iterable[Line], copy: IO[str]) -> Iterator[Line]:
    for line in lines:
        print(line.text, file=copy)
        yield line


def _lines(file: str) -> Iterator[Line]:
    """The lines that are not blank, however an editor saved them."""
    name = name_of_input(file)
    try:
        source: Any = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115 (its reader closes it)
        with BufferedReader(source) as data:
            texts = TextIOWrapper(data, json.detect_encoding(data.peek(4)))
            for number, text in enumerate(iter(lambda: texts.readline(LONGEST_LINE), ""), 1):
                if len(text) == LONGEST_LINE:
                    raise SetupError(f"{name} is not a backup: line {number} has over {LONGEST_LINE:,} characters")
                if text := text.strip("\ufeff\x1a \t\n"):
                    yield Line(number, text)
    except UnicodeError:
        raise SetupError(
            f"{name} is incomplete, damaged or not a backup: it holds what is neither UTF-8 nor UTF-16"
        ) from None
    except OSError as error:
        raise SetupError(f"cannot read {name}: {error.strerror}") from None


def _items(file: str, lines: Iterator[Line]) -> Iterator[Item]:
    _check_header(file, next(lines, Line(1, "")).text)
    count = 0
    last = next(lines, Line(2, ""))
    for following in lines:
        yield _item(file, last)
        count += 1
        last = following
    if "".join(last.text[:LONGEST_HEADER].split()) != f'{{"items":{count}}}':
        raise SetupError(f"{file} is incomplete: its last line does not count its items")


def _check_header(file: str, text: str) -> None:
    try:
        version = json.loads(text[:LONGEST_HEADER])[HEADER]
    except (KeyError, TypeError, ValueError):
        raise SetupError(f"{file} is not a backup: powergrid backup writes one") from None
    if not isinstance(version, int) or version < 1:
        raise SetupError(f"{file} is not a backup: its first line names no format")
    if version > FORMAT:
        raise SetupError(f"{file} has format {version}, from a newer release; this one reads {FORMAT}")


def _item(file: str, line: Line) -> Item:
    try:
        return Item.model_validate_json(line.text)
    except ValidationError as error:  # its own text would quote the item, secrets and all
        fault = error.errors(include_input=False, include_url=False)[0]
        place = [" ".join(shorten(str(part), 40).split()) for part in fault["loc"]]
        cause = ": ".join([*place, fault["msg"]])
        raise SetupError(f"{file}, line {line.number}: this is not an item of a backup ({cause})") from None
