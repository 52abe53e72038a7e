"""A proposal does only what it said, or lapses."""

import pytest

from bot.documents.upgrades import upgrade
from tests.support.positions import BOB, GAME, position
from tests.support.room import text


async def propose_a_rewind(room):
    """The first player opens an auction, and proposes to take that back. Returns the names in the order of bidding."""
    state = GAME.start(3, {}, 1)
    await room.sit(state)
    names = [(await room.table()).names[(state.turn + step) % 3] for step in range(3)]
    await room.say(names[0], "/auction 3")
    await room.say(names[0], "/table rewind")
    return names


async def test_a_rewind_lapses_when_play_goes_on(room):
    _, second, third = await propose_a_rewind(room)
    await room.say(second, "/bid 5")
    assert "no longer proposed" in text(await room.say(third, "/table agree", admin=True))


async def test_a_rewind_lapses_when_its_move_is_undone(room):
    first, second, _ = await propose_a_rewind(room)
    await room.say(first, "/undo")
    await room.say(first, "/auction 4")
    assert "no longer proposed" in text(await room.say(second, "/table agree", admin=True))


@pytest.mark.parametrize(("asked_since", "is_kept"), [(900, True), (2000, False)])
def test_a_rewind_from_format_1_is_dropped_if_play_had_gone_on(asked_since, is_kept):
    proposal = {"action": "rewind", "until": 1000 + 3 * 24 * 3600}
    table = {"stage": "playing", "proposal": proposal, "asks": [{"since": asked_since}]}
    upgrade("table", table, 1)
    assert (table["proposal"] is not None) == is_kept


async def test_a_request_for_a_seat_lapses_once_its_author_has_another(room):
    await room.say("Ann", "/new")
    await room.say("Bob", "/join")
    await room.say("Zed", "/table replace Bob")
    await room.say("Zed", "/join")
    assert "no longer proposed" in text(await room.say("Bob", "/table agree"))


@pytest.mark.parametrize(("proposed", "leaver"), [("/table end", "Ann"), ("/table replace Bob", "Bob")])
async def test_a_proposal_lapses_when_its_authors_seat_or_its_own_changes_hands(room, proposed, leaver):
    await room.sit(position("auction", waiting=(2,)))
    await room.say("Ann", proposed)
    await room.say(leaver, "/away")
    await room.say(leaver, "/join")
    assert "no longer proposed" in text(await room.say("Cy", "/table agree"))


async def test_a_proposal_can_be_carried_once_the_last_doubter_has_left(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table pause")
    await room.say("Bob", "/table agree")
    await room.say("Cy", "/away")
    await room.say("Ann", "/table agree")
    assert (await room.table()).stage == "paused"


@pytest.mark.parametrize("vote", ["agree", "no"])
async def test_a_vote_written_before_the_proposal_is_refused(room, vote):
    await room.sit(position("auction"))
    await room.say("Ann", "/table end")
    room.clock.now -= 5
    assert "since you wrote that" in text(await room.say("Bob", f"/table {vote}"))


async def test_a_newcomer_sits_down_with_the_settings_that_they_have_by_then(room):
    await room.sit(position("auction"))
    await room.say("Zed", "/table replace Bob")
    await room.say("Zed", "/settings dm on")
    await room.say("Bob", "/table agree")
    assert (await room.table()).players[BOB].preferences.direct


async def test_a_proposal_to_replace_someone_lapses_when_they_play(room):
    await room.sit(position("auction"))
    await room.say("Bob", "/table replace Ann")
    await room.say("Ann", "/auction 20")
    assert "no longer proposed" in text(await room.say("Cy", "/table agree"))


@pytest.mark.parametrize("typed", ["Maximilian Alexander von Hohenzollern", "maximilian"])
async def test_the_table_says_that_it_was_the_others_who_seated_a_robot(room, typed):
    await room.sit(position("auction"), names=("Maximilian Alexander vo…", "Bob", "Cy"))
    await room.say("Bob", f"/table replace {typed}")
    await room.say("Cy", "/table agree")
    assert any("A robot takes the seat of Maximilian" in text(post) for post in room.posts)
