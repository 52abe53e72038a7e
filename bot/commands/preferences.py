"""What a person chooses for themselves and for a chat, and the list of their tables."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from bot.chat import Button, Reply
from bot.commands import erasing, upkeep
from bot.commands.visit import Command, Refused, Visit
from bot.durations import duration
from bot.games.presenter import Choice
from bot.languages import LANGUAGES, language_named, voice
from bot.tables import lobby
from bot.tables.buttons import keyboard
from bot.tables.delivery import link
from bot.tables.documents import Person, Preferences, Stage, Table
from bot.text import N_, Line, Quoted, Voice, line, shorten
from engine import words as lexis
from engine.options import SETTINGS

COLOURS = (N_("yellow"), N_("blue"), N_("orange"), N_("white"), N_("green"), N_("purple"))
"""In the order of `render.theme.SEATS`."""
GAMES_LISTED = 30

_NAMES = lexis.Lexicon(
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
_HOURS = re.compile(r"(\d\d?)(?:[:.](\d\d))?\s*([ap]m)?\s*(?:[-–]|to|until|\s)\s*(\d\d?)(?:[:.](\d\d))?\s*([ap]m)?")
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−])\s*(\d\d?)(?::?(\d\d))?")


async def settings(visit: Visit, text: str) -> Reply:
    say, chat, person = visit.say, visit.chat, await visit.change.get(Person, visit.user.id)
    if not text:
        return Reply([_about_chat(visit), *_about_person(say, person.preferences).values()], keyboard(_buttons(say)))
    words = lexis.split(text)
    found, length = _NAMES.take(words)
    setting = found[0] if len(found) == 1 else None
    value = re.sub(rf"^\W*(?:[^\W\d_]+[\s_=:-]*){{{length}}}", "", lexis.plain(text)).strip() if length else ""
    if setting == "erase":
        return await erasing.erase(visit, person, is_confirmed=value == "confirm")
    if setting in ("language", "own language"):
        return await _language(visit, person, value, is_own=setting == "own language")
    if setting == "table":
        return await upkeep.table(visit, " ".join(word for word in words if word != "turn"))
    if setting in ("text-only", "pictures"):
        chat.text_only = _switch(say, value) == (setting == "text-only")
        return Reply([_about_chat(visit)])
    if setting is None:
        message = N_(
            "There is no setting “{text}”. Choose language, text-only, warnings, auto-power, dm, timezone, "
            "quiet, colour or erase."
        )
        raise Refused(say(message, text=Quoted(shorten(text, 40))))
    if not value and setting in ("zone", "quiet", "colour"):
        return _choices(visit, setting)
    read = {"zone": _zone, "quiet": _quiet_hours, "colour": _colour}.get(setting, _switch)
    await _prefer(visit, person, **{setting: read(say, value)})
    reply = [_about_person(say, person.preferences)["quiet" if setting == "zone" else setting]]
    if setting == "direct" and person.preferences.direct and not visit.request.private:
        reply.append(say("I can only write to you once you have opened our private chat."))
        return Reply(reply, onward=Button(str(say("Open it")), "hello"))
    return Reply(reply)


async def _prefer(visit: Visit, person: Person, **changes: Any) -> None:
    person.preferences = person.preferences.model_copy(update=changes)
    for table in [*await lobby.tables_of(visit.change, person), *filter(None, [visit.found])]:
        if (seat := table.seat_of(person.id)) is not None:
            table.players[seat].preferences = person.preferences


async def _language(visit: Visit, person: Person, value: str, is_own: bool) -> Reply:
    """A private chat is its person's own, so there the two are one."""
    say, language = visit.say, language_named(value)
    if language is None and not (is_own and value in ("auto", "off")):
        rows = [
            [Choice(line(name), f"/settings {'my ' * is_own}language {code}") for code, name in LANGUAGES.items()],
            [Choice(say("As on the platform"), "/settings my language auto")]
            if is_own
            else [Choice(say("For my private replies…"), "/settings my language")],
        ]
        question = (
            say("Which language for the replies that only you see?") if is_own else say("Which language for this chat?")
        )
        return Reply([question], keyboard(rows))
    if is_own or visit.request.direct:
        await _prefer(visit, person, language=language)
    if not is_own or (visit.request.direct and language):
        visit.chat.language = language
    say = voice(language or language_named(visit.user.language) or visit.chat.language)
    message = N_("Replies that only you see are now in English.") if is_own else N_("This chat is now in English.")
    return Reply([say(message)])


def _about_chat(visit: Visit) -> Line:
    return (
        visit.say("This chat gets text in place of pictures.")
        if visit.chat.text_only
        else visit.say("This chat gets pictures.")
    )


def _about_person(say: Voice, own: Preferences) -> dict[str, Line]:
    start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in own.quiet or (0, 0))
    messages = {
        "warnings": N_("You are asked once before a likely slip.")
        if own.warnings
        else N_("You are not warned of slips."),
        "auto_power": N_("Your plants run by themselves when the choice is obvious.")
        if own.auto_power
        else N_("You are always asked to power."),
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


def _buttons(say: Voice) -> list[list[Choice]]:
    """Each names a value, never a toggle, since a group shares them."""
    return [
        [Choice(line("🌐 ", say("Language…")), "/settings language")],
        [Choice(say("Pictures"), "/settings text-only off"), Choice(say("Text only"), "/settings text-only on")],
        [Choice(say("Warn me"), "/settings warnings on"), Choice(say("Don't warn me"), "/settings warnings off")],
        [
            Choice(say("Power for me"), "/settings auto-power on"),
            Choice(say("Ask me to power"), "/settings auto-power off"),
        ],
        [Choice(say("Erase my data…"), "/settings erase")],
        [Choice(say("Message me"), "/settings dm on"), Choice(say("Don't message me"), "/settings dm off")],
        [
            Choice(say("Time zone…"), "/settings timezone"),
            Choice(say("Quiet hours…"), "/settings quiet"),
            Choice(say("Colour…"), "/settings colour"),
        ],
    ]


def _choices(visit: Visit, setting: str) -> Reply:
    say, now = visit.say, datetime.fromtimestamp(visit.change.now, UTC)
    if setting == "zone":
        question = say(
            "What time is it for you? To follow summer time, type a place instead: /settings timezone Berlin"
        )
        choices = [
            Choice(line(f"{now + timedelta(hours=it):%H:%M}"), f"/settings timezone {it:+}") for it in range(-10, 14)
        ]
    elif setting == "quiet":
        question = say("When should no reminders come? You can also type: /settings quiet 21:30-7")
        choices = [Choice(line(hours), f"/settings quiet {hours}") for hours in ("21-7", "22-8", "23-9", "0-10")]
        choices.append(Choice(say("Never"), "/settings quiet off"))
    else:
        question = say("Which colour do you prefer?")
        choices = [Choice(say(name), f"/settings colour {name}") for name in COLOURS] + [
            Choice(say("Any"), "/settings colour off")
        ]
    return Reply([question], keyboard([choices[start : start + 5] for start in range(0, len(choices), 5)]))


def _switch(say: Voice, value: str) -> bool:
    if value and value not in SETTINGS:
        raise Refused(say("Set that on or off."))
    return SETTINGS.get(value, True)


def _colour(say: Voice, value: str) -> int | None:
    if value not in (*COLOURS, "off", "any"):
        raise Refused(say("Choose {colours}; or any.", colours=say.one_of(map(say.typed, COLOURS))))
    return COLOURS.index(value) if value in COLOURS else None


def _quiet_hours(say: Voice, value: str) -> tuple[int, int] | None:
    if value in ("off", "none", "never"):
        return None
    found = _HOURS.fullmatch(value.removeprefix("from").strip())
    times = [found.groups()[:3], found.groups()[3:]] if found else []
    if not times or any(int(hour) > 24 or int(minute or 0) > 59 for hour, minute, _ in times):
        raise Refused(say("Give two times of day, such as /settings quiet 22-8; or off."))
    start, end = (
        ((int(hour) % 12 + 12 * (half == "pm") if half else int(hour)) * 60 + int(minute or 0)) % 1440
        for hour, minute, half in times
    )
    return None if start == end else (start, end)


@cache
def _zones() -> lexis.Lexicon:
    places = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return lexis.Lexicon({name: (name, name.rpartition("/")[2]) for name in places} | {"UTC": ("UTC", "GMT")})


def _zone(say: Voice, value: str) -> str:
    if (offset := _OFFSET.fullmatch(value)) and int(offset[2]) <= 14 and int(offset[3] or 0) < 60:
        return f"UTC{'+' if offset[1] == '+' else '-'}{int(offset[2]):02}:{offset[3] or '00'}"
    if zone := _zones().find(value):
        return zone
    raise Refused(
        say(
            "I don't know the time zone “{text}”. Try Europe/Berlin, New York or UTC+3.",
            text=Quoted(shorten(value, 40)),
        )
    )


async def games(visit: Visit, text: str) -> Reply:
    say, user = visit.say, visit.user
    if not visit.request.private:
        return Reply(
            [say("Your other chats are your own affair, so I list them in private.")],
            onward=Button(str(say("My games")), "games"),
        )
    tables = await lobby.tables_of(visit.change, await visit.change.get(Person, user.id))
    tables.sort(key=lambda table: (not table.ask_of(table.seat_of(user.id)), not table.is_live, table.created))
    lines = [
        line(await link(visit.change, it.channel, it.server, it.title), " – ", _standing(visit, it))
        for it in tables[:GAMES_LISTED]
    ]
    return Reply(lines or [say("You sit at no table. /new opens one.")])


def _standing(visit: Visit, table: Table) -> Line:
    say = visit.say
    if ask := table.ask_of(table.seat_of(visit.user.id)):
        return say("your turn, for {time}", time=duration(say, visit.change.running - ask.since))
    if table.stage is Stage.PLAYING:
        names = [Quoted(table.names[seat]) for ask in table.asks for seat in ask.seats]
        return say("waiting for {players}", players=say.all_of(names)) if names else say("a robot is thinking")
    return {Stage.LOBBY: say("not begun"), Stage.PAUSED: say("paused")}.get(table.stage) or say("archived")


COMMANDS = [
    Command("games", N_("Your tables, those waiting for you first"), games),
    Command(
        "settings",
        N_("Your settings, and this chat's"),
        settings,
        ("change", N_("Such as: language ru, text-only on, dm on, quiet 22-8, timezone Berlin, colour blue")),
    ),
]
