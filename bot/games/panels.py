"""Small pieces of prompts and panels that every game uses."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from string import ascii_letters, digits
from typing import TypeVar

from bot.chat import Suggestion
from bot.games.presenter import Choice, Telling
from bot.text import Line, Quoted, Voice, line, shorten
from engine.notation import words as lexis
from engine.position import Tabletop
from engine.refusals import Malformed
from engine.types import Result

T = TypeVar("T")

_LETTERS = ascii_letters + digits


def figures(code: str, *counts: int) -> tuple[int, ...]:
    """The numbers in a page's address. A client can send any payload, so none is trusted."""
    parts = re.split("[. ]", code)
    if len(parts) not in counts or not all(part.isdecimal() and len(part) <= 4 for part in parts):
        raise Malformed("button")
    return tuple(map(int, parts))


def in_rows(choices: Iterable[Choice], width: int) -> list[Sequence[Choice]]:
    rest = iter(choices)
    return list(iter(lambda: tuple(islice(rest, width)), ()))


def purse(tale: Telling[Tabletop], seat: int) -> list[Line]:
    cash = tale.view.cash[seat]
    return [tale.say("/me shows your cash.") if cash is None else tale.say("You have {cash} Elektro.", cash=cash)]


def turning(label: Line, start: int, size: int, count: int, page: Callable[[int], str]) -> list[Choice]:
    """One button goes round the pages of a long list."""
    return [Choice(label, page(start + size if start + size < count else 0))] * (count > size)


def quote(word: str) -> Quoted:
    return Quoted(shorten(word, 40))


def announce_result(tale: Telling[Tabletop], result: Result, reason: Line, places: list[str]) -> list[Line]:
    winners = [tale.name(seat) for seat in result.ranking if result.places[seat] == 1]
    headline = tale.say.plural(
        "{players} wins!", "{players} share the win!", len(winners), players=tale.say.all_of(winners)
    )
    return [reason, headline, *(line(Quoted(place)) for place in places)]


def suggestions(say: Voice, moves: Mapping[str, Line], typed: str) -> list[Suggestion]:
    """Of whole moves with their labels, those that go on from what is typed after the command."""
    start = "".join(lexis.split(typed[: lexis.LONGEST_TEXT]))
    options = (Suggestion(str(label), say.typed(move.partition(" ")[2])) for move, label in moves.items())
    return [option for option in options if "".join(lexis.split(option.text)).startswith(start)]


def lettered(among: Sequence[T], chosen: Iterable[T]) -> str:
    """A letter for each thing, by its place in a list that cannot change while its button is current."""
    return "".join(_LETTERS[among.index(it)] for it in chosen)


def unlettered(among: Sequence[T], code: str) -> tuple[T, ...]:
    if not set(code) <= set(_LETTERS[: len(among)]):
        raise Malformed("button")
    return tuple(among[_LETTERS.index(letter)] for letter in code)
