"""`/start`, which Telegram sends when someone opens the private chat, perhaps by a link of ours."""

from bot.chat import Reply
from bot.commands import games, open_games, private, status
from bot.commands.context import Command, Context
from bot.commands.league import players
from bot.commands.league.command import league
from bot.commands.settings import link
from bot.outbox import wording
from bot.text import N_


async def _start(context: Context, text: str) -> Reply:
    if private.is_link(text) and context.request.direct:
        return await private.follow_link(context, text)
    if text == games.START:
        return await games.list_games(context)
    if text == link.START:
        return await link.link(context, "")
    if text.startswith(open_games.START) and context.request.direct:
        return await open_games.join(context, text.removeprefix(open_games.START))
    if text.startswith(players.START) and context.request.direct:
        return await league(context, f"{text.removeprefix(players.START)} join")
    if context.table_or_none and context.table_or_none.is_live and not context.request.direct:
        return await status.status(context, "")
    greeting = wording.greeting(context.say)
    return Reply(greeting.lines, greeting.buttons)


COMMAND = Command("start", N_("Say hello"), _start, listed=False)
