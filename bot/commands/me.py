"""`/me`: the asker's company."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, Context
from bot.games.presenter import Choice
from bot.outbox.buttons import one_button
from bot.text import N_


async def _me(context: Context, text: str) -> Reply:
    presenter, seat = context.presenter, context.seat
    lines = presenter.company(context.own_narrator(), seat)
    has_secrets = context.play.has_secrets(seat)
    if has_secrets and not context.may_tell_secrets:
        return Reply(lines, one_button(Choice(context.say("Show me in private"), RunCommand("me")), context.table.id))
    return Reply(lines, secret=has_secrets)


COMMAND = Command("me", N_("Your company"), _me)
