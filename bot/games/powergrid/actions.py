"""Moves and baskets, short enough for a button. Posted buttons rely on these codes, so they never change."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from string import ascii_letters, digits

from bot.games.presenter import Choice
from bot.text import Line
from engine.powergrid.moves import Build, Move, write_move
from engine.powergrid.state import View
from engine.refusals import Malformed

_CITY_CODES = ascii_letters + digits
_SHORT = {" coal": "c", " oil": "o", " garbage": "g", " uranium": "u"}


def city_code(view: View, cities: Iterable[str]) -> str:
    """A letter for each city, by its place in the alphabetical order of the map's ids."""
    ids = sorted(view.setup.board.city_names)
    return "".join(_CITY_CODES[ids.index(city)] for city in cities)


def cities_of(view: View, code: str) -> tuple[str, ...]:
    ids = sorted(view.setup.board.city_names)
    if not set(code) <= set(_CITY_CODES[: len(ids)]):
        raise Malformed("button")
    return tuple(ids[_CITY_CODES.index(letter)] for letter in code)


def figures(code: str, *counts: int) -> tuple[int, ...]:
    """The numbers in a page's address. A client can send any payload, so none is trusted."""
    parts = re.split("[. ]", code)
    if len(parts) not in counts or not all(part.isdecimal() and len(part) <= 4 for part in parts):
        raise Malformed("button")
    return tuple(map(int, parts))


def move_button(view: View, label: Line, move: Move, primary: bool = False, confirmed: bool = False) -> Choice:
    if isinstance(move, Build) and move.cities:
        code = f"@{city_code(view, move.cities)}"
    else:
        code = write_move(view, move)
        for word, letter in _SHORT.items():
            code = code.replace(word, letter)
    return Choice(label, f"{'Y' if confirmed else '!'}{code}", primary)


def spell(view: View, code: str) -> str:
    """`@` starts a run of cities' letters. In a plan, `-` puts a fallback after a city."""
    if "@" not in code:
        return code
    letters, _, rest = code.partition("@")[2].partition(" ")
    names = view.setup.board.city_names
    cities = [" or ".join(names[it] for it in cities_of(view, wish.replace("-", ""))) for wish in wishes_in(letters)]
    return f"build {', '.join(cities)} {rest}".strip()


def wishes_in(letters: str) -> list[str]:
    return re.findall(r"\w(?:-\w)*", letters)


def in_rows(choices: Iterable[Choice], width: int) -> list[Sequence[Choice]]:
    rest = iter(choices)
    return list(iter(lambda: tuple(islice(rest, width)), ()))
