"""A component sheet's rows and the values in their cells. Reading goes on past a fault, to name all at once."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from engine.notation.words import fold

_MONTH_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTHS = {name: number for number, name in enumerate(_MONTH_NAMES, 1)}
_LONGEST_QUOTE = 30
_NUMBER = re.compile(r"[-+]?\d{1,6}(?:[.,]\d{0,15})?(?:e[-+]?\d\d?)?")


class Fault(NamedTuple):
    row: int | None
    column: str
    text: str
    is_warning: bool = False

    def __str__(self) -> str:
        place = []
        if self.row:
            place.append(f"row {self.row}")
        if self.column:
            place.append(f"column {self.column}")
        return f"{', '.join(place)}: {self.text}" if place else self.text


Faults: TypeAlias = list[Fault]


@dataclass
class Row:
    line: int
    """The row's number, as a spreadsheet shows it."""
    cells: dict[str, str]
    places: Mapping[str, str]
    """The name of each column in a fault: `D (fuel)`."""
    faults: Faults
    clean: dict[str, str] = field(default_factory=dict)
    """The cells read so far, as the template would write them."""

    def fault(self, column: str, text: str) -> None:
        self.faults.append(Fault(self.line, self.places[column], text))

    def warn(self, column: str, text: str) -> None:
        self.faults.append(Fault(self.line, self.places[column], text, is_warning=True))

    def _refuse(self, column: str, expected: str) -> None:
        shown = "".join(char if char.isprintable() else " " for char in self.cells[column][:_LONGEST_QUOTE])
        found = f"says “{shown}”" if shown else "is empty"
        self.fault(column, f"expected {expected}, but it {found}")

    def number(self, column: str, lowest: int, highest: int, blank: int | None = None) -> int:
        """The cell's whole number, or `blank` for an empty cell. After a fault it is the allowed number nearest 0."""
        text = fold(self.cells[column]).replace("−", "-").replace("–", "-")
        value = blank if text in ("", "-") else _whole_number(text)
        if value is None or not lowest <= value <= highest:
            expected = f"a whole number from {lowest} to {highest}" if lowest < highest else f"{lowest}, or nothing"
            self._refuse(column, expected)
            value = min(max(lowest, 0), highest)
        self.clean[column] = "" if value == blank else str(value)
        return value

    def word(self, column: str, choices: Mapping[str, Sequence[str]]) -> str | None:
        """The choice that the cell names. Each choice comes with its other names."""
        found = self._find_choice(column, choices)
        if found is None:
            self._refuse(column, _one_of(choices))
        return found

    def _find_choice(self, column: str, choices: Mapping[str, Sequence[str]]) -> str | None:
        text = squeezed(self.cells[column])
        for choice, other_names in choices.items():
            if text in map(squeezed, (choice, *other_names)):
                self.clean[column] = choice
                return choice
        self.clean[column] = ""
        return None

    def mark(
        self, column: str, fewest: Sequence[int], most: int, others: Mapping[str, Sequence[str]]
    ) -> int | str | None:
        """The fewest players of a range such as 2-6, even once a spreadsheet has made a date of it; or another mark."""
        if found := self._find_choice(column, others):
            return found
        ends = _range_ends(self.cells[column])
        for players in fewest:
            if ends in ([players], [players, most], [most, players]):
                self.clean[column] = _range_text(players, most)
                return players
        ranges = [_range_text(players, most) for players in fewest]
        self._refuse(column, _one_of([*ranges, *others]))
        return None

    def check_rest_is_empty(self) -> None:
        """Refuse any value in a column that the row has no use for, since it was probably meant for another."""
        if not self.clean:  # the row could not be read at all, which is a fault already
            return
        for column, text in self.cells.items():
            if column not in self.clean and text not in ("", "-", "–", "0"):
                self._refuse(column, "nothing in a row of this kind")


def _whole_number(text: str) -> int | None:
    if not _NUMBER.fullmatch(text):
        return None
    exact = float(text.replace(",", "."))
    return int(exact) if exact.is_integer() else None


def _range_ends(cell: str) -> list[int | None]:
    """The numbers in `2 to 6`, `06-Feb` or `2026-02-06`, without a year. An unknown word is `None`."""
    ends: list[int | None] = []
    for word in re.findall(r"\d{1,9}|[a-z]+", fold(cell).replace(" 00:00:00", "")):
        if word.isdecimal():
            if 1 <= int(word) <= len(_MONTHS):
                ends.append(int(word))
        elif word not in ("to", "players", "p"):
            ends.append(_MONTHS.get(word[:3]))
    return ends


def _range_text(fewest: int, most: int) -> str:
    return f"{fewest} to {most}" if fewest < most else str(fewest)


def squeezed(text: str) -> str:
    """The text in lower case, with only its letters, digits and plus signs."""
    return re.sub(r"[^\w+]|_", "", fold(text))


def _one_of(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def by_kind(rows: list[Row], column: str, kinds: Mapping[str, Sequence[str]]) -> dict[str, list[Row]]:
    """The rows of each kind, which is named in this column."""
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
        text = f"the game has {count} {what}, but the sheet only {len(rows)}"
        if rows:
            text += f": {_listed(rows)}"
        faults.append(Fault(None, "", text))


def _listed(rows: Sequence[Row]) -> str:
    """The rows' numbers, such as `rows 2-5, 9`."""
    runs: list[list[int]] = []
    for row in rows:
        if runs and row.line == runs[-1][-1] + 1:
            runs[-1].append(row.line)
        else:
            runs.append([row.line])
    spans = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    noun = "rows" if len(rows) > 1 else "row"
    return f"{noun} {', '.join(spans)}"


def numbered_rows(rows: list[Row], what: str, count: int, faults: Faults) -> list[Row]:
    """One row for each number from 1 up, in that order."""
    found: dict[int, Row] = {}
    for row in rows:
        faults_before = len(faults)
        number = row.number("number", 1, count)
        if len(faults) > faults_before:
            row.clean.clear()
        elif number in found:
            row.fault("number", f"{what} {number} is already in row {found[number].line}")
            row.clean.clear()
        else:
            found[number] = row
    if len(rows) < count:
        missing = ", ".join(str(number) for number in range(1, count + 1) if number not in found)
        faults.append(Fault(None, "", f"there is no row for {what} {missing}"))
    return [found[number] for number in sorted(found)]
