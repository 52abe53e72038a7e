"""What a newcomer is taught, a little at each decision of their first round."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.text import N_, Field, Line, Translator

V = TypeVar("V")

GOAL_TITLE = N_("How do I win?")


class Lesson(NamedTuple):
    title: str
    """The question that it answers, for its button."""
    text: str
    """At most 200 characters in every language, which is what a pop-up holds."""


@dataclass(frozen=True)
class Lessons(Generic[V]):
    by_name: Mapping[str, Lesson]
    """People's documents remember these names. A decision's own lesson is named after it."""
    for_decision: Callable[[V], Sequence[str]]
    """The names of those that the decision at hand needs."""
    figures: Callable[[V], Mapping[str, Field]] = lambda view: {}

    def text(self, say: Translator, view: V, name: str) -> Line:
        return say(self.by_name[name].text, **self.figures(view))
