"""A sheet's rows, and the values in their cells. Reading goes on past a fault, so that all are named at once."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeAlias

from engine.notation.words import fold

_MONTHS = {
    name: number
    for number, name in enumerate(
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"], 1
    )
}
_NUMBER = re.compile(r"[-+]?\d{1,6}(?:[.,]\d{0,15})?(?:e[-+]?\d\d?)?")


class Fault(NamedTuple):
    row: int | None
    column: str
    text: str
    is_warning: bool = False

    def __str__(self) -> str:
        place = ", ".join([f"row {self.row}"] * bool(self.row) + [f"column {self.column}"] * bool(self.column))
        return f"{place}: {self.text}" if place else self.text


Faults: TypeAlias = list[Fault]


@dataclass
class Row:
    line: int
    """As a spreadsheet counts."""
    cells: dict[str, str]
    places: Mapping[str, str]
    """Each column as its owner sees it: `D (fuel)`."""
    faults: Faults
    clean: dict[str, str] = field(default_factory=dict)
    """The cells read so far, as the template would write them."""

    def fault(self, column: str, text: str) -> None:
        self.faults.append(Fault(self.line, self.places[column], text))

    def warn(self, column: str, text: str) -> None:
        self.faults.append(Fault(self.line, self.places[column], text, is_warning=True))

    def _refuse(self, column: str, expected: str) -> None:
        shown = "".join(char if char.isprintable() else " " for char in self.cells[column][:30])
        self.fault(column, f"expected {expected}, but it " + (f"says “{shown}”" if shown else "is empty"))

    def number(self, column: str, lowest: int, highest: int, blank: int | None = None) -> int:
        text = fold(self.cells[column]).replace("−", "-").replace("–", "-")
        value = blank if text in ("", "-") else None
        if _NUMBER.fullmatch(text) and (exact := float(text.replace(",", "."))).is_integer():
            value = int(exact)
        if value is None or not lowest <= value <= highest:
            self._refuse(
                column, f"a whole number from {lowest} to {highest}" if lowest < highest else f"{lowest}, or nothing"
            )
            value = min(max(lowest, 0), highest)
        self.clean[column] = "" if value == blank else str(value)
        return value

    def word(self, column: str, choices: Mapping[str, Sequence[str]]) -> str | None:
        """One of the choices, each of which may have other names."""
        if (found := self._named(column, choices)) is None:
            self._refuse(column, _one_of(choices))
        return found

    def _named(self, column: str, choices: Mapping[str, Sequence[str]]) -> str | None:
        text = squeezed(self.cells[column])
        found = next((it for it, others in choices.items() if text in map(squeezed, (it, *others))), None)
        self.clean[column] = found or ""
        return found

    def mark(
        self, column: str, fewest: Sequence[int], most: int, others: Mapping[str, Sequence[str]]
    ) -> int | str | None:
        """The fewest players of a range such as 2-6, even once a spreadsheet has made a date of it; or another mark."""
        if found := self._named(column, others):
            return found
        words = re.findall(r"\d{1,9}|[a-z]+", fold(self.cells[column]).replace(" 00:00:00", ""))
        parts = [int(it) if it.isdecimal() else _MONTHS.get(it[:3]) for it in words if it not in ("to", "players", "p")]
        parts = [part for part in parts if part is None or 0 < part < 13]
        for players in fewest:
            if parts in ([players], [players, most], [most, players]):
                self.clean[column] = f"{players} to {most}" if players < most else str(most)
                return players
        self._refuse(column, _one_of([*(f"{it} to {most}" if it < most else str(it) for it in fewest), *others]))
        return None

    def check_rest_is_empty(self) -> None:
        """A value in a column that the row has no use for has probably slipped."""
        for column, text in self.cells.items():
            if self.clean and column not in self.clean and text not in ("", "-", "–", "0"):
                self._refuse(column, "nothing in a row of this kind")


def squeezed(text: str) -> str:
    return re.sub(r"[^\w+]|_", "", fold(text))


def _one_of(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def by_kind(rows: list[Row], column: str, kinds: Mapping[str, Sequence[str]]) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {kind: [] for kind in kinds}
    for row in rows:
        if kind := row.word(column, kinds):
            found[kind].append(row)
        else:
            row.clean.clear()
    return found


def check_count(rows: Sequence[Row], column: str, what: str, count: int, faults: Faults) -> None:
    if len(rows) > count:
        rows[count].fault(column, f"the game has {count} {what}, and the sheet {len(rows)}: {_listed(rows)}")
    elif len(rows) < count:
        faults.append(
            Fault(
                None,
                "",
                f"the game has {count} {what}, but the sheet only {len(rows)}{': ' * bool(rows)}{_listed(rows)}",
            )
        )


def _listed(rows: Sequence[Row]) -> str:
    """`rows 2-5, 9`"""
    runs = [[row.line for _, row in run] for _, run in groupby(enumerate(rows), lambda it: it[1].line - it[0])]
    spans = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return f"{'rows' if rows[1:] else 'row'} {', '.join(spans)}" if rows else ""


def numbered_rows(rows: list[Row], what: str, count: int, faults: Faults) -> list[Row]:
    """One row for each number from 1 up, in that order."""
    found: dict[int, Row] = {}
    for row in rows:
        known = len(faults)
        number = row.number("number", 1, count)
        if number in found and len(faults) == known:
            row.fault("number", f"{what} {number} is already in row {found[number].line}")
        if len(faults) == known:
            found[number] = row
        else:
            row.clean.clear()
    if len(rows) < count:
        missing = ", ".join(str(number) for number in range(1, count + 1) if number not in found)
        faults.append(Fault(None, "", f"there is no row for {what} {missing}"))
    return [found[number] for number in sorted(found)]
