"""Scenes about chats, people, lobbies and the sending of posts."""

from tests.released.product import Throttled, Unreachable, User
from tests.released.stores import PAGE_URL
from tests.released.writer.table_scenes import is_bidding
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
    await room.do("Ida", "/settings auto-power off")
    await room.do("Ida", "/settings dm on")
    await room.do("Fay", "/settings my language de")
    await room.do("Ann", "/settings text-only on")
    await room.do("Ann", "/settings language ru")
    await room.host.greet(room.channel)
    await room.host.pace_login(room.name)
    await room.host.greet("room:greeted", "zh-CN")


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
    await room.do("Ann", "/settings language de")
    await room.do("Ann", "/new cardgame hidden-cash set=ours")
    await room.do("Bob", "/join")

    room.enter("lobby-factory")
    await room.do("Ann", "/new factory first-game no hints")
    await room.do("Bob", "/join")


async def choose_a_map_in_a_lobby(room):
    room.enter("map-chosen")
    await room.do("Ann", "/new usa")


async def contest_seats_in_a_lobby(room):
    """The opener frees a seat at once. Anyone else has to propose it."""
    room.enter("lobby-contested")
    await room.do("Ann", "/new")
    for name in ("Bob", "Cat", "Dan"):
        await room.do(name, "/join")
    room.hold_posts()
    await room.do("Ann", "/table replace Dan")
    await room.do("Bob", "/table replace Cat")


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


async def lose_a_thread(room):
    """The thread closes to the bot, and the chat around it is to be told."""

    async def open_thread(title):
        return "room:lost-thread"

    room.enter("around-a-lost-thread")
    await room.do("Ann", "/new thread", open_thread=open_thread, title="Book club")
    room.hold_posts()
    room.enter("lost-thread")
    await room.do("Bob", "/join")
    await room.do("Ann", "/begin")
    await room.do("Ann", "/settings language ru")
    await _close_the_chat(room)


async def move_a_table(room):
    room.enter("lost")
    await room.begin("", ["Cat", "Dan"])
    await _close_the_chat(room)
    room.enter("found")
    room.hold_posts()
    await room.do("Cat", "/table resume")


async def _close_the_chat(room):
    room.errors[room.channel] = Unreachable()
    await room.host.note_closed(room.channel)
    await room.host.catch_up()


async def leave_a_server(room):
    room.enter("deserted")
    await room.begin("", ["Ann", "Bob"], server="room:deserted-server")
    room.hold_posts()
    await room.host.note_departure("room:deserted-server", user_id("Bob"))


async def withhold_permissions(room):
    room.enter("few-permissions")
    room.without_pictures.add(room.channel)
    await room.begin("", ["Ann", "Bob"])
    await room.do("Ann", "/table remind off", may_pin=False)


async def get_throttled(room):
    """The wait must be over when the store is copied, or the tests could not have this post sent."""
    room.enter("throttled")
    room.errors[room.channel] = Throttled(30)
    await room.do("Ann", "/new")
    room.hold_posts()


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


async def call_for_round_cards(room):
    """The first round's call waits, with a nudge behind it. Lou always plays live."""
    room.enter("called")
    await room.do("Lou", "/settings round-card off")
    await room.do("Ann", "/new no hints")
    for name in ("Bob", "Cat", "Lou"):
        await room.do(name, "/join")
    room.hold_posts()
    await room.do("Ann", "/begin")
    await room.do("Zoe", "/status nudge")


async def hand_out_links(room):
    """Ann has a link to the board page, which is closed to onlookers for the second time. Bob has one elsewhere."""
    room.enter("linked")
    await room.begin("cardgame", ["Ann", "Bob"])
    await room.host.offer_page(PAGE_URL)
    await room.say("Ann", "/board", private=True)
    room.hold_posts()
    for setting in ("off", "on", "off"):
        await room.do("Bob", f"/table onlookers {setting}")

    room.enter("open-to-onlookers")
    await room.begin("", ["Ann", "Bob"])
    await room.host.offer_page(PAGE_URL)
    await room.say("Bob", "/board", private=True)


async def outbid_in_private(room):
    """Ida's private question is overtaken by a bid, and the chat's has to wait for its edit."""
    room.enter("overtaken", seed=3)
    await room.begin("", ["Ann", "Bob", "Ida"])
    state = await room.play_until(is_bidding)
    first, last = await room.names_of(state.bidding.rivals)
    assert last == "Ida", "try another seed"
    room.out_of_edits.add(room.channel)
    room.hold_posts("room:@ida")
    await room.move(first, f"bid {state.bidding.bid + 1}")


async def win_while_away(room):
    """Somebody else's pass gives Ida her plant, so she is invited in private to plan her fuel."""
    room.enter("invited", seed=2)
    await room.begin("", ["Ida", "Ann", "Bob"])
    assert await room.asked() == ["Ida"], "try another seed"
    await room.move("Ida", "auction 3")
    await room.move("Ann", "pass")
    await room.move("Bob", "pass")


async def leave_the_table_unnamed(room):
    """Ida has several tables, so what she types in private waits until she says which she means."""
    await room.do("Ida", "/plan buy nothing", channel="room:@ida", direct=True, private=True)


async def ask_without_confirming(room):
    """These wishes expire within minutes, so this scene comes last."""
    room.enter("unconfirmed")
    await room.begin("", ["Fay", "Gus"])
    await room.do("Fay", "/leave")
    await room.do("Gus", "/settings erase")
    await room.do("Ann", "/games", private=True)
