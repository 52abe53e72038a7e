"""Power Grid's moves as codes, short enough for a button. Posted buttons rely on these, so they never change."""

import re
from collections.abc import Iterable

from bot.actions import MakeMove
from bot.games.panels import lettered, unlettered
from bot.games.plants.phrases import shorten_fuels
from bot.games.presenter import Choice
from bot.text import Line
from engine.powergrid.moves import Build, Move, write_move
from engine.powergrid.state import View


def city_code(view: View, cities: Iterable[str]) -> str:
    """A letter for each city, by its place in the alphabetical order of the map's ids."""
    return lettered(sorted(view.rules.board.city_names), cities)


def cities_of(view: View, code: str) -> tuple[str, ...]:
    return unlettered(sorted(view.rules.board.city_names), code)


def move_code(view: View, move: Move) -> str:
    if isinstance(move, Build) and move.cities:
        return f"@{city_code(view, move.cities)}"
    return shorten_fuels(write_move(view, move))


def move_button(view: View, label: Line, move: Move, primary: bool = False, confirmed: bool = False) -> Choice:
    return Choice(label, MakeMove(move_code(view, move), confirmed), primary)


def expand_code(view: View, code: str) -> str:
    """A code as a player would type it. `@` starts a run of cities' letters, and what follows a space is kept."""
    if "@" not in code:
        return code
    _, _, after_mark = code.partition("@")
    letters, _, rest = after_mark.partition(" ")
    names = view.rules.board.city_names
    wishes = [" or ".join(names[city] for city in wish) for wish in wishes_of(view, letters)]
    return f"build {', '.join(wishes)} {rest}".strip()


def wishes_of(view: View, letters: str) -> list[tuple[str, ...]]:
    """Each city with its fallbacks. In a plan's code, `-` puts a fallback after a city."""
    return [cities_of(view, wish.replace("-", "")) for wish in re.findall(r"\w(?:-\w)*", letters)]
