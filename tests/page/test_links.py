"""Whom a link lets in, and what it lets them see and do."""

import re

import pytest

from bot.actions import MakeMove, RunCommand, UseCard, encode
from bot.durations import DAY
from tests.support.pages import link_on, served
from tests.support.positions import bid_to_answer, owns, position
from tests.support.room import Room, labels


async def test_without_a_page_there_is_no_button_and_board_says_why(room):
    await room.sit(position("build"))
    assert "Board" not in labels(room.last)
    assert "board" not in [it.name for it in room.host.commands()]
    assert "PUBLIC_URL" in (await room.say("Ann", "/board", private=True)).text


async def test_a_prompts_board_button_gives_a_player_their_link_in_secret(site, room):
    await room.sit(position("build"))
    reply = await room.press("Bob", room.last, "Board", private=True)
    assert reply.secret
    assert (await site.open(link_on(reply, "Open my board"))).text(".purse bdi") == "Bob"
    assert (await site.open(link_on(reply, "Onlookers' link"))).text(".purse") == ""


async def test_in_a_group_a_seats_link_is_never_part_of_the_reply(site, room):
    await room.sit(position("build"))
    typed, pressed = await room.say("Ann", "/board"), await room.press("Ann", room.last, "Board")
    assert labels(typed) == ["Onlookers' link"]
    assert labels(pressed) == []
    opened = await room.say(
        "Ann", f"/start {pressed.private_link.payload}", channel="room:@ann", direct=True, private=True
    )
    assert "Open my board" in labels(opened)


async def test_a_link_expires_after_a_week(site, room):
    await room.sit(position("build"))
    ann = await site.as_player("Ann")
    room.clock.now += 7 * DAY - 1
    assert (await ann.refresh()).status == 200
    room.clock.now += 1
    assert (await ann.refresh()).status == 403
    assert "expired" in ann.html


async def test_a_token_that_is_changed_or_signed_by_another_bot_opens_nothing(site, room, tmp_path):
    await room.sit(position("build"))
    token = (await site.as_player("Ann")).token
    bobs = (await site.as_player("Bob")).token
    foreign = type(site.links)(site.url, "another secret").for_seat(await room.table(), 0, room.clock())
    spliced = f"{bobs.rpartition('.')[0]}.{token.rpartition('.')[2]}"
    for bad in ("", "x", token[:-3], spliced, foreign, "é.é"):
        assert (await site.visitor(f"#{bad}").refresh()).status == 403, bad


async def test_a_link_outlives_a_restart_and_works_in_another_process(site, room, sqlite):
    await room.sit(position("build"))
    link = await site.seat_link("Ann")
    async with served(Room(sqlite)) as other:
        assert (await other.open(link)).text(".purse bdi") == "Ann"


@pytest.mark.parametrize(
    "commands",
    [
        [("Ann", "/leave"), ("Ann", "/leave")],
        [("Ann", "/leave"), ("Ann", "/leave"), ("Ann", "/join")],
        [("Zed", "/table replace Ann"), ("Ann", "/table agree")],
        [("Ann", "/settings erase confirm")],
        [("Ann", "/board new")],
    ],
)
async def test_a_link_dies_when_its_seat_changes_hands_or_its_owner_is_erased(site, room, commands):
    await room.sit(position("build"))
    ann, bob = await site.as_player("Ann"), await site.as_player("Bob")
    await ann.tap("Nothing")
    press = ann.control("main")["data-press"]
    for name, command in commands:
        await room.say(name, command)
    moves = await room.moves()
    assert (await ann.refresh()).status == 403
    assert (await ann.ask(press=press)).status == 403
    assert await room.moves() == moves
    assert (await bob.refresh()).status == 200


async def test_a_lobbys_link_follows_its_player_when_the_seats_move_up(site, room):
    await room.say("Ann", "/new cardgame")
    await room.say("Bob", "/join")
    await room.say("Cy", "/join")
    ann, cy = await site.as_player("Ann"), await site.as_player("Cy")
    await room.say("Ann", "/leave")
    await room.say("Bob", "/begin")
    assert (await ann.refresh()).status == 403
    assert (await cy.refresh()).text(".purse bdi") == "Cy"


async def test_a_table_can_shut_onlookers_out_and_old_links_stay_dead(site, room):
    await room.sit(position("build"))
    watcher = await site.open(await site.onlookers_link())
    assert "not playing" in (await room.say("Stranger", "/table onlookers off")).text
    await room.say("Bob", "/table onlookers off")
    assert "Bob closes the board page to onlookers." in room.told
    assert (await watcher.refresh()).status == 403
    assert "closed to onlookers" in (await room.say("Stranger", "/board")).text
    assert labels(await room.say("Ann", "/board", private=True)) == ["Open my board"]
    await room.say("Ann", "/table onlookers on")
    assert (await watcher.refresh()).status == 403
    assert (await site.open(await site.onlookers_link())).status == 200


async def test_an_onlooker_can_press_nothing(site, room):
    await room.sit(position("build"))
    table = await room.table()
    watcher = await site.open(await site.onlookers_link())
    assert not watcher.page.select("[data-press]")
    await watcher.ask(press=encode(table.id, table.asks[0].id, MakeMove("pass")), look={"person": 0}, name="Ann")
    assert watcher.text("#message") == "This link cannot do that."
    assert await room.moves() == []


async def test_a_seats_link_reaches_no_other_table_setting_or_link(site, room):
    await room.sit(position("build"))
    elsewhere = await room.table()
    room.channel = "room:2"
    await room.sit(position("build"))
    ann, table = await site.as_player("Ann"), await room.table()
    commands = [
        ("board", ""),
        ("settings", "erase"),
        ("table", "export"),
        ("table", "end"),
        ("leave", ""),
        ("games", ""),
    ]
    presses = [encode(table.id, 0, RunCommand(*command)) for command in commands]
    for press in (
        *presses,
        encode(table.id, 0, UseCard(2, "live always")),
        encode(elsewhere.id, elsewhere.asks[0].id, MakeMove("pass")),
        encode("-", 0, RunCommand("undo")),
        "?",
    ):
        assert (await ann.ask(press=press)).text("#message") == "This link cannot do that.", press


LOOKS = [
    {},
    {"card": ""},
    {"person": 0, "limit": "21"},
    {"rules": ""},
    {"topic": "2 bid 20", "draft": "bid 21"},
]


@pytest.mark.parametrize("viewer", ["an onlooker", "Cy"])
async def test_nothing_that_others_get_depends_on_a_secret(site, room, viewer):
    """Two tables differ in Ann's cash and orders, and in the deck. Every response and picture must be the same."""

    async def all_that_is_seen(channel, cash, limit, deck):
        room.channel = channel
        await room.sit(bid_to_answer(cash=(cash, 50, 50), hidden_cash=True, deck=deck))
        await room.say("Ann", f"/plan limit 22 {limit}; note I have {cash}", private=True)
        link = await site.seat_link("Cy") if viewer == "Cy" else await site.onlookers_link()
        reader, table = site.visitor(link), await room.table()
        pages = [(await reader.ask(look=look)).html.replace(table.id, "") for look in LOOKS]
        return [re.sub(r'data-version="\d+"', "", page) for page in pages], reader.pictures

    rich = await all_that_is_seen("room:1", 987, 876, (40, 42, 44))
    poor = await all_that_is_seen("room:2", 61, 23, (44, 40, 42))
    assert rich == poor
    assert "cash hidden" in rich[0][0]


async def test_an_onlooker_cannot_tell_when_a_secret_order_is_given(site, room):
    await room.sit(bid_to_answer())
    watcher = await site.open(await site.onlookers_link())
    before = watcher.html
    await room.say("Ann", "/plan limit 22 30", private=True)
    assert (await watcher.refresh()).html == before


async def test_a_finished_tables_link_does_nothing_at_the_rematch_which_stays_closed_to_onlookers(site, room):
    await room.sit(position("build", owns(20, cities=17), waiting=(0,)))
    ann, table = await site.as_player("Ann"), await room.table()
    await room.say("Ann", "/table onlookers off")
    await ann.tap("Nothing", "main")
    assert "win" in ann.text("#question")
    await room.say("Bob", "/rematch")
    assert "closed to onlookers" in (await room.say("Stranger", "/board")).text
    assert (await ann.ask(press=encode(table.id, 0, RunCommand("hint")))).text(
        "#message"
    ) == "This link cannot do that."


async def test_a_player_sees_their_own_secrets(site, room):
    await room.sit(bid_to_answer(cash=(987, 50, 50), hidden_cash=True))
    await room.say("Ann", "/plan limit 22 876", private=True)
    ann = await site.as_player("Ann")
    assert ann.text(".purse b:last-of-type").endswith("987")
    assert ann.text("#lot-22 .tag") == "876"


async def test_names_stay_text(site, room):
    name = "<img src=x>\"'&"
    await room.sit(position("build", owns(10, cities=["Essen"])), names=("Ann", name, "Cy"))
    await room.say("Ann", "/pass")
    await room.say(name, "/pass")
    page = await site.as_player("Ann")
    assert name in page.text(".companies")
    assert name in page.text(".log")
    assert not page.page.select("img[src=x]")
