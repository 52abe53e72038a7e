"""A game's sheet, and the sets that are read from it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field

from engine.records.record import Record, RecordError, checked
from engine.sheets.cells import Faults, Row
from engine.sheets.files import SheetError, read_grid, rows_of

T = TypeVar("T")

STAND_IN = "stand-in"
NAME = re.compile(r"[a-z][a-z0-9-]{0,23}")


@dataclass(frozen=True)
class ComponentSet:
    """States and records carry their whole set, so that they open wherever it is not installed."""

    name: str
    sheet: str
    """As plain CSV."""

    def written(self) -> dict[str, Any]:
        return {"name": self.name, "sheet": self.sheet.splitlines()}


class _RecordedSet(BaseModel):
    name: str = Field(pattern=f"^{NAME.pattern}$")
    sheet: list[str]


class Sheet(Generic[T]):
    def __init__(self, columns: tuple[str, ...], stand_in: str, read: Callable[[list[Row], Faults], T]) -> None:
        self.columns, self._read = columns, read
        self.stand_in = ComponentSet(STAND_IN, stand_in)
        self.values = lru_cache(maxsize=32)(self._values)

    def check(self, source: str | bytes) -> tuple[str, Faults]:
        """The sheet as plain CSV, and its faults by row. Raises `SheetError`."""
        faults: Faults = []
        rows = rows_of(read_grid(source, self.columns), self.columns, faults)
        if not faults:
            self._read(rows, faults)
        for row in rows:
            row.check_rest_is_empty()
        lines = [self.columns, *([row.clean.get(column, "") for column in self.columns] for row in rows)]
        plain = "".join(",".join(line) + "\n" for line in lines)
        return plain, sorted(faults, key=lambda fault: (fault.row is None, fault.row or 0, fault.column))

    def _values(self, components: ComponentSet) -> T:
        """Of a set that has passed its check."""
        return self._read(rows_of(read_grid(components.sheet, self.columns), self.columns, []), [])

    def recorded(self, record: Record) -> ComponentSet:
        """A record without a set is played with the stand-in."""
        if (written := (record.model_extra or {}).get("components")) is None:
            return self.stand_in
        found = checked(_RecordedSet, written, within="components")
        if (sheet := "\n".join([*found.sheet, ""])) != self.stand_in.sheet:
            try:
                sheet, faults = self.check(sheet)
            except SheetError as error:
                raise RecordError(f"components: {error}") from None
            if fault := next((fault for fault in faults if not fault.is_warning), None):
                raise RecordError(f"components: {fault}")
        return ComponentSet(found.name, sheet)
