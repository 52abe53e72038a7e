"""The component sheet: a row for each tile that can be bought, and for each turn-order tile."""

from functools import cache, partial
from itertools import cycle, groupby
from string import ascii_lowercase

from engine.data import read_data
from engine.factory.components import (
    MACHINE,
    NEWEST_REVISION,
    PERSONNEL,
    ROBOT,
    STORAGE,
    SWITCHED,
    Figures,
    Tile,
    TileSet,
    figures_of,
)
from engine.sheets.cells import Fault, Faults, Row, by_kind, check_count, numbered_rows
from engine.sheets.sets import Sheet

COLUMNS = ("tile", "price", "production", "storage", "energy", "workers", "mark", "number", "discount")
TURN_ORDER_TILES, UNDISCOUNTED = 12, 3

_TYPES = {
    "storage": ["store", "warehouse"],
    "machine": [],
    "production robot": ["robot", "automatic robot"],
    "personnel robot": ["personnel", "semi-automatic robot"],
    "control": [],
    "optimization": ["optimisation"],
}
_TURN_ORDER = "turn order"


def _read(figures: Figures, rows: list[Row], faults: Faults) -> TileSet:
    kinds = by_kind(rows, "tile", _TYPES | {_TURN_ORDER: ["turn-order tile", "order"]})
    read = [
        (_tile(kind, row), row.mark("mark", (2, 3, 4, 5), 5, {"X": []}), row)
        for kind, name in enumerate(_TYPES)
        for row in kinds[name]
    ]
    if not faults:
        _count(figures, read, faults)
    lettered = _lettered({tile for tile, _, _ in read})
    marked = tuple((lettered[tile], mark) for tile, mark, _ in read if isinstance(mark, int))
    x_tiles = tuple(lettered[tile] for tile, mark, _ in read if mark == "X")
    return TileSet(marked, x_tiles, _discounts(kinds[_TURN_ORDER], faults))


def _tile(kind: int, row: Row) -> Tile:
    """Only machines and robots may need workers, since only they can be left off."""
    return Tile(
        kind,
        row.number("price", 1, 99),
        "",
        row.number("production", int(kind in (MACHINE, ROBOT)), 0 if kind == STORAGE else 9, blank=0),
        row.number("storage", int(kind == STORAGE), 9 if kind == STORAGE else 0, blank=0),
        row.number("energy", -9, 9, blank=0),
        row.number("workers", -9, -1 if kind == PERSONNEL else 9 if kind in SWITCHED else 0, blank=0),
    )


def _lettered(tiles: set[Tile]) -> dict[Tile, Tile]:
    groups = [list(group) for _, group in groupby(sorted(tiles), lambda tile: tile[:2])]
    return {
        tile: tile._replace(letter=letter) if group[1:] else tile
        for group in groups
        for tile, letter in zip(group, cycle(ascii_lowercase), strict=False)
    }


def _count(figures: Figures, read: list[tuple[Tile, int | str | None, Row]], faults: Faults) -> None:
    for kind, name in enumerate(_TYPES):
        marked = [row for tile, mark, row in read if tile.kind == kind and mark != "X"]
        check_count(marked, "tile", f"{name} tiles with a player mark", figures.marked_tiles[kind], faults)
        check_count(
            [row for tile, mark, row in read if tile.kind == kind and mark == "X"],
            "mark",
            f"{name} tile marked X",
            1,
            faults,
        )
    if faults:
        return
    for players, limits in figures.players.items():
        if (used := sum(isinstance(mark, int) and mark <= players for _, mark, _ in read)) < limits.supply:
            faults.append(
                Fault(None, "mark", f"{players} players have only {used} tiles, and may use up {limits.supply}", True)
            )
    if all(tile.price > figures.starting_cash for tile, _, _ in read):
        faults.append(
            Fault(None, "price", f"nobody can afford a tile in round 1, with {figures.starting_cash} Elektro", True)
        )
    for column in ("energy", "workers"):
        if all(getattr(tile, column) >= 0 for tile, _, _ in read):
            faults.append(Fault(None, column, f"no tile saves {column}: what is saved is written with a minus"))


def _discounts(rows: list[Row], faults: Faults) -> dict[int, int]:
    discounts: dict[int, int] = {}
    for row in numbered_rows(rows, "turn-order tile", TURN_ORDER_TILES, faults):
        number, known = int(row.clean["number"]), len(faults)
        discount = row.number("discount", int(number > UNDISCOUNTED), 20 * (number > UNDISCOUNTED), blank=0)
        if discount < discounts.get(number - 1, 0) and len(faults) == known:
            row.fault("discount", f"it is less than that of tile {number - 1}")
        discounts[number] = discount
    return discounts


@cache
def sheet_of(revision: int) -> Sheet[TileSet]:
    """The sheet with this revision's stand-in, checked against this revision's figures."""
    stand_in = read_data("engine.factory", "stand-in.csv", revision)
    return Sheet(COLUMNS, stand_in, partial(_read, figures_of(revision)))


SHEET = sheet_of(NEWEST_REVISION)
"""The sheet for new games."""
