"""`/table`: reading its action, and its menu."""

from dataclasses import replace

from bot.actions import RunCommand
from bot.chat import Reply, Suggestion
from bot.commands import open_games
from bot.commands.context import Command, Context, receipt
from bot.commands.table import share
from bot.commands.table.export_and_import import export_record, import_record
from bot.commands.table.replace import replace_player
from bot.commands.table.resume import resume
from bot.commands.table.rewind import rewind_target
from bot.commands.table.votes import propose, vote
from bot.documents.table import Stage
from bot.durations import HOUR, duration, duration_or_off, read_duration
from bot.games.panels import commands_of, suggestions, ticked
from bot.games.presenter import Choice, Rows
from bot.outbox.buttons import hints_button, keyboard
from bot.tables import clocks, links, refusals
from bot.text import N_, Line, Quoted, line
from engine.notation.options import SETTINGS
from engine.notation.words import split_words, without_notes


async def table_command(context: Context, text: str) -> Reply:
    text = without_notes(text)
    match split_words(text):
        case ["end"]:
            return await propose(context, "end")
        case ["pause"]:
            return await propose(context, "pause")
        case ["resume"]:
            return await resume(context)
        case ["rewind", *target]:
            return await propose(context, "rewind", await rewind_target(context, target))
        case ["replace", *_]:
            _, *rest = text.split(maxsplit=1)
            return await replace_player(context, "".join(rest))
        case ["clock", *time] if time:
            return await propose(context, "clock", _read_seconds(time))
        case ["remind" | "reminders", *time] if time:
            seconds = _read_seconds(time)
            clocks.set_reminders(context.change, context.table, context.own_seat, seconds)
            return receipt(context.say("Reminders are set."))
        case ["hints", setting] if setting in SETTINGS:
            return await propose(context, "hints", int(SETTINGS[setting]))
        case ["onlookers", setting] if setting in SETTINGS:
            links.set_onlookers(context.change, context.table, context.seat, SETTINGS[setting])
            return receipt(context.say("Done."))
        case ["share"] | ["share", "on" | "yes"]:
            return share.share(context)
        case ["share", "off" | "no"]:
            return await share.withdraw(context)
        case ["list"]:
            return await open_games.set_listed(context, True)
        case ["list", setting] if setting in SETTINGS:
            return await open_games.set_listed(context, SETTINGS[setting])
        case ["detach"]:
            return await share.detach(context)
        case ["move", *_]:
            return await share.move(context)
        case ["export"]:
            return await export_record(context)
        case ["import", *_]:
            return await import_record(context)
        case ["agree" | "yes" | "no" as answer, *proposal_id]:
            return await vote(context, answer != "no", proposal_id)
    return _menu(context)


def _read_seconds(words: list[str]) -> int:
    """A span of time for a clock or reminders, or 0 for off."""
    seconds = read_duration(words)
    if seconds is None:
        raise refusals.TimeOutOfRange(clocks.LONGEST_TIME)
    return seconds


def _menu(context: Context) -> Reply:
    say, table = context.say, context.live_table
    reminders = duration_or_off(say, table.remind_after)
    clock = duration_or_off(say, table.turn_clock)
    lines = [
        say("Reminders: {reminders}. Turn clock: {clock}.", reminders=reminders, clock=clock),
        say(
            "/table takes pause, resume, rewind, replace, share, move, end, export, import, remind 6h, clock 2d "
            "and hints off. "
            "What affects others needs their agreement."
        ),
    ]
    return Reply(lines, keyboard(_menu_rows(context), table.id))


def _menu_rows(context: Context) -> Rows:
    say, table = context.say, context.table

    def button(label: Line, action: str) -> Choice:
        return Choice(label, RunCommand("table", action))

    rows = [
        [button(say("Remind after {time}", time=duration(say, hours * HOUR)), f"remind {hours}h") for hours in (4, 24)],
        [button(say("Clock: {time}", time=duration(say, hours * HOUR)), f"clock {hours}h") for hours in (24, 72)],
        [
            button(say("No reminders"), "remind off"),
            button(say("No clock"), "clock off"),
            hints_button(say, table.hints),
        ],
    ]
    if context.platform and context.platform.has_board_button:
        label = ticked(say, say("No onlookers"), not table.allows_onlookers)
        rows.append([button(label, "onlookers off" if table.allows_onlookers else "onlookers on")])
    if context.chat.id in table.channels and context.chat.id != table.channel:
        rows.append([button(say("Move the table here"), "move"), button(say("Detach this chat"), "detach")])
    rows.append(share.invitation_buttons(context))
    if table.state:
        is_paused = table.stage is Stage.PAUSED
        pause_or_resume = button(say("Resume"), "resume") if is_paused else button(say("Pause"), "pause")
        rows.append([button(say("Rewind a decision"), "rewind"), button(say("Rewind the round"), "rewind round")])
        rows.append([pause_or_resume, button(say("Replace…"), "replace"), button(say("Export"), "export")])
    else:
        rows.append([button(say("Free a seat…"), "replace")])
    rows.append(
        [
            Choice(say("Leave my seat"), RunCommand("leave")),
            replace(button(say("End the game"), "end"), is_dangerous=True),
        ]
    )
    return rows


def _complete(context: Context, typed: str) -> list[Suggestion]:
    """What the menu's buttons do, and replacing each player."""
    say, table = context.say, context.table_or_none
    actions = {"table import": say("A record, for import"), "table resume": say("Resume")}
    if table and table.is_live:
        actions = commands_of(_menu_rows(context), "table") | actions
        for place, name in enumerate(table.names, 1):
            actions[f"table replace #{place}"] = line(Quoted(name))
    return suggestions(say, actions, typed, translate=False)


TABLE_COMMAND = Command(
    "table",
    N_("Share, pause, rewind, export or end the game, replace a player, or set the clocks"),
    table_command,
    ("action", N_("share, pause, resume, rewind, replace NAME, end, export, import, remind 6h, clock 2d, hints off")),
    takes_file=True,
    complete=_complete,
)
