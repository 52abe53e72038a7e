"""A game's component sheet, and the sets that are read from it."""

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
    """A named set of components. States and records carry it whole, so that they open where it is not installed."""

    name: str
    sheet: str
    """The set's sheet, as plain CSV."""

    def written(self) -> dict[str, Any]:
        return {"name": self.name, "sheet": self.sheet.splitlines()}


class _RecordedSet(BaseModel):
    name: str = Field(pattern=f"^{NAME.pattern}$")
    sheet: list[str]


class Sheet(Generic[T]):
    """One game's form of sheet: its columns, its stand-in set, and how its rows become the game's values."""

    def __init__(self, columns: tuple[str, ...], stand_in: str, read: Callable[[list[Row], Faults], T]) -> None:
        self.columns = columns
        self._read = read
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
        lines = [",".join(self.columns)]
        for row in rows:
            lines.append(",".join(row.clean.get(column, "") for column in self.columns))
        plain = "\n".join(lines) + "\n"
        return plain, sorted(faults, key=lambda fault: (fault.row is None, fault.row or 0, fault.column))

    def _values(self, components: ComponentSet) -> T:
        """The values of a set that has passed its check."""
        rows = rows_of(read_grid(components.sheet, self.columns), self.columns, [])
        return self._read(rows, [])

    def recorded(self, record: Record) -> ComponentSet:
        """The set that a record holds, or the stand-in if it holds none."""
        written = (record.model_extra or {}).get("components")
        if written is None:
            return self.stand_in
        found = checked(_RecordedSet, written, within="components")
        sheet = "".join(f"{line}\n" for line in found.sheet)
        if sheet == self.stand_in.sheet:
            return ComponentSet(found.name, sheet)
        try:
            plain, faults = self.check(sheet)
        except SheetError as error:
            raise RecordError.saying("components: the set has a fault", detail=str(error)) from None
        for fault in faults:
            if not fault.is_warning:
                raise RecordError.saying("components: the set has a fault", detail=str(fault))
        return ComponentSet(found.name, plain)
