"""Scenes about chats, people, lobbies and the sending of posts."""

from unittest.mock import patch

from tests.released.product import DrawingPool, Unreachable, User
from tests.support.room import user_id

USUAL_PLAYERS = ("Ann", "Bob", "Cat", "Dan")
EVES_SETTINGS = (
    "warnings off",
    "auto-power off",
    "dm on",
    "timezone Berlin",
    "quiet 2:30-4",
    "colour green",
    "my language ru",
)


async def choose_preferences(room):
    room.enter("settings")
    for name in USUAL_PLAYERS:
        await room.do(name, "/settings auto-power off")
    for setting in EVES_SETTINGS:
        await room.do("Eve", f"/settings {setting}")
    await room.do("Ann", "/settings text-only on")
    await room.do("Ann", "/settings language ru")
    await room.host.greet(room.channel)
    await room.host.pace_login(room.name)


async def open_lobbies(room):
    room.enter("lobby-powergrid")
    room.hold_posts()
    await room.do("Ann", "/new", server="room:server", title="Games night")
    await room.do("Bob", "/join")
    await room.do("Cat", "/join")
    await room.do("Cat", "/leave")
    await room.do("Ann", "/robot easy")
    await room.do("Ann", "/robot remove")
    await room.do("Ann", "/robot hard")
    await room.do("Ann", "/table hints off")
    await room.do("Ann", "/table hints on")
    await room.do("Ann", "/new usa regions=northwest,midwest,south first-game hidden-cash renovation set=ours")

    room.enter("lobby-plain")
    await room.do("Ann", "/new")
    await room.do("Bob", "/join")

    room.enter("lobby-cardgame")
    await room.do("Ann", "/new cardgame hidden-cash set=ours")
    await room.do("Bob", "/join")

    room.enter("lobby-factory")
    await room.do("Ann", "/new factory first-game no hints")
    await room.do("Bob", "/join")


async def open_a_thread(room):
    async def open_thread(title):
        return "room:thread"

    room.enter("with-a-thread")
    await room.do("Ann", "/new")
    await room.do("Bob", "/new thread", open_thread=open_thread)


async def move_a_chat(room):
    room.enter("moved")
    await room.do("Ann", "/new")
    await room.host.follow(room.channel, "room:moved-here")


async def go_down_for_three_days(room):
    """The store forgets its handled requests after two days, which keeps the backup small."""
    room.clock.now += 3 * 24 * 3600
    await room.host.catch_up()


async def fail_to_send(room):
    room.enter("shut-out")
    room.errors[room.channel] = Unreachable()
    await room.host.greet(room.channel)
    await room.host.catch_up()

    room.enter("half-sent")
    await room.do("Ann", "/new")
    await room.do("Bob", "/join")
    room.hold_posts()
    room.half_sent.add(room.channel)
    with patch.object(DrawingPool, "is_behind", True):
        await room.do("Ann", "/begin")


async def send_private_messages(room):
    """Eve's plan stops, she is told so in private, and then she is reminded and nudged."""
    room.enter("private-messages")
    await room.do("Ann", "/new no hints", server="room:server", title="Lunch club")
    await room.do("Eve", "/join", user=User(user_id("Eve"), "Eve", "zh-CN"))
    await room.do("Ann", "/table clock 10d")
    await room.do("Ann", "/table remind 1h")
    await room.do("Ann", "/begin")
    table = await room.table()
    await room.do("Eve", f"/start plan-{table.id}", channel="room:@eve", direct=True, private=True)
    await room.do("Eve", "/plan auction 3 4; pass others; buy enough max 0", private=True)
    room.hold_posts()
    room.hold_posts("room:@eve")
    await room.play_until(lambda game, state: state.phase == "fuel" and table.names[state.turn] == "Eve")
    await room.wait(1.5)
    await room.do("Ann", "/status nudge")


async def ask_without_confirming(room):
    """These wishes expire within minutes, so this scene comes last."""
    room.enter("unconfirmed")
    await room.begin("", ["Fay", "Gus"])
    await room.do("Fay", "/leave")
    await room.do("Gus", "/settings erase")
    await room.do("Ann", "/games", private=True)
