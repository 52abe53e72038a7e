"""Small pieces of prompts and panels that every game uses."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from string import ascii_letters, digits
from typing import TypeVar

from bot.actions import ShowPage
from bot.chat import Suggestion
from bot.games.presenter import Choice, Narrator
from bot.text import Line, Quoted, Translator, line, shorten
from engine.notation.words import LONGEST_TEXT, split_words
from engine.position import Position
from engine.refusals import Malformed
from engine.types import Result

T = TypeVar("T")

_LETTERS = ascii_letters + digits


def read_numbers(code: str, *counts: int) -> tuple[int, ...]:
    """The numbers in a page's address. A client can send any payload, so none is trusted."""
    parts = re.split("[. ]", code)
    if len(parts) not in counts or not all(part.isdecimal() and len(part) <= 4 for part in parts):
        raise Malformed("button")
    return tuple(map(int, parts))


def in_rows(choices: Iterable[Choice], width: int) -> list[Sequence[Choice]]:
    rest = iter(choices)
    return list(iter(lambda: tuple(islice(rest, width)), ()))


def cash_lines(narrator: Narrator[Position], seat: int) -> list[Line]:
    cash = narrator.view.cash[seat]
    return [
        narrator.say("/me shows your cash.") if cash is None else narrator.say("You have {cash} Elektro.", cash=cash)
    ]


def next_page_button(label: Line, start: int, size: int, count: int, page: Callable[[int], str]) -> list[Choice]:
    """One button goes round the pages of a long list."""
    return [Choice(label, ShowPage(page(start + size if start + size < count else 0)))] * (count > size)


def quote(word: str) -> Quoted:
    return Quoted(shorten(word, 40))


def announce_result(narrator: Narrator[Position], result: Result, reason: Line, places: list[str]) -> list[Line]:
    winners = [narrator.name(seat) for seat in result.ranking if result.places[seat] == 1]
    headline = narrator.say.plural(
        "{players} wins!", "{players} share the win!", len(winners), players=narrator.say.all_of(winners)
    )
    return [reason, headline, *(line(Quoted(place)) for place in places)]


def suggestions(say: Translator, moves: Mapping[str, Line], typed: str) -> list[Suggestion]:
    """Of whole moves with their labels, those that go on from what is typed after the command."""
    start = "".join(split_words(typed[:LONGEST_TEXT]))
    options = (Suggestion(str(label), say.typed(move.partition(" ")[2])) for move, label in moves.items())
    return [option for option in options if "".join(split_words(option.text)).startswith(start)]


def lettered(among: Sequence[T], chosen: Iterable[T]) -> str:
    """A letter for each thing, by its place in a list that cannot change while its button is current."""
    return "".join(_LETTERS[among.index(it)] for it in chosen)


def unlettered(among: Sequence[T], code: str) -> tuple[T, ...]:
    if not set(code) <= set(_LETTERS[: len(among)]):
        raise Malformed("button")
    return tuple(among[_LETTERS.index(letter)] for letter in code)
