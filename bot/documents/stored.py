"""What everything stored has in common: it carries its format, and is read strictly."""

import json
from typing import ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError

from bot.documents.upgrades import FORMAT, upgrade
from engine.codec import Codec
from engine.game import AnyGame
from engine.position import Position
from engine.types import Json

T = TypeVar("T")
P = TypeVar("P", bound=Position)


class UnreadableDocument(Exception):
    """A stored document that this release cannot use. It is left untouched."""


class NewerFormat(UnreadableDocument):
    pass


class Damaged(UnreadableDocument):
    pass


class StoredValue(BaseModel):
    """A document, or a part of one. An unknown field is an error, since dropping it would lose it."""

    model_config = ConfigDict(extra="forbid")


class _Stamp(BaseModel):
    format: PositiveInt = 1
    """The log entries of format 1 have no stamp."""


def has_current_stamp(body: str) -> bool:
    """Whether a body starts with the current format, which saves parsing it once more to find its stamp."""
    return body.startswith(f'{{"format":{FORMAT},')


class Stamped(StoredValue):
    """A value that is stored by itself, and so carries its own format."""

    kind: ClassVar[str]

    format: int = FORMAT

    def dump(self) -> str:
        return self.model_dump_json()

    @classmethod
    def load(cls, body: str) -> Self:
        """The value in the current format, whichever it was stored in. Raises `UnreadableDocument`."""
        try:
            version = FORMAT if has_current_stamp(body) else _Stamp.model_validate_json(body).format
            if version > FORMAT:
                raise NewerFormat(f"it has format {version}, from a newer release; this one reads {FORMAT}")
            if version == FORMAT:
                return cls.model_validate_json(body)
            return cls.model_validate(_upgraded(cls.kind, body, version))
        except ValidationError as error:  # its own text would quote the document, secrets and all
            field = ".".join(map(str, error.errors()[0]["loc"]))
            raise Damaged(f"it is damaged at {field}" if field else "it is damaged") from None


def _upgraded(kind: str, body: str, version: int) -> Json:
    document: Json = json.loads(body)
    try:
        upgrade(kind, document, version)
    except (AttributeError, KeyError, TypeError):
        raise Damaged(f"it is damaged: it does not fit its format, {version}") from None
    return document


class Stored(Stamped):
    """A document, kept under a key that is made of its kind and its id."""

    id: str

    @classmethod
    def key(cls, identifier: str) -> str:
        return f"{cls.kind}:{identifier}"


def load_value(codec: Codec[T], stored: Json, what: str) -> T:
    """An engine value inside a document. `what` names it in the error."""
    try:
        return codec.load(stored)
    except ValueError:
        raise Damaged(f"its {what} is damaged") from None


def load_position(game: AnyGame, codec: Codec[P], stored: Json) -> P:
    """A state or a view, if this release has the revision of the rules that it names."""
    position = load_value(codec, stored, "state")
    if position.revision > game.newest_revision:
        raise NewerFormat(f"its rules have revision {position.revision}, from a newer release")
    return position
