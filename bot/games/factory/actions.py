"""Moves and baskets, short enough for a button. Posted buttons rely on these codes, so they never change.

A code starts with `$`. Then each part is a capital for what is done, and a tile as its kind's letter and its price.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from bot.actions import MakeMove
from bot.games.presenter import Choice, Narrator
from bot.text import Line, line
from engine.factory.components import KINDS, Tile, Tiles
from engine.factory.moves import Move, Run, Shop, Stock, write_move
from engine.factory.running import Totals, all_off, profit_range
from engine.factory.state import Factory, View
from engine.factory.stocking import cheapest
from engine.frozen import dropped
from engine.refusals import Malformed
from engine.types import Seat
from render.factory import terms

GameNarrator: TypeAlias = Narrator[View]

LONGEST_CODE = 46
LETTERS = "smrpco"
"""For the kinds, in their order."""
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


def _tile(tile: Tile) -> str:
    return f"{LETTERS[tile.kind]}{tile.price}{tile.letter}"


def shop_code(move: Shop) -> str:
    actions = "".join(_CAPITALS[verb] + _tile(tile) for verb, tile in move.actions)
    return f"${actions}{'E' * move.extend}H{move.hire}"


def run_code(factory: Factory, move: Run) -> str:
    """Whichever is shorter: the tiles that are off, or those that are on."""
    on = tuple((Counter(all_off(factory).off) - Counter(move.off)).elements())
    if not (on and move.off):
        return "run nothing" if move.off else "run all"
    return min(f"$X{'.'.join(map(_tile, move.off))}", f"$N{'.'.join(map(_tile, on))}", key=len)


def stock_code(view: View, tiles: Iterable[Tile]) -> str:
    """A letter for each pick's column, and a digit where it is not the first of several cheapest tiles."""
    supply, code = view.supply, "$S"
    for tile in sorted(tiles):
        code += f"{LETTERS[tile.kind]}{cheapest(supply, tile.kind).index(tile) or ''}"
        supply = dropped(supply, tile)
    return code


def picks_of(view: View, code: str) -> Tiles:
    supply, picks = view.supply, []
    if not re.fullmatch(rf"\$S(?:[{LETTERS}]\d?)*", code):
        raise Malformed("button")
    for letter, digit in re.findall(r"([a-z])(\d?)", code):
        if not (chosen := cheapest(supply, LETTERS.index(letter))[int(digit or 0) :]):
            raise Malformed("button")
        picks.append(chosen[0])
        supply = dropped(supply, chosen[0])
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
    if not code.startswith("$"):
        return code
    code, _, rest = code.partition(" ")
    if code.startswith("$S"):
        return write_move(view, Stock(picks_of(view, code)))
    if not (parts := _PART.findall(code)) or any(capital not in _PARTS for capital, _ in parts):
        raise Malformed("button")
    return " ".join([*(f"{_PARTS[capital]} {_spelt(tiles)}" for capital, tiles in parts), rest]).strip()


def _spelt(tiles: str) -> str:
    return ", ".join(
        re.sub(rf"^[{LETTERS}]", lambda it: f"{KINDS[LETTERS.index(it[0])]} ", tile) for tile in tiles.split(".")
    )


def say_tile(narrator: GameNarrator, tile: Tile) -> str:
    return terms.tile_name(narrator.say.t, tile)


def tile_label(narrator: GameNarrator, tile: Tile) -> str:
    return f"{say_tile(narrator, tile)} · {terms.symbols(tile)}"


def say_tiles(narrator: GameNarrator, tiles: Iterable[Tile]) -> str:
    return terms.tiles_text(narrator.say.t, tiles)


def say_workers(narrator: GameNarrator, count: int) -> str:
    return terms.workers(narrator.say.t, count)


def say_profit(narrator: GameNarrator, sums: Totals) -> Line:
    """The expected one, with its range."""
    least, expected, most = profit_range(narrator.view, sums)
    return (
        line(expected)
        if least == most
        else narrator.say("about {n} ({least} to {most})", n=expected, least=least, most=most)
    )
