"""The options that every game has, and reading switches: the options that are simply on or off."""

from pydantic import BaseModel, ConfigDict, Field

from engine.notation.words import Lexicon, Words, keyword_words, split_words
from engine.refusals import UnknownName
from engine.sheets.sets import ComponentSet
from engine.types import Json

SETTINGS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False, "1": True, "0": False}
SETTINGS |= dict.fromkeys(keyword_words("on"), True)
_LINKS = ("and", "with", "+")
_NAMES = {
    "first-game": ["first game", "beginner"],
    "hidden-cash": ["hidden cash", "hidden money"],
    "marked-starts": ["marked starts", "marked start cities", "starts marked", "marked"],
    "renovation": ["renovation", "demolition contractor"],
}


class CommonOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, serialize_by_alias=True)

    hidden_cash: bool = Field(default=False, alias="hidden-cash")
    components: ComponentSet | None = None
    """The host puts an installed set here. Without one, the stand-in is played."""


def switches(*names: str) -> Lexicon:
    return Lexicon({name: _NAMES[name] for name in names})


def take_switch(known: Lexicon, words: Words) -> tuple[Json, int]:
    """The switch that the first words set, if any, and how many words that takes."""
    found, length = known.take(words)
    if not found:
        return {}, 0
    name = found[0]
    if length < len(words) and words[length] in SETTINGS:
        return {name: SETTINGS[words[length]]}, length + 1
    return {name: True}, length


def read_switches(model: type[CommonOptions], known: Lexicon, text: str, usual: Json | None = None) -> Json:
    """The options to store, for a game that has nothing but switches."""
    chosen = dict(usual or {})
    words = split_words(text)
    while words:
        switch, length = take_switch(known, words)
        if switch:
            chosen |= switch
            words = words[length:]
        elif words[0] in _LINKS:
            words = words[1:]
        else:
            raise UnknownName("option", words[0], known.suggest(words))
    return model.model_validate(chosen).model_dump(mode="json")


def switched_on(options: Json) -> Json:
    """The switches that are on, as a record lists them."""
    return {name: True for name, value in options.items() if value is True}
