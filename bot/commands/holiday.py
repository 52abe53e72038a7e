"""`/holiday`: going away from all of one's tables at once. `bot.tables.holidays` has the rules."""

import re
from datetime import datetime, time

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context
from bot.dates import read_day
from bot.documents.due_times import zone
from bot.documents.person import Holiday, Person
from bot.durations import DAY, duration, read_duration
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, one_button
from bot.tables import holidays
from bot.tables.clocks import LONGEST_ABSENCE
from bot.text import N_, Line
from engine.notation.words import fold, keyword_pattern, split_words
from render.terms import language_of

BACK_AT = time(9)
"""On the day that was named, in the person's time zone, unless they give a time."""
_WAIT = re.compile(keyword_pattern("wait", "wait", "waits", "pause"))
_FILLERS = re.compile(keyword_pattern("for a time", "robot", "clock", "clocks", "my"))
_TIME_OF_DAY = re.compile(r"(?:\bat\s+)?\b([01]?\d|2[0-3]):([0-5]\d)\b" + rf"(?:\s*{keyword_pattern('around hours')})?")
_ENDS = ("back", "off", "end", "cancel", "stop", "i am back")


async def _holiday(context: Context, text: str) -> Reply:
    say, change = context.say, context.change
    person = await change.get(Person, context.user.id)
    text = _FILLERS.sub(" ", fold(text))
    wants_to_wait = _WAIT.search(text) is not None
    when = _WAIT.sub(" ", text)
    words = split_words(when)
    if not words:
        return _menu(context, person)
    if " ".join(words) in _ENDS:
        if holidays.current(change, person) is None:
            return Reply([say("You are not on holiday.")])
        await holidays.end(change, person)
        return Reply([say("Welcome back. Your seats are yours again.")])
    holiday = Holiday(until=_read_end(context, person, when, words), lets_a_robot_play=not wants_to_wait)
    told = await holidays.begin(change, person, holiday)
    lines = [_describe(context, person, holiday)]
    if told:
        lines.append(say.plural("{n} table is told.", "{n} tables are told.", told))
    return Reply(lines, one_button(_back_button(context)))


def _read_end(context: Context, person: Person, text: str, words: list[str]) -> float:
    say, now, own_zone = context.say, context.change.now, zone(person.preferences.zone)
    clock = _TIME_OF_DAY.search(text)
    if seconds := read_duration(words) or read_duration(["1", *words]):
        end = now + min(seconds, LONGEST_ABSENCE + 1)
    elif day := read_day(_TIME_OF_DAY.sub(" ", text), datetime.fromtimestamp(now, own_zone).date()):
        end = datetime.combine(day, time(int(clock[1]), int(clock[2])) if clock else BACK_AT, own_zone).timestamp()
    else:
        raise CommandError(say("Say when you are back, such as: /holiday until Sunday, /holiday 10 Jan or /holiday 5d"))
    if end > now + LONGEST_ABSENCE:
        raise CommandError(say("A holiday lasts at most {time}.", time=duration(say, LONGEST_ABSENCE)))
    return end


def _describe(context: Context, person: Person, holiday: Holiday) -> Line:
    from babel.dates import format_skeleton  # slow to import, and seldom needed

    say, own_zone = context.say, zone(person.preferences.zone)
    end = datetime.fromtimestamp(holiday.until, own_zone)
    day = format_skeleton("MMMEd", end.replace(tzinfo=None), locale=language_of(say.t))
    if holiday.lets_a_robot_play:
        message = N_("Until {when}, a robot plays for you. A table with nobody else left at it waits.")
    else:
        message = N_("Until {when}, your clocks wait and nobody reminds you.")
    when = say("{day}, {time} ({zone})", day=day, time=end.strftime("%H:%M"), zone=person.preferences.zone)
    return say(message, when=when)


def _back_button(context: Context) -> Choice:
    return Choice(context.say("I am back"), RunCommand("holiday", "back"))


def _menu(context: Context, person: Person) -> Reply:
    say = context.say
    if holiday := holidays.current(context.change, person):
        return Reply([_describe(context, person, holiday)], one_button(_back_button(context)))
    rows = [
        [
            Choice(say("A robot: {time}", time=duration(say, days * DAY)), RunCommand("holiday", f"{days}d")),
            Choice(say("Wait: {time}", time=duration(say, days * DAY)), RunCommand("holiday", f"{days}d wait")),
        ]
        for days in (3, 7, 14)
    ]
    message = N_(
        "/holiday until Sunday lets a robot play at all your tables. With “wait” added, your clocks wait instead. "
        "On your return you get your seats back, with a summary."
    )
    return Reply([say(message)], keyboard(rows))


COMMAND = Command(
    "holiday", N_("Go away from all your tables"), _holiday, ("until", N_("Such as: Sunday, 10 Jan, 5d wait; or back"))
)
