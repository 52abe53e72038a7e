"""Taking and leaving seats, and beginning."""

from bot.chat import Reply
from bot.commands import upkeep
from bot.commands.context import Command, Refused, Visit, receipt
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
from engine.notation import words as lexis
from engine.robots.strategies import LEVELS, USUAL

LONGEST_ABSENCE = 30 * DAY


def _lobby(visit: Visit) -> Table:
    if visit.live_table.stage is not Stage.LOBBY:
        raise Refused(visit.say("The game has already begun. /status shows it."))
    return visit.table


def host_name(visit: Visit) -> str:
    """A table is run by those at it, or by anyone once only robots are left."""
    table = _lobby(visit)
    return table.players[visit.seat].name if table.people else lobby.seat_name(visit.user.name, ())


async def join(visit: Visit, text: str) -> Reply:
    say, table, user = visit.say, visit.live_table, visit.user
    if (seat := visit.viewer) is not None:
        if table.players[seat].is_person:
            raise Refused(say("You already have a seat at this table."))
        visit.play.hand_over(seat, None)
        await visit.play.settle(Remark(what="returned", who=table.players[seat].name))
        return receipt(say("Welcome back."))
    if table.is_gathering:
        return await transfer.take_seat(visit, text)
    remarks = []
    if lobby.is_full(_lobby(visit)):
        if (robot := lobby.unseat_robot(table)) is None:
            raise Refused(say("The table is full: all {n} seats are taken.", n=len(table.players)))
        remarks.append(Remark(what="unseated", who="", detail=robot.name))
    table.players.append(await lobby.player_for(visit.change, table, user))
    await lobby.show(visit.change, table, *remarks, Remark(what="joined", who=table.names[-1]))
    return receipt(say("You are seated."))


async def leave(visit: Visit, text: str) -> Reply:
    say, table, seat = visit.say, visit.live_table, visit.own_seat
    name = table.players[seat].name
    if table.stage is Stage.LOBBY:
        del table.players[seat]
        if table.players:
            await lobby.show(visit.change, table, Remark(what="left", who=name))
        else:
            queueing.end(visit.change, table, name)
        return receipt(say("You have left the table."))
    is_confirmed = lexis.split(text) in (["confirm"], ["yes"])
    if not (visit.insists("leave", by_button=is_confirmed) or (is_confirmed and visit.request.press is None)):
        if is_confirmed:
            raise Refused(say("That button is somebody else's, or out of date. /leave asks afresh."))
        question = say("A robot will play your seat until you /join again. To confirm, send /leave once more.")
        return Reply([question], keyboard([[Choice(say("Yes, leave"), "/leave confirm")]], table.id))
    return await _hand_over(visit)


async def _hand_over(visit: Visit) -> Reply:
    visit.table.intents.pop(visit.user.id, None)
    visit.play.hand_over(visit.own_seat, USUAL)
    await visit.play.settle(Remark(what="handed over", who=visit.name))
    return receipt(visit.say("A robot has your seat. /join takes it back."))


async def away(visit: Visit, text: str) -> Reply:
    say, table, words = visit.say, visit.play.table, lexis.split(text)
    if words == ["back"] and not table.players[visit.seat].is_person:
        return await join(visit, "")
    player = table.players[visit.own_seat]
    if words in ([], ["robot"]):
        return await _hand_over(visit)
    seconds = 0 if words == ["back"] else read_duration(words)
    if seconds is None or seconds > LONGEST_ABSENCE:
        pauses = [
            Choice(say("Pause my clock: {time}", time=duration(say, days * DAY)), f"/away {days}d") for days in (2, 7)
        ]
        rows = [[Choice(say("Let a robot play"), "/away robot")], pauses, [Choice(say("I am back"), "/away back")]]
        message = N_(
            "/away lets a robot play until you /join again. /away 3d pauses your clock instead, for up to {time}."
        )
        return Reply([say(message, time=duration(say, LONGEST_ABSENCE))], keyboard(rows, table.id))
    if not seconds:
        player.resting = min(player.resting, visit.change.running)
        return Reply([say("Your clock is running.")])
    player.resting = visit.change.running + seconds
    queueing.announce(visit.change, table, Remark(what="resting", who=player.name, number=seconds))
    return receipt(say("Your clock is paused."))


async def robot(visit: Visit, text: str) -> Reply:
    say, who, table = visit.say, host_name(visit), visit.table
    level = " ".join(lexis.split(text)) or USUAL
    if level == "remove":
        if (removed := lobby.unseat_robot(table)) is None:
            raise Refused(say("No robot is seated."))
        if not table.players:
            queueing.end(visit.change, table, who)
        else:
            await lobby.show(visit.change, table, Remark(what="unseated", who=who, detail=removed.name))
        return receipt(say("The robot has left."))
    if level not in LEVELS:
        message = N_("There is no robot level “{level}”. Choose {levels}; or /robot remove.")
        raise Refused(say(message, level=Quoted(shorten(text, 30)), levels=say.one_of(map(say.typed, LEVELS))))
    if lobby.is_full(table):
        raise Refused(say("The table is full: all {n} seats are taken.", n=len(table.players)))
    await lobby.show(visit.change, table, Remark(what="seated", who=who, detail=lobby.seat_robot(table, level).name))
    return receipt(say("A robot is seated."))


async def begin(visit: Visit, text: str) -> Reply:
    if visit.live_table.is_gathering:
        return await upkeep.resume(visit)
    say, who, table = visit.say, host_name(visit), visit.table
    game, seated = PRESENTERS[table.game].game, len(table.players)
    if seated < (fewest := min(game.player_counts({}))):
        raise Refused(
            say("The game needs at least {n} players. Wait for a friend to /join, or add a /robot.", n=fewest)
        )
    if seated not in (counts := game.player_counts(table.options)):
        message = N_("These options are for {counts} players, but {n} are seated. Change the seats or the options.")
        raise Refused(say(message, counts=say.one_of(counts), n=seated))
    await lobby.begin(visit.change, table, who, visit.random)
    return receipt(say("The game begins."))


COMMANDS = [
    Command("join", N_("Take a seat"), join, ("seat", N_("In an imported game, the seat's name"))),
    Command("leave", N_("Give up your seat"), leave),
    Command("away", N_("Let a robot play for you, or pause your clock"), away, ("time", N_("Such as: 3d; or back"))),
    Command("robot", N_("Seat a robot"), robot, ("level", N_("easy, normal or hard; or remove, to take a robot away"))),
    Command("begin", N_("Start the game"), begin),
]
