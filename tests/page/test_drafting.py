"""Each decision by taps: what a draft shows, and that only the gold button moves."""

import pytest

from tests.support import cards, factories
from tests.support.positions import bid_to_answer, owns, position
from tests.support.room import text


@pytest.fixture
def seated(site, room):
    async def as_ann(state, **options):
        await room.sit(state, **options)
        return await site.as_player("Ann")

    return as_ann


async def test_a_city_shows_its_price_and_route_and_reprices_the_rest(seated, room):
    ann = await seated(position("build", owns(20, cities=["Essen"], coal=3)))
    assert ann.control("city-dortmund")["aria-label"] == "Dortmund, 14"
    assert ann.control("city-kassel")["aria-label"] == "Kassel, 32"
    await ann.tap("city-dortmund")
    assert ann.control("city-kassel")["aria-label"] == "Kassel, 28"
    await ann.tap("city-kassel")
    assert "Kassel 10 for the slot + 18 from Dortmund 28" in ann.sheet
    assert ann.text(".figures") == "Total 42 Left 58 Income 22 → 44"
    assert len(ann.page.select(".routes .line")) == 2
    assert ann.label == "Build 2 cities for 42"
    assert await room.moves() == []
    await ann.tap("main")
    assert (await room.state()).cash[0] == 58
    assert ann.text("#message") == "Done: you build Dortmund and Kassel for 42."


async def test_a_second_tap_takes_a_city_back(seated):
    ann = await seated(position("build", owns(20, cities=["Essen"]), cash=20))
    await ann.tap("city-dortmund", "city-dortmund")
    assert not ann.can_send
    assert ann.control("city-kassel")["aria-label"] == "Kassel, 32, Too dear"


@pytest.mark.parametrize("city", ["Kassel", "Duisburg", "Essen"], ids=["too dear", "taken", "own"])
async def test_a_city_that_cannot_be_added_gets_the_chats_refusal_and_leaves_the_draft(seated, room, city):
    ann = await seated(position("build", owns(20, cities=["Essen"]), owns(3, cities=["Duisburg"]), cash=20))
    await ann.tap("city-dortmund", f"city-{city.lower()}")
    assert ann.text(".warning") in text(await room.say("Ann", f"/build Dortmund, {city}"))
    assert city in ann.text(".warning")
    assert ann.label == "Build 1 city for 14"


async def test_cities_drafted_while_waiting_are_kept_and_repriced_when_the_turn_comes(site, room):
    await room.sit(position("build", owns(3, cities=["Münster"]), owns(20, cities=["Essen"])))
    bob = await site.as_player("Bob")
    await bob.tap("city-dortmund", "city-duisburg")
    assert bob.label == "Plan it: Build 2 cities for 24"
    await room.say("Ann", "/build Dortmund")
    await bob.refresh()
    assert bob.label == "Build 1 city for 10"
    assert "Dortmund" in bob.text(".warning")


async def test_planned_cities_are_built_when_the_turn_comes(site, room):
    await room.sit(position("build", owns(3, cities=["Münster"]), owns(20, cities=["Essen"])))
    bob = await (await site.as_player("Bob")).tap("city-duisburg", "main")
    assert "Building: Duisburg" in bob.sheet
    await bob.tap("city-dortmund", "main")
    await room.say("Ann", "/pass")
    assert (await room.moves())[1] == "build Duisburg, Dortmund"


async def test_fuel_comes_filled_in_and_a_token_buys_up_to_it(seated, room):
    ann = await seated(position("fuel", owns(20, 7, cities=4)))
    assert ann.can_send
    await ann.tap("Nothing", "token-4-of-stall-0-0", "oil-more")
    assert "Coal costs 1 + 1 + 1 + 2" in ann.sheet
    assert ann.label == "Buy for 8"
    await ann.tap("token-6-of-stall-0-0")
    assert ann.control("coal-more").get("aria-disabled"), "the plant stores six"
    await ann.tap("token-6-of-stall-0-0", "main")
    assert await room.moves() == ["buy 1 oil"]


async def test_a_likely_mistake_is_warned_of_above_the_button_which_then_needs_one_tap(seated, room):
    ann = await seated(position("fuel", owns(20, cities=4)))
    await ann.tap("Nothing")
    assert "leaves plant 20 without fuel" in ann.text(".warning")
    await ann.tap("main")
    assert (await room.moves())[0] == "buy nothing"


async def test_a_plant_is_opened_with_a_secret_limit(seated, room):
    ann = await seated(position("auction"))
    await ann.tap("lot-21")
    await ann.tap("amount", value=30)
    await ann.tap("amount-more")
    assert ann.label == "Open at 21, up to 31"
    await ann.tap("main")
    await room.say("Cy", "/pass")
    await room.say("Bob", "/bid 30")
    assert (await room.moves())[-1] == "bid 31"


async def test_a_limit_that_the_bidding_has_overtaken_rises_and_says_so(site, room):
    await room.sit(bid_to_answer())
    bob = await site.as_player("Bob")
    await bob.tap("amount", value=24)
    assert bob.text(".rivals") == "A Ann thinking… C Cy leads at 20"
    await room.say("Ann", "/bid 26")
    await bob.refresh()
    assert bob.text(".warning") == "The bidding has risen to 26."
    assert bob.label == "Bid 27"


async def test_a_draft_for_one_lot_is_not_taken_for_the_next(site, room):
    await room.sit(bid_to_answer())
    bob = await site.as_player("Bob")
    await bob.tap("amount", value=90)
    for name, move in [("Ann", "/pass"), ("Bob", "/pass"), ("Ann", "/auction 21")]:
        await room.say(name, move)
    await bob.refresh()
    assert "plant 21" in bob.sheet
    assert "90" not in bob.label


async def test_a_button_that_is_out_of_date_changes_nothing_and_says_so(seated, room):
    ann = await seated(position("build", owns(20, cities=["Essen"])))
    await ann.tap("city-dortmund")
    await room.say("Ann", "/pass")
    await ann.tap("main")
    assert "out of date" in ann.text("#message.warning")
    assert await room.moves() == ["build nothing"]


async def test_a_plant_to_come_takes_a_limit(seated, room):
    ann = await seated(bid_to_answer())
    await ann.tap("lot-25", "amount-more")
    limit = ann.text("#amount-shown")
    await ann.tap("main")
    assert ann.text("#lot-25 .tag") == limit
    assert "plant 20" in ann.sheet, "the open question is back"


async def test_a_new_question_takes_the_place_of_an_open_limit(site, room):
    await room.sit(position("auction"))
    bob = await site.as_player("Bob")
    await bob.tap("lot-24")
    assert bob.text("#question") == "Your limit for plant 24"
    await room.say("Ann", "/auction 20")
    assert (await bob.refresh()).text("#question") == "Your limit for plant 20"
    assert "is not set" in bob.text(".warning")


async def test_a_limit_on_the_card_stays_open_through_other_peoples_moves(site, room):
    await room.sit(position("auction"))
    cy = await (await site.as_player("Cy")).tap("My round", "wish-lot-23")
    await room.say("Ann", "/auction 20")
    assert (await cy.refresh()).text("#question") == "Your limit for plant 23"


async def test_an_accepted_card_marks_a_plant_that_is_new(site, room):
    await room.sit(position("auction"))
    cy = await (await site.as_player("Cy")).tap("My round", "main")
    await room.say("Ann", "/auction 22 90")
    await room.say("Bob", "/pass")
    await (await cy.refresh()).tap("My round")
    assert cy.text(".card .row").startswith("▫ Auction New since you accepted: 40 (2 oil → 6 cities).")


async def test_where_fuel_is_bought_a_token_a_turn_the_button_promises_no_price(seated):
    ann = await seated(position("fuel", owns(20, cities=4), map="india"))
    assert ann.label.endswith("or more")


async def test_the_last_player_without_free_workers_may_stock_nothing(seated, room):
    ann = await seated(factories.hall("stock", factories.works(committed=3), order=(2, 1, 0), waiting=(0,)))
    assert ann.label == "Put 0 on the market"
    await ann.tap("main")
    assert (await room.state()).phase == "shop"


async def test_the_next_question_says_what_has_come_of_the_last_answer(seated, room):
    ann = await seated(position("build", owns(20, cities=["Essen"], coal=3), waiting=(0,)), auto_power=True)
    await ann.tap("city-duisburg", "main")
    assert "Ann powers 2 cities" in ann.text(".news")
    await ann.tap("My round", "Play live")
    assert ann.text(".news") == ""


async def test_a_token_of_the_other_market_moves_the_basket_there(seated, room):
    ann = await seated(position("fuel", owns(20, cities=4), map="korea"))
    await ann.tap("Nothing", "token-1-of-stall-1-0")
    price = int(ann.label.removeprefix("Buy for "))
    await ann.tap("main")
    assert (await room.moves())[0] == "buy 1 coal from north"
    assert (await room.state()).cash[0] == 100 - price


async def test_a_second_network_is_offered_beside_the_map(seated, room):
    ann = await seated(position("build", owns(20, cities=["Sapporo"]), map="japan"))
    await ann.tap("+Osaka (second network)")
    assert ann.label == "Build 1 city for 10"
    assert not ann.page.select(".routes .line")
    await ann.tap("main")
    assert (await room.state()).cash[0] == 90


async def test_a_house_of_the_trust_is_placed_by_a_tap(site, room):
    await room.say("Ann", "/settings text-only on")
    for name, command in [("Ann", "/new recharged"), ("Bob", "/join"), ("Ann", "/begin")]:
        await room.say(name, command)
    page = await site.as_player(*await room.asked())
    await page.tap(page.page.select_one("#map .open"))
    city = page.label.removeprefix("Choose ")
    await page.tap("main")
    assert await room.moves() == [f"place {city}"]


async def test_a_hint_is_drafted_with_its_reason_and_a_move_is_undone(seated, room):
    ann = await seated(position("build", owns(20, cities=["Essen"], coal=3)))
    await ann.tap("Hint")
    assert ann.text("#message").startswith("The robot's move: build")
    assert "/build" not in ann.text("#message")
    assert ann.label.startswith("Build")
    assert await room.moves() == []
    await ann.tap("main", "Undo")
    assert await room.moves() == []
    assert "Build in cities" in ann.sheet


async def test_plants_are_switched_and_a_hybrids_fuel_is_chosen(seated, room):
    ann = await seated(position("power", owns(21, 13, cities=5, coal=2, oil=2)))
    assert ann.label == "Power 5 cities (+64)"
    await ann.tap("plant-13", "Run 21 on 1 coal, 1 oil", "main")
    assert (await room.state()).companies[0].fuel[:2] == (1, 1)
    assert (await room.state()).cash[0] == 154


async def test_the_round_card_is_edited_by_taps_and_plays_only_once_accepted(seated, room):
    ann = await seated(position("auction", owns(10, cities=["Essen"])))
    await ann.tap("My round", "wish-lot-22")
    await ann.tap("amount", value=33)
    await ann.tap("main")
    assert ann.text(".lot.wished").startswith("Up to 33")
    assert "if you win plant 22 for 33" in ann.sheet
    cash, costs, income, after = (int(it.text.replace("−", "-")) for it in ann.page.select(".figures dd"))
    assert cash + costs + income == after
    assert await room.moves() == []
    await ann.tap("main")
    assert await room.moves() == ["auction 22 22"]
    assert not ann.page.select(".round.is-open")


async def test_a_card_that_has_changed_elsewhere_is_shown_again_and_not_accepted(seated, room):
    ann = await seated(position("auction", owns(10, cities=["Essen"])))
    await ann.tap("My round")
    await room.say("Ann", "/plan buy nothing", private=True)
    await ann.tap("main")
    assert "Nothing is accepted yet" in ann.text("#message")
    assert ann.label == "Accept this plan"
    assert await room.moves() == []


async def test_resource_cards_are_taken_and_given_back(seated, room):
    ann = await seated(cards.table("fuel", cards.firm("20a")))
    await ann.tap("Nothing", "card-2-0", "card-2-1", "card-2-0")
    assert ann.label == "Buy for 2"
    await ann.tap("main")
    assert (await room.state()).companies[0].fuel == cards.units(coal=2)


async def test_a_tile_that_needed_a_demolition_goes_back_with_it(seated, room):
    ann = await seated(factories.hall("shop", factories.works("s6 s6 s10 s10 s14")))
    await ann.tap("Demolish old machine", "machine-13-on-sale")
    assert ann.label == "Pay 13"
    await ann.tap("Demolish old machine")
    assert ann.label == "Buy nothing"
    assert not ann.text(".warning").startswith("Your hall is full")


async def test_the_market_is_stocked_from_the_top_of_its_columns(seated, room):
    ann = await seated(factories.hall("stock"))
    while not ann.can_send:
        await ann.tap(ann.page.select("[data-section=supply] button.open")[0])
    await ann.tap("main")
    assert (await room.moves())[0].startswith("stock")


@pytest.mark.parametrize(
    "state",
    [
        position("auction"),
        bid_to_answer(),
        position("fuel", owns(20)),
        position("build"),
        position("power", owns(21, cities=2, coal=2, oil=2)),
        cards.table("fuel", cards.firm("20a")),
        factories.hall("stock"),
        factories.hall("shop"),
        factories.hall("run"),
    ],
    ids=lambda state: f"{type(state).__module__} {state.decision}",
)
async def test_a_look_that_makes_no_sense_still_gives_a_screen(seated, room, state):
    ann = await seated(state)
    topic = ann.page.find(id="screen")["data-topic"]
    for junk in ("?", "@?~", "~", "@99", "$Q", "auction 20 max", "bid max 99999", "buy 99c", "power 99"):
        for look in ({"draft": junk, "limit": junk, "rules": junk}, {"panel": junk}, {"card": junk}):
            assert (await ann.ask(look={"topic": topic, **look})).status == 200, look
    assert await room.moves() == []


async def test_the_sheet_says_once_and_at_its_top_that_this_may_be_the_last_round(seated):
    ann = await seated(position("fuel", owns(10), owns(15, cities=6), first_game=True))
    assert ann.text(".warning") == "This may be the last round."
    assert ann.sheet.count("last round") == 1


async def test_a_plant_that_would_replace_a_stronger_one_is_warned_of(seated):
    ann = await seated(position("auction", owns(7, 10, 15), market=(5, 11, 14, 22, 28, 32, 34, 39)))
    await ann.tap("5 (")
    assert ann.text(".warning") == "For plant 5 you would have to scrap one that powers more."


async def test_a_plant_on_offer_is_opened_even_after_a_look_at_a_future_one(seated):
    ann = await seated(position("auction", owns(10)))
    await ann.tap("26 (")
    assert "Not on offer yet." in ann.sheet
    await ann.tap("22 (")
    assert ann.label.startswith("Open at 22")


async def test_undo_is_not_offered_beside_a_draft(seated):
    ann = await seated(position("fuel", owns(20, cities=["Essen"]), waiting=(0,)))
    await ann.tap("main")
    assert "Undo" in ann.sheet
    await ann.tap("city-dortmund")
    assert "Undo" not in ann.sheet


async def test_the_news_of_an_accepted_plan_tells_every_phase_that_it_played(seated, room):
    ann = await seated(position("auction", owns(10, cities=["Essen"]), waiting=(0,)))
    await room.say("Bob", "/away")
    await room.say("Cy", "/away")
    await ann.tap("My round", "main")
    await room.host.catch_up()
    await ann.refresh()
    for deed in ("takes", "buys", "builds", "powers"):
        assert f"Ann {deed}" in ann.text(".news")
