"""Undo and rewind take back people's decisions, and show no secret for free."""

from dataclasses import replace

import pytest

from bot.chat import ReplyKind
from bot.documents.change import Change
from bot.documents.table import Table
from bot.tables import refusals, turns
from bot.tables.play import Play
from engine.registry import GAMES
from tests.support.cards import table
from tests.support.factories import hall
from tests.support.positions import ANN, BOB, CY, bid_to_answer, owns, position
from tests.support.room import labels, text

HIDDEN = {"hidden-cash": True}


async def open_an_auction(room, game):
    """A new game whose first player has opened an auction. Returns the names in the order of bidding."""
    state = GAMES[game].start(3, {}, 1)
    await room.sit(state)
    names = (await room.table()).names
    lot = state.offer[0]
    await room.say(names[state.turn], f"/auction {state.label(lot)}")
    return [names[(state.turn + step) % 3] for step in range(3)]


async def test_undo_takes_back_a_scrap_with_the_standing_pass_that_followed(room):
    state = position("auction", owns(5, 13, 18, 29), scrapping=ANN, waiting=(BOB, CY))
    await room.sit(state)
    await room.say("Bob", "/plan pass")
    await room.say("Ann", "/scrap 13")
    assert await room.moves() == ["discard 13", "pass"]
    await room.say("Ann", "/undo")
    assert await room.state() == state
    await room.say("Ann", "/scrap 5")
    assert await room.moves() == ["discard 5", "pass"]


async def test_the_owner_of_a_standing_pass_can_still_take_it_back(room):
    await room.sit(position("auction"))
    await room.say("Bob", "/plan pass")
    await room.say("Ann", "/pass")
    await room.say("Bob", "/undo")
    assert await room.asked() == ["Bob"]


async def test_undo_takes_back_a_build_rather_than_the_automatic_powering_after_it(room):
    state = position(
        "build", owns(13, cities=["Kiel"]), owns(5, cities=1, coal=2, oil=2), order=(0, 1, 2), waiting=(0,)
    )
    await room.sit(state, auto_power=True)
    await room.say("Ann", "/build hamburg")
    assert len(await room.moves()) == 2
    await room.say("Ann", "/undo")
    assert await room.state() == state


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("take_back", ["/undo", "/table rewind"])
async def test_a_bid_goes_back_with_the_early_pass_that_followed_it(room, game, take_back):
    _, second, third = await open_an_auction(room, game)
    await room.say(third, "/pass")
    await room.say(second, "/bid +1")
    assert len(await room.moves()) == 3
    await room.say(second, take_back, admin=True)
    assert len(await room.moves()) == 1


async def test_a_limit_given_in_answer_is_a_decision(room):
    _, second, _ = await open_an_auction(room, "powergrid")
    await room.say(second, "/bid max 20")
    await room.say(second, "/table rewind", admin=True)
    assert len(await room.moves()) == 1


async def test_a_proposal_to_rewind_names_the_move_and_the_loss_of_rating(room):
    first, _, _ = await open_an_auction(room, "powergrid")
    await room.say(first, "/table rewind")
    assert f"That takes back “auction 3 3” by {first}" in text(room.last)
    assert "unrated" in text(room.last)


async def test_an_undo_written_before_a_move_leaves_it(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/auction 20")
    change = Change(room.store, room.clock())
    play = Play(change, await change.find(Table, (await room.table()).id))
    with pytest.raises(refusals.TypedTooEarly):
        await turns.undo(play, ANN, written_at=room.clock() - 5)


@pytest.mark.parametrize("typed", ["/table rewind", "/table rewind round"])
async def test_a_rewind_written_before_a_move_leaves_it(room, typed):
    first, _, _ = await open_an_auction(room, "powergrid")
    room.clock.now -= 5
    assert "moved on since you wrote that" in text(await room.say(first, typed, admin=True))


@pytest.mark.parametrize("bid", [25, 40])
async def test_undo_cannot_sound_out_a_rivals_limit(room, bid):
    await room.sit(bid_to_answer())
    await room.say("Bob", "/bid max 30")
    await room.say("Ann", f"/bid {bid}")
    assert (await room.say("Ann", "/undo")).kind is ReplyKind.REFUSAL


@pytest.mark.parametrize(
    ("state", "typed"),
    [
        (position("auction", hidden_cash=True), "/auction 20 40"),
        (position("auction", hidden_cash=True), "/pass"),
        (position("fuel", owns(10), owns(4), hidden_cash=True), "/pass"),
        (position("build", owns(13, cities=1), hidden_cash=True), "/pass"),
        (table("auction", options=HIDDEN), "/auction 14a 40"),
        (table("auction", options=HIDDEN), "/pass"),
    ],
)
async def test_what_a_move_makes_public_does_not_depend_on_a_rivals_hidden_cash(room, state, typed):
    await room.say("Ann", "/settings warnings off")
    await room.sit(state)  # so that both tables come after the lessons, which each person is offered once
    await room.say("Ann", typed)
    seen = []
    for cash in (0, 90):
        room.channel = f"room:{cash}"
        earlier = len(room.posts)
        await room.sit(replace(state, cash=(50, cash, 50)))
        await room.say("Ann", typed)
        shown = [(text(post), labels(post)) for post in room.posts[earlier:]]
        seen.append((await room.asked(), await room.moves(), shown))
        assert "Play that" in labels(await room.say("Bob", "/hint", private=True))
        assert "Bob" in text(await room.say("Bob", "/status", private=True))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("cash", [0, 90])
async def test_undo_cannot_sound_out_a_robots_hidden_cash(room, cash):
    await room.sit(position("auction", hidden_cash=True, cash=(50, cash, 50)), robots=("Bob",))
    await room.say("Ann", "/auction 20")
    assert not any("cannot bid more" in text(post) for post in room.posts)
    assert "something hidden" in text(await room.say("Ann", "/undo"))


async def test_undo_cannot_sound_out_whether_a_plan_can_be_paid_for(room):
    await room.sit(position("fuel", owns(10), owns(4), hidden_cash=True, cash=(50, 5, 50)))
    await room.say("Bob", "/plan buy 4 coal")
    await room.say("Ann", "/buy 2 coal")
    assert "something hidden" in text(await room.say("Ann", "/undo"))


@pytest.mark.parametrize(
    "state",
    [position("auction", hidden_cash=True), table("auction", options=HIDDEN), hall("auction", options=HIDDEN)],
    ids=["powergrid", "cardgame", "factory"],
)
async def test_cash_stays_out_of_a_public_hint_and_is_shown_once_the_game_is_ended(room, state):
    await room.sit(replace(state, cash=(71, 83, 97)))
    assert labels(await room.say("Ann", "/hint")) == ["Show me in private"]
    assert "83" not in text(await room.say("Ann", "/status"))
    await room.say("Ann", "/table end", admin=True)
    assert "83" in text(await room.say("Ann", "/status"))
