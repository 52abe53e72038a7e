"""Editions and maps in chat: choosing them, their rules in words, and whole games."""

from random import Random

import pytest

from bot.games.powergrid import POWER_GRID
from bot.games.powergrid.special_rules import WORDS
from bot.languages import LANGUAGES, translator
from bot.outbox.lobby_picture import LONGEST_TEXT
from bot.tables import loading
from engine import replay
from engine.powergrid.board import MAPS
from engine.powergrid.special_rules import SPECIAL_RULES
from engine.robots.simulation import robot_move
from tests.support.positions import ANN, BOB, GAME, NAMES, owns, position, stock
from tests.support.room import labels, text
from tests.support.wandering import assert_fits, wander


async def test_choosing_a_map_shows_its_picture_and_what_is_different(room):
    await room.say("Ann", "/new")
    maps = await room.press("Ann", await room.press("Ann", room.last, "Options…"), "Map…")
    assert len(labels(maps)) == len(MAPS) + 1
    assert not room.last.pictures
    await room.press("Ann", maps, "Brazil ⚠")
    assert [picture.filename for picture in room.last.pictures] == ["map.png"]
    assert "probably not the printed ones" in text(room.last)
    await room.press("Ann", await room.press("Ann", room.last, "Options…"), "Recharged")
    assert "Brazil (Recharged)" in room.last.pictures[0].alt_text
    assert "Map: Brazil (Recharged)" in text(room.last)
    assert "Different here: a drawn opening market; the discount token" in text(room.last)


async def test_a_lobby_in_a_text_only_chat_has_no_picture(room):
    for command in ("/new france", "/settings text-only on", "/robot"):
        await room.say("Ann", command)
    assert "Volt" in text(room.last)
    assert not any(post.pictures for post in room.visible)


async def test_a_lobby_with_more_text_than_fits_under_a_picture_keeps_its_text(room):
    await room.say("Ann", "/new recharged india renovation hidden-cash marked-starts no-hints")
    assert room.last.pictures
    await room.say("Ann", "/settings language ro")
    for number in range(5):
        await room.say(f"{number} Wolfgang Amadeus Mozart", "/join")
    [lobby] = [post for post in room.visible if post.buttons]
    assert len(text(lobby)) > LONGEST_TEXT
    assert not lobby.pictures


async def test_a_lobby_starts_from_what_the_chat_last_played(room):
    for command in ("/new recharged korea hidden-cash", "/robot", "/begin"):
        await room.say("Ann", command)
    for command in ("/table end", "/table end"):
        await room.say("Ann", command, admin=True)
    await room.say("Ann", "/new")
    assert "Map: Korea (Recharged)" in text(room.last)
    assert "Korea (Recharged)" in room.last.pictures[0].alt_text
    assert "Hidden cash" not in text(room.last)
    await room.say("Ann", "/new classic")
    assert "Map: Korea, with" in text(room.last)
    await room.say("Bob", "/new", channel="room:2")
    assert "Map: Germany, with" in text(room.last)


@pytest.mark.parametrize(
    ("options", "reason"), [("middle east first-game", "has no first game"), ("marked-starts", "option of Recharged")]
)
async def test_options_that_do_not_combine_are_refused_with_the_reason(room, options, reason):
    assert reason in text(await room.say("Ann", f"/new {options}"))


async def test_a_lobbys_rules_are_those_of_its_map(room):
    await room.say("Ann", "/new russia")
    plants = text(await room.say("Ann", "/rules plants"))
    assert "The 3 lowest plants are on offer" in plants
    assert "four lowest" not in plants
    assert "refill of oil" in text(await room.say("Ann", "/rules special"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_special_rule_is_told_with_its_figures(language):
    told = set()
    for map_id in MAPS:
        state = GAME.start(2, {"map": map_id, "edition": "recharged", "marked-starts": True}, 1)
        panel = POWER_GRID.rules(translator(language), GAME.view(state, None), "special")
        assert not set("{}[]") & set(text(panel))
        assert len(text(panel)) < 2000
        told |= set(map(type, state.rules.special))
    assert told == set(WORDS) >= set(SPECIAL_RULES.values())


async def test_a_whole_purchase_in_india_is_bought_token_by_token(room):
    await room.sit(position("fuel", owns(8), owns(4), owns(13), map="india", fuel_market=stock(coal=24)))
    await room.say("Ann", "/buy 3 coal")
    assert await room.asked() == ["Bob"]
    await room.press("Bob", room.last, "+1 coal")
    assert await room.asked() == ["Bob"]
    await room.say("Bob", "/buy 1 coal only")
    assert (await room.state()).phase == "build"
    assert (await room.moves()).count("buy 1 coal") == 5
    assert "Ann buys 3 coal for 4.\nBob buys 2 coal for 2." in room.story


async def test_a_whole_purchase_in_india_stops_at_its_budget(room):
    await room.sit(position("fuel", owns(8), owns(4), owns(13), map="india", fuel_market=stock(coal=24)))
    await room.say("Ann", "/buy 3 coal max 3")
    await room.say("Bob", "/buy 4 coal")
    assert await room.asked() == ["Ann"]
    assert (await room.state()).cash[ANN] >= 97


async def test_a_plan_in_india_is_for_what_is_still_to_be_bought(room):
    await room.sit(position("fuel", owns(8), owns(4), owns(13), map="india", fuel_market=stock(coal=24)))
    await room.say("Ann", "/buy 1 coal")
    await room.say("Ann", "/plan buy 1 coal max 1", private=True)
    await room.say("Bob", "/buy 1 coal only")
    assert (await room.state()).companies[ANN].fuel == stock(coal=2)


async def test_taking_the_only_start_city_out_of_a_basket_empties_it(room):
    await room.sit(position("build", map="japan"))
    basket = await room.press("Ann", await room.press("Ann", room.last, "Choose…"), "+Tokyo")
    basket = await room.press("Ann", await room.press("Ann", basket, "+Chiba"), "✓ Tokyo")
    assert text(basket).startswith("Choose a city.")


async def test_a_run_that_is_a_duty_is_told_as_a_run(room):
    await room.sit(position("build", owns(10, cities=2, coal=2), map="india", waiting=(ANN,)))
    await room.say("Ann", "/build nothing")
    assert "Ann powers 2 cities on 2 coal, and earns 33." in room.story


async def test_a_round_card_leaves_a_blackout_to_its_owner(room):
    state = position("build", owns(50, cities=1), owns(4, cities=5), map="india", round=1, waiting=(BOB, ANN))
    await room.sit(state)
    await room.say("Ann", "/plan build powered", private=True)
    await room.say("Bob", "/build nothing")
    assert await room.asked() == ["Ann"]
    assert "causes a blackout" in labels(room.last)[0]


async def test_koreas_basket_offers_both_markets(room):
    await room.sit(position("fuel", owns(8), map="korea"))
    basket = await room.press("Ann", await room.press("Ann", room.last, "Choose…"), "+3 coal")
    assert labels(basket)[:2] == ["Buy 3 coal from the North (4), 96 left", "Buy 3 coal from the South (6)"]
    await room.press("Ann", basket, "Buy 3 coal from the South")
    assert await room.moves() == ["buy 3 coal from south"]


async def test_a_second_network_can_be_tapped(room):
    await room.sit(position("build", owns(3, cities=["Tokyo"]), map="japan"))
    basket = await room.press("Ann", await room.press("Ann", room.last, "Choose…"), "+Fukuoka (second network)")
    await room.press("Ann", await room.press("Ann", basket, "+Yokohama"), "Build 2 cities (20)")
    assert await room.moves() == ["build jump to Fukuoka, Yokohama"]


async def test_a_hint_for_the_trusts_house_is_a_command_that_is_listed(room):
    for name, command in [("Ann", "/new recharged"), ("Bob", "/join"), ("Ann", "/begin")]:
        await room.say(name, command)
    [asked] = await room.asked()
    assert "mark" not in text(await room.press(asked, room.last, "🎓 Why choose"))
    command = str((await room.say(asked, "/hint")).lines[0]).removeprefix("The robot would play ")
    assert command.startswith("/build ")
    await room.say(asked, command)
    assert await room.moves() == [command.replace("/build", "place")]


async def test_the_page_of_regions_says_how_many_are_needed(room):
    await room.say("Ann", "/new south korea")
    assert "Map: Korea" in text(room.last)
    regions = await room.press("Ann", await room.press("Ann", room.last, "Options…"), "Regions…")
    assert text(regions) == "Choose regions that touch: 3 for 2 or 3 players; 4 for 4 players; 5 for 5 or 6 players."


async def card_after(room, name, *taps):
    shown = await room.say(name, "/plan", private=True)
    for label in taps:
        shown = await room.press(name, shown, label, private=True)
    return shown


async def test_a_second_network_can_be_tapped_on_the_round_card(room):
    await room.sit(position("build", owns(3, cities=["Tokyo"]), map="japan", waiting=(BOB, ANN)))
    cities = ["+Fukuoka (second network) (10)", "+Yokohama", "Add a fallback…", "+Chiba"]
    card = await card_after(room, "Ann", "Building…", *cities, "Up to 20", "Accept")
    assert "Building: Fukuoka (second network); Yokohama or Chiba, for up to 20." in text(card)
    await room.say("Bob", "/build nothing")
    assert "build jump to Fukuoka, Yokohama" in await room.moves()


async def test_a_market_can_be_tapped_on_the_round_card(room):
    await room.sit(position("fuel", owns(8), owns(3, oil=2), map="korea", waiting=(BOB, ANN)))
    basket = await card_after(room, "Ann", "Fuel…", "+3 coal")
    assert labels(basket)[:3] == ["✓ The cheaper market", "South (6)", "North (4)"]
    await card_after(room, "Ann", "Fuel…", "+3 coal", "South", "Up to 6", "Accept")
    await room.say("Bob", "/buy nothing")
    assert "buy 3 coal from south" in await room.moves()


async def test_the_cards_basket_fits_the_platforms_with_two_markets_and_every_fuel(room):
    await room.sit(position("fuel", owns(21, 24, 39), map="korea", waiting=(BOB, ANN)))
    basket = await card_after(room, "Ann", "Fuel…", "+1 coal", "North")
    assert "Chosen: 1 coal from the North" in text(basket)
    assert_fits(basket)


async def test_a_limit_on_a_banned_plant_is_refused_with_the_way_to_lift_the_ban(room):
    await room.sit(position("auction", map="central_europe"))
    for command in ("/auction 23 max 30", "/plan want 23", "/plan auction 23"):
        assert "you need a city in Slovakia, Hungary or Czechia" in text(await room.say("Ann", command, private=True))


async def test_a_city_with_a_number_in_its_name_has_a_cost(room):
    await room.sit(position("build", map="france"))
    assert "Paris 1 and Paris 2 would cost 20" in text(await room.say("Ann", "/cost Paris 1, Paris 2"))


@pytest.mark.parametrize(
    "options",
    ["recharged marked-starts india", "recharged japan hidden-cash", "korea", "australia", "china", "middle east"],
)
@pytest.mark.long
async def test_random_taps_and_round_cards_reach_the_end_and_the_record_replays(room, options):
    random = Random(options)
    players = 2 if "recharged" in options else 3
    await room.sit(GAME.start(players, GAME.read_options(options), 1), robots=NAMES[1:])
    while (await room.table()).is_live:
        chance = random.random()
        if chance < 0.15:
            await wander(room, "Ann", await room.say("Ann", "/status"), random, 4)
        elif chance < 0.4:
            await room.say("Ann", "/plan", private=True)
            await room.say("Ann", "/plan accept", private=True)
        else:
            state = await room.state()
            if state.turn == ANN:
                await room.say("Ann", "/" + GAME.write_move(state, robot_move(GAME, state, ANN, "normal")))
            else:
                await room.say("Ann", "/pass")
    for post in room.posts:
        assert_fits(post)
    record = loading.record_of(*await room.snapshot())
    assert replay(record).ok
    assert record.result
