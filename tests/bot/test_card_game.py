import pytest

from bot.chat import ReplyKind
from tests.support.cards import firm, table
from tests.support.room import labels, text


async def test_the_lobby_switches_games_and_keeps_the_chosen_one(room):
    await room.say("Ann", "/new")
    options = await room.press("Ann", room.last, "Options…")
    await room.press("Ann", options, "The Card Game")
    assert (await room.press("Ann", options, "Recharged")).kind is ReplyKind.STALE
    await room.say("Ann", "/new renovation")
    assert text(room.last).count("stand-in") == 1
    assert (await room.table()).game == "cardgame"
    assert "✓ Renovation" in labels(await room.press("Ann", room.last, "Options…"))
    await room.say("Ann", "/new powergrid renovation")
    assert "Renovation payouts are a stand-in" in text(room.last)


@pytest.mark.parametrize(
    ("state", "label", "move"),
    [
        (table("auction"), "Auction 13a (2 gas → income 8), from 1", "auction 13a 1"),
        (table("fuel", firm("12 10")), "3 coal, 2 gas (4): +16 income", "buy 3 coal at 2, 2 gas at 2"),
        (table("power", firm("12 8", "3c")), "Run 8, 12 on 3 coal (+15)", "power 8 12"),
    ],
)
async def test_the_likely_answer_is_one_tap(room, state, label, move):
    await room.sit(state)
    await room.press("Ann", room.last, label)
    assert (await room.moves())[0] == move


async def test_a_basket_shows_what_is_kept(room):
    await room.sit(table("fuel", firm("2 6", "1c")))
    basket = room.last
    for label in ("Choose…", "+3 coal (2), room for 1", "+1 uranium"):
        basket = await room.press("Ann", basket, label)
    assert text(basket) == "Chosen: 1 coal, 1 uranium, for 5. That leaves 45.\nYou could then run plants worth 10."
    await room.press("Ann", basket, "Buy")
    assert "Left over, and now on sale as singles at 1 each: 2 coal." in room.story


async def test_the_cards_to_burn_can_be_tapped(room):
    await room.sit(table("power", firm("4", "1c 3c"), discards=""))
    shown = room.last
    for label in ("Choose plants", "Choose the cards", "Run 4", "2: 3 coal", "2: 3 coal", "Go ahead"):
        shown = await room.press("Ann", shown, label)
    assert (await room.moves())[0] == "power 4 from cards 2 2"


async def test_money_is_never_spent_on_a_guess(room):
    await room.sit(table("fuel", firm("4"), columns=["3c", "2c", ""]))
    question = await room.say("Ann", "/buy 2 coal")
    assert labels(question)[:2] == ["Buy 3 coal at 2 (2)", "Buy 2 coal at 3 (3)"]
    assert await room.moves() == []


async def test_an_idle_plant_is_warned_of(room):
    await room.sit(table("fuel", firm("12")))
    assert "That leaves plant 12 without fuel. 3 coal more would cost 2." in text(await room.say("Ann", "/pass"))


async def test_limits_and_plans_play_a_round(room):
    await room.sit(table("auction", firm("12"), firm("8"), firm("2", "1c")), auto_power=True)
    await room.say("Bob", "/plan limit 14 20; buy nothing", private=True)
    await room.say("Cy", "/plan pass; buy 1 coal max 2", private=True)
    await room.say("Ann", "/plan auction 14a max 17 or pass; buy enough max 5", private=True)
    moves = await room.moves()
    assert moves[:2] == ["auction 14a 14", "bid 15"]
    assert moves[-6:-3] == ["buy 3 coal at 2", "buy nothing", "buy 1 coal at 1, 2 coal at 2"]
    assert moves[-3:] == ["power 12", "power 8 14a", "power 2"]


async def test_a_plan_never_opens_above_its_limit_once_the_discount_is_gone(room):
    await room.sit(table("auction", deck="2 25 final"))
    await room.say("Bob", "/plan auction 13 max 4; pass others", private=True)
    for name, typed in (("Ann", "/auction 15"), ("Cy", "/pass")):
        await room.say(name, typed)
    assert room.mentioned == ["Bob"]
    assert text(await room.press("Bob", room.last, "Why did my plan stop?")) == (
        "Your plan did not run.\nYou wanted to open 13a, but none is on offer at a price you can pay."
    )
    assert (await room.state()).bidding is None


async def test_before_the_final_round_plants_do_not_run_by_themselves(room):
    await room.sit(table("power", firm("12", "3c"), firm("4", "2c 2c"), last_round=3), auto_power=True)
    assert await room.asked() == ["Ann"]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("/cost 4 coal", "2 coal at 2, 3 coal at 2 would cost 4."),
        ("/cost", "At 3: 1 gas, 3 gas, 2 oil, 1 uranium."),
        ("/map text", "Resource cards:"),
        ("/me", "12 (3 coal → income 9)"),
        ("/rules trust", "cannot win"),
        ("/rules powergrid steps", "Step 2 starts"),
        ("/build Essen", "“build” is no move in this game"),
        ("/buy 2 garbage", "There is no fuel “garbage”"),
        ("/buy 3 coal at 4", "There is no such card left: 3 coal at 4. At 2: 1 coal, 2 coal, 3 coal. At 4: 2 coal."),
        ("/buy 7 coal", "room for 6 coal, not 7"),
    ],
)
async def test_look_ups_and_refusals_carry_the_figures(room, typed, answer):
    await room.sit(table("fuel", firm("12")))
    assert answer in text(await room.say("Ann", typed))
    assert await room.moves() == []
