"""Going away from all one's tables at once."""

from datetime import date

import pytest

from bot.dates import read_day
from bot.documents.table import Stage
from bot.tables.loading import load_state
from tests.support.club import AWAY, HOME, private

DAY = 24 * 3600
THURSDAY = date(2026, 12, 31)


async def game(club, channel=HOME, names=("Ann", "Bob")):
    await club.do(names[0], "/new first-game", channel)
    for name in names[1:]:
        await club.do(name, "/join", channel)
    await club.do(names[0], "/begin", channel)
    return (await club.table(channel)).id


async def people_at(club, channel=HOME):
    return sorted(player.name for player in (await club.table(channel)).people)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        *(
            (it, date(2027, 1, 3))
            for it in ("until Sunday", "sun", "до воскресенья", "până duminică", "周日", "到星期日")
        ),
        *(
            (it, date(2027, 1, 10))
            for it in ("10 Jan", "January 10th", "2027-01-10", "10.1.", "до 10 января", "1月10日")
        ),
        *((it, date(2027, 1, 10)) for it in ("bis zum 10. Januar", "bis 10.01.2027", "一月十日")),
        ("until 十月 5", date(2027, 10, 5)),
        *((it, None) for it in ("until 9 am", "bis um 18")),
        ("bis Sonntag", date(2027, 1, 3)),
        ("bis morgen", date(2027, 1, 1)),
        ("thursday", date(2027, 1, 7)),
        ("marți", date(2027, 1, 5)),
        ("until the 20th", date(2027, 1, 20)),
        ("до четверга", date(2027, 1, 7)),
        ("tomorrow", date(2027, 1, 1)),
        *(
            (it, None)
            for it in (
                "31 Feb",
                "3",
                "2030-01-20",
                "soon",
                "2027-13-01",
                "a month",
                "day after tomorrow",
                "послезавтра",
                "10 Jan - 20 Jan",
                "from Monday to Friday",
            )
        ),
    ],
)
def test_a_day_is_read_in_any_language(typed, day):
    assert read_day(typed, THURSDAY) == day


async def test_a_robot_plays_every_table_and_each_comes_back_with_a_summary(club):
    await club.link("Ann")
    tables = {HOME: await game(club), AWAY: await game(club, AWAY, ("Ann", "Cy"))}
    assert "2 tables are told." in (await club.do("Ann", "/holiday 3 days", private("Ann"))).text
    for channel, identifier in tables.items():
        assert "Ann is on holiday for 3 days, and a robot plays" in club.told(channel)
        await club.play(identifier, lambda table: load_state(table).round == 3)
    await club.wait(seconds=3 * DAY)
    for channel in tables:
        assert "Ann" in await people_at(club, channel)
        welcome = club.offering("Round 2", channel)
        assert [it.text for it in welcome.mentions] == ["Ann"]
        assert "This was played for you:\nAnn " in welcome.text
        assert "Round 3 · " in welcome.text
    assert "not on holiday" in (await club.say("Ann", "/holiday back")).text


async def test_clocks_wait_and_then_start_afresh(club):
    identifier = await game(club)
    await club.do("Bob", "/table clock 1d", admin=True)
    before = await club.play_until_asked(identifier, "Ann")
    await club.do("Ann", "/holiday 5d wait")
    await club.wait(seconds=5 * DAY - 1)
    assert "reminder" not in club.told()
    await club.wait(hours=23)
    assert "Nothing was played meanwhile." in club.told()
    assert (await club.table()).log_length == before.log_length
    await club.wait(hours=2)
    assert "Ann ran out of time" in club.told()


async def test_a_named_day_ends_in_the_morning_of_ones_own_time_zone(club):
    await club.do("Ann", "/settings timezone Berlin")
    assert "Until Sun, Jan 18, 09:00 (Europe/Berlin)" in (await club.do("Ann", "/holiday until Sunday")).text


@pytest.mark.parametrize(
    ("typed", "answer"), [("31d", "at most 30 days"), ("1 June", "at most 30 days"), ("later", "Say when")]
)
async def test_a_time_that_does_not_work_changes_nothing(club, typed, answer):
    await game(club)
    assert answer in (await club.say("Ann", f"/holiday {typed}")).text
    assert await people_at(club) == ["Ann", "Bob"]


@pytest.mark.parametrize("typed", ["/holiday back", "/join", "/away back"])
async def test_one_can_come_back_early_and_is_welcomed_once(club, typed):
    await game(club)
    await club.do("Ann", "/holiday 3d")
    await club.do("Ann", typed)
    assert await people_at(club) == ["Ann", "Bob"]
    await club.wait(seconds=4 * DAY)
    assert club.told().count("Welcome back") == 1


async def test_the_last_person_at_a_table_keeps_their_seat_until_another_is_back(club):
    await game(club)
    await club.do("Ann", "/holiday 2d")
    await club.do("Bob", "/holiday 9d")
    assert await people_at(club) == ["Bob"]
    await club.wait(seconds=2 * DAY)
    assert await people_at(club) == ["Ann"]


async def test_a_game_that_ends_meanwhile_is_told_without_disturbing_the_next(club):
    identifier = await game(club)
    await club.do("Ann", "/holiday 3d")
    assert (await club.play(identifier)).stage is Stage.FINISHED
    await game(club, names=("Bob", "Cy"))
    await club.wait(seconds=3 * DAY)
    [welcome] = [post for post in club.posts() if "Welcome back" in post.text]
    assert " wins" in welcome.text
    assert club.offering("More…")


async def test_a_game_that_begins_during_a_holiday_has_a_robot_in_that_seat(club):
    await club.do("Ann", "/new")
    await club.do("Bob", "/join")
    await club.do("Ann", "/holiday 3d")
    await club.do("Bob", "/begin")
    assert await people_at(club) == ["Bob"]
    await club.wait(seconds=3 * DAY)
    assert await people_at(club) == ["Ann", "Bob"]


async def test_a_seat_that_was_given_up_is_not_given_back(club):
    await game(club, names=("Ann", "Bob", "Cy"))
    await club.do("Ann", "/away")
    await club.do("Ann", "/holiday 1d")
    await club.do("Bob", "/holiday 1d wait")
    await club.do("Bob", "/leave confirm")
    await club.wait(seconds=2 * DAY)
    assert await people_at(club) == ["Cy"]


@pytest.mark.parametrize(
    ("typed", "until"),
    [
        ("für eine Woche", "Mon, Jan 19, 13:46"),
        ("bis Sonntag um 18:00 Uhr warten", "Sun, Jan 18, 18:00"),
        ("на неделю", "Mon, Jan 19, 13:46"),
        ("Sunday at 18:00 wait", "Sun, Jan 18, 18:00"),
    ],
)
async def test_a_span_or_a_time_of_day_is_understood(club, typed, until):
    assert f"Until {until} (UTC)" in (await club.do("Ann", f"/holiday {typed}")).text


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Bob", "/table move"), ("Bob", "/table end"), ("Bob", "/table rewind"), ("Cy", "/table replace Ann me")],
)
async def test_nothing_lasting_is_decided_over_the_head_of_someone_on_holiday(club, name, typed):
    await club.shared_game()
    await club.move((await club.table()).id)
    await club.do("Ann", "/holiday 3d")
    await club.move((await club.table()).id)
    assert "Ann is on holiday" in (await club.say(name, typed, AWAY)).text


async def test_a_table_that_was_warned_is_not_archived_during_a_holiday(club):
    await game(club)
    await club.wait(seconds=15 * DAY)
    await club.do("Ann", "/holiday 20d wait", private("Ann"))
    await club.wait(seconds=10 * DAY)
    assert (await club.table()).stage is Stage.PLAYING


async def test_the_game_waits_for_a_holidaymaker_once_everyone_else_has_left(club):
    await game(club)
    await club.do("Ann", "/holiday 3d")
    await club.do("Bob", "/away")
    assert await people_at(club) == ["Ann"]
    assert (await club.table()).stage is Stage.PLAYING


async def test_a_proposal_from_before_a_holiday_does_not_pass_without_its_holidaymaker(club):
    await game(club)
    await club.do("Bob", "/table end")
    await club.do("Ann", "/holiday 3d")
    assert "Ann is on holiday" in (await club.say("Bob", "/table yes")).text


async def test_a_table_keeps_its_home_during_a_guests_holiday(club):
    line = await club.shared_game()
    await club.do("Bob", "/holiday 3d", AWAY)
    await club.do("Ann", line, "east:own")
    assert (await club.table()).channel == HOME
