"""Changed copies of frozen values."""

from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["copy_as", "dropped", "put", "replace"]

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """`dataclasses.replace`, without the slow trip through `__init__`: a move is mostly copying."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        return copy


def copy_as(kind: type[T], source: Any, /, **changes: Any) -> T:
    """A dataclass of another kind, with only its own fields: those given, and the rest taken from the source."""
    known = source.__dict__ | changes
    for name in known.keys() - _field_names(kind):  # type: ignore[arg-type]
        del known[name]
    copy = object.__new__(kind)
    copy.__dict__.update(known)
    return copy


@cache
def _field_names(kind: Any) -> frozenset[str]:
    return frozenset(field.name for field in fields(kind))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def dropped(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items without the first that equals this one."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
