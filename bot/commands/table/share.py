"""`/table share`, `/table detach` and `/table move`: one table in several chats."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Context, receipt
from bot.commands.invitations import code_reply, how_to_use_code
from bot.commands.table.votes import describe_outcome
from bot.documents.table import Stage
from bot.games.panels import ticked
from bot.games.presenter import Choice
from bot.outbox.buttons import one_button
from bot.tables import proposals, sharing
from bot.text import Line


def share(context: Context) -> Reply:
    return _with_code(context, how_to_use_code(context.say, sharing.CODE_LASTS))


def _with_code(context: Context, explanation: Line) -> Reply:
    context.require_a_platform()
    code = sharing.share(context.change, context.table, context.user)
    withdraw = Choice(context.say("Withdraw the code"), RunCommand("table", "share off"))
    return code_reply(explanation, f"/join {code}", one_button(withdraw, context.table.id))


async def withdraw(context: Context) -> Reply:
    await sharing.withdraw(context.change, context.table, context.user, await context.may_decide_alone())
    return Reply([context.say("The code no longer works. Whoever is seated stays.")])


async def detach(context: Context) -> Reply:
    is_its_admin = await context.request.is_admin()
    await sharing.ask_to_detach(context.change, context.table, context.user, context.chat.id, is_its_admin)
    return receipt(context.say("Done."))


async def move(context: Context) -> Reply:
    """In a guest chat, propose that it becomes the home. Anywhere else, say how to get there."""
    table = context.live_table
    place = table.place(context.chat.id)
    if place is None or place == table.home:
        return _with_code(
            context, context.say("To move the game, send this line in the new chat, and /table move there.")
        )
    outcome = await proposals.propose(
        context.change, table, context.user, is_admin=False, action="move", destination=place
    )
    return describe_outcome(context, outcome)


def invitation_buttons(context: Context) -> list[Choice]:
    """The ways to let others in."""
    say, table = context.say, context.table
    if context.is_local:
        return []
    choices = [Choice(say("Invite another chat"), RunCommand("table", "share"))]
    is_opener = context.viewer is not None and table.players[context.viewer].is_opener
    if table.is_listed or (is_opener and context.has_open_tables and table.stage is Stage.LOBBY):
        label = ticked(say, say("Open to anyone"), table.is_listed)
        choices.append(Choice(label, RunCommand("table", "list off" if table.is_listed else "list on")))
    return choices
