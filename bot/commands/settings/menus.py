"""The settings in words, and their buttons. A button names a value, never a toggle, since a group shares it."""

from datetime import UTC, datetime, timedelta

from bot.actions import RunCommand
from bot.chat import Reply, ReplyKind
from bot.commands.context import Context
from bot.documents.person import Preferences
from bot.games.panels import menu, ticked
from bot.games.presenter import Choice, Panel, Rows
from bot.outbox.buttons import keyboard
from bot.text import N_, Line, Translator, line

COLOURS = (N_("yellow"), N_("blue"), N_("orange"), N_("white"), N_("green"), N_("purple"))
"""The players' colours, in the order of `render.theme.SEATS`."""


def button(label: Line, setting: str) -> Choice:
    return Choice(label, RunCommand("settings", setting))


def overview(context: Context, preferences: Preferences) -> Reply:
    lines = [about_chat(context), *about_person(context.say, preferences).values()]
    return Reply(lines, keyboard(overview_rows(context, preferences)))


def overview_rows(context: Context, own: Preferences | None) -> Rows:
    """The buttons for every setting. Those of the values in force are ticked, if a person's are given."""
    say = context.say

    def switch(setting: str, on: Line, off: Line, is_on: bool | None) -> list[Choice]:
        return [
            button(ticked(say, on, is_on is True), f"{setting} on"),
            button(ticked(say, off, is_on is False), f"{setting} off"),
        ]

    return [
        [button(line("🌐 ", say("Language…")), "language")],
        switch("text-only", say("Text only"), say("Pictures"), context.chat.text_only if own else None),
        switch("warnings", say("Warn me"), say("Don't warn me"), own.warnings if own else None),
        switch("auto-power", say("Run them for me"), say("Ask me what runs"), own.auto_power if own else None),
        switch("round-card", say("Ask for my round"), say("Always play live"), own.round_card if own else None),
        switch("dm", say("Message me"), say("Don't message me"), own.direct if own else None),
        [button(say("Time zone…"), "timezone"), button(say("Quiet hours…"), "quiet"), button(say("Colour…"), "colour")],
        [
            *([] if context.is_local else [button(say("Link accounts…"), "link")]),
            button(say("Erase my data…"), "erase"),
        ],
    ]


def changed(context: Context, preferences: Preferences, sentence: Line) -> Reply:
    """The answer to a change. After a press, the ticks move."""
    if context.is_typed:
        return Reply([sentence])
    return Reply([sentence], keyboard(overview_rows(context, preferences)), kind=ReplyKind.PANEL)


def about_chat(context: Context) -> Line:
    if context.chat.text_only:
        return context.say("This chat gets text in place of pictures.")
    return context.say("This chat gets pictures.")


def about_person(say: Translator, own: Preferences) -> dict[str, Line]:
    """A sentence for each of a person's settings."""
    about = {
        "warnings": say("You are not warned of slips."),
        "auto_power": say("You are always asked which plants or machines run."),
        "round_card": say("You play live, and are not asked for your round as it begins."),
        "direct": say("You get no private messages."),
        "quiet": say("You have no quiet hours. Your time zone is {zone}.", zone=own.zone),
        "colour": say("You take any colour."),
    }
    if own.warnings:
        about["warnings"] = say("You are asked once before a likely slip.")
    if own.auto_power:
        about["auto_power"] = say("Your plants or machines run by themselves when the choice is obvious.")
    if own.round_card:
        about["round_card"] = say("As a round begins, you are asked for all of it on one card.")
    if own.direct:
        about["direct"] = say("Your turns and reminders also come by private message.")
    if own.quiet:
        start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in own.quiet)
        about["quiet"] = say("No reminders come from {start} to {end}, in {zone}.", start=start, end=end, zone=own.zone)
    if own.colour is not None:
        about["colour"] = say("In new games you prefer {colour}.", colour=say(COLOURS[own.colour]))
    return about


def choices(context: Context, setting: str) -> Panel:
    """The usual values of the time zone, the quiet hours or the colour."""
    say = context.say
    if setting == "zone":
        question = say(
            "What time is it for you? To follow summer time, type a place instead: /settings timezone Berlin"
        )
        now = datetime.fromtimestamp(context.change.now, UTC)
        buttons = [
            button(line(f"{now + timedelta(hours=offset):%H:%M}"), f"timezone {offset:+}") for offset in range(-10, 14)
        ]
    elif setting == "quiet":
        question = say("When should no reminders come? You can also type: /settings quiet 21:30-7")
        buttons = [button(line(hours), f"quiet {hours}") for hours in ("21-7", "22-8", "23-9", "0-10")]
        buttons.append(button(say("No quiet hours"), "quiet off"))
    else:
        question = say("Which colour do you prefer?")
        buttons = [button(say(name), f"colour {name}") for name in COLOURS]
        buttons.append(button(say("Any"), "colour off"))
    return Panel([question], menu(say("Choose…"), buttons, 5))
