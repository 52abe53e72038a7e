"""Reminders, the turn clock, absences and idleness, on a clock that is handed in."""

from datetime import UTC, datetime

import pytest

from tests.support.positions import ANN, bid_to_answer, owns, position
from tests.support.room import text

DAYS = 24


async def with_clock(room, state, hours=24):
    await room.sit(state)
    await room.say("Ann", f"/table clock {hours}h", admin=True)


def reminders(room):
    return [[it.text for it in post.mentions] for post in room.posts if "a reminder" in text(post)]


async def test_reminders_come_after_the_tables_time_to_those_still_awaited_and_then_stop(room):
    await room.sit(bid_to_answer())
    await room.say("Cy", "/table remind 4h")
    await room.wait(3.9)
    assert reminders(room) == []
    room.restart()
    await room.wait(0.1)
    await room.say("Bob", "/pass")
    await room.wait(30)
    assert reminders(room) == [["Ann", "Bob"], ["Ann"], ["Ann"]]
    assert "Waiting for Ann to bid or pass. It has been 34 hours." in text(await room.say("Cy", "/status"))


@pytest.mark.parametrize(("zone", "hours_late"), [("Europe/Berlin", 7), ("new york", 13), ("UTC+9", 0)])
async def test_a_reminder_waits_out_quiet_hours_in_the_players_own_time_zone(room, zone, hours_late):
    room.clock.now = datetime(2026, 1, 10, 12, tzinfo=UTC).timestamp()  # so it is due at midnight, UTC
    await room.sit(position("auction"))
    await room.say("Ann", f"/settings timezone {zone}")
    await room.say("Ann", "/settings quiet 6pm-8am")
    await room.wait(12 + hours_late - 0.5)
    assert reminders(room) == []
    await room.wait(0.5)
    assert reminders(room) == [["Ann"]]


async def test_a_turn_that_comes_seconds_after_the_last_notice_gets_its_own(room):
    await room.sit(position("auction"))
    for name, typed in [("Ann", "/auction 20"), ("Bob", "/bid 21"), ("Cy", "/pass"), ("Ann", "/pass")]:
        await room.say(name, typed)
    assert [it.text for post in room.posts for it in post.mentions].count("Ann") == 3


@pytest.mark.parametrize("closed", [False, True])
async def test_notices_also_come_in_private_for_those_who_ask_and_nothing_depends_on_that(room, closed):
    await room.sit(position("auction"))
    room.closed = closed
    await room.say("Bob", "/settings dm on")
    await room.say("Ann", "/auction 20")
    await room.wait(12)
    assert [(channel, str(post.lines[0])) for channel, post in room.direct] == [
        ("room:@bob", "It is your turn: room:1"),
        ("room:@bob", "The table is still waiting for you: room:1"),
    ]
    assert reminders(room) == [["Bob", "Cy"]]


async def test_anyone_may_nudge_once_in_twelve_hours(room):
    await room.sit(position("auction"))
    await room.press("Zed", await room.say("Zed", "/status"), "Nudge")
    assert room.mentioned == ["Ann"]
    assert "Zed nudges you" in text(room.last)
    await room.wait(11)
    assert "once in 12 hours" in text(await room.say("Bob", "/status nudge"))
    await room.wait(1)
    await room.say("Bob", "/status nudge")
    assert "Bob nudges you" in text(room.last)


@pytest.mark.parametrize(
    ("state", "move", "cash"),
    [
        (position("auction", owns(), owns(), owns(), round=1), "auction 20 20", 100),
        (position("auction"), "pass", 100),
        (
            position("auction", owns(5, 13, 18, 29, coal=2, oil=2), scrapping=ANN, waiting=(1, 2)),
            "discard 5 drop 2 coal",
            100,
        ),
        (position("fuel", owns(4, 25, cities=2)), "buy 2 coal", 98),
        (position("build"), "build nothing", 100),
    ],
)
async def test_a_robot_makes_one_cautious_move_for_whoever_runs_out(room, state, move, cash):
    await with_clock(room, state)
    await room.wait(23)
    assert await room.moves() == []
    await room.wait(1)
    assert await room.moves() == [move]
    assert (await room.state()).cash == (cash, 100, 100)
    assert f"Ann ran out of time, so a robot played “{move}”" in room.told
    assert (await room.table()).players[ANN].is_person


async def test_each_seat_has_its_own_clock(room):
    await with_clock(room, position("auction"))
    await room.say("Ann", "/auction 20")
    await room.wait(20)
    await room.say("Bob", "/bid 21")
    await room.wait(4)
    assert await room.moves() == ["auction 20 20", "bid 21", "pass"]
    assert await room.asked() == ["Ann"]
    assert "Time runs out for Ann in 20 hours." in text(await room.say("Bob", "/status"))


async def test_the_bots_own_downtime_counts_against_nobody(room):
    await with_clock(room, position("auction"))
    await room.wait(20)
    room.clock.now += 5 * DAYS * 3600
    room.restart()
    await room.host.catch_up()
    await room.wait(3)
    assert await room.moves() == []
    await room.wait(1)
    assert await room.moves() == ["pass"]


async def test_an_absence_pauses_the_clock_and_the_reminders(room):
    await with_clock(room, position("auction"))
    await room.say("Ann", "/away 3 days")
    await room.wait(3 * DAYS + 11)
    assert await room.moves() == []
    assert reminders(room) == []
    await room.wait(13)
    assert await room.moves() == ["pass"]


async def test_away_lends_a_seat_to_a_robot_until_its_owner_is_back(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/away")
    assert len(await room.moves()) == 1
    await room.say("Ann", "/away back")
    assert (await room.table()).players[ANN].is_person


async def test_an_idle_table_is_archived_after_a_warning_and_can_be_resumed(room):
    await room.sit(position("auction"))
    await room.wait(14 * DAYS)
    assert "In 7 days I will archive it" in text(room.last)
    await room.press("Bob", room.last, "Keep it")
    await room.wait(20 * DAYS)
    assert (await room.table()).is_live
    await room.wait(DAYS)
    archived = room.last
    assert "This table is archived" in text(await room.say("Ann", "/pass"))
    await room.say("Cy", "/new")
    await room.say("Cy", "/table end")
    await room.press("Bob", archived, "Resume")
    assert room.mentioned == ["Ann"]
    await room.say("Ann", "/pass")
    assert await room.moves() == ["pass"]


async def test_a_move_that_the_clock_made_cannot_be_undone(room):
    await with_clock(room, position("build"), hours=1)
    await room.wait(1)
    assert "no move to take back" in text(await room.say("Ann", "/undo"))
    assert await room.moves() == ["build nothing"]


async def test_a_new_clock_starts_when_it_is_set(room):
    await room.sit(position("auction"))
    await room.wait(3)
    await room.say("Ann", "/table clock 2h", admin=True)
    await room.wait(1)
    assert await room.moves() == []
    await room.wait(1)
    assert await room.moves() == ["pass"]


@pytest.mark.parametrize("typed", ["/away 1d", "/settings quiet 22-8"])
async def test_nobody_is_nudged_while_away_or_in_their_quiet_hours(room, typed):
    room.clock.now = datetime(2026, 1, 10, 23, tzinfo=UTC).timestamp()
    await room.sit(position("auction"))
    await room.say("Ann", typed)
    assert "Not now" in text(await room.say("Bob", "/status nudge"))


async def test_an_absence_lasts_at_most_thirty_days(room):
    await room.sit(position("auction"))
    assert "for up to 30 days" in text(await room.say("Ann", "/away 31d"))
    assert "Your clock is paused" in text(await room.say("Ann", "/away 30d"))
