"""Power Grid's moves as codes, short enough for a button. Posted buttons rely on these, so they never change."""

import re
from collections.abc import Iterable

from bot.actions import MakeMove
from bot.games.panels import lettered, unlettered
from bot.games.plants.phrases import shorten_fuels
from bot.games.presenter import Choice
from bot.text import Line
from engine.plants.storage import FuelCounts
from engine.powergrid.moves import Build, Buy, Move, Place, write_move
from engine.powergrid.refusals import OneJump
from engine.powergrid.state import View

JUMP = "0"
"""Stands before the letter of a city that starts a second network. No map has enough cities to need digits."""


def city_code(view: View, cities: Iterable[str], jump: str | None = None) -> str:
    """A letter for each city, by its place in the alphabetical order of the map's ids."""
    ids = sorted(view.rules.board.city_names)
    return "".join((JUMP if city == jump else "") + lettered(ids, [city]) for city in cities)


def cities_of(view: View, code: str) -> tuple[str, ...]:
    return unlettered(sorted(view.rules.board.city_names), code)


def build_of(view: View, code: str) -> Build:
    before, _, after = code.partition(JUMP)
    if JUMP in after:  # several were ticked at once
        raise OneJump
    jump = cities_of(view, after[0])[0] if after else None
    return Build(cities_of(view, before + after), jump)


def move_code(view: View, move: Move) -> str:
    if isinstance(move, Build) and move.cities:
        return f"@{city_code(view, move.cities, move.jump)}"
    if isinstance(move, Place):
        return f"@{city_code(view, [move.city])}"
    return shorten_fuels(write_move(view, move))


def purchase_code(view: View, basket: FuelCounts, market: int | None) -> str:
    """The code of a seat's whole purchase. Where a turn is for one token, it also says that no more is bought."""
    if not any(basket):
        return move_code(view, Buy())
    code = move_code(view, Buy(basket, market if view.rules.market_names else None))
    return f"{code} only" if view.rules.buys_one_token else code


def move_button(view: View, label: Line, move: Move, primary: bool = False, confirmed: bool = False) -> Choice:
    return Choice(label, MakeMove(move_code(view, move), confirmed), primary)


def expand_code(view: View, code: str) -> str:
    """A code as a player would type it. `@` starts a run of cities' letters, and what follows a space is kept."""
    if "@" not in code:
        return code
    _, _, after_mark = code.partition("@")
    letters, _, rest = after_mark.partition(" ")
    names = dict(view.rules.board.city_names)
    if jump := jump_of(view, letters):
        names[jump] = f"jump to {names[jump]}"
    wishes = [" or ".join(names[city] for city in wish) for wish in wishes_of(view, letters)]
    return f"build {', '.join(wishes)} {rest}".strip()


def wishes_of(view: View, letters: str) -> list[tuple[str, ...]]:
    """Each city with its fallbacks. In a plan's code, `-` puts a fallback after a city."""
    wishes = re.findall(r"\w(?:-\w)*", letters.replace(JUMP, ""))
    return [cities_of(view, wish.replace("-", "")) for wish in wishes]


def jump_of(view: View, letters: str) -> str | None:
    """The city of a plan's code that starts a second network."""
    return build_of(view, letters.replace("-", "")).jump
