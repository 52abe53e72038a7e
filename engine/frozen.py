"""Changed copies of frozen dataclasses."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """Like `dataclasses.replace`, as which it is type-checked, but it skips `__init__`: moves are mostly copying."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        return copy
