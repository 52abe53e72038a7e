from itertools import count

import pytest

from bot.chat import ReplyKind
from bot.tables import chats
from bot.tables.names import seat_name
from tests.support.positions import GAME, owns, position
from tests.support.room import labels, text

LONGEST_CAPTION = 1024


async def gather(room, *names, options=""):
    await room.say(names[0], "/settings text-only on")
    await room.say(names[0], f"/new {options}")
    for name in names[1:]:
        await room.say(name, "/robot" if name == "Ann" else "/join")


async def test_a_game_begins_with_its_options_and_asks_one_player(room):
    await gather(room, "Ann", "Bob", options="powergrid usa first-game regions=northwest,midwest,south")
    assert "USA, with the regions Northwest, Midwest and South" in text(room.last)
    await room.say("Bob", "/begin")
    state, table = await room.state(), await room.table()
    assert state.setup.regions == ("northwest", "midwest", "south")
    assert state.setup.first_game
    assert room.mentioned == [table.names[state.turn]]


async def test_seats_are_drawn(room):
    seatings = set()
    for number in range(8):
        room.channel = f"room:{number}"
        await gather(room, "Ann", "Bob", "Cy")
        await room.say("Ann", "/begin")
        seatings.add((await room.table()).names)
    assert len(seatings) > 2


@pytest.mark.parametrize(
    ("name", "typed", "reason"),
    [
        ("Ann", "/begin", "at least 2 players"),
        ("Bob", "/begin", "no seat"),
        ("Bob", "/robot", "no seat"),
        ("Bob", "/new usa", "already open"),
        ("Ann", "/join", "already have a seat"),
        ("Ann", "/robot genius", "no robot level “genius”"),
        ("Ann", "/new germny", "Did you mean germany?"),
        ("Ann", "/new nw,ne,south", "North-West, North-East and South do not form one connected area"),
        ("Ann", "/bid 5", "not begun"),
        ("Ann", "/map", "not begun"),
        ("Ann", "/biuld", "Did you mean /build?"),
    ],
)
async def test_the_lobby_says_why_not_and_changes_nothing(room, name, typed, reason):
    await gather(room, "Ann")
    before = await room.table()
    assert reason in text(await room.say(name, typed))
    assert await room.table() == before
    assert len(room.posts) == 1
    assert room.edits == []


async def test_regions_must_suit_the_players_and_can_be_changed_without_losing_seats(room):
    await gather(room, "Ann", "Bob", options="west,east,south,south-west")
    assert "for 4 players, but 2 are seated" in text(await room.say("Ann", "/begin"))
    await room.say("Bob", "/new germany")
    await room.say("Ann", "/begin")
    assert len((await room.state()).setup.regions) == 3


async def test_options_are_chosen_by_tapping_and_only_connected_regions_are_offered(room):
    await gather(room, "Ann")
    await room.press("Ann", await room.press("Ann", await room.press("Ann", room.last, "Options…"), "Map…"), "USA")
    await room.press("Ann", await room.press("Ann", room.last, "Options…"), "Hidden cash")
    panel = await room.press("Ann", await room.press("Ann", room.last, "Options…"), "Regions")
    for region in ("Northwest", "Southwest", "Northeast"):
        panel = await room.press("Ann", panel, region)
    assert not any(label.startswith("Use these") for label in labels(panel))
    panel = await room.press("Ann", await room.press("Ann", panel, "✓ Northeast"), "South")
    await room.press("Ann", panel, "Use these, for 2 or 3 players")
    regions = ["northwest", "southwest", "south"]
    chosen = {name: value for name, value in (await room.table()).options.items() if value}
    assert chosen == {"map": "usa", "regions": regions, "hidden-cash": True}


async def test_a_person_displaces_a_robot_from_a_full_table_but_not_a_person(room):
    await gather(room, "Ann", "B", "C", "D", "E", "Ann")
    assert "The table is full" in text(await room.say("Ann", "/robot"))
    await room.say("F", "/join")
    assert (await room.table()).names == ("Ann", "B", "C", "D", "E", "F")
    assert "The table is full" in text(await room.say("G", "/join"))


def test_names_are_made_unique_short_and_printable():
    assert seat_name("ann", ["Ann", "Ann 2"]) == "ann 3"
    assert seat_name("x" * 99, []) == "x" * 23 + "…"
    assert seat_name(" A\n\u202eB\x1b ", []) == "A B"
    assert seat_name("\u200b", []) == "Player"


async def test_leaving_needs_confirmation_and_then_a_robot_plays_until_the_owner_returns(room):
    await room.sit(next(state for seed in count() if (state := GAME.start(3, {}, seed)).order == (0, 1, 2)))
    assert "once more" in text(await room.say("Ann", "/leave"))
    assert (await room.table()).players[0].is_person
    await room.say("Ann", "/leave")
    assert len(await room.moves()) == 1
    assert room.mentioned == ["Bob", "Cy"]
    assert "robot is playing your seat" in text(await room.say("Ann", "/pass"))
    await room.say("Ann", "/join")
    assert (await room.table()).players[0].is_person
    assert room.mentioned == []
    assert "hands their seat to a robot" in text(await room.say("Cy", "/log"))


async def test_a_player_who_leaves_while_a_plant_must_be_scrapped_gets_a_legal_scrap(room):
    await room.sit(position("auction", owns(5, 13, 18, 29, coal=2, oil=2), scrapping=0, waiting=(1, 2)))
    await room.press("Ann", await room.say("Ann", "/leave"), "Yes")
    state = await room.state()
    assert len(state.companies[0].plants) == 3
    assert state.cash == (100, 100, 100)


async def test_a_table_of_robots_plays_to_the_end_under_one_board_with_a_short_story(room):
    await gather(room, "Ann", "Ann", "Ann", "Ann")
    await room.say("Ann", "/leave")
    before = len(room.posts)
    await room.say("Ann", "/begin")
    assert (await room.table()).stage == "finished"
    board, result, replay = room.posts[before:]
    assert text(board).startswith("In short; /log has it all.")
    assert len(room.story) <= LONGEST_CAPTION
    assert text(result).startswith("Result on Germany")
    assert not replay.buttons


async def test_ending_takes_a_second_player_or_an_admin(room):
    await room.sit(position("auction"))
    assert "A game is running here" in text(await room.say("Ann", "/new"))
    assert "Only its players" in text(await room.say("Zed", "/table end"))
    await room.say("Ann", "/table end")
    assert "already asked" in text(await room.say("Ann", "/table end"))
    await room.wait(73)
    await room.say("Bob", "/table end")
    assert (await room.table()).is_live
    await room.press("Cy", room.last, "Agree")
    assert (await room.table()).stage == "ended"
    assert "This game is over" in text(await room.say("Ann", "/pass"))

    await room.sit(position("auction"))
    await room.say("Zed", "/table end", admin=True)
    assert (await room.table()).stage == "ended"
    await room.sit(position("auction"), robots=("Bob", "Cy"))
    await room.say("Ann", "/table end")
    assert (await room.say("Ann", "/new")).kind is ReplyKind.RECEIPT
    assert len([key async for key in room.store.keys("table:")]) == 4


async def test_a_server_has_a_limit_of_live_tables(room, monkeypatch):
    monkeypatch.setattr(chats, "TABLES_PER_SERVER", 2)
    replies = [await room.say("Ann", "/new", channel=f"room:{n}", server="s") for n in range(3)]
    assert replies[1].kind is ReplyKind.RECEIPT
    assert "2 live tables, which is the limit" in text(replies[2])
    await room.say("Ann", "/table end", channel="room:0")
    assert (await room.say("Ann", "/new", channel="room:2", server="s")).kind is ReplyKind.RECEIPT


async def test_only_whoever_asked_to_leave_can_confirm_it_and_only_once(room):
    await room.sit(position("auction", waiting=(1, 2)))
    question = await room.say("Cy", "/leave")
    assert "somebody else's" in text(await room.press("Bob", question, "Yes"))
    await room.press("Cy", question, "Yes")
    await room.say("Cy", "/join")
    await room.press("Cy", question, "Yes")
    assert len((await room.table()).people) == 3


async def test_a_double_tap_on_leave_keeps_the_seat(room):
    await room.sit(position("auction"))
    menu = await room.say("Cy", "/table")
    for _ in range(2):
        assert "To confirm" in text(await room.press("Cy", menu, "Leave my seat"))
    assert len((await room.table()).people) == 3
