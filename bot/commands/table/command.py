"""`/table`: what can be done to a table as a whole."""

from dataclasses import replace

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context, receipt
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
from engine.notation.options import SETTINGS
from engine.notation.words import split_words

SHORTEST_TIME, LONGEST_TIME = MINUTE, 14 * DAY


async def table(context: Context, text: str) -> Reply:
    match split_words(text):
        case ["end" | "pause" as action]:
            return await propose(context, drafted(context, action))
        case ["resume"]:
            return await resume(context)
        case ["rewind", *target]:
            return await propose(context, drafted(context, "rewind", await rewind_target(context, target)))
        case ["replace", *_]:
            return await _replace(context, text.split(maxsplit=1)[1:])
        case ["clock", *time] if time:
            return await propose(context, drafted(context, "clock", _seconds(context, time)))
        case ["remind" | "reminders", *time] if time:
            seconds, seat = _seconds(context, time), context.own_seat
            context.table.remind_after = seconds
            what = Remark(
                what="reminders" if seconds else "no reminders", who=context.table.names[seat], number=seconds
            )
            queueing.announce(context.change, context.table, what)
            return receipt(context.say("Reminders are set."))
        case ["hints", setting] if setting in SETTINGS:
            return await propose(context, drafted(context, "hints", SETTINGS[setting]))
        case ["export"]:
            return await transfer.export(context)
        case ["import", *_]:
            return await transfer.import_record(context)
        case ["agree" | "yes" | "no" as answer, *number]:
            return await vote(context, answer != "no", number)
    return _menu(context)


def _menu(context: Context) -> Reply:
    say, table = context.say, context.live_table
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
            Choice(
                say("Remind after {time}", time=duration(say, hours * HOUR)), RunCommand("table", f"remind {hours}h")
            )
            for hours in (4, 24)
        ],
        [
            Choice(say("Clock: {time}", time=duration(say, hours * HOUR)), RunCommand("table", f"clock {hours}h"))
            for hours in (24, 72)
        ],
        [
            Choice(say("No reminders"), RunCommand("table", "remind off")),
            Choice(say("No clock"), RunCommand("table", "clock off")),
            hints_button(say, table.hints),
        ],
    ]
    if table.state:
        is_paused = table.stage is Stage.PAUSED
        rows += [
            [
                Choice(say("Rewind a decision"), RunCommand("table", "rewind")),
                Choice(say("Rewind the round"), RunCommand("table", "rewind round")),
            ],
            [
                Choice(say("Resume"), RunCommand("table", "resume"))
                if is_paused
                else Choice(say("Pause"), RunCommand("table", "pause")),
                Choice(say("Replace…"), RunCommand("table", "replace")),
                Choice(say("Export"), RunCommand("table", "export")),
            ],
        ]
    return Reply(
        lines,
        keyboard(
            [
                *rows,
                [
                    Choice(say("Leave my seat"), RunCommand("leave")),
                    Choice(say("End the game"), RunCommand("table", "end")),
                ],
            ],
            table.id,
        ),
    )


def _seconds(context: Context, words: list[str]) -> int:
    seconds = read_duration(words)
    if seconds is None or (seconds and not SHORTEST_TIME <= seconds <= LONGEST_TIME):
        raise CommandError(
            context.say(
                "Give a time of up to {time}, such as 12h or 2d; or off.", time=duration(context.say, LONGEST_TIME)
            )
        )
    return seconds


async def _replace(context: Context, rest: list[str]) -> Reply:
    """A player proposes a robot; someone without a seat proposes themselves. `#2` names a seat by its place."""
    say, table = context.say, context.play.table
    words = [word for word in split_words("".join(rest)) if word not in ("with", "by", "a")]
    wants_robot = words[-1:] == ["robot"] or (context.viewer is not None and words[-1:] != ["me"])
    name = words[:-1] if words[-1:] in (["robot"], ["me"]) else words
    seats = [
        seat
        for seat, player in enumerate(table.players)
        if "".join(rest) == f"#{seat + 1}"
        or (name and split_words(player.name) == name)
        or f"{player.user}".endswith(f":{''.join(name)}")
    ]
    if len(seats) != 1:
        names = [
            [Choice(line(player.name), RunCommand("table", f"replace #{seat + 1}"))]
            for seat, player in enumerate(table.players)
        ]
        question = say("Whose seat should a robot take?") if wants_robot else say("Whose seat would you like to take?")
        unknown = [say("Nobody here is called “{name}”.", name=quote(" ".join(name)))] * bool(name)
        return Reply([*unknown, question], keyboard(names, table.id))
    proposal = drafted(context, "replace", seats[0])
    if wants_robot and not table.players[seats[0]].is_person:
        raise CommandError(say("A robot already plays that seat."))
    if not wants_robot:
        if context.viewer is not None:
            raise CommandError(say("You already have a seat at this table."))
        proposal.newcomer = await lobby.player_for(context.change, table, context.user)
    return await propose(context, proposal)


async def resume(context: Context) -> Reply:
    """Any player may. If the chat has moved on, this is about its last archived table."""
    say, chat, change = context.say, context.chat, context.change
    if not (context.found and context.found.is_live) and chat.archived:
        context = replace(context, found=await change.find(Table, chat.archived.pop()))
        context.table.stage, chat.table = Stage.PAUSED, context.table.id
    table = context.live_table
    require_a_say(context, await context.request.is_admin())
    if table.stage is not Stage.PAUSED and table.warned is None:
        raise CommandError(say("This table is not paused."))
    table.active, table.warned = change.running, None
    if table.state is None:
        lobby.reopen(table)
        await queueing.show_lobby(change, table, Remark(what="resumed", who=context.name))
    else:
        table.stage, table.is_gathering = Stage.PLAYING, False
        context.play.advance()
        await context.play.save(Remark(what="resumed", who=context.name))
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
