"""Factory Manager's moves as codes, short enough for a button. Posted buttons rely on them, so they never change.

A code starts with `$`. Then each part is a capital for what is done, and a tile as its kind's letter and its price.
"""

import re
from collections import Counter
from collections.abc import Iterable

from bot.actions import MakeMove
from bot.games.presenter import Choice
from bot.text import Line
from engine.factory.components import KINDS, Tile, Tiles
from engine.factory.moves import Move, Run, Shop, Stock, write_move
from engine.factory.running import switchable
from engine.factory.state import Factory, View
from engine.factory.stocking import cheapest
from engine.frozen import dropped
from engine.refusals import Malformed
from engine.types import Seat

LETTERS = "smrpco"
"""The letter of each kind of tile, in the order of `KINDS`."""
_PARTS = {
    "B": "buy",
    "R": "reserve",
    "D": "demolish",
    "I": "install",
    "H": "hire",
    "E": "extend",
    "X": "run all but",
    "N": "run",
}
_CAPITALS = {word: capital for capital, word in _PARTS.items()}
_PART = re.compile(r"([A-Z])([a-z0-9.]*)")


def _tile_code(tile: Tile) -> str:
    return f"{LETTERS[tile.kind]}{tile.price}{tile.letter}"


def shop_code(move: Shop) -> str:
    code = "$" + "".join(_CAPITALS[verb] + _tile_code(tile) for verb, tile in move.actions)
    if move.extend:
        code += "E"
    return f"{code}H{move.hire}"


def run_code(factory: Factory, move: Run) -> str:
    """The shorter of two codes: one lists the tiles that are off, and the other those that are on."""
    if not move.off:
        return "run all"
    on = Counter(switchable(factory)) - Counter(move.off)
    if not on:
        return "run nothing"
    listing_off = "$X" + ".".join(map(_tile_code, move.off))
    listing_on = "$N" + ".".join(map(_tile_code, on.elements()))
    return min(listing_off, listing_on, key=len)


def stock_code(view: View, tiles: Iterable[Tile]) -> str:
    """The code has a letter for each pick's column, and a digit where it is not the first of several cheapest tiles."""
    supply = view.supply
    code = "$S"
    for tile in sorted(tiles):
        code += LETTERS[tile.kind]
        place = cheapest(supply, tile.kind).index(tile)
        if place > 0:
            code += str(place)
        supply = dropped(supply, tile)
    return code


def picks_of(view: View, code: str) -> Tiles:
    """The tiles that a `stock_code` stands for."""
    if not re.fullmatch(rf"\$S(?:[{LETTERS}]\d?)*", code):
        raise Malformed("button")
    supply = view.supply
    picks = []
    for letter, digit in re.findall(r"([a-z])(\d?)", code):
        tied = cheapest(supply, LETTERS.index(letter))
        place = int(digit) if digit else 0
        if place >= len(tied):
            raise Malformed("button")
        picks.append(tied[place])
        supply = dropped(supply, tied[place])
    return tuple(picks)


def move_code(view: View, seat: Seat, move: Move) -> str:
    match move:
        case Stock(tiles):
            return stock_code(view, tiles)
        case Shop():
            return shop_code(move)
        case Run():
            return run_code(view.factories[seat], move)
    return write_move(view, move)


def move_button(
    view: View, seat: Seat, label: Line, move: Move, primary: bool = False, confirmed: bool = False
) -> Choice:
    return Choice(label, MakeMove(move_code(view, seat, move), confirmed), primary)


def expand_code(view: View, code: str) -> str:
    """A code as the move that a player would type. Any other text stays as it is."""
    if not code.startswith("$"):
        return code
    code, _, rest = code.partition(" ")
    if code.startswith("$S"):
        return write_move(view, Stock(picks_of(view, code)))
    parts = _PART.findall(code)
    if not parts or any(capital not in _PARTS for capital, _ in parts):
        raise Malformed("button")
    clauses = []
    for capital, items in parts:
        listed = ", ".join(map(_expand_item, items.split(".")))
        clauses.append(f"{_PARTS[capital]} {listed}")
    return " ".join([*clauses, rest]).strip()


def _expand_item(item: str) -> str:
    """`m13` becomes `machine 13`. A number of workers stays as it is."""
    if item and item[0] in LETTERS:
        return f"{KINDS[LETTERS.index(item[0])]} {item[1:]}"
    return item
