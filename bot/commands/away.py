"""`/away`: letting a robot play for a while, or stopping one's own clock."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, Context, receipt
from bot.commands.join import join
from bot.commands.leave import let_a_robot_play
from bot.durations import DAY, duration, read_duration
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.tables import clocks
from bot.text import N_
from engine.notation.words import split_words


async def _away(context: Context, text: str) -> Reply:
    say, table, words = context.say, context.play.table, split_words(text)
    if words == ["back"] and (table.players[context.seat].holiday or not table.players[context.seat].is_person):
        return await join(context, "")
    seat = context.own_seat
    if words in ([], ["robot"]):
        return await let_a_robot_play(context)
    seconds = 0 if words == ["back"] else read_duration(words)
    if seconds is None or seconds > clocks.LONGEST_ABSENCE:
        return _menu(context)
    if seconds == 0:
        clocks.restart_own_clock(context.change, table, seat)
        return Reply([say("Your clock is running.")])
    clocks.stop_own_clock(context.change, table, seat, seconds)
    return receipt(say("Your clock is paused."))


def _menu(context: Context) -> Reply:
    say = context.say
    pauses = [
        Choice(say("Pause my clock: {time}", time=duration(say, days * DAY)), RunCommand("away", f"{days}d"))
        for days in (2, 7)
    ]
    rows = [
        [Choice(say("Let a robot play"), RunCommand("away", "robot"))],
        pauses,
        [Choice(say("All my tables…"), RunCommand("holiday")), Choice(say("I am back"), RunCommand("away", "back"))],
    ]
    message = N_("/away lets a robot play until you /join again. /away 3d pauses your clock instead, for up to {time}.")
    return Reply([say(message, time=duration(say, clocks.LONGEST_ABSENCE))], keyboard(rows, context.table.id))


COMMAND = Command(
    "away", N_("Let a robot play for you, or pause your clock"), _away, ("time", N_("Such as: 3d; or back"))
)
