"""Reading a component sheet's CSV as spreadsheets really save it.

It may have any separator and encoding, a title, empty rows and further columns.
"""

import csv
import re
from collections.abc import Collection, Sequence
from io import StringIO
from string import ascii_uppercase
from typing import NamedTuple

from engine.sheets.cells import Fault, Faults, Row, squeezed
from engine.text_files import decode

SEPARATORS = ",;\t|"
LARGEST_FILE = 1_000_000
FEWEST_HEADINGS = 2
MOST_ROWS = 1000
"""Rows that are not empty. The largest sheet has about a hundred."""
MOST_COLUMNS = 100
"""Columns further to the right are not read."""
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""The first bytes of .xlsx or .ods files, and of .xls files."""
_SEPARATOR_HINT = re.compile(r"\A\s*\"?sep=.\"?\r?\n", re.IGNORECASE)
"""A first line such as `sep=;`, which is meant for Excel."""
_TEXT_MARKS = re.compile(r'\A(?:="(.*)"\Z|\')')


class SheetError(ValueError):
    """The file is no sheet at all."""


class Grid(NamedTuple):
    header_line: int
    header: list[str]
    rows: list[tuple[int, list[str]]]
    """The line number and the cells of each row below the header."""


class _HeaderCandidate(NamedTuple):
    known_columns: int
    line: int
    table: dict[int, list[str]]


def read_grid(source: str | bytes, columns: Collection[str]) -> Grid:
    """The header, and the rows below it that are neither empty nor the header again."""
    if isinstance(source, bytes) and source.startswith(_WORKBOOKS):
        raise SheetError("this is a workbook. Save the sheet as CSV")
    if len(source) > LARGEST_FILE:
        raise SheetError("this file is too large to be a component sheet")
    text = decode(source).replace("\ufeff", "").replace("\x1a", "")
    _, header_line, table = _find_header(_SEPARATOR_HINT.sub("", text), columns)
    if len(table) > MOST_ROWS:
        raise SheetError(f"it has more than {MOST_ROWS} rows, which is too many for a component sheet")
    header = _headings(table[header_line])
    rows = [(line, cells) for line, cells in table.items() if line > header_line and _headings(cells) != header]
    return Grid(header_line, header, rows)


def _find_header(text: str, columns: Collection[str]) -> _HeaderCandidate:
    """The first row that names the most columns, under any separator. In a tie the later separator wins."""
    candidates = []
    for separator in reversed(SEPARATORS):
        table = _split(text, separator) if separator in text else {}
        for line, cells in table.items():
            known_columns = len(set(columns).intersection(_headings(cells)))
            if known_columns >= FEWEST_HEADINGS:
                candidates.append(_HeaderCandidate(known_columns, line, table))
    if not candidates:
        raise SheetError("there is no header row. Start from the sheet that powergrid components template writes")
    return max(candidates, key=lambda candidate: (candidate.known_columns, -candidate.line))


def _split(text: str, separator: str) -> dict[int, list[str]]:
    """The rows that are not empty, by their number. Reading stops once there is one too many."""
    table = {}
    try:
        rows = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for line, row in enumerate(rows, 1):
            if any(row) and any(cells := [_plain(cell) for cell in row[:MOST_COLUMNS]]):
                table[line] = cells
            if len(table) > MOST_ROWS:
                break
    except csv.Error:
        return {}
    return table


def _plain(cell: str) -> str:
    """A cell without the marks that keep a spreadsheet from reading it as a formula or a date."""
    return _TEXT_MARKS.sub(lambda found: found[1] or "", cell.strip()).strip()


def _headings(cells: list[str]) -> list[str]:
    """The cells as names of columns, each without any note in brackets."""
    return [squeezed(cell.partition("(")[0]) for cell in cells]


def rows_of(grid: Grid, columns: Sequence[str], faults: Faults) -> list[Row]:
    """The rows that hold components. Those with nothing in our columns, or that start with `#`, are notes."""
    if header_faults := _header_faults(grid, columns):
        faults += header_faults
        return []
    indices = {column: grid.header.index(column) for column in columns}
    places = {column: f"{_letters(index)} ({column})" for column, index in indices.items()}
    rows = []
    for line, cells in grid.rows:
        ours = {column: cells[index] if index < len(cells) else "" for column, index in indices.items()}
        is_note = "".join(cells).startswith("#") or not any(ours.values())
        if not is_note:
            rows.append(Row(line, ours, places, faults))
    return rows


def _header_faults(grid: Grid, columns: Sequence[str]) -> Faults:
    faults = []
    for column in columns:
        if column not in grid.header:
            faults.append(Fault(grid.header_line, "", f"the header lacks the column “{column}”"))
        elif grid.header.count(column) > 1:
            faults.append(Fault(grid.header_line, "", f"the header has two columns “{column}”"))
    return faults


def _letters(index: int) -> str:
    """A spreadsheet's name for a column: A to Z, then AA."""
    laps, letter = divmod(index, len(ascii_uppercase))
    prefix = _letters(laps - 1) if laps else ""
    return prefix + ascii_uppercase[letter]
