"""Engine values as JSON, and back."""

from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Codec(Generic[T]):
    """Stores values of the given dataclasses. Class and field names are part of the stored format."""

    def __init__(self, *kinds: type[T]) -> None:
        self._kinds = kinds

    @cached_property
    def _adapters(self) -> dict[str, TypeAdapter[T]]:
        return {kind.__name__: TypeAdapter(kind) for kind in self._kinds}

    def dump(self, value: T) -> dict[str, Any]:
        kind = type(value).__name__
        return {kind: self._adapters[kind].dump_python(value, mode="json")}

    def load(self, stored: dict[str, Any]) -> T:
        [(kind, fields)] = stored.items()
        return self._adapters[kind].validate_python(fields)
