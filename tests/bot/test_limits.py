"""Auctions that everyone answers at once."""

import re
from itertools import permutations

import pytest

from bot.actions import PressKey, encode
from bot.chat import ReplyKind
from tests.support.positions import owns, position
from tests.support.room import labels, text

FOUR = position("auction", *[owns(3 + n) for n in range(4)])


async def press_key(room, name, key, **fields):
    """Press a key of the keypad, which only prompts posted by an earlier version have."""
    table = await room.table()
    [ask] = table.asks
    return await room.say(name, press=encode(table.id, ask.id, PressKey(key)), **fields)


@pytest.mark.parametrize(
    "order", list(permutations([("Bob", "/bid max 26"), ("Cy", "/bid up to 31"), ("Dee", "/pass")]))
)
async def test_the_price_never_depends_on_who_answers_first(room, order):
    await room.sit(FOUR)
    await room.say("Ann", "/auction 22 max 27")
    assert room.mentioned == ["Bob", "Cy", "Dee"]
    for name, typed in order:
        await room.say(name, typed)
    bids = ["auction 22 22", "bid 23", "bid 24", "pass", "bid 25", "bid 26", "bid 27", "pass", "pass"]
    assert await room.moves() == bids
    assert "Cy takes plant 22 (no fuel → 2 cities) for 27" in room.story


async def test_a_plain_bid_waits_for_its_turn_and_is_asked_again_if_it_is_overtaken(room):
    await room.sit(FOUR)
    await room.say("Ann", "/auction 20 max 21")
    seen = len(room.posts)
    assert text(await room.say("Cy", "/bid 30")).startswith("Noted for your turn: you bid 30 for plant 20.")
    await room.say("Dee", "/bid 25")
    assert len(room.posts) == seen
    assert await room.moves() == ["auction 20 20"]
    await room.say("Bob", "/pass")
    assert await room.moves() == ["auction 20 20", "pass", "bid 30"]
    assert room.mentioned == ["Dee"]


async def test_one_answer_leaves_the_others_buttons_and_the_last_removes_them(room):
    await room.sit(FOUR)
    await room.say("Ann", "/auction 20")
    prompt = room.last
    await room.press("Dee", prompt, "Pass")
    assert "already answered" in text(await room.press("Dee", prompt, "Bid 21"))
    await room.press("Bob", prompt, "Bid 21")
    assert room.mentioned == ["Ann"]
    assert room.removed == [1]  # the prompt to open
    outbid = await room.press("Cy", prompt, "Bid 21")
    assert "the lowest bid is 22" in text(outbid)
    await room.press("Cy", outbid, "Bid 22")
    assert room.removed == [1, 2]
    assert await room.moves() == ["auction 20 20", "bid 21", "bid 22", "pass"]


async def test_a_group_shares_an_old_keypad_and_each_draft_is_its_owners_secret(room):
    await room.sit(FOUR)
    await room.say("Ann", "/auction 20")
    prompt = room.last
    for name, key in [("Cy", "5"), ("Bob", "1"), ("Cy", "5"), ("Ann", "5"), ("Cy", "-1")]:
        note = await press_key(room, name, key)
    assert note.kind is ReplyKind.NOTE
    assert note.secret
    assert note.buttons == ()
    assert text(note).startswith("29 for plant 20")
    room.restart()
    for name in ("Cy", "Ann", "Bob"):
        await press_key(room, name, "ok")
    await room.press("Dee", prompt, "Pass")
    assert (await room.state()).cash == (100, 100, 74, 100)


async def test_an_old_keypad_in_private_is_secret_too(room):
    await room.sit(FOUR)
    await room.say("Ann", "/auction 20")
    keypad = await press_key(room, "Cy", "5", private=True)
    assert text(keypad).startswith("25 for plant 20")
    assert keypad.secret


async def test_a_limit_is_in_no_public_reply_post_or_stored_notice(room):
    await room.sit(position("auction", cash=200))
    public = [await room.say("Bob", "/plan limit 20 187"), await room.say("Bob", "/plan")]
    await room.host.handle(room.request("Ann", "/auction 20 max 173"))
    [notice] = await room.store.outbox(room.channel, 9)
    assert not re.search(r"\b(187|173)\b", notice)
    public += [
        await room.say(name, typed) for name in ("Ann", "Bob", "Cy") for typed in ("/status", "/help", "/me", "/market")
    ]
    assert not any(secret in text(it) + "".join(labels(it)) for it in public + room.posts for secret in ("187", "173"))
    assert "Bid up to 187 for plant 20" in text(await room.say("Bob", "/plan", private=True))


async def test_passing_for_the_round_holds_while_rivals_bid_on_and_pings_nobody(room):
    await room.sit(FOUR)
    await room.say("Ann", "/auction 20")
    await room.press("Dee", room.last, "No plant this round")
    seen = len(room.posts)
    for name, typed in [
        ("Bob", "/bid 21"),
        ("Cy", "/pass"),
        ("Ann", "/pass"),
        ("Ann", "/auction 21"),
        ("Cy", "/pass"),
        ("Cy", "/pass"),
    ]:
        await room.say(name, typed)
    assert (await room.state()).phase == "fuel"
    assert "Dee" not in [it.text for post in room.posts[seen:-1] for it in post.mentions]


async def test_the_winner_is_offered_a_plan_and_told_what_was_played_in_private(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/settings dm on", private=True)
    assert "Name a secret limit" in text(await room.say("Ann", "/auction 20", private=True))
    await room.say("Ann", "/bid max 30")
    await room.say("Bob", "/bid 25")
    await room.say("Cy", "/pass")
    await room.say("Bob", "/pass")
    assert room.mentioned == ["Bob"]
    assert not any("Plan your fuel" in text(post) for post in room.posts)
    channel, invitation = room.direct[-1]
    assert channel == "room:@ann"
    assert "Ann takes plant 20 (3 coal → 5 cities) for 26. Bob stopped at 25." in text(invitation)
    assert text(invitation).endswith("Plan your fuel now?")
    assert labels(invitation) == ["Plan it"]


async def test_undo_is_refused_once_a_limit_has_answered_and_withdraws_ones_own_waiting_answer(room):
    await room.sit(FOUR)
    await room.say("Bob", "/plan limit 20 30")
    await room.say("Ann", "/auction 20")
    assert "that was Bob's" in text(await room.say("Ann", "/undo"))
    await room.say("Dee", "/bid 77")
    await room.say("Dee", "/undo")
    assert "Dee takes back their answer." in room.told
    assert "Dee" in room.mentioned
    assert not any("77" in text(post) for post in room.posts)
    assert sorted(await room.asked()) == ["Ann", "Cy", "Dee"]


async def test_a_prompt_is_deleted_even_when_its_last_answer_brings_no_post(room):
    await room.sit(FOUR)
    await room.say("Ann", "/auction 20")
    await room.say("Bob", "/bid 21")
    assert room.mentioned == ["Ann"]
    assert text(await room.press("Ann", room.last, "Pass")).startswith("Noted for your turn: you pass on plant 20.")
    assert len(room.posts) == 4
    assert room.removed == [1, 3]  # both of Ann's prompts
