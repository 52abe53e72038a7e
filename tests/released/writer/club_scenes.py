"""Scenes about tables in several chats, linked accounts, holidays, listings and seasons."""

from tests.released.product import Unreachable, User
from tests.support.club import code_in
from tests.support.room import user_id

ELSEWHERE = "far"
"""A platform to which nothing is ever posted."""
SEASONS = {
    "1 round": ["1 1 places 102"],
    "first-game hints tables of 2, maps usa, germany": ["1 1 robots", "1 2 draw"],
}
"""The settings of each season, and how the organiser ends the tables of its first round."""


def in_private(name):
    return {"channel": f"room:dm-{name.lower()}", "direct": True, "private": True}


def far_away(name):
    return {
        "channel": f"{ELSEWHERE}:dm",
        "user": User(f"{ELSEWHERE}:{name.lower()}", name),
        "direct": True,
        "private": True,
    }


def hold_private_posts(room, name):
    room.hold_posts(user_id(name).replace(":", ":@"))


async def link_accounts(room):
    """Kim's are linked, Lou has yet to confirm, and Pia has yet to accept."""
    room.enter("linking")
    for name in ("Kim", "Lou"):
        line = code_in(await room.do(name, "/settings link", **in_private(name)))
        await room.press(name, await room.do(name, line, **far_away(name)), "Yes", **far_away(name))
    question = await room.do("Kim", "/settings link", **in_private("Kim"))
    await room.press("Kim", question, "Yes", **in_private("Kim"))
    line = code_in(await room.do("Pia", "/settings link", **far_away("Pia")))
    await room.do("Pia", line, **in_private("Pia"))


async def share_a_table(room):
    room.enter("shared")
    await room.do("Ann", "/new", title="The home")
    line = code_in(await room.do("Ann", "/table share"))
    guest = {"channel": "room:guest", "server": "room:guests", "title": "The guest"}
    await room.do("Bob", line, **guest)
    await room.do("Kim", line, channel="room:second-guest")
    await room.do("Ann", "/begin")
    for channel in ("room:shared", "room:second-guest"):
        room.hold_posts(channel)
    await room.do("Dan", line, channel="room:watching")
    await room.do("Kim", line, channel="room:third-guest")
    room.hold_posts("room:third-guest")
    await room.do("Kim", "/table detach", channel="room:third-guest")
    room.hold_posts("room:watching")
    await room.do("Dan", "/table detach", channel="room:watching")
    room.errors["room:@kim"] = Unreachable()
    await room.do("Bob", "/table move", **guest)


async def play_in_private(room):
    """Every kind of post waits in a private chat."""
    room.enter("private-guest")
    hold_private_posts(room, "Max")
    await room.do("Ann", "/new first-game")
    await room.do("Max", code_in(await room.do("Ann", "/table share")), **in_private("Max"))
    await room.do("Bob", "/join")
    await room.do("Ann", "/begin")
    await room.play_until(lambda game, state: state.round == 3)
    table = await room.table()
    await room.play_until(lambda game, state: table.names[state.turn] == "Max")
    await room.do("Ann", "/nudge")
    await room.do("Max", "/leave confirm", **in_private("Max"))
    for name in ("Ann", "Bob"):
        await room.do(name, "/away")


async def go_on_holiday(room):
    for chat in ("holiday", "holiday-ended"):
        room.enter(chat)
        await room.do("Ann", "/new")
        line = code_in(await room.do("Ann", "/table share"))
        await room.do("Ned", line, channel=f"room:{chat}-guest", title="Ned's friends")
        await room.do("Ann", "/begin")
        await room.play_until(lambda game, state: state.phase == "fuel")
        room.hold_posts()
        room.hold_posts(f"room:{chat}-guest")
    await room.do("Ned", "/holiday 3d")
    await room.play_until(lambda game, state: state.round == 2)
    await room.do("Ann", "/table end", admin=True)
    await room.do("Ned", "/holiday back")
    await room.do("Ned", "/holiday 9d wait")
    await room.do("Ned", "/holiday 9d")


async def look_for_players(room):
    room.enter("listed")
    room.hold_posts()
    await room.do("Bob", "/games notify on")
    for typed in ("/new", "/table list", "/table list off", "/table list"):
        await room.do("Ann", typed)
    await room.do("Cat", "/games open")
    room.enter("watched")
    await room.do("Bob", "/games notify on")
    await room.do("Ann", "/new")
    await room.do("Ann", "/table list")
    await room.do("Ann", "/table share")


async def let_the_season_work(room):
    for _ in range(5):
        room.clock.now += 5
        await room.host.catch_up()


async def run_seasons(room):
    """A club has three: called off, over, and in round 2. Two other chats' are signing up and in round 1."""
    room.enter("club")
    room.hold_posts()
    await room.do("Ann", "/league new")
    await room.do("Ann", "/league end yes")
    for settings, rulings in SEASONS.items():
        await room.do("Ann", f"/league new {settings}", has_threads=True, server="room:club-server")
        await room.do("Oli", code_in(await room.do("Ann", "/league share")), channel=f"room:club-{settings[0]}")
        for name in ("Ann", "Bob", "Cat"):
            await room.do(name, "/league join", user=User(user_id(name), name, "ro"))
        hold_private_posts(room, "Oli")
        await room.do("Ann", "/league start")
        await let_the_season_work(room)
        for ruling in rulings:
            await room.do("Ann", f"/league table {ruling} yes")
        await let_the_season_work(room)
    for name in ("Dan", "Ida"):
        await room.do(name, "/league join")
    await room.do("Ann", "/league decline 5")
    await room.do("Eve", "/league join")
    await room.do("Ann", "/league admit 6")
    for table in (1, 2):
        room.hold_posts(await room.open_thread(room.channel, f"Season 3, round 2, table {table}"))
    await room.do("Ann", "/league table 2 1 draw yes")
    await room.do("Ann", "/league remove 2 yes")
    for name in ("Cat", "Ann"):
        await room.do(name, "/league leave yes")
    await room.do("Ann", "/league")
    room.enter("club-signing-up")
    await room.do("Ann", "/league new factory")
    for name in ("Bob", "Cat"):
        await room.do(name, "/league join")

    room.enter("club-under-way")
    await room.do("Ann", "/league new cardgame", has_threads=True)
    for name in ("Ann", "Bob", "Cat"):
        await room.do(name, "/league join")
    await room.do("Ann", "/league start")
    await let_the_season_work(room)
