"""`/robot`: seating a robot in the lobby, or taking one away."""

from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context, receipt
from bot.tables import lobby
from bot.text import N_, Quoted, shorten
from engine.notation.words import is_keyword, split_words
from engine.robots.strategies import HARD, LEVELS, NORMAL


async def _robot(context: Context, text: str) -> Reply:
    say, table, user = context.say, context.table, context.user
    lobby.require_may_arrange(table, user)
    level = HARD if is_keyword(HARD, text) else " ".join(split_words(text)) or NORMAL
    if level == "remove":
        await lobby.remove_robot(context.change, table, user)
        return receipt(say("The robot has left."))
    if level not in LEVELS:
        message = N_("There is no robot level “{level}”. Choose {levels}; or /robot remove.")
        raise CommandError(say(message, level=Quoted(shorten(text, 30)), levels=say.one_of(map(say.typed, LEVELS))))
    await lobby.add_robot(context.change, table, user, level)
    return receipt(say("A robot is seated."))


COMMAND = Command(
    "robot", N_("Seat a robot"), _robot, ("level", N_("easy, normal or hard; or remove, to take a robot away"))
)
