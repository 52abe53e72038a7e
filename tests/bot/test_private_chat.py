"""Which table a private line is for, lines without a slash, and commands that arrive late."""

import pytest

from bot.chat import RepliedTo, ReplyKind
from bot.languages import LANGUAGES, translator
from bot.platforms import Throttled
from tests.support.positions import bid_to_answer, owns, position
from tests.support.room import labels, text

PRIVATE = {"channel": "room:ann", "direct": True, "private": True}


async def sit_at(room, *states):
    """A table for each state, in the chats `room:0`, `room:1` and so on."""
    for number, state in enumerate(states):
        room.channel = f"room:{number}"
        await room.sit(state)


async def moves_at_each(room, tables=2):
    found = []
    for number in range(tables):
        room.channel = f"room:{number}"
        found.append(await room.moves())
    return found


def payloads(post):
    return [button.payload for row in post.buttons for button in row]


def replying_to(room, post):
    return RepliedTo(room.posts.index(post), payloads(post))


@pytest.mark.parametrize("typed", ["/buy 2 oil", "/ buy 2 oil", "/ 2 oil"])
async def test_a_private_move_goes_to_the_only_table_that_it_fits(room, typed):
    await sit_at(room, position("auction"), position("fuel"))
    await room.say("Ann", typed, **PRIVATE)
    assert await moves_at_each(room) == [[], ["buy 2 oil"]]


async def test_a_private_move_that_fits_two_tables_waits_until_one_is_chosen(room):
    await sit_at(room, position("auction"), position("auction"))
    question = await room.say("Ann", "/auction 20", **PRIVATE)
    assert labels(question) == ["1. room:0", "2. room:1"]
    assert await moves_at_each(room) == [[], []]
    await room.press("Ann", question, "2.", **PRIVATE)
    await room.press("Ann", question, "1.", **PRIVATE)
    assert await moves_at_each(room) == [[], ["auction 20 20"]]


async def test_the_buttons_of_an_earlier_question_do_not_run_a_later_command(room):
    await sit_at(room, position("auction"), position("auction"))
    earlier = await room.say("Ann", "/status", **PRIVATE)
    room.clock.now += 1
    await room.say("Ann", "/pass", **PRIVATE)
    assert (await room.press("Ann", earlier, "1.", **PRIVATE)).kind is ReplyKind.STALE
    assert await moves_at_each(room) == [[], []]


async def test_a_look_up_asks_which_table_whatever_was_opened_last(room):
    await sit_at(room, position("auction"), position("fuel"))
    await room.say("Ann", f"/start plan-{(await room.table()).id}", **PRIVATE)
    question = await room.say("Ann", "/status", **PRIVATE)
    assert "Which table" in text(question)
    assert "buy fuel" in text(await room.press("Ann", question, "2.", **PRIVATE))


async def test_the_private_chats_own_game_has_no_better_claim_to_a_move(room):
    await sit_at(room, position("auction"))
    room.channel = PRIVATE["channel"]
    await room.sit(position("auction"), robots=("Bob", "Cy"))
    assert "Which table" in text(await room.say("Ann", "/pass", **PRIVATE))
    assert "Which table" not in text(await room.say("Ann", "/status", **PRIVATE))


async def test_a_reply_goes_to_its_notices_table(room):
    await sit_at(room, position("auction"), position("auction"))
    first_prompt = next(post for post in room.posts if post.buttons)
    await room.say("Ann", "/ 21", reply_to=replying_to(room, first_prompt), **PRIVATE)
    assert await moves_at_each(room) == [["auction 21 21"], []]


@pytest.mark.parametrize(
    ("state", "line", "move"),
    [
        (bid_to_answer(), "30", "bid 30"),
        (bid_to_answer(), "Bid 30", "bid 30"),
        (bid_to_answer(), "пас", "pass"),
        (position("auction"), "20 for 22", "auction 20 22"),
        (position("build"), "Essen", "build Essen"),
    ],
)
async def test_a_line_without_a_slash_is_read_as_a_move(room, state, line, move):
    await room.sit(state)
    await room.say("Ann", "/settings warnings off")
    await room.say("Ann", f"/ {line}", reply_to=replying_to(room, room.last))
    assert (await room.moves())[:1] == [move]


@pytest.mark.parametrize("line", ["thanks", "👍", "no", "nice map", ""])
async def test_talk_in_reply_to_a_prompt_is_never_a_move(room, line):
    await room.sit(position("power", owns(4, cities=1, coal=2)))
    assert (await room.say("Ann", f"/ {line}", reply_to=replying_to(room, room.last))).kind is ReplyKind.REFUSAL
    assert (await room.say("Zed", f"/ {line}", reply_to=replying_to(room, room.last))).kind is ReplyKind.UNKNOWN
    assert await room.moves() == []


async def test_a_commands_name_alone_runs_it_in_private(room):
    assert "/new opens a table" in text(await room.say("Ann", "/ help", **PRIVATE))


async def next_auction(room):
    """Bob is asked about plant 20, and ten seconds later about plant 21. Returns a reply to the first prompt."""
    await room.sit(position("auction"))
    await room.say("Ann", "/auction 20")
    to_first = replying_to(room, room.last)
    room.clock.now += 10
    for name, typed in [("Bob", "/pass"), ("Cy", "/bid 21"), ("Ann", "/pass"), ("Ann", "/auction 21")]:
        await room.say(name, typed)
    return to_first


@pytest.mark.parametrize("typed", ["/bid +1", "/pass", "/bid max 40", "/ 30"])
async def test_a_move_counts_only_for_a_question_that_was_open_when_it_was_written(room, typed):
    await next_auction(room)
    assert "moved on since you wrote that" in text(await room.say("Bob", typed, age=5))
    assert await room.asked() == ["Bob"]


async def test_a_late_move_counts_while_its_question_is_still_open(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/auction 20")
    room.clock.now += 10
    await room.say("Bob", "/bid 21")
    await room.say("Cy", "/bid 25", age=5)
    assert (await room.moves())[-1] == "bid 25"


async def test_a_reply_to_an_earlier_prompt_answers_no_later_one(room):
    to_first = await next_auction(room)
    assert "earlier question" in text(await room.say("Bob", "/ 30", reply_to=to_first))
    assert await room.asked() == ["Bob"]


async def test_a_reply_answers_no_question_whose_prompt_has_not_come_yet(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/auction 20")
    first = replying_to(room, room.last)
    room.faults = [Throttled(30)]
    for name, typed in [("Bob", "/pass"), ("Cy", "/pass"), ("Bob", "/auction 21")]:
        await room.say(name, typed)
    assert "earlier question" in text(await room.say("Cy", "/ +1", reply_to=first))
    assert await room.asked() == ["Cy"]


async def test_a_private_reply_answers_only_the_question_of_its_notice(room):
    await room.sit(position("auction"))
    for name, typed in [("Cy", "/settings dm on"), ("Ann", "/auction 20"), ("Bob", "/pass"), ("Cy", "/pass")]:
        await room.say(name, typed)
    await room.say("Bob", "/auction 21")
    earlier, current = [RepliedTo(0, payloads(notice)) for _, notice in room.direct]
    in_private = PRIVATE | {"channel": "room:cy"}
    assert "earlier question" in text(await room.say("Cy", "/ 30", reply_to=earlier, **in_private))
    assert "Waiting for Cy" in text(await room.say("Cy", press=earlier.payloads[0], **in_private))
    assert "Done: you bid 30 for plant 21." in text(await room.say("Cy", "/ 30", reply_to=current, **in_private))


async def test_a_private_reply_to_a_message_of_no_one_table_asks_which(room):
    await sit_at(room, position("auction"), position("fuel"))
    question = await room.say("Ann", "/ auction 20", reply_to=RepliedTo(0), **PRIVATE)
    assert "Which table" in text(question)
    its_buttons = RepliedTo(0, [button.payload for [button] in question.buttons])
    assert "Which table" in text(await room.say("Ann", "/ auction 20", reply_to=its_buttons, **PRIVATE))


@pytest.mark.parametrize(("typed", "is_made"), [("/bid +1", False), ("/bid min", False), ("/bid 75", True)])
async def test_a_late_bid_is_not_added_to_one_that_its_writer_never_saw(room, typed, is_made):
    await room.sit(position("auction"))
    await room.say("Ann", "/auction 20")
    room.clock.now += 10
    await room.say("Bob", "/bid 70")
    await room.say("Cy", typed, age=5)
    assert len(await room.moves()) == 2 + is_made


@pytest.mark.parametrize(("typed", "is_taken"), [("max 40", False), ("bid max 40", False), ("limit 21 40", True)])
async def test_a_late_limit_that_names_no_plant_is_not_for_the_next_one(room, typed, is_taken):
    await room.sit(position("auction"))
    for name, move in [("Ann", "/auction 20"), ("Bob", "/pass"), ("Cy", "/pass")]:
        await room.say(name, move)
    room.clock.now += 10
    await room.say("Bob", "/auction 21")
    await room.say("Cy", f"/plan {typed}", age=5)
    assert ((await room.moves())[-1] == "bid 22") == is_taken


async def test_a_private_order_needs_no_slash(room):
    await room.sit(position("auction"))
    assert "Noted" in text(await room.say("Ann", "/ plan buy nothing", **PRIVATE))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_word_on_the_pass_button_passes(room, language):
    await room.sit(bid_to_answer())
    await room.say("Ann", f"/settings language {language}")
    await room.say("Ann", f"/ {translator(language)('Pass')}")
    assert await room.moves() == ["pass"]


async def test_orders_that_were_written_in_the_last_round_are_refused(room):
    await room.sit(position("power", owns(4, cities=1, coal=2)))
    room.clock.now += 10
    await room.say("Ann", "/power")
    assert "moved on" in text(await room.say("Bob", "/plan buy nothing", age=5))
    assert (await room.table()).plans == {}
