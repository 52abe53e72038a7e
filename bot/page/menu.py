"""The few things beside the game: the rules and, in local play, the language and ending the game."""

from bot.actions import RunCommand
from bot.commands.rules import before_the_game
from bot.games import named_game
from bot.games.presenter import Choice
from bot.languages import LANGUAGES
from bot.page.context import PageContext, changing, chat_command, controls, texts
from bot.screens import Group
from bot.sheets import Control, Tap
from bot.text import Line, Translator
from render.terms import language_of


def menu(context: PageContext) -> list[Control]:
    say, look = context.say, context.look

    def toggle(label: Line, is_open: bool, **opening: str) -> Control:
        closing = {"rules": None, "menu": None}
        return Control(str(label), Tap(closing if is_open else closing | opening), is_open)

    found = [toggle(say("Rules"), look.rules is not None, rules="")]
    if context.is_local:
        found.append(toggle(say("Language…"), look.menu == "language", menu="language"))
    if context.is_local and context.table.is_live:
        found.append(toggle(say("End the game"), look.menu == "end", menu="end"))
    return found


def reading(context: PageContext) -> Group | None:
    """The open topic of the rules, or the open page of the menu."""
    say, opened = context.say, context.look.rules
    if context.is_local and context.look.menu == "language":
        return languages(say)
    if context.is_local and context.look.menu == "end":
        answers = [context.command(say("End the game"), "table", "end"), changing(say("Back"), menu=None)]
        return Group(str(say("End this game without a result?")), choices=[answers])
    if opened is None:
        return None
    _, topic = named_game(opened)
    if context.table.state is None:
        panel = before_the_game(say, context.presenter, context.table, topic)
    else:
        panel = context.presenter.rules(say, context.narrator(None).view, topic)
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
