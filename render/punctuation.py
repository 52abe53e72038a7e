"""Punctuation and decimals between translated phrases. Each language has its own, as Chinese has `、` and `：`."""

import re
from collections.abc import Iterable
from gettext import NullTranslations

_UNSPACED = re.compile(r"[。！？：；，）].?|[\u3400-\u9fff]{2}")


def comma(t: NullTranslations) -> str:
    """What stands between the items of a list."""
    return t.gettext("{item}, {next}").format(item="", next="")


def semicolon(t: NullTranslations) -> str:
    return t.gettext("{clause}; {next}").format(clause="", next="")


def labelled(t: NullTranslations, label: str, text: str) -> str:
    return t.gettext("{label}: {text}").format(label=label, text=text)


def noted(t: NullTranslations, text: str, note: str | int) -> str:
    return t.gettext("{text} ({note})").format(text=text, note=note)


def sentence(t: NullTranslations, text: str) -> str:
    """The text with a full stop."""
    return t.gettext("{text}.").format(text=text)


def space_between(before: str, after: str) -> str:
    """A space, or nothing where Chinese has none: after one of its marks, or between two of its characters."""
    return "" if _UNSPACED.fullmatch(before[-1:] + after[:1]) else " "


def spaced(sentences: Iterable[str]) -> str:
    """The sentences as one paragraph."""
    paragraph = ""
    for text in filter(None, sentences):
        paragraph += space_between(paragraph, text) + text if paragraph else text
    return paragraph


def decimal(t: NullTranslations, number: float) -> str:
    """The number to one decimal place."""
    whole, tenths = f"{number:.1f}".split(".")
    return t.gettext("{whole}.{tenths}").format(whole=whole, tenths=tenths)
