"""`/table`: what can be done to a table as a whole."""

from dataclasses import replace

from bot.chat import Reply
from bot.commands.context import Command, Refused, Visit, receipt
from bot.commands.table import transfer
from bot.commands.table.proposals import drafted, propose, require_a_say, vote
from bot.commands.table.rewind import rewind_target
from bot.documents.notices import Remark
from bot.documents.table import Stage, Table
from bot.durations import DAY, HOUR, MINUTE, duration, read_duration
from bot.games.panels import quote
from bot.games.presenter import Choice
from bot.outbox import queueing
from bot.outbox.buttons import hints_button, keyboard
from bot.tables import lobby
from bot.text import N_, line
from engine.notation import words as lexis
from engine.notation.options import SETTINGS

SHORTEST_TIME, LONGEST_TIME = MINUTE, 14 * DAY


async def table(visit: Visit, text: str) -> Reply:
    match lexis.split(text):
        case ["end" | "pause" as action]:
            return await propose(visit, drafted(visit, action))
        case ["resume"]:
            return await resume(visit)
        case ["rewind", *target]:
            return await propose(visit, drafted(visit, "rewind", await rewind_target(visit, target)))
        case ["replace", *_]:
            return await _replace(visit, text.split(maxsplit=1)[1:])
        case ["clock", *time] if time:
            return await propose(visit, drafted(visit, "clock", _seconds(visit, time)))
        case ["remind" | "reminders", *time] if time:
            seconds, seat = _seconds(visit, time), visit.own_seat
            visit.table.remind_after = seconds
            what = Remark(what="reminders" if seconds else "no reminders", who=visit.table.names[seat], number=seconds)
            queueing.announce(visit.change, visit.table, what)
            return receipt(visit.say("Reminders are set."))
        case ["hints", setting] if setting in SETTINGS:
            return await propose(visit, drafted(visit, "hints", SETTINGS[setting]))
        case ["export"]:
            return await transfer.export(visit)
        case ["import", *_]:
            return await transfer.import_record(visit)
        case ["agree" | "yes" | "no" as answer, *number]:
            return await vote(visit, answer != "no", number)
    return _menu(visit)


def _menu(visit: Visit) -> Reply:
    say, table = visit.say, visit.live_table
    reminders = duration(say, table.remind_after) if table.remind_after else say("off")
    clock = duration(say, table.turn_clock) if table.turn_clock else say("off")
    lines = [
        say("Reminders: {reminders}. Turn clock: {clock}.", reminders=reminders, clock=clock),
        say(
            "/table takes pause, resume, rewind, replace, end, export, import, remind 6h, clock 2d and hints off. "
            "What affects others needs their agreement."
        ),
    ]
    rows = [
        [
            Choice(say("Remind after {time}", time=duration(say, hours * HOUR)), f"/table remind {hours}h")
            for hours in (4, 24)
        ],
        [
            Choice(say("Clock: {time}", time=duration(say, hours * HOUR)), f"/table clock {hours}h")
            for hours in (24, 72)
        ],
        [
            Choice(say("No reminders"), "/table remind off"),
            Choice(say("No clock"), "/table clock off"),
            hints_button(say, table.hints),
        ],
    ]
    if table.state:
        is_paused = table.stage is Stage.PAUSED
        rows += [
            [Choice(say("Rewind a decision"), "/table rewind"), Choice(say("Rewind the round"), "/table rewind round")],
            [
                Choice(say("Resume"), "/table resume") if is_paused else Choice(say("Pause"), "/table pause"),
                Choice(say("Replace…"), "/table replace"),
                Choice(say("Export"), "/table export"),
            ],
        ]
    return Reply(
        lines,
        keyboard(
            [*rows, [Choice(say("Leave my seat"), "/leave"), Choice(say("End the game"), "/table end")]], table.id
        ),
    )


def _seconds(visit: Visit, words: list[str]) -> int:
    seconds = read_duration(words)
    if seconds is None or (seconds and not SHORTEST_TIME <= seconds <= LONGEST_TIME):
        raise Refused(
            visit.say("Give a time of up to {time}, such as 12h or 2d; or off.", time=duration(visit.say, LONGEST_TIME))
        )
    return seconds


async def _replace(visit: Visit, rest: list[str]) -> Reply:
    """A player proposes a robot; someone without a seat proposes themselves. `#2` names a seat by its place."""
    say, table = visit.say, visit.play.table
    words = [word for word in lexis.split("".join(rest)) if word not in ("with", "by", "a")]
    wants_robot = words[-1:] == ["robot"] or (visit.viewer is not None and words[-1:] != ["me"])
    name = words[:-1] if words[-1:] in (["robot"], ["me"]) else words
    seats = [
        seat
        for seat, player in enumerate(table.players)
        if "".join(rest) == f"#{seat + 1}"
        or (name and lexis.split(player.name) == name)
        or f"{player.user}".endswith(f":{''.join(name)}")
    ]
    if len(seats) != 1:
        names = [
            [Choice(line(player.name), f"/table replace #{seat + 1}")] for seat, player in enumerate(table.players)
        ]
        question = say("Whose seat should a robot take?") if wants_robot else say("Whose seat would you like to take?")
        unknown = [say("Nobody here is called “{name}”.", name=quote(" ".join(name)))] * bool(name)
        return Reply([*unknown, question], keyboard(names, table.id))
    proposal = drafted(visit, "replace", seats[0])
    if wants_robot and not table.players[seats[0]].is_person:
        raise Refused(say("A robot already plays that seat."))
    if not wants_robot:
        if visit.viewer is not None:
            raise Refused(say("You already have a seat at this table."))
        proposal.newcomer = await lobby.player_for(visit.change, table, visit.user)
    return await propose(visit, proposal)


async def resume(visit: Visit) -> Reply:
    """Any player may. If the chat has moved on, this is about its last archived table."""
    say, chat, change = visit.say, visit.chat, visit.change
    if not (visit.found and visit.found.is_live) and chat.archived:
        visit = replace(visit, found=await change.find(Table, chat.archived.pop()))
        visit.table.stage, chat.table = Stage.PAUSED, visit.table.id
    table = visit.live_table
    require_a_say(visit, await visit.request.is_admin())
    if table.stage is not Stage.PAUSED and table.warned is None:
        raise Refused(say("This table is not paused."))
    table.active, table.warned = change.running, None
    if table.state is None:
        lobby.reopen(table)
        await lobby.show(change, table, Remark(what="resumed", who=visit.name))
    else:
        table.stage, table.is_gathering = Stage.PLAYING, False
        visit.play.advance()
        await visit.play.settle(Remark(what="resumed", who=visit.name))
    return receipt(say("The table goes on."))


COMMANDS = [
    Command(
        "table",
        N_("Pause, rewind, export or end the game, replace a player, or set the clocks"),
        table,
        ("action", N_("pause, resume, rewind, replace NAME, end, export, import, remind 6h, clock 2d, hints off")),
        takes_file=True,
    )
]
