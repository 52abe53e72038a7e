"""Opening a table, taking and leaving seats, and beginning."""

import re

from bot.chat import Reply, SendError, Tone
from bot.commands import transfer, upkeep
from bot.commands.visit import Command, Refused, Visit, receipt
from bot.durations import DAY, duration, read_duration
from bot.games import DEFAULT, PRESENTERS, named_game
from bot.games.panels import quote
from bot.games.presenter import Choice, Panel, Presenter
from bot.languages import voice
from bot.tables import announcing, lobby
from bot.tables.buttons import keyboard
from bot.tables.documents import Chat, Shelf, Stage, Table
from bot.tables.notices import Remark
from bot.text import N_, Link, Quoted, shorten
from engine import words as lexis
from engine.basics import Json
from engine.refusals import Refusal
from engine.robots.mind import LEVELS, USUAL
from engine.sheets.sets import STAND_IN

LONGEST_ABSENCE = 30 * DAY

_NO_HINTS = re.compile(r"\b(?:no|without)[\s_-]*hints?\b", re.IGNORECASE)
_THREAD = re.compile(r"\b(?:in a )?thread\b", re.IGNORECASE)


async def new(visit: Visit, text: str) -> Reply:
    say, user, request = visit.say, visit.user, visit.request
    rest, wants_thread = _THREAD.subn(" ", text)
    rest, forbids_hints = _NO_HINTS.subn(" ", rest)
    table = visit.found if visit.found and visit.found.channel == visit.chat.id and not wants_thread else None
    named, rest = named_game(rest)
    presenter = named or (PRESENTERS[table.game] if table and table.stage is Stage.LOBBY and table.people else DEFAULT)
    options = await _read_options(visit, presenter, rest)
    if table and table.is_live and (table.people or table.state):
        table.hints = table.hints and not forbids_hints
        return await _change_options(visit, presenter, options if text else None)
    if table and table.is_live:
        announcing.close(table, Stage.ENDED)  # only robots sat at it
    title = _title(visit, presenter)
    chat = await _thread(visit, title) if wants_thread else visit.chat
    table = await visit.open_table(chat, presenter.game.id, options, title if wants_thread else request.title or title)
    table.players, table.hints = [await lobby.player_for(visit.change, table, user)], not forbids_hints
    await lobby.show(visit.change, table, Remark(what="opened", who=table.names[0]))
    if wants_thread:
        return Reply([say("Your table is open: {link}", link=Link(chat.id, request.server, None, title))])
    return receipt(say("Your table is open."))


def _title(visit: Visit, presenter: Presenter) -> str:
    say = voice(visit.chat.language)
    return str(say("{game} with {player}", game=say(presenter.title), player=lobby.seat_name(visit.user.name, ())))


async def _read_options(visit: Visit, presenter: Presenter, text: str) -> Json:
    """`set=NAME` chooses an installed set, as does its name alone if that is none of the game's own options."""
    installed, text = (await visit.change.get(Shelf, presenter.game.id)).sets, lexis.fold(text)
    found = re.search(r"\b(?:set|components)[\s=:]+([\w-]+)", text)
    name, text = (found[1], text.replace(found[0], " ")) if found else (None, text)
    try:
        options = presenter.game.read_options(text)
    except Refusal as refusal:
        if name is None and (bare := next((word for word in text.split() if word in (STAND_IN, *installed)), None)):
            return await _read_options(
                visit, presenter, " ".join(f"set={it}" if it == bare else it for it in text.split())
            )
        raise Refused(*presenter.refuse_options(visit.say, refusal).lines) from None
    return await _with_set(visit, presenter, options, name) if name else options


async def _with_set(visit: Visit, presenter: Presenter, options: Json, name: str) -> Json:
    """The table gets its own copy, so that nothing the operator does later can change its game."""
    installed = (await visit.change.get(Shelf, presenter.game.id)).sets
    if name != STAND_IN and name not in installed:
        message = N_("No set “{name}” is installed for this game. Choose {sets}.")
        raise Refused(visit.say(message, name=quote(name), sets=visit.say.one_of([STAND_IN, *installed])))
    return options | {"components": None if name == STAND_IN else {"name": name, "sheet": installed[name]}}


async def _thread(visit: Visit, title: str) -> Chat:
    if visit.request.open_thread is None:
        raise Refused(
            visit.say("I can open a thread only in a Discord text channel. Elsewhere, each topic has its own table.")
        )
    try:
        chat = await visit.change.get(Chat, await visit.request.open_thread(title))
    except SendError:
        raise Refused(
            visit.say("I could not open a thread here. I need the permission Create Public Threads.")
        ) from None
    chat.text_only, chat.language, chat.parent = visit.chat.text_only, visit.chat.language, visit.chat.id
    return chat


async def _change_options(visit: Visit, presenter: Presenter, options: Json | None) -> Reply:
    say, table = visit.say, visit.table
    another = keyboard([[Choice(say("New game in a thread"), "/new thread")] * bool(visit.request.open_thread)])
    if table.stage is not Stage.LOBBY:
        raise Refused(say("A game is running here. /status shows it, and /table end ends it."), buttons=another)
    if visit.viewer is None:
        raise Refused(say("A table is already open here. /join takes a seat."), buttons=another)
    if options is None:
        raise Refused(say("Your table is already open. /begin starts the game, and /new with options changes them."))
    if presenter.game.id != table.game:  # the old game's option buttons must not reach the new one
        table.title = shorten(visit.request.title or _title(visit, presenter), 64)
        lobby.reopen(table)
    table.game, table.options = presenter.game.id, options
    await lobby.show(visit.change, table, Remark(what="options", who=visit.name))
    return receipt(say("The options are changed."))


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
        if action.startswith("set "):
            outcome: Json | Panel = await _with_set(visit, presenter, table.options, action.removeprefix("set "))
        else:
            outcome = presenter.press_option(visit.say, table.options, action)
    except Refusal as refusal:
        raise Refused(*presenter.refuse_options(visit.say, refusal).lines) from None
    if isinstance(outcome, Panel):
        return Reply(outcome.lines, visit.buttons(outcome), tone=Tone.PANEL)
    table.options = outcome
    await lobby.show(visit.change, table, Remark(what="options", who=who))
    return receipt(visit.say("The options are changed."))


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
            announcing.end(visit.change, table, name)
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
    announcing.announce(visit.change, table, Remark(what="resting", who=player.name, number=seconds))
    return receipt(say("Your clock is paused."))


async def robot(visit: Visit, text: str) -> Reply:
    say, who, table = visit.say, _host_name(visit), visit.table
    level = " ".join(lexis.split(text)) or USUAL
    if level == "remove":
        if (removed := lobby.unseat_robot(table)) is None:
            raise Refused(say("No robot is seated."))
        if not table.players:
            announcing.end(visit.change, table, who)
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
        ("options", N_("A game and its options, such as: usa first-game; or cardgame renovation hidden-cash thread")),
    ),
    Command("join", N_("Take a seat"), join, ("seat", N_("In an imported game, the seat's name"))),
    Command("leave", N_("Give up your seat"), leave),
    Command("away", N_("Let a robot play for you, or pause your clock"), away, ("time", N_("Such as: 3d; or back"))),
    Command("robot", N_("Seat a robot"), robot, ("level", N_("easy, normal or hard; or remove, to take a robot away"))),
    Command("begin", N_("Start the game"), begin),
]
