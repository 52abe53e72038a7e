"""The round card, as its owner meets it."""

import pytest

from bot.chat import ReplyKind
from tests.support.positions import ANN, BOB, CY, owns, position, stock
from tests.support.room import labels, text


def companies():
    return owns(8, cities=["Kassel"]), owns(5, 10, 11, cities=["Essen"]), owns(4, cities=["Berlin"])


async def begin_round_3(room):
    """Round 2 ends. Ann has the highest plant, and is the first to be asked."""
    await room.sit(position("power", owns(13, cities=["Kassel"]), *companies()[1:]))
    await room.say("Ann", "/power all")


async def card(room, name, typed=""):
    return await room.say(name, f"/plan {typed}", private=True)


async def tap(room, name, shown, *taps):
    for label in taps:
        shown = await room.press(name, shown, label, private=True)
        assert shown.secret
        assert len(labels(shown)) <= 25
    return shown


def calls(room):
    return [post for post in room.visible if "Set up your round" in text(post)]


async def test_everyone_is_asked_once_as_a_round_begins_and_the_question_comes_last(room):
    await begin_round_3(room)
    [call] = calls(room)
    assert [mention.text for mention in call.mentions] == ["Bob", "Cy"]
    assert room.mentioned == ["Ann"]
    await room.say("Ann", "/pass")
    assert len(calls(room)) == 1
    await room.press("Bob", call, "Play live")
    await tap(room, "Cy", await card(room, "Cy"), "Accept")
    assert calls(room) == []


async def test_a_card_does_nothing_until_one_tap_accepts_it_and_then_plays_the_whole_round(room):
    ann, _, cy = companies()
    await room.sit(position("auction", ann, owns(3, 5, 6, cities=["Essen"]), cy))
    shown = await card(room, "Bob")
    assert "Plants, best first: 20 up to 28, 21 up to 27, 23 up to 27." in text(shown)
    assert (await room.table()).plans == {}
    await tap(room, "Bob", shown, "Accept")
    for name in ("Ann", "Cy"):
        await room.say(name, "/plan pass; buy nothing; build nothing; power nothing")
    assert (await room.state()).round == 3
    played = text(await card(room, "Bob"))
    assert "Played for you in round 2: Bob takes plant 20 for 20. Bob scraps plant 3. Bob buys" in played
    assert "Bob builds Duisburg, Düsseldorf" in played
    assert "Played for you in round 2" not in text(await tap(room, "Bob", await card(room, "Bob"), "Accept"))


async def test_two_plants_with_limits_of_ones_own_take_six_taps(room):
    await room.sit(position("auction", *companies()))
    shown = await tap(room, "Bob", room.last, "My round", "25 (", "33", "22 (", "24", "Accept")
    assert "✓ Plants, best first: 25 up to 33, 22 up to 24." in text(shown)
    await room.say("Ann", "/auction 20")
    await room.say("Cy", "/pass")
    assert (await room.moves())[1] == "pass"


async def test_the_forecast_is_what_happens_when_its_assumptions_hold(room):
    await room.sit(position("auction", *companies()))
    shown = await card(room, "Ann", "want 21; usual")
    for name in ("Bob", "Cy"):
        await room.say(name, "/plan pass; buy nothing; build nothing; power nothing")
    assert "Forecast, if you win plant 21 for 21 and the others spend nothing:" in text(shown)
    assert f"Your cash goes from 100 to {(await room.state()).cash[ANN]}." in text(shown)
    assert (await room.state()).round == 3


async def test_a_card_that_has_changed_since_it_was_shown_is_not_accepted(room):
    await room.sit(position("auction", *companies()))
    old = await card(room, "Bob")
    await tap(room, "Bob", await card(room, "Bob"), "25 (", "39")
    assert "Nothing is accepted yet" in text(await tap(room, "Bob", old, "Accept"))
    assert "Look at your card" in text(await room.say("Cy", "/plan accept"))
    assert (await room.table()).plans == {}


async def test_a_plant_that_was_drawn_after_the_card_was_shown_counts_as_unseen(room):
    await room.sit(position("auction", *companies(), market=(20, 21, 22, 23), step=3))
    shown = await tap(room, "Cy", await card(room, "Cy"), "Auction…", "None of those")
    await room.say("Ann", "/auction 20")
    await room.say("Bob", "/pass")
    await tap(room, "Cy", shown, "Accept")
    await room.say("Bob", "/auction 40")
    assert await room.asked() == ["Cy"]
    assert "New since you accepted: 40 (2 oil → 6 cities)." in text(await card(room, "Cy"))
    why = await room.press("Cy", room.last, "Why did my plan stop?")
    assert why.secret
    assert text(why).startswith("New since you accepted: 40 (2 oil → 6 cities).")
    why = await card(room, "Cy", "why")
    await room.press("Cy", why, "Pass on 40, and go on", private=True)
    assert "Cy" not in await room.asked()


async def test_the_last_buyer_is_forecast_and_offered_the_lowest_bid(room):
    await room.sit(position("auction", *companies(), waiting=(ANN,), edition="recharged", discounted=20))
    assert "Take 20 (3 coal → 5 cities) for 1" in labels(room.last)
    shown = await tap(room, "Ann", await card(room, "Ann"), "✓ 21 (", "25")
    assert "Forecast, if you win plant 21 for 21 " in text(shown)


async def test_the_forecast_says_why_a_named_city_is_not_built(room):
    await room.sit(position("auction", *companies(), cash=30))
    shown = await card(room, "Cy", "want 20 max 28; buy nothing; build Magdeburg")
    assert "you build nothing. That takes 20 Elektro, and you have 2." in text(shown)


async def test_a_card_that_robots_would_outdate_at_once_is_not_shown_again(room):
    await room.sit(position("auction", *companies()), robots=["Bob"])
    accepted = await tap(room, "Ann", await card(room, "Ann"), "Accept")
    assert text(accepted) == "Accepted. The robots are moving now."
    assert labels(accepted) == ["My round"]


async def test_an_answer_given_live_is_kept_by_a_card_that_was_opened_before_it(room):
    await room.sit(position("auction", *companies()))
    await tap(room, "Cy", await card(room, "Cy"), "25 (", "30")
    await room.say("Ann", "/auction 22")
    await room.say("Cy", "/bid max 28")
    shown = await tap(room, "Cy", await card(room, "Cy"), "Accept")
    assert "25 up to 30" in text(shown)
    assert "Bid up to 28 for plant 22." in text(shown)


async def test_intents_are_remembered_and_named_orders_are_not(room):
    await room.sit(position("auction", *companies()))
    shown = await card(room, "Bob")
    shown = await tap(room, "Bob", shown, "Auction…", "Capacity above 4", "Building…", "What I can power", "Keeping 20")
    await tap(room, "Bob", shown, "Fuel…", "+2 coal", "At any price", "Power…", "The most income, less", "Accept")
    for name in ("Ann", "Cy"):
        await room.say(name, "/plan pass; buy nothing; build nothing; power nothing")
    assert "buy 2 coal" in await room.moves()
    next_card = text(await card(room, "Bob"))
    assert "capacity is above 4" in next_card
    assert "the cheapest cities that I can power, keeping 20" in next_card
    assert "Fuel: for the cities that I can reach" in next_card
    assert "Power: the most income, less what the fuel costs." in next_card


async def test_playing_live_withdraws_the_round_and_for_good_ends_the_calls(room):
    await room.sit(position("auction", *companies()))
    shown = await tap(room, "Bob", await card(room, "Bob"), "Accept", "Play live")
    assert (await room.table()).plans == {}
    await tap(room, "Bob", shown, "Always play live")
    for name in ("Ann", "Bob", "Cy"):
        await room.say(name, "/plan pass; buy nothing; build nothing; power nothing")
    [call] = calls(room)
    assert "Bob" in await room.asked()
    assert "Bob" not in text(call)
    assert (await room.press("Bob", shown, "Always play live", private=True)).kind is ReplyKind.STALE
    assert not (await room.table()).players[BOB].preferences.round_card


async def test_a_player_whose_card_is_expected_is_mentioned_again_only_when_the_game_waits_for_them(room):
    await room.sit(position("auction", *companies()))
    for name in ("Ann", "Cy", "Bob"):
        await tap(room, name, await card(room, name), "Auction…", "None of those", "Accept")
    assert await room.asked() == ["Bob"]
    await room.say("Bob", "/auction 22")
    assert (await room.state()).turn == CY
    assert room.mentioned == ["Cy"]
    assert "Ann" in text(room.last)
    await room.say("Cy", "/pass")
    assert room.mentioned == ["Ann"]


async def test_a_note_is_its_writers_alone_stays_text_and_is_erased_with_them(room):
    await room.sit(position("auction", *companies()))
    note = "Save for **30**; @Cy wants Köln"
    assert note not in text(await room.say("Bob", f"/plan note {note}"))
    await room.say("Bob", "/away")
    await room.say("Bob", "/join")
    shown = await card(room, "Bob")
    assert any(getattr(span, "text", None) == note for line in shown.lines for span in line.spans)
    assert note not in text(await card(room, "Cy"))
    assert "too long" in text(await card(room, "Bob", "note " + "x" * 301))
    assert note in text(await card(room, "Bob", "note"))
    await room.say("Bob", "/settings erase confirm")
    assert "Köln" not in (await room.table()).dump()


async def test_the_robots_advice_comes_only_on_request_and_only_where_hints_are_allowed(room):
    await room.sit(position("auction", *companies()))
    plain = await card(room, "Bob")
    hinted = await tap(room, "Bob", plain, "Hint")
    assert "Filled in" not in text(hinted)
    assert text(await tap(room, "Bob", hinted, "Start again")) == text(plain)
    await room.say("Ann", "/table hints off")
    for name in ("Bob", "Cy"):
        await room.press(name, room.last, "Agree")
    assert "Hint" not in labels(await card(room, "Bob"))
    assert "without hints" in text(await card(room, "Bob", "hint"))


@pytest.mark.parametrize("order", ["pass 20", "limit 20 0", "want not 20"])
async def test_a_wish_that_is_passed_on_is_not_opened(room, order):
    await room.sit(position("auction", *companies()))
    await card(room, "Bob", "want 20, 21")
    assert "Plants, best first: 21 up to 21." in text(await card(room, "Bob", order))
    await room.say("Ann", "/pass")
    assert (await room.moves())[1] == "auction 21 21"


async def test_typing_usual_passes_on_no_plant_that_was_never_shown(room):
    await room.sit(position("auction", *companies(), market=(20, 21, 22, 23), step=3))
    await room.say("Cy", "/plan want nothing")
    for name, move in [("Ann", "/auction 20"), ("Bob", "/pass"), ("Bob", "/auction 40"), ("Cy", "/plan usual")]:
        await room.say(name, move)
    assert await room.asked() == ["Cy"]


async def test_a_player_who_opens_by_hand_is_asked_when_outbid_whatever_their_wishes(room):
    await room.sit(position("auction", *companies(), market=(20, 21, 22, 23), step=3))
    await room.say("Bob", "/plan want nothing")
    for name, move in [("Ann", "/auction 20"), ("Cy", "/pass"), ("Bob", "/auction 22"), ("Cy", "/bid 23")]:
        await room.say(name, move)
    assert await room.asked() == ["Bob"]


async def test_typed_orders_are_marked_as_in_force_and_leave_the_rest_of_a_waiting_card(room):
    await room.sit(position("auction", *companies()))
    await tap(room, "Bob", await card(room, "Bob"), "25 (", "33")
    assert "25 up to 33" in text(await card(room, "Bob", "ask above 4"))
    assert "▫ Plants, best first: 25 up to 33, 22 up to 22." in text(await card(room, "Bob", "want also 22"))
    assert "✓ Plants, best first: 21 up to 24." in text(await card(room, "Bob", "want 21 max 24"))


async def test_a_card_that_cannot_be_accepted_is_not_explained_in_the_group(room):
    await room.sit(position("build", *companies()))
    await tap(room, "Bob", await card(room, "Bob"), "Building…", "+Duisburg", "At any price")
    await room.say("Ann", "/build Duisburg")
    assert "Duisburg" not in text(await room.say("Bob", "/plan accept"))
    assert "your order would stop. Duisburg is full" in text(await card(room, "Bob"))


async def test_neither_a_change_that_was_not_accepted_nor_a_price_becomes_the_usual(room):
    await room.sit(position("auction", *companies()))
    plain = await card(room, "Bob")
    edited = await tap(room, "Bob", plain, "Building…", "What I can power", "Keeping 20", "Fuel…", "Ask me live")
    assert text(await tap(room, "Bob", edited, "Start again")) == text(plain)
    await room.say("Bob", "/plan buy enough max 30")
    assert "Fuel: for the cities that I can reach" in text(await card(room, "Bob", "clear fuel"))


async def test_a_typed_round_answers_the_call(room):
    await begin_round_3(room)
    await room.say("Bob", "/plan want nothing; usual")
    await room.say("Cy", "/plan usual; want 25")
    assert calls(room) == []


async def test_undo_leaves_the_wishes_on_the_card(room):
    await room.sit(position("auction", *companies()))
    await tap(room, "Ann", await card(room, "Ann"), "25 (", "33", "22 (", "24", "Accept")
    await room.say("Ann", "/undo")
    assert await room.moves() == []
    assert "▫ Plants, best first: 25 up to 33, 22 up to 24." in text(await card(room, "Ann"))


async def test_the_next_rounds_card_never_takes_the_place_of_the_one_just_accepted(room):
    await room.sit(position("auction", *companies()))
    for name in ("Bob", "Cy", "Ann"):
        shown = await tap(room, name, await card(room, name), "Auction…", "None of those", "Accept")
    assert text(shown) == "Round 2 is played to its end."
    assert labels(shown) == ["My round"]


async def test_a_stopped_plan_names_its_order_and_blames_the_price_where_a_fallback_is_open(room):
    await room.sit(position("build", *companies(), cash=40))
    await card(room, "Bob", "build Duisburg or Münster max 12")
    await room.say("Ann", "/build Duisburg")
    why = text(await card(room, "Bob", "why"))
    assert why.startswith("Your plan did not run.\nBuilding: Duisburg or Münster, for up to 12.")
    assert "is full" not in why


def korea():
    return position("auction", owns(8, cities=1), owns(7, 11, cities=2), owns(4, cities=1), map="korea")


async def test_a_market_that_is_named_does_not_become_the_usual(room):
    await room.sit(korea())
    assert "✓ Fuel, from the North only: for the cities" in text(await card(room, "Bob", "buy needed from north"))
    assert "▫ Fuel: for the cities that I can reach, and spares" in text(await card(room, "Bob", "clear fuel"))


async def test_fuel_is_added_from_the_market_that_is_ticked(room):
    await room.sit(korea())
    shown = await tap(room, "Bob", await card(room, "Bob"), "Fuel…", "+3 oil", "North")
    assert not any("uranium" in label for label in labels(shown))
    assert "4 oil from the North" in text(await tap(room, "Bob", shown, "+1 oil"))


async def test_the_first_card_says_what_it_is_for_and_starts_with_accept(room):
    await room.sit(position("auction", owns(), owns(), owns(), round=1, cash=50, market=tuple(range(3, 11))))
    shown = await card(room, "Bob")
    assert "so that nobody has to wait" in text(shown)
    assert text(shown).count(" up to ") == 3
    assert labels(shown)[0] == "Accept"
    assert "so that nobody has to wait" not in text(await tap(room, "Bob", shown, "Accept"))


async def test_a_card_without_plants_says_why_and_asks_only_about_a_larger_one(room):
    await room.sit(position("auction", owns(8), owns(7, 11, 31, cities=3), market=(13, 14, 15, 16, 17, 18)))
    shown = text(await card(room, "Bob"))
    assert "none of those in sight. You own 3 cities, and can already power 10." in shown
    assert "if its capacity is above 6" in shown


async def test_no_plant_for_one_city_is_filled_in_for_the_last_free_place(room):
    await room.sit(position("auction", owns(8), owns(7, 11, cities=3), market=(4, 5, 9, 15, 20, 21)))
    assert "Plants, best first: 15 up to 21." in text(await card(room, "Bob"))


async def test_near_the_end_a_plant_is_filled_in_for_the_one_city_that_is_missing(room):
    rival, own = owns(8, cities=13), owns(20, 31, 26, cities=12)
    await room.sit(position("auction", rival, own, market=(32, 33, 34), cash=200, step=3))
    shown = text(await card(room, "Bob"))
    assert "Plants, best first: 32 up to 34." in shown
    assert "The game may end with this round." in shown


async def test_the_forecast_names_a_plant_for_which_too_little_fuel_is_on_sale(room):
    ann = owns(15, 36, 30, cities=14)
    await room.sit(position("auction", ann, market=(32, 33, 34), fuel_market=stock(2, 18, 18, 2), step=3))
    shown = text(await card(room, "Ann", "want 32; scrap 15; usual"))
    assert "Too little fuel is on sale to run plant 36." in shown


async def test_the_forecast_has_a_line_for_a_wish_that_is_not_on_offer_yet(room):
    await room.sit(position("auction", *companies()))
    shown = text(await card(room, "Bob", "want 25 max 30; usual"))
    assert "If plant 25 comes on offer and you win it for 30: you power" in shown


async def test_the_forecast_says_when_it_builds_in_the_next_step(room):
    await room.sit(position("auction", *companies(), step=2, step3_drawn=True, market=tuple(range(20, 27))))
    assert "This assumes that Step 3 begins before you build." in text(await card(room, "Bob"))
