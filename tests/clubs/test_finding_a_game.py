"""Being told of a chat's new tables, and the list of those that anyone may join."""

from bot.chat import ReplyKind
from tests.support.club import AWAY, HOME, Club, private


def calls(club):
    return [[it.text for it in post.mentions] for post in club.posts() if "is open" in post.text]


async def test_whoever_has_asked_is_mentioned_when_a_table_opens_but_not_pestered(club):
    for name in ("Ann", "Bob", "Cy"):
        await club.do(name, "/games notify on")
    for typed in ("/new", "/leave", "/new", "/leave"):
        await club.do("Ann", typed)
    assert calls(club) == [["Bob", "Cy"]]
    await club.press("Cy", club.offering("Stop telling me"), "Stop telling me")
    await club.wait(hours=1)
    await club.do("Ann", "/new")
    assert calls(club) == [["Bob", "Cy"], ["Bob"]]


async def test_a_table_is_listed_only_by_its_openers_wish(club):
    await club.do("Ann", "/new")
    await club.do("Bob", "/join")
    assert (await club.say("Bob", "/table list")).kind is ReplyKind.REFUSAL
    assert "No table is listed" in (await club.do("Eve", "/games open", AWAY)).text
    table = await club.table()
    assert "no longer open" in (await club.say("Eve", f"/games join {table.id}", AWAY)).text


async def test_the_list_shows_game_map_and_clock_and_no_name(club):
    for typed in ("/new korea recharged hidden-cash", "/table clock 2d", "/table list"):
        await club.do("Ann", typed)
    listed = await club.do("Eve", "/games open", AWAY)
    assert "Power Grid, Korea" in listed.text
    assert "Hidden cash. Turn clock: 2 days. Seated: 1. Free: 5." in listed.text
    assert "Ann" not in listed.text
    await club.press("Eve", listed, "Join 1", AWAY)
    own = private("Eve", "west")
    assert (await club.table()).channels == [HOME, own]
    await club.do("Ann", "/begin")
    for shown in (listed.text, club.told(own), (await club.do("Eve", "/games", own)).text):
        assert "Club" not in shown
    assert "no longer open" in (await club.press("Flo", listed, "Join 1", AWAY)).text


async def test_where_a_group_reads_along_joining_leads_to_the_private_chat(club):
    for typed in ("/new", "/table list"):
        await club.do("Ann", typed)
    reply = await club.press("Eve", await club.do("Eve", "/games open", AWAY), "Join 1", AWAY, private=False)
    await club.do("Eve", f"/start {reply.private_link.payload}", private("Eve", "west"))
    assert (await club.table()).names == ("Ann", "Eve")


async def test_the_operator_can_turn_the_list_off(sqlite):
    club = Club(sqlite, has_open_tables=False)
    await club.do("Ann", "/new")
    for typed in ("/table list", "/games open", f"/games join {(await club.table()).id}"):
        assert "turned the list of open tables off" in (await club.say("Ann", typed)).text


async def test_a_stranger_cannot_unseat_the_opener(club):
    for typed in ("/new", "/table list"):
        await club.do("Ann", typed)
    own = private("Eve", "west")
    await club.press("Eve", await club.do("Eve", "/games open", own), "Join 1", own)
    await club.do("Eve", "/table replace Ann", own)
    assert (await club.table()).names == ("Ann", "Eve")
