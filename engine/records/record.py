"""A whole game as one line of JSON."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from engine.text_files import decode

FORMAT = 1
DEEPEST_NESTING = 32
"""A record needs about six levels. Python cannot compare or print a value of many hundreds."""

Model = TypeVar("Model", bound=BaseModel)


class Phrase(NamedTuple):
    """English words with placeholders, and what fills them. `make messages` collects the words for translation."""

    words: str
    fields: Mapping[str, "str | int | Phrase"]

    def __str__(self) -> str:
        return self.words.format(**self.fields)


def phrase(words: str, /, **fields: str | int | Phrase) -> Phrase:
    return Phrase(words, fields)


class RecordError(ValueError):
    """The input is not a record, or describes a game that cannot exist. The message names the cause."""

    cause: Phrase
    """The message as a host can translate it, without the detail."""
    detail = ""
    """What a library has to add, in English."""

    @classmethod
    def saying(cls, words: str, /, detail: str = "", **fields: str | int | Phrase) -> Self:
        cause = Phrase(words, fields)
        error = cls(f"{cause}: {detail}" if detail else str(cause))
        error.cause = cause
        error.detail = detail
        return error


class RecordedMove(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    by: str
    do: str
    then: dict[str, Any] | None = None
    """What the position after this move is expected to hold."""


class Record(BaseModel):
    """The keys that all games' records share. A game's own set-up keys are further attributes."""

    model_config = ConfigDict(frozen=True, extra="allow")

    format: int = Field(default=FORMAT, ge=1, strict=True)
    game: str = "powergrid"
    options: dict[str, Any] = {}
    seats: list[str]
    moves: list[RecordedMove]
    result: dict[str, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _refuse_newer(cls, fields: Any) -> Any:
        version = fields.get("format") if isinstance(fields, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise RecordError.saying(
                "format {version} is from a newer release; this one reads format {newest}",
                version=version,
                newest=FORMAT,
            )
        return fields

    @field_validator("options", mode="before")
    @classmethod
    def _accept_names(cls, options: Any) -> Any:
        if isinstance(options, list) and all(isinstance(name, str) for name in options):
            return dict.fromkeys(options, True)
        return {} if options is None else options

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        if len(set(self.seats)) < len(self.seats):
            raise RecordError.saying("seats: two seats have the same name")
        return self


class _Revision(BaseModel):
    rules_revision: int = Field(default=1, ge=1, strict=True)


def checked(model: type[Model], fields: Any, within: str = "") -> Model:
    """Validate part of a record, with the first fault in one line."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        own = fault.get("ctx", {}).get("error")
        if isinstance(own, RecordError):
            raise own from None
        key = ".".join(str(part) for part in (within, *fault["loc"]) if part != "")
        if fault["type"] == "missing":
            raise RecordError.saying("{key}: missing", key=key) from None
        if fault["type"] == "extra_forbidden":
            raise RecordError.saying("{key}: there is no such key", key=key) from None
        raise RecordError.saying("{key}: this value is not allowed", key=key, detail=fault["msg"]) from None


def read_order(record: Record, names: list[str], counts: Collection[int]) -> tuple[int, ...]:
    """A record's `first_order` as seats. `counts` are the numbers of players that the game allows."""
    if len(record.seats) not in counts:
        raise RecordError.saying(
            "seats: this game seats {least} to {most}, not {count}",
            least=min(counts),
            most=max(counts),
            count=len(record.seats),
        )
    if sorted(names) != sorted(record.seats):
        raise RecordError.saying("first_order: it must name each seat once")
    return tuple(map(record.seats.index, names))


def read_revision(record: Record, newest: int) -> int:
    """The revision of the rules and data that a record was played by. It is written only where it is not 1."""
    revision = checked(_Revision, record.model_extra).rules_revision
    if revision > newest:
        raise RecordError.saying(
            "rules_revision: {revision} is from a newer release; this one has revision {newest}",
            revision=revision,
            newest=newest,
        )
    return revision


def read_records(source: str | bytes) -> list[Record]:
    """Read the records in a file's contents: one a line, indented over several lines, or in a JSON list."""
    return [record for _, record in numbered_records(source)]


def numbered_records(source: str | bytes) -> Iterator[tuple[int, Record]]:
    """Each record, with the line on which it starts."""
    for line, value in _json_values(decode(source)):
        records = value if isinstance(value, list) else [value]
        for fields in records:
            if not isinstance(fields, dict):
                raise RecordError.saying(
                    "line {line}: a record is a JSON object, not {value}", line=line, value=json.dumps(fields)[:40]
                )
            try:
                yield line, checked(Record, fields)
            except RecordError as error:
                raise RecordError.saying(
                    "line {line}: {cause}", line=line, cause=error.cause, detail=error.detail
                ) from None


def write_record(record: Record) -> str:
    """The record as one line of JSON, without a line ending."""
    fields = record.model_dump(exclude={"moves", "result"})
    fields["moves"] = [move.model_dump(exclude_none=True) for move in record.moves]
    if record.result is not None:
        fields["result"] = record.result
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


_CONTENT = re.compile(r"[^\s\ufeff\x1a]")
"""Anything but white space, a byte-order mark, and the end-of-file mark of DOS."""


def _json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value in a text, with the line on which it starts."""
    text = re.sub(r"\r\n?", "\n", text)
    decoder = json.JSONDecoder()
    line = 1
    start = end = 0
    while content := _CONTENT.search(text, end):
        line += text.count("\n", start, content.start())
        start = content.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise RecordError.saying(
                "line {line}: not JSON, at line {fault_line}, column {column}",
                line=line,
                fault_line=error.lineno,
                column=error.colno,
                detail=error.msg.removesuffix(" at"),
            ) from None
        except (RecursionError, ValueError):
            raise RecordError.saying(
                "line {line}: not a record: too deeply nested, or a number is too long", line=line
            ) from None
        if _depth(value) > DEEPEST_NESTING:
            raise RecordError.saying("line {line}: not a record: too deeply nested", line=line)
        yield line, value


def _depth(value: Any) -> int:
    """How many lists and objects lie within each other in a JSON value."""
    depth = 0
    level = [value]
    while containers := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = [item for outer in containers for item in (outer.values() if isinstance(outer, dict) else outer)]
    return depth
