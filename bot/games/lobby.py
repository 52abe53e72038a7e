"""The options that games have in common, in words and as buttons."""

from collections.abc import Sequence

from bot.actions import RunCommand, SetOption
from bot.games.panels import menu, ticked
from bot.games.presenter import Choice, Rows
from bot.text import N_, Line, Quoted, Translator
from engine.refusals import Malformed
from engine.types import Json

OPEN_OPTIONS = SetOption("options", "")
_SWITCHES = {
    "first-game": N_("First game"),
    "hidden-cash": N_("Hidden cash"),
    "renovation": N_("Renovation"),
    "marked-starts": N_("Marked starts"),
}


def switch_buttons(names: Sequence[str], say: Translator, options: Json) -> Rows:
    """A button for each switch, which turns it the other way."""
    choices = []
    for name in names:
        is_on = bool(options.get(name))
        label = ticked(say, say(_SWITCHES[name]), is_on)
        choices.append(Choice(label, SetOption(name, "0" if is_on else "1")))
    return menu(say("Turn an option on or off"), choices, 3)


def first_game_button(say: Translator, options: Json) -> Choice:
    """The switch for a first game, as a lobby shows it without being unfolded."""
    is_on = bool(options.get("first-game"))
    return Choice(ticked(say, say("Short first game"), is_on), SetOption("first-game", "0" if is_on else "1"))


def robot_button(say: Translator, options: Json) -> Choice:
    """The button that seats the robot which suits these options."""
    if options.get("first-game"):
        return Choice(say("Add an easy robot"), RunCommand("robot", "easy"))
    return Choice(say("Add a robot"), RunCommand("robot"))


def switch_words(names: Sequence[str], say: Translator) -> dict[str, Line]:
    return {name: say(_SWITCHES[name]) for name in names}


def switches_on(say: Translator, options: Json) -> list[Line]:
    return [say(label) for name, label in _SWITCHES.items() if options.get(name)]


def press_switch(names: Sequence[str], say: Translator, options: Json, action: SetOption) -> Json:
    name, value = action.name, action.value
    if name not in names or value not in ("0", "1"):
        raise Malformed("button")
    return options | {name: value == "1"}


def describe_switches(say: Translator, options: Json) -> list[Line]:
    messages = {
        "hidden-cash": N_("Hidden cash: payments are public, totals are not."),
        "renovation": N_("Renovation: the bank pays for each plant that has to be scrapped."),
        "marked-starts": N_("Marked starts: each player chooses a start city before the first auction."),
    }
    return [say(message) for name, message in messages.items() if options.get(name)]


def describe_set(say: Translator, options: Json, stand_in: str) -> Line:
    """A line that says which set of components is played with. A stand-in is always named as one."""
    if chosen := options.get("components"):
        return say("Components: the set “{name}”, as typed in by its owner.", name=Quoted(chosen["name"]))
    return say(stand_in)
