"""What prompts offer, and what their players are told."""

from itertools import product

import pytest

from bot.adapters.telegram.format import POP_UP
from bot.chat import ReplyKind
from bot.games import PRESENTERS
from bot.languages import LANGUAGES, translator
from bot.text import length
from engine.powergrid.queries.city_prices import sites
from tests.support import cards
from tests.support.factories import hall, works
from tests.support.positions import bid_to_answer, owns, position
from tests.support.room import labels, text


def likely(message):
    return [button.label for row in message.buttons for button in row if button.primary]


async def test_a_receipt_names_the_deal_and_its_button_takes_it_back(room):
    await room.sit(position("build", owns(20, cities=["Essen"])))
    receipt = await room.press("Ann", room.last, "Duisburg (10)", private=True)
    assert text(receipt).startswith("Done: you build Duisburg for 10.")
    await room.press("Ann", receipt, "Undo", private=True)
    assert await room.moves() == []


async def test_the_undo_button_of_an_earlier_move_leaves_a_later_one_alone(room):
    await room.sit(position("fuel", owns(20), waiting=(0,)))
    receipt = await room.say("Ann", "/buy 3 coal", private=True)
    await room.wait(1)
    await room.say("Ann", "/build Essen", private=True)
    await room.press("Ann", receipt, "Undo", private=True)
    assert await room.moves() == ["buy 3 coal", "build Essen"]


async def test_a_usual_limit_is_one_tap_and_its_receipt_names_the_amount(room):
    await room.sit(bid_to_answer())
    receipt = await room.press("Bob", room.last, "Up to 26")
    assert receipt.secret
    assert "I bid for you up to 26" in text(receipt)
    assert not any("26" in text(post) for post in room.visible if post.buttons)


async def test_scrapping_the_best_plant_is_asked_back(room):
    await room.sit(position("auction", owns(4, 10, 15), waiting=(0,)))
    await room.say("Ann", "/auction 20")
    question = await room.press("Ann", room.last, "Scrap 15")
    assert "is the best of your older plants" in text(question)
    assert await room.moves() == ["auction 20 20"]


async def test_a_prompt_shows_the_bid_that_must_now_be_beaten(room):
    await room.sit(bid_to_answer())
    await room.say("Ann", "/bid 24")
    [prompt] = [post for post in room.visible if "Bob" in [mention.text for mention in post.mentions]]
    assert "Ann bids 24" in text(prompt)
    assert (await room.press("Bob", prompt, "Bid 25")).kind is ReplyKind.RECEIPT


async def test_an_early_bid_that_is_overtaken_is_asked_again_and_not_refused(room):
    await room.sit(bid_to_answer())
    prompt = room.last
    await room.press("Bob", prompt, "Bid 21")
    assert (await room.press("Ann", prompt, "Bid 21")).kind is ReplyKind.RECEIPT
    assert "Bob" in room.mentioned
    assert "Bid 22" in labels(room.last)


async def test_a_war_of_limits_is_told_as_its_outcome(room):
    await room.sit(bid_to_answer())
    await room.say("Bob", "/bid max 28")
    await room.say("Ann", "/bid max 31")
    await room.say("Cy", "/pass")
    assert "Ann takes plant 20 (3 coal → 5 cities) for 29. Bob stopped at 28." in room.story
    assert "bids" not in room.story


async def test_a_very_long_war_of_limits_leaves_one_board(room):
    await room.sit(bid_to_answer(cash=600))
    await room.say("Bob", "/bid max 500")
    await room.say("Ann", "/bid max 510")
    await room.say("Cy", "/pass")
    assert len(room.boards) == 1
    assert "Bob stopped at 500." in room.story


async def test_the_likely_fuel_leaves_money_to_build_with(room):
    await room.sit(position("fuel", owns(10, 20, cities=3), cash=20))
    assert likely(room.last) == ["3 coal (3): enough for 5 cities"]


async def test_a_bid_that_leaves_nothing_for_fuel_is_not_the_likely_answer(room):
    await room.sit(cards.table("auction", cash=10))
    await room.say("Ann", "/auction 13a 8")
    assert likely(room.last) == ["Pass"]
    assert "too little left for this plant's fuel" in text(await room.press("Bob", room.last, "Bid 9", private=True))


@pytest.mark.parametrize("options", [{}, {"hidden-cash": True}])
async def test_no_warning_in_a_group_gives_away_a_sealed_bid(room, options):
    await room.sit(cards.table("auction", cash=10, options=options))
    await room.say("Ann", "/auction 13a 8")
    assert (await room.press("Cy", room.last, "Bid 9")).kind is ReplyKind.RECEIPT


async def test_a_hint_leaves_the_buttons_of_another_players_prompt_alone(room):
    await room.sit(bid_to_answer())
    await room.say("Ann", "/bid 24")
    bobs_prompt, cys_prompt = (post for post in room.visible if post.buttons)
    hint = await room.press("Cy", await room.press("Cy", bobs_prompt, "More…"), "Hint")
    assert "The robot would play" in text(hint)
    assert not hint.buttons
    assert (await room.press("Cy", await room.press("Cy", cys_prompt, "More…"), "Hint")).buttons


async def test_first_networks_in_different_regions_are_told_apart(room):
    await room.sit(position("build", owns(20, coal=3), cash=150))
    assert len({label.partition(" and 4 more")[0] for label in likely(room.last)}) == 3
    assert all(" and 4 more (" in label for label in likely(room.last))


async def test_only_the_last_stocker_is_told_of_further_picks(room):
    await room.sit(hall("stock"))
    assert "may add" not in text(room.last)


async def test_a_misspelt_city_gets_a_button(room):
    await room.sit(position("build", owns(20, cities=["Essen"])))
    await room.press("Ann", await room.say("Ann", "/build Duisbrug"), "/build Duisburg (10)")
    assert await room.moves() == ["build Duisburg"]


async def test_a_hint_in_a_pop_up_can_be_played(room):
    await room.sit(position("build", owns(20, cities=["Essen"])))
    more = await room.press("Ann", room.last, "More…", private=False)
    hint = await room.press("Ann", more, "Hint", private=False)
    await room.press("Ann", hint, "Play that", private=False)
    assert f"/{(await room.moves())[0]}" in text(hint)


async def test_the_settings_in_force_are_ticked(room):
    settings = await room.say("Ann", "/settings")
    assert "✓ Warn me" in labels(settings)
    assert "✓ Don't warn me" in labels(await room.press("Ann", settings, "Don't warn me"))


async def test_a_bidder_may_answer_on_another_prompt_for_the_same_bid(room):
    await room.sit(bid_to_answer())
    await room.say("Ann", "/bid 24")
    bobs_prompt, _ = (post for post in room.visible if post.buttons)
    assert "for someone else" in text(await room.press("Cy", bobs_prompt, "Other…"))
    await room.press("Cy", bobs_prompt, "Pass")
    assert await room.asked() == ["Bob"]


async def test_a_shared_prompt_loses_the_name_and_the_button_of_whoever_has_answered(room):
    await room.sit(hall("run"))
    await room.press("Cy", room.last, "Cy: Profit")
    assert room.mentioned == ["Ann", "Bob"]
    assert not any(label.startswith("Cy") for label in labels(room.last))


async def test_a_limit_above_ones_cash_is_named_for_what_it_is(room):
    await room.sit(bid_to_answer(cash=30))
    receipt = await room.say("Bob", "/bid max 300", private=True)
    assert "up to 30 for plant 20. That is all that you can bid." in text(receipt)


async def test_an_order_that_is_played_at_once_says_so(room):
    await room.sit(position("fuel", owns(20)))
    assert text(await room.say("Ann", "/plan buy 3 coal", private=True)).startswith("It was your turn")


async def test_builders_are_told_once_someone_has_enough_cities_to_end_the_game(room):
    await room.sit(position("build", owns(20, cities=3), owns(21, cities=17), step=2))
    assert "This is the last round." in text(room.last)


async def test_a_fuel_button_counts_the_plants_that_have_their_fuel_already(room):
    await room.sit(position("fuel", owns(5, 12, 23, coal=2, cities=4)))
    assert "1 uranium (14): enough for 5 cities" in labels(room.last)


async def test_a_full_hall_is_offered_a_demolition_where_that_beats_extending(room):
    await room.sit(hall("shop", works("s6 s6 s6 m7 m7"), market="m13"))
    [label] = likely(room.last)
    assert "replacing yours" in label
    await room.press("Ann", room.last, label)
    assert await room.moves() == ["demolish old machine, buy machine 13"]


async def test_a_receipt_names_no_extension_that_is_not_paid_for(room):
    await room.sit(hall("shop"))
    assert "extend" not in text(await room.say("Ann", "/buy machine 13, extend"))


@pytest.mark.parametrize(("game", "language"), list(product(PRESENTERS, LANGUAGES)))
def test_every_lesson_fits_a_pop_up(game, language):
    presenter = PRESENTERS[game]
    view = presenter.game.view(presenter.game.start(2, {}, 0), None)
    for name in presenter.lessons.by_name:
        assert length(str(presenter.lessons.text(translator(language), view, name))) <= POP_UP, name


@pytest.mark.parametrize("phase", ["auction", "fuel"])
@pytest.mark.parametrize(("rivals_cash", "is_told"), [(74, True), (9, False)])
async def test_buyers_are_told_when_a_rival_can_afford_the_last_city(room, phase, rivals_cash, is_told):
    await room.sit(position(phase, owns(10), owns(15, cities=6), first_game=True, cash=(50, rivals_cash, 50)))
    assert ("This may be the last round." in text(room.last)) == is_told


async def test_the_word_on_the_last_round_does_not_depend_on_hidden_cash(room):
    await room.sit(position("fuel", owns(10), owns(15, cities=6), first_game=True, hidden_cash=True, cash=(50, 0, 50)))
    assert "This may be the last round." in text(room.last)


async def test_a_plant_that_would_replace_a_stronger_one_comes_last_and_is_asked_back(room):
    await room.sit(position("auction", owns(7, 10, 15), market=(5, 11, 14, 22, 28, 32, 34, 39)))
    assert labels(room.last)[3] == "⚠ Auction 5 (2 coal or oil → 1 city): weaker than yours"
    question = await room.press("Ann", room.last, "⚠ Auction 5")
    assert await room.moves() == []
    assert labels(question) == ["Bid 5 anyway", "Back"]
    await room.press("Ann", question, "Bid 5 anyway")
    assert await room.moves() == ["auction 5 5"]


async def test_the_warning_of_a_losing_end_says_that_the_rival_has_yet_to_build(room):
    await room.sit(position("build", owns(20, cities=16, coal=3), owns(25, 13, cities=5, coal=2), step=2))
    warning = await room.say("Ann", f"/build {next(iter(sites(await room.state(), 0)))}")
    assert "Bob also powers 5 cities, with more cash. Bob has yet to build" in text(warning)


@pytest.mark.parametrize(("owned", "bundles"), [(5, 0), (4, 1)])
async def test_the_last_round_offers_no_city_that_cannot_be_powered(room, owned, bundles):
    await room.sit(position("build", owns(20, cities=owned, coal=3), owns(21, cities=17), step=2))
    assert labels(room.last)[bundles : bundles + 2] == ["Choose…", "Build nothing"]


async def test_a_first_games_rules_for_building_have_no_step_2(room):
    await room.sit(position("build", first_game=True))
    assert "Step 2" not in text(await room.say("Ann", "/rules building"))


def test_a_first_bid_is_taught_how_to_read_a_plant():
    assert "auction" in PRESENTERS["powergrid"].lessons.for_decision(bid_to_answer())


async def test_a_lobby_offers_the_short_game_and_then_an_easy_robot(room):
    await room.say("Ann", "/new")
    await room.press("Ann", room.last, "Short first game")
    assert "✓ Short first game" in labels(room.last)
    assert "Add an easy robot" in labels(room.last)


async def test_an_opening_with_a_limit_is_not_asked_back_and_keeps_its_limit(room):
    await room.sit(position("auction", owns(31, 32, 33)))
    await room.say("Ann", "/auction 22 22 max 30")
    await room.say("Bob", "/bid 23")
    await room.say("Cy", "/pass")
    assert await room.moves() == ["auction 22 22", "bid 23", "pass", "bid 24"]
