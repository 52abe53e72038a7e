"""CSV as spreadsheets really save it: any separator and encoding, with a title, empty rows and further columns."""

import csv
import re
from collections.abc import Collection, Sequence
from io import StringIO
from typing import NamedTuple

from engine.encoding import decode
from engine.sheets.cells import Fault, Faults, Row, squeezed

SEPARATORS = ",;\t|"
LARGEST = 1_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class SheetError(ValueError):
    """The file is no sheet at all."""


class Grid(NamedTuple):
    header_line: int
    header: list[str]
    rows: list[tuple[int, list[str]]]


def read_grid(source: str | bytes, columns: Collection[str]) -> Grid:
    """The header is the row that names the most columns, under the separator that lets it."""
    if isinstance(source, bytes) and source.startswith(_WORKBOOKS):
        raise SheetError("this is a workbook. Save the sheet as CSV")
    if len(source) > LARGEST:
        raise SheetError("this file is too large to be a component sheet")
    text = re.sub(r"\A\s*\"?sep=.\"?\r?\n", "", decode(source).replace("\ufeff", "").replace("\x1a", ""), flags=re.I)
    grids = [_split(text, separator) for separator in SEPARATORS]
    named = [
        (len(set(columns).intersection(map(_heading, row))), -index, order)
        for order, grid in enumerate(grids)
        for index, row in enumerate(grid)
    ]
    count, index, order = max(named, default=(0, 0, 0))
    if count < 2:
        raise SheetError("there is no header row. Start from the sheet that powergrid components template writes")
    header, *rows = grids[order][-index:]
    headings = list(map(_heading, header))
    numbered = enumerate(rows, 2 - index)
    return Grid(1 - index, headings, [it for it in numbered if any(it[1]) and list(map(_heading, it[1])) != headings])


def _split(text: str, separator: str) -> list[list[str]]:
    try:
        rows = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        return [[_plain(cell) for cell in row] for row in rows]
    except csv.Error:
        return []


def _plain(cell: str) -> str:
    """Without the marks that keep a spreadsheet from reading it as a formula or a date."""
    return re.sub(r'\A(?:="(.*)"\Z|\')', lambda found: found[1] or "", cell.strip()).strip()


def _heading(cell: str) -> str:
    return squeezed(cell.partition("(")[0])


def rows_of(grid: Grid, columns: Sequence[str], faults: Faults) -> list[Row]:
    """Rows with nothing in our columns, or that start with `#`, are notes."""
    wrong = [column for column in columns if grid.header.count(column) != 1]
    for column in wrong:
        text = (
            f"the header has two columns “{column}”"
            if column in grid.header
            else f"the header lacks the column “{column}”"
        )
        faults.append(Fault(grid.header_line, "", text))
    if wrong:
        return []
    indices = {column: grid.header.index(column) for column in columns}
    places = {column: f"{_letters(index)} ({column})" for column, index in indices.items()}
    rows = [
        Row(line, {column: "".join(cells[index : index + 1]) for column, index in indices.items()}, places, faults)
        for line, cells in grid.rows
        if not "".join(cells).startswith("#")
    ]
    return [row for row in rows if any(row.cells.values())]


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
