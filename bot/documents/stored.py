"""What every stored document has: a key, and the number of its format."""

from typing import ClassVar, Self

from pydantic import BaseModel, ValidationError

FORMAT = 1


class UnreadableDocument(Exception):
    """A stored document that this release cannot use. It is left untouched."""


class NewerFormat(UnreadableDocument):
    pass


class Damaged(UnreadableDocument):
    pass


class _Stamp(BaseModel):
    format: int


class Stored(BaseModel):
    kind: ClassVar[str]

    format: int = FORMAT
    id: str

    @classmethod
    def key(cls, identifier: str) -> str:
        return f"{cls.kind}:{identifier}"

    @classmethod
    def load(cls, body: str) -> Self:
        try:
            if (version := _Stamp.model_validate_json(body).format) > FORMAT:
                raise NewerFormat(f"it has format {version}, from a newer release; this one reads {FORMAT}")
            return cls.model_validate_json(body)
        except ValidationError as error:  # its own text would quote the document, secrets and all
            raise Damaged(f"it is damaged at {error.errors()[0]['loc']}") from None
