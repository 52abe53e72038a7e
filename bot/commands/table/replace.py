"""`/table replace`: a player proposes a robot for a seat, and someone without a seat proposes themselves."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Context
from bot.commands.table.votes import describe_outcome
from bot.documents.table import Table
from bot.games.panels import quote
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.tables import proposals
from bot.text import line
from engine.notation.words import split_words
from engine.types import Seat


async def replace_player(context: Context, text: str) -> Reply:
    table = context.play.table
    name = [word for word in split_words(text) if word not in ("with", "by", "a")]
    wants_robot = context.viewer is not None
    if name and name[-1] in ("robot", "me"):
        wants_robot = name.pop() == "robot"
    seat = _seat_meant(table, text, name)
    if seat is None:
        return _ask_whose(context, name, wants_robot)
    propose = proposals.propose_robot if wants_robot else proposals.ask_for_seat
    outcome = await propose(context.change, table, context.user, await context.request.is_admin(), seat)
    return describe_outcome(context, outcome)


def _seat_meant(table: Table, text: str, name: list[str]) -> Seat | None:
    """The one seat that is named: by its place as `#2`, by its player's name, or by a mention, which holds their id."""
    fitting = [
        seat
        for seat, player in enumerate(table.players)
        if text == f"#{seat + 1}"
        or (name and split_words(player.name) == name)
        or (player.user and player.user.endswith(":" + "".join(name)))
    ]
    return fitting[0] if len(fitting) == 1 else None


def _ask_whose(context: Context, name: list[str], wants_robot: bool) -> Reply:
    say, table = context.say, context.table
    lines = [say("Nobody here is called “{name}”.", name=quote(" ".join(name)))] if name else []
    lines.append(say("Whose seat should a robot take?") if wants_robot else say("Whose seat would you like to take?"))
    rows = [[Choice(line(it), RunCommand("table", f"replace #{place}"))] for place, it in enumerate(table.names, 1)]
    return Reply(lines, keyboard(rows, table.id))
