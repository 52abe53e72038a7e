"""`/leave`: giving up a seat. In a running game a robot takes it, so that needs confirming."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context, receipt
from bot.games.presenter import Choice
from bot.outbox.buttons import one_button
from bot.tables import lobby, seats, turns
from bot.text import N_
from engine.notation.words import split_words


async def _leave(context: Context, text: str) -> Reply:
    say, table, seat = context.say, context.live_table, context.own_seat
    if table.is_seating:
        await lobby.leave(context.change, table, seat)
        return receipt(say("You have left the table."))
    says_yes = split_words(text) in (["confirm"], ["yes"])
    if says_yes and context.is_typed:
        return await let_a_robot_play(context)
    # A second tap on Leave may be a slip of the thumb, so only the button made for it confirms.
    if turns.confirms(context.change, table, context.user.id, "leave", may_confirm=says_yes or context.is_typed):
        return await let_a_robot_play(context)
    if says_yes:
        raise CommandError(say("That button is somebody else's, or out of date. /leave asks afresh."))
    question = say("A robot will play your seat until you /join again. To confirm, send /leave once more.")
    return Reply([question], one_button(Choice(say("Yes, leave"), RunCommand("leave", "confirm")), table.id))


async def let_a_robot_play(context: Context) -> Reply:
    turns.forget_intent(context.table, context.own_seat)
    await seats.give_to_robot(context.play, context.own_seat)
    return receipt(context.say("A robot has your seat. /join takes it back."))


COMMAND = Command("leave", N_("Give up your seat"), _leave)
