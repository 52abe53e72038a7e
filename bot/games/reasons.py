"""The robot's reasons in words. Each game has a sentence for each of its kinds, with a placeholder for each field."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from bot.games.presenter import Narrator
from bot.text import N_, Field, Line
from engine.robots.reasons import ByTrialsAlone, Cheaper, Reason

Sentences: TypeAlias = Mapping[type[Reason], str]
FieldWords: TypeAlias = Mapping[str, Callable[[Any, Any], Field]]
"""For each field that is no plain number, what words its value for a narrator."""

_COMMON: Sentences = {
    Cheaper: N_("It costs {price} in place of {other_price}."),
    ByTrialsAlone: N_("There is no single reason: it did best in the robot's trials."),
}


def reason_sayer(
    sentences: Sentences, field_words: FieldWords, without_gain: Sentences | None = None
) -> Callable[[Narrator[Any], Reason], Line]:
    """A game's function for wording reasons. `without_gain` has the sentences for those whose `gain` is 0 or less."""
    sentences = {**_COMMON, **sentences}
    field_words = {"rival": Narrator.name, **field_words}

    def say_reason(narrator: Narrator[Any], reason: Reason) -> Line:
        fields = {
            name: field_words[name](narrator, value) if name in field_words else value
            for name, value in vars(reason).items()
        }
        if without_gain and hasattr(reason, "gain") and reason.gain <= 0:
            return narrator.say(without_gain[type(reason)], **fields)
        return narrator.say(sentences[type(reason)], **fields)

    return say_reason
