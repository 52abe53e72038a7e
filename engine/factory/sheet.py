"""Factory Manager's component sheet: a row for each tile that can be bought, and for each turn-order tile."""

from functools import cache, partial
from itertools import cycle, groupby
from string import ascii_lowercase
from typing import NamedTuple

from engine.data_files import read_data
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
TURN_ORDER_TILES = 12
UNDISCOUNTED = 3
"""The turn-order tiles up to this number give no discount."""
LARGEST_DISCOUNT = 20
HIGHEST_PRICE = 99
LARGEST_EFFECT = 9

_TYPES = {
    "storage": ["store", "warehouse"],
    "machine": [],
    "production robot": ["robot", "automatic robot"],
    "personnel robot": ["personnel", "semi-automatic robot"],
    "control": [],
    "optimization": ["optimisation"],
}
"""The sheet's name for each kind of tile, in the order of `KINDS`, with the other names that it accepts."""
_TURN_ORDER = "turn order"


class _Entry(NamedTuple):
    """A row that holds a tile."""

    tile: Tile
    mark: int | str | None
    """The fewest players that use the tile, or "X", or `None` if the cell is faulty."""
    row: Row


def _read(figures: Figures, rows: list[Row], faults: Faults) -> TileSet:
    rows_by_type = by_kind(rows, "tile", _TYPES | {_TURN_ORDER: ["turn-order tile", "order"]})
    entries = []
    for kind, name in enumerate(_TYPES):
        for row in rows_by_type[name]:
            tile = _read_tile(kind, row)
            mark = row.mark("mark", fewest=(2, 3, 4, 5), most=5, others={"X": []})
            entries.append(_Entry(tile, mark, row))
    if not faults:
        _check_counts(figures, entries, faults)
    if not faults:
        _check_playable(figures, entries, faults)
    lettered = _lettered({entry.tile for entry in entries})
    marked = tuple((lettered[tile], mark) for tile, mark, _ in entries if isinstance(mark, int))
    x_tiles = tuple(lettered[tile] for tile, mark, _ in entries if mark == "X")
    return TileSet(marked, x_tiles, _read_discounts(rows_by_type[_TURN_ORDER], faults))


def _read_tile(kind: int, row: Row) -> Tile:
    price = row.number("price", 1, HIGHEST_PRICE)
    if kind == STORAGE:
        production = row.number("production", 0, 0, blank=0)
        storage = row.number("storage", 1, LARGEST_EFFECT, blank=0)
    else:
        least_production = 1 if kind in (MACHINE, ROBOT) else 0
        production = row.number("production", least_production, LARGEST_EFFECT, blank=0)
        storage = row.number("storage", 0, 0, blank=0)
    energy = row.number("energy", -LARGEST_EFFECT, LARGEST_EFFECT, blank=0)
    workers = row.number("workers", -LARGEST_EFFECT, _most_workers(kind), blank=0)
    return Tile(kind, price, "", production, storage, energy, workers)


def _most_workers(kind: int) -> int:
    """A personnel robot must save a worker. Only a tile that can be left off may need any."""
    if kind == PERSONNEL:
        return -1
    return LARGEST_EFFECT if kind in SWITCHED else 0


def _lettered(tiles: set[Tile]) -> dict[Tile, Tile]:
    """Each tile as it is played: with a letter if another has the same kind and price."""
    lettered = {tile: tile for tile in tiles}
    for _, group in groupby(sorted(tiles), lambda tile: (tile.kind, tile.price)):
        namesakes = list(group)
        if len(namesakes) > 1:
            for tile, letter in zip(namesakes, cycle(ascii_lowercase)):
                lettered[tile] = tile._replace(letter=letter)
    return lettered


def _check_counts(figures: Figures, entries: list[_Entry], faults: Faults) -> None:
    for kind, name in enumerate(_TYPES):
        marked_rows = [row for tile, mark, row in entries if tile.kind == kind and mark != "X"]
        x_rows = [row for tile, mark, row in entries if tile.kind == kind and mark == "X"]
        check_count(marked_rows, "tile", f"{name} tiles with a player mark", figures.marked_tiles[kind], faults)
        check_count(x_rows, "mark", f"{name} tile marked X", 1, faults)


def _check_playable(figures: Figures, entries: list[_Entry], faults: Faults) -> None:
    for players, limits in figures.players.items():
        used = sum(isinstance(entry.mark, int) and entry.mark <= players for entry in entries)
        if used < limits.supply:
            text = f"{players} players have only {used} tiles, and may use up {limits.supply}"
            faults.append(Fault(None, "mark", text, is_warning=True))
    if all(entry.tile.price > figures.starting_cash for entry in entries):
        text = f"nobody can afford a tile in round 1, with {figures.starting_cash} Elektro"
        faults.append(Fault(None, "price", text, is_warning=True))
    for column in ("energy", "workers"):
        if all(getattr(entry.tile, column) >= 0 for entry in entries):
            faults.append(Fault(None, column, f"no tile saves {column}: what is saved is written with a minus"))


def _read_discounts(rows: list[Row], faults: Faults) -> dict[int, int]:
    discounts: dict[int, int] = {}
    for row in numbered_rows(rows, "turn-order tile", TURN_ORDER_TILES, faults):
        number = int(row.clean["number"])
        lowest, highest = (1, LARGEST_DISCOUNT) if number > UNDISCOUNTED else (0, 0)
        faults_before = len(faults)
        discount = row.number("discount", lowest, highest, blank=0)
        is_readable = len(faults) == faults_before
        if is_readable and discount < discounts.get(number - 1, 0):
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
