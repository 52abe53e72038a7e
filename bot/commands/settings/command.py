"""What a person chooses for themselves and for a chat."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.actions import RunCommand
from bot.chat import Button, Reply
from bot.commands.context import Command, CommandError, Context
from bot.commands.settings import erase
from bot.commands.settings.timezones import read_quiet_hours, read_zone
from bot.commands.table import command as table_command
from bot.documents.notices import Greeting
from bot.documents.person import Person, Preferences
from bot.documents.table import Stage
from bot.games.panels import in_rows, quote
from bot.games.presenter import Choice
from bot.languages import LANGUAGES, language_named, translator
from bot.outbox import queueing
from bot.outbox.buttons import keyboard
from bot.tables import lobby
from bot.text import N_, Line, Translator, line
from engine.notation.options import SETTINGS
from engine.notation.words import Lexicon, split_words, to_notation

COLOURS = (N_("yellow"), N_("blue"), N_("orange"), N_("white"), N_("green"), N_("purple"))
"""In the order of `render.theme.SEATS`."""

_NAMES = Lexicon(
    {
        "text-only": ["text only", "text"],
        "pictures": ["pictures", "images"],
        "warnings": ["warnings", "confirm", "confirmations", "slips"],
        "auto_power": ["auto power", "power", "automatic power"],
        "direct": ["dm", "dms", "private", "private messages", "direct messages"],
        "zone": ["timezone", "zone", "tz"],
        "quiet": ["quiet", "quiet hours"],
        "colour": ["colour", "color"],
        "language": ["language", "chat language"],
        "own language": ["my language", "own language"],
        "erase": ["erase", "forget", "forget me", "delete my data"],
        "table": ["remind", "reminders", "clock", "turn clock", "hints"],
    }
)


async def settings(context: Context, text: str) -> Reply:
    say, chat, person = context.say, context.chat, await context.change.get(Person, context.user.id)
    if not text:
        return Reply([_about_chat(context), *_about_person(say, person.preferences).values()], keyboard(_buttons(say)))
    words = split_words(text)
    found, length = _NAMES.take(words)
    setting = found[0] if len(found) == 1 else None
    value = re.sub(rf"^\W*(?:[^\W\d_]+[\s_=:-]*){{{length}}}", "", to_notation(text)).strip() if length else ""
    if setting == "erase":
        return await erase.erase(context, person, is_confirmed=value == "confirm")
    if setting in ("language", "own language"):
        return await _language(context, person, value, is_own=setting == "own language")
    if setting == "table":
        return await table_command.table(context, " ".join(word for word in words if word != "turn"))
    if setting in ("text-only", "pictures"):
        chat.text_only = _switch(say, value) == (setting == "text-only")
        return Reply([_about_chat(context)])
    if setting is None:
        message = N_(
            "There is no setting “{text}”. Choose language, text-only, warnings, auto-power, dm, timezone, "
            "quiet, colour or erase."
        )
        raise CommandError(say(message, text=quote(text)))
    if not value and setting in ("zone", "quiet", "colour"):
        return _choices(context, setting)
    read = {"zone": read_zone, "quiet": read_quiet_hours, "colour": _colour}.get(setting, _switch)
    await _prefer(context, person, **{setting: read(say, value)})
    reply = [_about_person(say, person.preferences)["quiet" if setting == "zone" else setting]]
    if setting == "direct" and person.preferences.direct and not context.request.private:
        reply.append(say("I can only write to you once you have opened our private chat."))
        return Reply(reply, onward=Button(str(say("Open it")), "hello"))
    return Reply(reply)


async def _prefer(context: Context, person: Person, **changes: Any) -> None:
    person.preferences = person.preferences.model_copy(update=changes)
    for table in [*await lobby.tables_of(context.change, person), *filter(None, [context.found])]:
        if (seat := table.seat_of(person.id)) is not None:
            table.players[seat].preferences = person.preferences


async def _language(context: Context, person: Person, value: str, is_own: bool) -> Reply:
    """A private chat is its person's own, so there the two are one."""
    say, language = context.say, language_named(value)
    if language is None and not (is_own and value in ("auto", "off")):
        rows = [
            [
                Choice(line(name), RunCommand("settings", f"{'my ' * is_own}language {code}"))
                for code, name in LANGUAGES.items()
            ],
            [Choice(say("As on the platform"), RunCommand("settings", "my language auto"))]
            if is_own
            else [Choice(say("For my private replies…"), RunCommand("settings", "my language"))],
        ]
        question = (
            say("Which language for the replies that only you see?") if is_own else say("Which language for this chat?")
        )
        return Reply([question], keyboard(rows))
    if is_own or context.request.direct:
        await _prefer(context, person, language=language)
    if not is_own or (context.request.direct and language):
        context.chat.language, table = language, context.found
        if table and table.stage is Stage.LOBBY and table.channel == context.chat.id:
            await queueing.show_lobby(context.change, table)
        elif not (table and table.is_live) and context.request.press:
            context.change.post(context.chat.id, Greeting())
    say = translator(language or language_named(context.user.language) or context.chat.language)
    message = N_("Replies that only you see are now in English.") if is_own else N_("This chat is now in English.")
    own = person.preferences.language or language_named(context.user.language) or language
    too = [Choice(say("My private replies too"), RunCommand("settings", f"my language {language}"))] * (
        not is_own and own != language
    )
    return Reply([say(message)], keyboard([too]))


def _about_chat(context: Context) -> Line:
    return (
        context.say("This chat gets text in place of pictures.")
        if context.chat.text_only
        else context.say("This chat gets pictures.")
    )


def _about_person(say: Translator, own: Preferences) -> dict[str, Line]:
    start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in own.quiet or (0, 0))
    messages = {
        "warnings": N_("You are asked once before a likely slip.")
        if own.warnings
        else N_("You are not warned of slips."),
        "auto_power": N_("Your plants or machines run by themselves when the choice is obvious.")
        if own.auto_power
        else N_("You are always asked which plants or machines run."),
        "direct": N_("Your turns and reminders also come by private message.")
        if own.direct
        else N_("You get no private messages."),
        "quiet": N_("No reminders come from {start} to {end}, in {zone}.")
        if own.quiet
        else N_("You have no quiet hours. Your time zone is {zone}."),
        "colour": N_("You take any colour.") if own.colour is None else N_("In new games you prefer {colour}."),
    }
    colour = say(COLOURS[own.colour or 0])
    return {
        name: say(message, start=start, end=end, zone=own.zone, colour=colour) for name, message in messages.items()
    }


def _buttons(say: Translator) -> list[list[Choice]]:
    """Each names a value, never a toggle, since a group shares them."""
    return [
        [Choice(line("🌐 ", say("Language…")), RunCommand("settings", "language"))],
        [
            Choice(say("Pictures"), RunCommand("settings", "text-only off")),
            Choice(say("Text only"), RunCommand("settings", "text-only on")),
        ],
        [
            Choice(say("Warn me"), RunCommand("settings", "warnings on")),
            Choice(say("Don't warn me"), RunCommand("settings", "warnings off")),
        ],
        [
            Choice(say("Run them for me"), RunCommand("settings", "auto-power on")),
            Choice(say("Ask me what runs"), RunCommand("settings", "auto-power off")),
        ],
        [
            Choice(say("Message me"), RunCommand("settings", "dm on")),
            Choice(say("Don't message me"), RunCommand("settings", "dm off")),
        ],
        [
            Choice(say("Time zone…"), RunCommand("settings", "timezone")),
            Choice(say("Quiet hours…"), RunCommand("settings", "quiet")),
            Choice(say("Colour…"), RunCommand("settings", "colour")),
        ],
        [Choice(say("Erase my data…"), RunCommand("settings", "erase"))],
    ]


def _choices(context: Context, setting: str) -> Reply:
    say, now = context.say, datetime.fromtimestamp(context.change.now, UTC)
    if setting == "zone":
        question = say(
            "What time is it for you? To follow summer time, type a place instead: /settings timezone Berlin"
        )
        choices = [
            Choice(line(f"{now + timedelta(hours=it):%H:%M}"), RunCommand("settings", f"timezone {it:+}"))
            for it in range(-10, 14)
        ]
    elif setting == "quiet":
        question = say("When should no reminders come? You can also type: /settings quiet 21:30-7")
        choices = [
            Choice(line(hours), RunCommand("settings", f"quiet {hours}")) for hours in ("21-7", "22-8", "23-9", "0-10")
        ]
        choices.append(Choice(say("Never"), RunCommand("settings", "quiet off")))
    else:
        question = say("Which colour do you prefer?")
        choices = [Choice(say(name), RunCommand("settings", f"colour {name}")) for name in COLOURS] + [
            Choice(say("Any"), RunCommand("settings", "colour off"))
        ]
    return Reply([question], keyboard(in_rows(choices, 5)))


def _switch(say: Translator, value: str) -> bool:
    if value and value not in SETTINGS:
        raise CommandError(say("Set that on or off."))
    return SETTINGS.get(value, True)


def _colour(say: Translator, value: str) -> int | None:
    if value not in (*COLOURS, "off", "any"):
        raise CommandError(say("Choose {colours}; or any.", colours=say.one_of(map(say.typed, COLOURS))))
    return COLOURS.index(value) if value in COLOURS else None


COMMANDS = [
    Command(
        "settings",
        N_("Your settings, and this chat's"),
        settings,
        ("change", N_("Such as: language ru, text-only on, dm on, quiet 22-8, timezone Berlin, colour blue")),
    ),
]
