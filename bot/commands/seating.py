"""Taking and leaving seats, and beginning."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.table import command as table_command
from bot.commands.table import transfer
from bot.documents.notices import Remark
from bot.documents.table import Stage, Table
from bot.durations import DAY, duration, read_duration
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox import queueing
from bot.outbox.buttons import keyboard
from bot.tables import lobby
from bot.text import N_, Quoted, shorten
from engine.notation.words import split_words
from engine.robots.strategies import LEVELS, NORMAL

LONGEST_ABSENCE = 30 * DAY


def _lobby(context: Context) -> Table:
    if context.live_table.stage is not Stage.LOBBY:
        raise CommandError(context.say("The game has already begun. /status shows it."))
    return context.table


def host_name(context: Context) -> str:
    """A table is run by those at it, or by anyone once only robots are left."""
    table = _lobby(context)
    return table.players[context.seat].name if table.people else lobby.seat_name(context.user.name, ())


async def join(context: Context, text: str) -> Reply:
    say, table, user = context.say, context.live_table, context.user
    if (seat := context.viewer) is not None:
        if table.players[seat].is_person:
            raise CommandError(say("You already have a seat at this table."))
        context.play.hand_over(seat, None)
        await context.play.save(Remark(what="returned", who=table.players[seat].name))
        return receipt(say("Welcome back."))
    if table.is_gathering:
        return await transfer.take_seat(context, text)
    remarks = []
    if lobby.is_full(_lobby(context)):
        if (robot := lobby.unseat_robot(table)) is None:
            raise CommandError(say("The table is full: all {n} seats are taken.", n=len(table.players)))
        remarks.append(Remark(what="unseated", who="", detail=robot.name))
    table.players.append(await lobby.player_for(context.change, table, user))
    await queueing.show_lobby(context.change, table, *remarks, Remark(what="joined", who=table.names[-1]))
    return receipt(say("You are seated."))


async def leave(context: Context, text: str) -> Reply:
    say, table, seat = context.say, context.live_table, context.own_seat
    name = table.players[seat].name
    if table.stage is Stage.LOBBY:
        del table.players[seat]
        if table.players:
            await queueing.show_lobby(context.change, table, Remark(what="left", who=name))
        else:
            lobby.end(context.change, table, name)
        return receipt(say("You have left the table."))
    is_confirmed = split_words(text) in (["confirm"], ["yes"])
    if not (context.insists("leave", by_button=is_confirmed) or (is_confirmed and context.request.press is None)):
        if is_confirmed:
            raise CommandError(say("That button is somebody else's, or out of date. /leave asks afresh."))
        question = say("A robot will play your seat until you /join again. To confirm, send /leave once more.")
        return Reply([question], keyboard([[Choice(say("Yes, leave"), RunCommand("leave", "confirm"))]], table.id))
    return await _hand_over(context)


async def _hand_over(context: Context) -> Reply:
    context.table.intents.pop(context.user.id, None)
    context.play.hand_over(context.own_seat, NORMAL)
    await context.play.save(Remark(what="handed over", who=context.name))
    return receipt(context.say("A robot has your seat. /join takes it back."))


async def away(context: Context, text: str) -> Reply:
    say, table, words = context.say, context.play.table, split_words(text)
    if words == ["back"] and not table.players[context.seat].is_person:
        return await join(context, "")
    player = table.players[context.own_seat]
    if words in ([], ["robot"]):
        return await _hand_over(context)
    seconds = 0 if words == ["back"] else read_duration(words)
    if seconds is None or seconds > LONGEST_ABSENCE:
        pauses = [
            Choice(say("Pause my clock: {time}", time=duration(say, days * DAY)), RunCommand("away", f"{days}d"))
            for days in (2, 7)
        ]
        rows = [
            [Choice(say("Let a robot play"), RunCommand("away", "robot"))],
            pauses,
            [Choice(say("I am back"), RunCommand("away", "back"))],
        ]
        message = N_(
            "/away lets a robot play until you /join again. /away 3d pauses your clock instead, for up to {time}."
        )
        return Reply([say(message, time=duration(say, LONGEST_ABSENCE))], keyboard(rows, table.id))
    if not seconds:
        player.away_until = min(player.away_until, context.change.running)
        return Reply([say("Your clock is running.")])
    player.away_until = context.change.running + seconds
    queueing.announce(context.change, table, Remark(what="resting", who=player.name, number=seconds))
    return receipt(say("Your clock is paused."))


async def robot(context: Context, text: str) -> Reply:
    say, who, table = context.say, host_name(context), context.table
    level = " ".join(split_words(text)) or NORMAL
    if level == "remove":
        if (removed := lobby.unseat_robot(table)) is None:
            raise CommandError(say("No robot is seated."))
        if not table.players:
            lobby.end(context.change, table, who)
        else:
            await queueing.show_lobby(context.change, table, Remark(what="unseated", who=who, detail=removed.name))
        return receipt(say("The robot has left."))
    if level not in LEVELS:
        message = N_("There is no robot level “{level}”. Choose {levels}; or /robot remove.")
        raise CommandError(say(message, level=Quoted(shorten(text, 30)), levels=say.one_of(map(say.typed, LEVELS))))
    if lobby.is_full(table):
        raise CommandError(say("The table is full: all {n} seats are taken.", n=len(table.players)))
    await queueing.show_lobby(
        context.change, table, Remark(what="seated", who=who, detail=lobby.seat_robot(table, level).name)
    )
    return receipt(say("A robot is seated."))


async def begin(context: Context, text: str) -> Reply:
    if context.live_table.is_gathering:
        return await table_command.resume(context)
    say, who, table = context.say, host_name(context), context.table
    game, seated = PRESENTERS[table.game].game, len(table.players)
    if seated < (fewest := min(game.player_counts({}))):
        raise CommandError(
            say("The game needs at least {n} players. Wait for a friend to /join, or add a /robot.", n=fewest)
        )
    if seated not in (counts := game.player_counts(table.options)):
        message = N_("These options are for {counts} players, but {n} are seated. Change the seats or the options.")
        raise CommandError(say(message, counts=say.one_of(counts), n=seated))
    await lobby.begin(context.change, table, who, context.random)
    return receipt(say("The game begins."))


COMMANDS = [
    Command("join", N_("Take a seat"), join, ("seat", N_("In an imported game, the seat's name"))),
    Command("leave", N_("Give up your seat"), leave),
    Command("away", N_("Let a robot play for you, or pause your clock"), away, ("time", N_("Such as: 3d; or back"))),
    Command("robot", N_("Seat a robot"), robot, ("level", N_("easy, normal or hard; or remove, to take a robot away"))),
    Command("begin", N_("Start the game"), begin),
]
