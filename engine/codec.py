"""Engine values as JSON, and back."""

from collections.abc import Mapping
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import ConfigDict, TypeAdapter

from engine.types import Json

T = TypeVar("T")


class Codec(Generic[T]):
    """Stores a dataclass as `{tag: fields}`. Tags and field names are in the stored format; class names are not."""

    def __init__(self, classes: Mapping[str, type[T]]) -> None:
        self._classes = classes
        self._tags = {cls: tag for tag, cls in classes.items()}

    @cached_property
    def adapters(self) -> dict[str, TypeAdapter[dict[str, T]]]:
        """For each tag, the reader and writer of its `{tag: fields}`."""
        strict = ConfigDict(extra="forbid")
        return {tag: TypeAdapter(dict[str, cls], config=strict) for tag, cls in self._classes.items()}  # type: ignore[valid-type]

    def dump(self, value: T) -> Json:
        tag = self._tags[type(value)]
        stored: Json = self.adapters[tag].dump_python({tag: value}, mode="json")
        return stored

    def load(self, stored: Json) -> T:
        """Raises `ValueError` for an unknown tag, and for an unknown or missing field at any depth."""
        [tag] = stored
        if tag not in self.adapters:
            raise ValueError(f"unknown tag {tag!r}")
        return self.adapters[tag].validate_python(stored)[tag]
