"""Sentences for players. What players wrote stays data until an adapter escapes it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations
from itertools import accumulate, pairwise
from string import Formatter
from typing import TypeAlias

from engine.notation.vocabulary import local_text
from render.punctuation import comma, semicolon, space_between
from render.terms import language_of


@dataclass(frozen=True)
class Quoted:
    """Text that is, or contains, a player's: never markup, a link, a command or a ping."""

    text: str


@dataclass(frozen=True)
class Bold:
    text: str


@dataclass(frozen=True)
class Copyable:
    """A line of the bot's own, which is to be copied and sent somewhere else."""

    text: str


@dataclass(frozen=True)
class Mention:
    """On any platform but its user's, it is a plain name. The same goes for a `Link`."""

    user: str
    text: str


@dataclass(frozen=True)
class Link:
    """A link to a chat, or to one of its messages."""

    channel: str
    server: str | None
    message: str | None
    text: str


@dataclass(frozen=True)
class Countdown:
    """A time to come, which a platform may count down to. Its text says how far off that is now."""

    at: int
    text: str


Span: TypeAlias = str | Quoted | Bold | Copyable | Mention | Link | Countdown


@dataclass(frozen=True)
class Line:
    spans: tuple[Span, ...] = ()
    is_folded: bool = False
    """Whether it is hidden until it is tapped, where a platform can do that."""

    def __str__(self) -> str:
        return "".join(span if isinstance(span, str) else span.text for span in self.spans)


Field: TypeAlias = Line | Span | int
BLANK = Line()
_CHINESE = re.compile(r"[\u3400-\u9fff]")


def line(*fields: Field) -> Line:
    spans: list[Span] = []
    for field in fields:
        if isinstance(field, Line):
            spans += field.spans
        else:
            spans.append(str(field) if isinstance(field, int) else field)
    return Line(tuple(spans))


def joined(fields: Iterable[Field], separator: str | None = None) -> Line:
    """The fields in one line. Without a separator, they are spaced as sentences are."""
    parts: list[Field] = []
    for field in fields:
        if parts:
            parts.append(space_between(str(line(parts[-1])), str(line(field))) if separator is None else separator)
        parts.append(field)
    return line(*parts)


def paragraphs(*blocks: Sequence[Line]) -> list[Line]:
    """The lines of these blocks, with a blank one between any two that are not empty."""
    lines: list[Line] = []
    for block in blocks:
        if lines and block:
            lines.append(BLANK)
        lines += block
    return lines


def folded(lines: Iterable[Line]) -> list[Line]:
    return [Line(it.spans, is_folded=True) for it in lines]


def count_fitting(lines: Iterable[Line], limit: int) -> int:
    """How many of the first lines make a text of at most this length."""
    ends = accumulate(length(str(it)) + 1 for it in lines)
    return sum(1 for end in ends if end <= limit + 1)


def shorten(text: str, limit: int) -> str:
    """The text, cut with an ellipsis to a length in UTF-16 units, which is how the platforms count."""
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def pages(lines: Sequence[Line], markup: Callable[[Line], str], limit: int) -> list[str]:
    """The lines as a platform's markup, in as few messages as its limit allows. The last one is the fullest."""
    filled: list[str] = []
    for text in reversed([piece for it in lines for piece in _pieces(it, markup, limit)]):
        if filled and length(text) + 1 + length(filled[0]) <= limit:
            filled[0] = f"{text}\n{filled[0]}"
        else:
            filled.insert(0, text)
    return [page.strip("\n") for page in filled if page.strip()]


def _pieces(whole: Line, markup: Callable[[Line], str], limit: int) -> Iterator[str]:
    text = markup(whole)
    if length(text) <= limit:
        yield text
        return
    plain = str(whole)
    for half in (plain[: len(plain) // 2], plain[len(plain) // 2 :]):
        yield from _pieces(line(Quoted(half)), markup, limit)


def N_(message: str) -> str:
    """Marks a sentence for the catalogue, to be translated where it is used."""
    return message


@dataclass(frozen=True)
class Translator:
    """Says whole sentences from the catalogue, with their named placeholders filled in."""

    t: NullTranslations

    def __call__(self, message: str, /, **fields: Field) -> Line:
        return _fill(self.t.gettext(message), fields)

    def plural(self, one: str, many: str, n: int, /, **fields: Field) -> Line:
        return _fill(self.t.ngettext(one, many, n), {"n": n, **fields})

    def typed(self, notation: str) -> str:
        """A move, an option or a level as it is typed in this language. A command's own name stays."""
        return local_text(language_of(self.t), notation)

    def listed(self, items: Iterable[Field]) -> Line:
        return joined(items, comma(self.t))

    def clauses(self, items: Iterable[Field]) -> Line:
        return joined(items, semicolon(self.t))

    def labelled(self, label: Field, text: Field) -> Line:
        return self(N_("{label}: {text}"), label=label, text=text)

    def noted(self, text: Field, note: Field) -> Line:
        return self(N_("{text} ({note})"), text=text, note=note)

    def sentence(self, text: Field) -> Line:
        """The text with a full stop."""
        return self(N_("{text}."), text=text)

    def all_of(self, items: Iterable[Field]) -> Line:
        return self._with_last(list(items), N_("{others} and {last}"))

    def one_of(self, items: Iterable[Field]) -> Line:
        return self._with_last(list(items), N_("{others} or {last}"))

    def _with_last(self, items: list[Field], pattern: str) -> Line:
        return line(*items) if len(items) < 2 else self(pattern, others=self.listed(items[:-1]), last=items[-1])


def _fill(template: str, fields: dict[str, Field]) -> Line:
    parts: list[Field] = []
    for literal, name in _parsed(template):
        parts += [literal, fields[name]] if name else [literal]
    filled = line(*parts)
    return _without_spare_spaces(filled) if _CHINESE.search(template) else filled


def _without_spare_spaces(whole: Line) -> Line:
    """Chinese sets a number or a Latin name off by spaces, but not a Chinese word that fills the same placeholder."""
    spans = [span for span in whole.spans if span]
    for index, (left, right) in enumerate(pairwise(spans.copy())):
        before, after = str(line(left)), str(line(right))
        if isinstance(left, str) and left.endswith(" ") and not space_between(left[:-1], after):
            spans[index] = str(spans[index])[:-1]
        elif isinstance(right, str) and right.startswith(" ") and not space_between(before, right[1:]):
            spans[index + 1] = right[1:]
    return Line(tuple(spans))


@lru_cache(maxsize=4096)
def _parsed(template: str) -> list[tuple[str, str | None]]:
    """Each stretch of text, with the name of the placeholder after it."""
    return [(literal, name) for literal, name, _, _ in Formatter().parse(template)]
