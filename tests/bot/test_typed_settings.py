"""Settings, the options of `/new` and `/cost` are as forgiving as moves."""

import pytest

from bot.chat import ReplyKind
from bot.documents.change import Change
from bot.documents.person import Person
from tests.support.cards import firm, table
from tests.support.factories import hall
from tests.support.positions import owns, position, stock
from tests.support.room import labels, text, user_id

BUILD = position("build", owns(4, 5, cities=["Essen"]), cash=25)


async def preferences(room):
    return (await Change(room.store, 0).get(Person, user_id("Ann"))).preferences


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("timezone -5", "UTC-05:00"),
        ("timezone=UTC−5", "UTC-05:00"),
        ("time zone –03:30", "UTC-03:30"),
        ("tz +5.5", "UTC+05:30"),
        ("tz +5,75", "UTC+05:45"),
        ("tz GMT +0545", "UTC+05:45"),
        ("часовой пояс МСК+2", "UTC+05:00"),
        ("时区－８", "UTC-08:00"),
        ("timezone CET", "Europe/Berlin"),
        ("timezone est", "America/New_York"),
        ("timezone Beijing", "Asia/Shanghai"),
        ("timezone Germany", "Europe/Berlin"),
        ("timezone America/Port-au-Prince", "America/Port-au-Prince"),
        ("пояс Новосибирск", "Asia/Novosibirsk"),
        ("fus orar București", "Europe/Bucharest"),
        ("时区纽约", "America/New_York"),
    ],
)
async def test_a_time_zone_is_read(room, typed, zone):
    await room.say("Ann", f"/settings {typed}")
    assert (await preferences(room)).zone == zone


@pytest.mark.parametrize("typed", ["5", "+15", "+5:60", "Etc/GMT+5", "Atlantis"])
async def test_a_doubtful_time_zone_is_refused(room, typed):
    reply = await room.say("Ann", f"/settings timezone {typed}")
    assert "I don't know the time zone" in text(reply)


async def test_an_abbreviation_of_several_zones_is_asked_back(room):
    question = await room.say("Ann", "/settings timezone CST")
    assert labels(question) == ["Asia/Shanghai", "America/Chicago"]
    await room.press("Ann", question, "America/Chicago")
    assert (await preferences(room)).zone == "America/Chicago"


@pytest.mark.parametrize(
    "typed",
    ["quiet 22—8", "quiet from 10 p.m. to 8am", "quiet 10-8am", "quiet 22-8am", "тишина с 22 до 8", "免打扰22点到8点"],
)
async def test_quiet_hours_are_read(room, typed):
    await room.say("Ann", f"/settings {typed}")
    assert (await preferences(room)).quiet == (22 * 60, 8 * 60)


@pytest.mark.parametrize("typed", ["usa no-hints", "usa, hints=off", "без подсказок", "factory fără indicii", "无提示"])
async def test_a_table_without_hints_is_opened_in_any_language(room, typed):
    await room.say("Ann", f"/new {typed}")
    assert not (await room.table()).hints


@pytest.mark.parametrize(
    ("state", "typed", "answer"),
    [
        (BUILD, "cheapest 4", "would cost 48."),
        (BUILD, "at most 4", "Duisburg and Düsseldorf would cost 22."),
        (BUILD, "Dortmund max 5", "It would cost 14, and you allowed 5."),
        (BUILD, "enough", "4 coal would cost 5."),
        (BUILD, "enough keep 24", "leave less than the 24"),
        (table("fuel", firm("13a")), "all keep 50", "leave less than the 50"),
        (hall("shop"), "storage 10 max 5", "and you allowed 5."),
    ],
)
async def test_an_order_can_be_priced(room, state, typed, answer):
    await room.sit(state)
    assert answer in text(await room.say("Ann", f"/cost {typed}"))


async def test_a_price_in_a_group_does_not_depend_on_hidden_cash(room):
    await room.sit(position("build", owns(4, cities=["Essen"]), cash=15, hidden_cash=True))
    reply = await room.say("Ann", "/cost at most 4 keep 10")
    assert "would cost 48." in text(reply)
    assert reply.kind is ReplyKind.ANSWER


async def test_the_next_refill_is_no_more_than_the_supply(room):
    await room.sit(position("fuel", owns(4, coal=3), fuel_market=stock(20, 18, 6, 2)))
    coal = next(line for line in text(await room.say("Ann", "/market")).splitlines() if line.startswith("Coal"))
    assert coal.endswith("Next refill 1.")
