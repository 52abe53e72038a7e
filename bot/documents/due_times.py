"""When a table's reminders, timeouts and archiving fall due.

A table stores running times, which stand still while the bot is down. Adding the `downtime` so far turns one into the
time by the wall clock, which is what every due time here is.
"""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.documents.delivery import Delivery
from bot.documents.person import Preferences
from bot.documents.table import OpenAsk, Stage, Table
from bot.durations import DAY
from engine.types import Seat

REMINDERS_FOR_ONE_DECISION = 3
WARN_WHEN_IDLE = 14 * DAY
ARCHIVE_AFTER_WARNING = 7 * DAY
MINUTES_A_DAY = 24 * 60


def zone(name: str) -> tzinfo:
    if offset := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", name):
        sign, hours, minutes = offset.groups()
        distance = timedelta(hours=int(hours), minutes=int(minutes))
        return timezone(distance if sign == "+" else -distance)
    return UTC if name == "UTC" else ZoneInfo(name)


def after_quiet_hours(moment: float, preferences: Preferences) -> float:
    """The moment itself, or the end of the quiet hours that it falls into."""
    if preferences.quiet is None:
        return moment
    start, end = preferences.quiet
    local = datetime.fromtimestamp(moment, zone(preferences.zone))
    minute = local.hour * 60 + local.minute
    minutes_since_start = (minute - start) % MINUTES_A_DAY  # the quiet hours may span midnight
    quiet_minutes = (end - start) % MINUTES_A_DAY
    if minutes_since_start >= quiet_minutes:
        return moment
    return (local.replace(second=0, microsecond=0) + timedelta(minutes=(end - minute) % MINUTES_A_DAY)).timestamp()


def seats_to_answer(table: Table) -> list[tuple[OpenAsk, Seat]]:
    """Each open question of a running game, with each seat that still owes it an answer."""
    if table.stage is not Stage.PLAYING:
        return []
    return [(ask, seat) for ask in table.asks for seat in ask.seats if seat not in ask.unmentioned]


def idle_due(table: Table, downtime: float) -> float | None:
    """When to warn an idle table or, once it is warned, to archive it."""
    if not table.is_live:
        return None
    if table.warned_at is not None:
        return table.warned_at + ARCHIVE_AFTER_WARNING + downtime
    return max([table.last_active, *(player.away_until for player in table.players)]) + WARN_WHEN_IDLE + downtime


@dataclass(frozen=True)
class Clocks:
    """The clocks of a table's seats. None runs before its prompt is delivered, or while the chat is lost."""

    table: Table
    delivery: Delivery
    now: float
    downtime: float

    def is_told(self, ask: OpenAsk) -> bool:
        return self.delivery.prompt_for(self.table.id, ask.id) is not None

    def start(self, ask: OpenAsk, seat: Seat) -> float:
        """The running time at which a seat's clock starts. Until they are told, that is now at the earliest."""
        prompt = self.delivery.prompt_for(self.table.id, ask.id)
        told = prompt.delivered if prompt and not self.delivery.is_shut_out else self.now - self.downtime
        return max(ask.since, told, self.table.players[seat].away_until)

    def reminder_due(self, ask: OpenAsk, seat: Seat) -> float | None:
        earlier = ask.reminders.get(seat, [])
        if not self.table.remind_after or len(earlier) >= REMINDERS_FOR_ONE_DECISION:
            return None
        due = max([self.start(ask, seat), *earlier]) + self.table.remind_after + self.downtime
        return after_quiet_hours(due, self.table.players[seat].preferences)

    def deadline(self, ask: OpenAsk, seat: Seat) -> float | None:
        return self.start(ask, seat) + self.table.turn_clock + self.downtime if self.table.turn_clock else None

    def next_due(self) -> float | None:
        """The earliest time at which anything can be due. Delivering a prompt therefore need not change its table."""
        times = [idle_due(self.table, self.downtime)]
        for ask, seat in seats_to_answer(self.table):
            times += [self.reminder_due(ask, seat), self.deadline(ask, seat)]
        return min((time for time in times if time is not None), default=None)
