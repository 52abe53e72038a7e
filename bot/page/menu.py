"""The few things beside the game: the rules and, in local play, the language and ending the game."""

from bot.actions import RunCommand
from bot.games import named_game
from bot.games.presenter import Choice
from bot.languages import LANGUAGES
from bot.page.visit import Visit, changing, chat_command, controls, texts
from bot.screens import Group
from bot.sheets import Control, Tap
from bot.text import Translator
from render.terms import language_of

LANGUAGE, END = "/language", "/end"
"""What `Look.rules` holds for the pages that are no topic of the rules."""


def menu(visit: Visit) -> list[Control]:
    say, opened = visit.say, visit.look.rules

    def toggle(label: str, page: str, is_open: bool) -> Control:
        return Control(label, Tap({"rules": None if is_open else page}), is_open)

    found = [toggle(str(say("Rules")), "", opened not in (None, LANGUAGE, END))]
    if visit.is_local:
        found.append(toggle(str(say("Language…")), LANGUAGE, opened == LANGUAGE))
    if visit.is_local and visit.table.is_live:
        found.append(toggle(str(say("End the game")), END, opened == END))
    return found


def reading(visit: Visit) -> Group | None:
    say, opened = visit.say, visit.look.rules
    if opened is None:
        return None
    if opened == LANGUAGE and visit.is_local:
        return languages(say)
    if opened == END and visit.is_local:
        answers = [visit.command(say("End the game"), "table", "end"), changing(say("Back"), rules=None)]
        return Group(str(say("End this game without a result?")), choices=[answers])
    panel = visit.presenter.rules(say, visit.narrator(None).view, named_game(opened)[1])
    title, *lines = texts(panel.lines)
    return Group(title, lines, controls(panel.rows, _opening_topic))


def _opening_topic(choice: Choice) -> Tap | None:
    return Tap({"rules": choice.action.text}) if isinstance(choice.action, RunCommand) else None


def languages(say: Translator) -> Group:
    choices = [
        Control(name, chat_command("settings", f"language {code}"), code == language_of(say.t))
        for code, name in LANGUAGES.items()
    ]
    return Group("", choices=[choices])
