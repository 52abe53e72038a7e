"""Moves and baskets, short enough for a button. Posted buttons rely on these codes, so they never change."""

import re
from collections.abc import Iterable

from bot.actions import MakeMove
from bot.games.panels import lettered, unlettered
from bot.games.plants.phrases import short
from bot.games.presenter import Choice
from bot.text import Line
from engine.powergrid.moves import Build, Move, write_move
from engine.powergrid.state import View


def city_code(view: View, cities: Iterable[str]) -> str:
    """A letter for each city, by its place in the alphabetical order of the map's ids."""
    return lettered(sorted(view.setup.board.city_names), cities)


def cities_of(view: View, code: str) -> tuple[str, ...]:
    return unlettered(sorted(view.setup.board.city_names), code)


def move_code(view: View, move: Move) -> str:
    return (
        f"@{city_code(view, move.cities)}" if isinstance(move, Build) and move.cities else short(write_move(view, move))
    )


def move_button(view: View, label: Line, move: Move, primary: bool = False, confirmed: bool = False) -> Choice:
    return Choice(label, MakeMove(move_code(view, move), confirmed), primary)


def expand_code(view: View, code: str) -> str:
    """`@` starts a run of cities' letters. In a plan, `-` puts a fallback after a city."""
    if "@" not in code:
        return code
    letters, _, rest = code.partition("@")[2].partition(" ")
    names = view.setup.board.city_names
    cities = [" or ".join(names[it] for it in cities_of(view, wish.replace("-", ""))) for wish in wishes_in(letters)]
    return f"build {', '.join(cities)} {rest}".strip()


def wishes_in(letters: str) -> list[str]:
    return re.findall(r"\w(?:-\w)*", letters)
