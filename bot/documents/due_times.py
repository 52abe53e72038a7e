"""When a table's reminders, timeouts and archiving fall due.

Tables and deliveries store running times, which stand still while their own chat's platform is down. Adding its
`downtime` so far turns one into the time by the wall clock, which is what every due time here is.
"""

import re
from collections.abc import Callable, Mapping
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


def idle_due(table: Table, downtime: Callable[[str], float]) -> float | None:
    """When to warn an idle table or, once it is warned, to archive it. A season's tables are left to its organiser."""
    if not table.is_live or table.season:
        return None
    if table.warned_at is not None:
        return table.warned_at + ARCHIVE_AFTER_WARNING + downtime(table.channel)
    returns = [_back_at(table, seat, downtime) for seat, player in enumerate(table.players) if player.away_until]
    return max([table.last_active + downtime(table.channel), *returns]) + WARN_WHEN_IDLE


def _back_at(table: Table, seat: Seat, downtime: Callable[[str], float]) -> float:
    return table.players[seat].away_until + downtime(table.channel_of(seat))


@dataclass(frozen=True)
class Clocks:
    """The clocks of a table's seats. None runs before its prompt is delivered, or while its chat is out of reach."""

    table: Table
    deliveries: Mapping[str, Delivery]
    now: float
    downtime: Callable[[str], float]
    """The downtime of a channel's platform."""

    def delivery_to(self, seat: Seat) -> Delivery:
        return self.deliveries[self.table.channel_of(seat)]

    def start(self, ask: OpenAsk, seat: Seat) -> float:
        """When a seat's clock starts. Until they are told, that is now at the earliest."""
        delivery = self.delivery_to(seat)
        prompt = delivery.prompt_for(self.table.id, ask.id)
        told = prompt.delivered + self.downtime(delivery.id) if prompt and not delivery.is_shut_out else self.now
        return max(told, self._by_wall_clock(ask.since), _back_at(self.table, seat, self.downtime))

    def reminder_due(self, ask: OpenAsk, seat: Seat) -> float | None:
        earlier = ask.reminders.get(seat, [])
        if not self.table.remind_after or len(earlier) >= REMINDERS_FOR_ONE_DECISION:
            return None
        due = max([self.start(ask, seat), *map(self._by_wall_clock, earlier)]) + self.table.remind_after
        return after_quiet_hours(due, self.table.players[seat].preferences)

    def deadline(self, ask: OpenAsk, seat: Seat) -> float | None:
        return self.start(ask, seat) + self.table.turn_clock if self.table.turn_clock else None

    def next_due(self) -> float | None:
        """The earliest time at which anything can be due. Delivering a prompt therefore need not change its table."""
        times = [idle_due(self.table, self.downtime)]
        times += [player.holiday.until for player in self.table.players if player.holiday]
        for ask, seat in seats_to_answer(self.table):
            times += [self.reminder_due(ask, seat), self.deadline(ask, seat)]
        return min((time for time in times if time is not None), default=None)

    def _by_wall_clock(self, running_time: float) -> float:
        return running_time + self.downtime(self.table.channel)
