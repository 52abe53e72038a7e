import pytest

from bot.chat import ReplyKind
from bot.cli.pace import play_by_days, play_by_ticks
from engine import replay
from tests.support.positions import ANN, BOB, CY, owns, position, stock
from tests.support.room import labels, text

BOBS = owns(5, 10, 11, cities=["Essen"])


def turn_before_bob(phase, ann=None, **changes):
    return position(phase, ann or owns(8, cities=["Kassel"]), BOBS, owns(4), **changes)


@pytest.mark.parametrize(
    ("phase", "order", "anns_move", "move"),
    [
        ("auction", "auction 27 max 40, 21 or pass", "/pass", "auction 21 21"),
        ("auction", "open 26 or pass", "/pass", "pass"),
        ("fuel", "buy 3 coal max 6", "/buy 3 coal", "buy 3 coal"),
        ("fuel", "buy enough to run everything up to 25", "/buy 3 coal", "buy 3 coal 1 oil 1 uranium"),
        ("fuel", "fuel nothing", "/buy 3 coal", "buy nothing"),
        ("build", "build Dortmund or Münster, Duisburg max 30", "/build dortmund", "build Duisburg, Münster"),
        ("build", "build Dortmund or Münster", "/pass", "build Dortmund"),
        ("build", "build the cheapest 2, keeping 70", "/pass", "build Duisburg, Düsseldorf"),
        ("build", "build at most 5 cheapest max 40", "/pass", "build Duisburg, Düsseldorf, Dortmund"),
    ],
)
async def test_a_plan_runs_as_an_ordinary_move_when_its_turn_comes(room, phase, order, anns_move, move):
    await room.sit(turn_before_bob(phase))
    await room.say("Bob", f"/plan {order}")
    assert await room.moves() == []
    room.restart()
    await room.say("Ann", anns_move)
    assert (await room.moves())[1] == move
    assert room.mentioned == ["Cy"]


@pytest.mark.parametrize(
    ("phase", "order", "anns_move", "reason"),
    [
        ("auction", "auction 26", "/pass", "You wanted to open 26"),
        ("fuel", "buy 3 coal max 5", "/buy 3 coal", "It would cost 6, and you allowed 5"),
        ("fuel", "buy 2 coal keep 98", "/buy 3 coal", "less than the 98"),
        ("build", "build Duisburg, Dortmund", "/build dortmund", "Dortmund is full"),
        ("build", "build cheapest 2 keep 78", "/build duisburg", "less than the 78"),
    ],
)
async def test_a_plan_that_no_longer_fits_spends_nothing_and_only_its_owner_learns_why(
    room, phase, order, anns_move, reason
):
    await room.sit(turn_before_bob(phase))
    await room.say("Bob", f"/plan {order}")
    await room.say("Ann", anns_move)
    assert len(await room.moves()) == 1
    assert (await room.state()).cash[BOB] == 100
    assert room.mentioned == ["Bob"]
    assert not any(reason in text(post) for post in room.posts)
    assert reason not in text(await room.say("Bob", "/plan why"))
    assert reason not in text(await room.press("Cy", room.last, "Why"))
    why = await room.press("Bob", room.last, "Why")
    assert why.secret
    assert reason in text(why)


async def test_a_plan_never_ends_the_game_in_a_loss(room):
    await room.sit(position("build", owns(27, cities=3), owns(13, cities=16), step=2))
    await room.say("Bob", "/plan build cheapest 1")
    await room.say("Ann", "/pass")
    assert await room.moves() == ["build nothing"]
    assert "end the game" in text(await room.say("Bob", "/plan", private=True))


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("dance", "An order starts with"),
        ("buy 2 coal; build atlantis", "no city “atlantis”"),
        ("auction 20", "is over for you"),
        ("build essen", "already have a house"),
        ("buy 2 coal max", "/plan buy"),
        ("buy 3 uranium", "room for 2 uranium"),
        ("buy 1 garbage", "no room for it"),
        ("buy 4 coal max 3", "It would cost 5, and you allowed 3"),
        ("build kassel", "Kassel is full"),
        ("build cheapest 2 keep 90", "less than the 90"),
        ("build cheapest 9", "you have 100"),
    ],
)
async def test_a_bad_order_is_refused_whole(room, order, reason):
    await room.sit(turn_before_bob("fuel"))
    assert reason in text(await room.say("Bob", f"/plan {order}"))
    assert (await room.table()).plans == {}


async def test_a_plan_can_be_seen_changed_and_withdrawn_and_ends_with_the_round(room):
    await room.sit(turn_before_bob("auction"))
    await room.say("Bob", "/plan limit 25 31; scrap 5; buy 2 coal; build cheapest 1 max 15")
    await room.say("Bob", "/plan buy 1 oil keep 9; clear building")
    assert text(await room.say("Bob", "/plan ?", private=True)).splitlines() == [
        "Bid up to 31 for plant 25.",
        "If need be, scrap plant 5.",
        "Fuel: 1 oil, keeping 9.",
    ]
    page = await room.say("Bob", "/plan", private=True)
    assert page.secret
    for name in ("Ann", "Bob", "Cy"):
        await room.say(name, "/settings warnings off")
    while (await room.state()).round == 2:
        await room.say((await room.asked())[0], "/pass")
    assert "buy 1 oil" in await room.moves()
    assert (await room.table()).plans == {}
    assert (await room.press("Bob", page, "Fuel", private=True)).kind is ReplyKind.STALE


@pytest.mark.parametrize(
    ("taps", "order"),
    [
        (["Auction", "21 ", "Open it myself", "Higher", "38"], "Open 21, or else ask me. Bid up to 38 for plant 21."),
        (["Auction", "25 ", "Pass on it"], "Pass on 25."),
        (["Auction", "Scrap 10"], "scrap plant 10"),
        (["Auction", "Pass this round"], "Open no auction. Pass on every other plant."),
        (["Fuel", "Enough", "Up to 19"], "Fuel: enough to run every plant, for up to 19."),
        (["Fuel", "+2 coal", "+1 oil", "Keeping 10"], "Fuel: 2 coal, 1 oil, keeping 10."),
        (["Building", "Cheapest 2", "Up to 22"], "Building: the cheapest 2 cities, for up to 22."),
        (
            ["Building", "+Dortmund", "Add a fallback", "+Münster", "+Duisburg", "At any"],
            "Building: Dortmund or Münster; Duisburg.",
        ),
        (["Power", "The most"], "Power: the most income."),
    ],
)
async def test_every_kind_of_order_can_be_left_by_tapping(room, taps, order):
    await room.sit(turn_before_bob("auction"))
    shown = await room.say("Bob", "/plan ?", private=True)
    for label in taps:
        assert len(labels(shown)) <= 25
        assert all(len(button.payload) <= 64 for row in shown.buttons for button in row)
        assert (await room.table()).plans == {}
        shown = await room.press("Bob", shown, label, private=True)
    assert order in text(await room.say("Bob", "/plan ?", private=True)).replace("\n", " ")


async def test_undoing_a_planned_move_withdraws_the_plan(room):
    await room.sit(turn_before_bob("fuel"))
    await room.say("Bob", "/plan buy 2 coal")
    await room.say("Ann", "/buy 3 coal")
    assert "that was Bob's" in text(await room.say("Ann", "/undo"))
    await room.say("Bob", "/undo")
    assert await room.moves() == ["buy 3 coal"]
    assert room.mentioned == ["Bob"]


async def test_a_robot_that_takes_a_seat_does_not_get_its_plan(room):
    await room.sit(turn_before_bob("fuel"))
    await room.say("Bob", "/plan buy 4 oil")
    assert (await room.table()).plans
    await room.say("Bob", "/away")
    assert (await room.table()).plans == {}
    await room.say("Ann", "/buy 3 coal")
    assert (await room.moves())[1] != "buy 4 oil"


async def test_a_private_chat_reaches_only_its_own_persons_tables(room):
    await room.sit(turn_before_bob("fuel"))
    link = (await room.say("Bob", "/plan")).private_link.payload
    private = {"direct": True, "private": True}
    assert "no seat" in text(await room.say("Zed", f"/start {link}", channel="room:zed", **private))
    page = await room.say("Bob", f"/start {link}", channel="room:bob", **private)
    assert "earlier game" in text(await room.press("Zed", page, "Fuel", channel="room:zed", **private))
    await room.say("Bob", "/plan buy 2 coal", channel="room:bob", **private)
    await room.say("Ann", "/buy 3 coal")
    assert (await room.moves())[1] == "buy 2 coal"


async def test_powering_is_asked_of_everyone_at_once_unless_it_is_obvious(room):
    mixed, wasteful = owns(5, cities=1, coal=2, oil=2), owns(11, 18, cities=3, uranium=1)
    await room.sit(
        position("power", mixed, owns(10, cities=2, coal=2), wasteful, fuel_market=stock(18, 18, 6, 1)), auto_power=True
    )
    assert room.mentioned == ["Ann", "Cy"]
    prompt = room.last
    await room.press("Cy", prompt, "Cy: Power 3 cities (+44)")
    assert await room.moves() == []
    choices = await room.press("Ann", prompt, "Choose plants")
    assert choices.kind is ReplyKind.ANSWER  # a message of its own, since the keyboard is shared
    await room.press("Ann", choices, "Run 5 on 2 oil")
    assert await room.moves() == ["power 5 using 2 oil", "power 10", "power 11 18"]
    assert [(await room.state()).cash[seat] for seat in (ANN, BOB, CY)] == [122, 133, 144]


async def test_automatic_powering_can_be_turned_off(room):
    await room.sit(
        position("build", owns(13, cities=1), owns(18, cities=1), owns(22, cities=1), waiting=(ANN,)), auto_power=True
    )
    await room.say("Bob", "/settings auto-power off")
    await room.say("Ann", "/pass")
    assert await room.moves() == ["build nothing", "power 22"]
    assert room.mentioned == ["Bob"]


async def test_planned_games_are_legal_and_far_shorter():
    live, planned = [await play_by_ticks([style] * 3, "usa first-game", 1) for style in ("live", "planned")]
    assert 0 < await play_by_days(["planned"] * 3, "usa first-game", 1) < 7
    assert replay(planned.record).ok
    assert len(planned.record.ticks) == len(planned.record.moves)
    assert planned.record.ticks[-1] == planned.ticks
    assert planned.ticks < live.ticks / 2
    assert sum(planned.mentions) < sum(live.mentions)
