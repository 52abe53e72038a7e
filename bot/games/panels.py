"""Small pieces of prompts and panels that every game uses."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from string import ascii_letters, digits
from typing import TypeVar

from bot.actions import RunCommand, ShowPage
from bot.chat import Suggestion
from bot.games.presenter import Choice, Narrator, Rows
from bot.text import Line, Quoted, Translator, length, line, shorten
from engine.notation.words import LONGEST_TEXT, split_words, with_note
from engine.position import Position
from engine.refusals import Malformed
from engine.types import Result, Seat

T = TypeVar("T")

AMOUNTS_A_PAGE = 15
LONGEST_SUGGESTION = 100
"""Discord would cut a longer label of a completion."""

_LETTERS = ascii_letters + digits
_MOST_DIGITS = 4
_LONGEST_QUOTE = 40
_LONGEST_NAME = 16


def read_numbers(code: str, *counts: int) -> tuple[int, ...]:
    """The numbers in a page's address, of which there must be one of `counts`. A client can send any payload."""
    parts = re.split("[. ]", code)
    if len(parts) not in counts or not all(part.isdecimal() and len(part) <= _MOST_DIGITS for part in parts):
        raise Malformed("button")
    return tuple(map(int, parts))


def in_rows(choices: Iterable[Choice], width: int) -> list[Sequence[Choice]]:
    buttons = tuple(choices)
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def menu(title: Line, choices: Iterable[Choice], width: int) -> list[Sequence[Choice]]:
    """A list to choose from: a menu where a platform has them, and elsewhere rows of so many buttons."""
    return in_rows((replace(choice, menu=title) for choice in choices), width)


def ticked(say: Translator, label: Line | str, is_on: bool) -> Line:
    return say("✓ {option}", option=label) if is_on else line(label)


def choose_button(say: Translator) -> Choice:
    """The button that leads from a prompt to its basket."""
    return Choice(say("Choose…"), ShowPage())


def back_button(say: Translator) -> Choice:
    """The button that leads to the first page."""
    return Choice(say("Back"), ShowPage())


def for_seat(narrator: Narrator[Position], seat: Seat, choice: Choice) -> Choice:
    """One seat's button on a prompt that several share."""
    name = shorten(narrator.names[seat], _LONGEST_NAME)
    return replace(choice, label=narrator.say.labelled(name, choice.label), seat=seat)


def cash_lines(narrator: Narrator[Position], seat: Seat) -> list[Line]:
    """A sentence with a seat's cash, unless that is hidden."""
    cash = narrator.view.cash[seat]
    return [] if cash is None else [narrator.say("You have {cash} Elektro.", cash=cash)]


def next_page_button(label: Line, start: int, size: int, count: int, page: Callable[[int], str]) -> list[Choice]:
    """The button that goes round the pages of a list, or no button if one page holds all.

    The list has `count` items, and this page shows `size` of them from `start`. `page` gives the address for a start.
    """
    if count <= size:
        return []
    next_start = start + size if start + size < count else 0
    return [Choice(label, ShowPage(page(next_start)))]


def page_of_amounts(
    say: Translator, first: int, lowest: int, highest: int | None, page: Callable[[int], str]
) -> tuple[range, list[Choice]]:
    """A page of amounts from `first`, and the buttons to the pages beside it. `page` gives the address for a first."""
    first = max(first, lowest)
    next_first = first + AMOUNTS_A_PAGE
    paging = []
    if first > lowest:
        paging.append(Choice(say("Lower"), ShowPage(page(max(lowest, first - AMOUNTS_A_PAGE)))))
    if highest is None or next_first <= highest:
        paging.append(Choice(say("Higher"), ShowPage(page(next_first))))
    return range(first, next_first if highest is None else min(next_first, highest + 1)), paging


def quote(word: str) -> Quoted:
    return Quoted(shorten(word, _LONGEST_QUOTE))


def say_winners(narrator: Narrator[Position], result: Result) -> Line:
    winners = [narrator.name(seat) for seat in result.ranking if result.places[seat] == 1]
    return narrator.say.plural(
        "{players} wins!", "{players} share the win!", len(winners), players=narrator.say.all_of(winners)
    )


def announce_result(narrator: Narrator[Position], result: Result, reason: Line, places: list[str]) -> list[Line]:
    return [reason, say_winners(narrator, result), *(line(Quoted(place)) for place in places)]


def suggestions(say: Translator, moves: Mapping[str, Line], typed: str, translate: bool = True) -> list[Suggestion]:
    """The moves or commands that continue what is typed after their first word. `moves` describes each whole one."""
    start = "".join(split_words(typed[:LONGEST_TEXT]))
    found = []
    for move, description in moves.items():
        _, _, argument = move.partition(" ")
        text = say.typed(argument) if translate else argument
        if "".join(split_words(text)).startswith(start):
            found.append(Suggestion(_label(text, str(description)), text))
    return found


def commands_of(rows: Rows, name: str) -> dict[str, Line]:
    """The command of this name that each of these buttons runs, as it is typed, with the button's label."""
    runs = [(choice.action, choice.label) for row in rows for choice in row if isinstance(choice.action, RunCommand)]
    return {f"{name} {action.text}": label for action, label in runs if action.name == name}


def _label(text: str, description: str) -> str:
    """A suggestion's label: its text, with a note that is never read, since Discord may submit the label instead."""
    note = f"{description} ".removeprefix(f"{text} ").strip()
    if in_brackets := re.fullmatch(r"\(([^()]*)\)", note):
        note = in_brackets[1]
    room = LONGEST_SUGGESTION - length(with_note(text, ""))
    return with_note(text, shorten(note, room)) if note and room > 1 else text


def lettered(among: Sequence[T], chosen: Iterable[T]) -> str:
    """A letter for each thing, by its place in a list that cannot change while its button is current."""
    return "".join(_LETTERS[among.index(thing)] for thing in chosen)


def unlettered(among: Sequence[T], code: str) -> tuple[T, ...]:
    """The things that `lettered` wrote as this code."""
    if not set(code) <= set(_LETTERS[: len(among)]):
        raise Malformed("button")
    return tuple(among[_LETTERS.index(letter)] for letter in code)
