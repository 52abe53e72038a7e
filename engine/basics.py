"""The types that everything else is written in."""

from typing import Any, TypeAlias

Seat: TypeAlias = int
"""A place at the table, counted clockwise from 0."""

Json: TypeAlias = dict[str, Any]
