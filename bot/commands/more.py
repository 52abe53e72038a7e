"""The look-ups under a prompt's More… button."""

from bot.actions import ANY_ASK, RunCommand
from bot.chat import Reply, ReplyKind
from bot.commands.context import Command, Context
from bot.commands.pages import decision_buttons, prompt_buttons
from bot.controls import Keyboard
from bot.documents.table import OpenAsk
from bot.games.panels import in_rows
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, my_round_button
from bot.text import N_, line


async def _more(context: Context, text: str) -> Reply:
    """In a group the look-ups unfold under the prompt's own buttons, which whoever is asked still needs."""
    ask = context.pressed_ask
    waiting = [context.waiting_for()]
    if context.request.private or context.is_typed or ask is None:
        return Reply(waiting, _look_ups(context))
    buttons = prompt_buttons(context, ask) if text == "less" else unfolded_buttons(context, ask)
    return Reply(waiting, buttons, kind=ReplyKind.PANEL)


def unfolded_buttons(context: Context, ask: OpenAsk, *extra: Choice) -> Keyboard:
    """A shared prompt's buttons, with the look-ups."""
    say = context.say
    [[my_round]] = keyboard([[my_round_button(say)]], context.table.id)
    [tied] = keyboard([[*extra, Choice(say("Less"), RunCommand("more", "less"))]], context.table.id, ask.id)
    return [*decision_buttons(context, ask), *_look_ups(context, ask.id), [my_round, *tied]]


def _look_ups(context: Context, ask: int = ANY_ASK) -> Keyboard:
    """What a pop-up cannot hold opens in private."""
    say, table, presenter = context.say, context.table, context.presenter
    choices = [
        Choice(say("My company"), RunCommand("me")),
        Choice(say(presenter.map.label), RunCommand("private", "map")),
    ]
    if presenter.map.name != "market":
        choices.append(Choice(say("Market"), RunCommand("private", "market")))
    if table.hints:
        choices.append(Choice(say("Hint"), RunCommand("hint")))
    choices += [
        Choice(say("Undo"), RunCommand("undo")),
        Choice(say("Log"), RunCommand("private", "log")),
        Choice(say("Help"), RunCommand("private", "help")),
    ]
    if context.platform and context.platform.has_private_chats and not context.request.direct:
        choices.append(Choice(line("🔒 ", say("Play in private")), RunCommand("private", "seat")))
    return keyboard(in_rows(choices, 3), table.id, ask)


COMMAND = Command("more", N_("More things to look up"), _more, listed=False)
