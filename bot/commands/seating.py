"""Opening a table, taking and leaving seats, and beginning."""

from bot.chat import Reply, Tone
from bot.commands.visit import Command, Refused, Visit, receipt
from bot.games import DEFAULT, PRESENTERS
from bot.games.presenter import Choice, Panel, Presenter
from bot.tables import lobby, play
from bot.tables.buttons import keyboard
from bot.tables.documents import Stage, Table
from bot.tables.notices import Remark
from bot.text import N_, Quoted, shorten
from engine import words as lexis
from engine.refusals import Refusal

DEFAULT_LEVEL = "normal"

_GAMES = lexis.Lexicon({game: (game, *presenter.aliases) for game, presenter in PRESENTERS.items()})


def _game_and_options(text: str) -> tuple[Presenter, str]:
    words = text.split()
    for length in (2, 1):
        if game := _GAMES.find(" ".join(words[:length])):
            return PRESENTERS[game], " ".join(words[length:])
    return DEFAULT, text


async def new(visit: Visit, text: str) -> Reply:
    say, user, table = visit.say, visit.user, visit.found
    if table and table.stage is Stage.PLAYING:
        raise Refused(say("A game is running here. /status shows it, and /table end ends it."))
    presenter, rest = _game_and_options(text)
    try:
        options = presenter.game.read_options(rest)
    except Refusal as refusal:
        raise Refused(*presenter.refuse_options(say, refusal).lines) from None
    if table and table.stage is Stage.LOBBY and table.people:
        if visit.viewer is None:
            raise Refused(say("A table is already open here. /join takes a seat."))
        if not text:
            raise Refused(
                say("Your table is already open. /begin starts the game, and /new with options changes them.")
            )
        table.game, table.options = presenter.game.id, options
        lobby.show(visit.change, table, Remark(what="options", who=table.players[visit.seat].name))
        return receipt(say("The options are changed."))
    if table and table.is_live:
        table.stage = Stage.ENDED  # only robots sat at it
    table = lobby.open_table(visit.change, visit.chat, presenter.game.id, options, visit.random)
    if visit.request.server and not await lobby.admit(visit.change, visit.request.server, table):
        limit = lobby.TABLES_PER_SERVER
        raise Refused(say("This server has {limit} live tables, which is the limit. End one first.", limit=limit))
    lobby.show(visit.change, table, Remark(what="opened", who=lobby.seat_person(table, user.id, user.name).name))
    return receipt(say("Your table is open."))


def _lobby(visit: Visit) -> Table:
    if visit.live_table.stage is not Stage.LOBBY:
        raise Refused(visit.say("The game has already begun. /status shows it."))
    return visit.table


def _host_name(visit: Visit) -> str:
    """A table is run by those at it, or by anyone once only robots are left."""
    table = _lobby(visit)
    return table.players[visit.seat].name if table.people else lobby.seat_name(visit.user.name, ())


async def press_option(visit: Visit, action: str) -> Reply:
    who, table = _host_name(visit), visit.table
    presenter = PRESENTERS[table.game]
    try:
        outcome = presenter.press_option(visit.say, table.options, action)
    except Refusal as refusal:
        raise Refused(*presenter.refuse_options(visit.say, refusal).lines) from None
    if isinstance(outcome, Panel):
        return Reply(outcome.lines, visit.buttons(outcome), tone=Tone.PANEL)
    table.options = outcome
    lobby.show(visit.change, table, Remark(what="options", who=who))
    return receipt(visit.say("The options are changed."))


async def join(visit: Visit, text: str) -> Reply:
    say, table, user = visit.say, visit.live_table, visit.user
    if (seat := visit.viewer) is not None:
        if table.players[seat].is_person:
            raise Refused(say("You already have a seat at this table."))
        visit.play.hand_over(seat, None)
        await visit.play.settle(Remark(what="returned", who=table.players[seat].name))
        return receipt(say("Welcome back."))
    remarks = []
    if lobby.is_full(_lobby(visit)):
        if (robot := lobby.unseat_robot(table)) is None:
            raise Refused(say("The table is full: all {n} seats are taken.", n=len(table.players)))
        remarks.append(Remark(what="unseated", who="", detail=robot.name))
    name = lobby.seat_person(table, user.id, user.name).name
    lobby.show(visit.change, table, *remarks, Remark(what="joined", who=name))
    return receipt(say("You are seated."))


async def leave(visit: Visit, text: str) -> Reply:
    say, table, seat = visit.say, visit.live_table, visit.own_seat
    name = table.players[seat].name
    if table.stage is Stage.LOBBY:
        del table.players[seat]
        if table.players:
            lobby.show(visit.change, table, Remark(what="left", who=name))
        else:
            play.end(visit.change, table, name)
        return receipt(say("You have left the table."))
    if lexis.split(text) not in (["confirm"], ["yes"]) and not visit.insists("leave"):
        question = say("A robot will play your seat until you /join again. To confirm, send /leave once more.")
        return Reply([question], keyboard([[Choice(say("Yes, leave"), "/leave confirm")]], table.id))
    table.intents.pop(visit.user.id, None)
    visit.play.hand_over(seat, DEFAULT_LEVEL)
    await visit.play.settle(Remark(what="handed over", who=name))
    return receipt(say("A robot has your seat."))


async def robot(visit: Visit, text: str) -> Reply:
    say, who, table = visit.say, _host_name(visit), visit.table
    level, levels = " ".join(lexis.split(text)) or DEFAULT_LEVEL, PRESENTERS[table.game].game.robots
    if level == "remove":
        if (removed := lobby.unseat_robot(table)) is None:
            raise Refused(say("No robot is seated."))
        if not table.players:
            play.end(visit.change, table, who)
        else:
            lobby.show(visit.change, table, Remark(what="unseated", who=who, detail=removed.name))
        return receipt(say("The robot has left."))
    if level not in levels:
        message = N_("There is no robot level “{level}”. Choose {levels}; or /robot remove.")
        raise Refused(say(message, level=Quoted(shorten(text, 30)), levels=say.one_of(levels)))
    if lobby.is_full(table):
        raise Refused(say("The table is full: all {n} seats are taken.", n=len(table.players)))
    lobby.show(visit.change, table, Remark(what="seated", who=who, detail=lobby.seat_robot(table, level).name))
    return receipt(say("A robot is seated."))


async def begin(visit: Visit, text: str) -> Reply:
    say, who, table = visit.say, _host_name(visit), visit.table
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
    Command(
        "new",
        N_("Open a table in this chat"),
        new,
        ("options", N_("Such as: usa first-game hidden-cash regions=northwest,midwest,south")),
    ),
    Command("join", N_("Take a seat"), join),
    Command("leave", N_("Give up your seat"), leave),
    Command("robot", N_("Seat a robot"), robot, ("level", N_("normal; or remove, to take a robot away"))),
    Command("begin", N_("Start the game"), begin),
]
