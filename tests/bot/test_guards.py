"""Limits, secrets, made-up buttons, and records from players."""

import asyncio
import json
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat import ReplyKind, Upload
from bot.store import Commit
from engine import RecordError, read_records, replay, write_record
from tests.support.positions import GAME, NAMES, owns, position, robot_game
from tests.support.room import labels, text, user_id

RECORD, STATES = robot_game(3)


def upload(source):
    data = source.encode() if isinstance(source, str) else source
    return Upload(len(data), partial(asyncio.sleep, 0, data))


def cut(moves, /, **keys):
    return json.dumps(
        json.loads(write_record(RECORD.model_copy(update={"moves": RECORD.moves[:moves], "result": None}))) | keys
    )


async def imported(room, moves, **keys):
    await room.say("Ann", "/settings text-only on")
    names = dict(zip("ABC", NAMES, strict=False))
    source = cut(moves, **keys)
    for old, new in names.items():
        source = source.replace(f'"{old}"', f'"{new}"')
    return await room.say("Ann", "/table import", upload=upload(source))


async def test_an_imported_game_goes_on_with_those_who_take_its_seats(room):
    await imported(room, 40)
    await room.press("Zed", await room.press("Zed", room.last, "Join"), "Cy")
    assert await room.moves() == [move.do for move in RECORD.moves[:40]]
    await room.say("Zed", "/begin")
    table = await room.table()
    assert [(it.name, it.is_person) for it in table.players] == [("Ann", True), ("Bob", False), ("Zed", True)]
    assert room.mentioned
    assert set(room.mentioned) <= {"Ann", "Zed"}
    assert table.was_imported
    assert table.asks


@pytest.mark.parametrize("moves", [0, 60, next(n for n, state in enumerate(STATES) if state.step3_drawn) + 1])
async def test_an_export_shows_no_unseen_card_and_its_import_deals_them_afresh(room, moves):
    await imported(room, moves)
    state = await room.state()
    _, file = (await room.say("Zed", "/table export")).file
    [record] = read_records(file)
    assert replay(record).ok
    assert len(record.moves) == moves
    assert record.deck.count(None) == (0 if state.step3_drawn else state.deck.index(0))
    assert not set(record.step3_deck or record.deck[len(record.deck) - 1 - record.deck.count(None) :]) & set(state.deck)
    decks = set()
    for number in range(4):
        room.channel = f"room:copy{number}"
        await room.say("Ann", "/table import", upload=upload(file))
        assert (await room.state()).market == state.market
        decks.add((await room.state()).deck)
    assert len(decks) > 1


async def test_a_seat_of_an_imported_game_is_taken_only_once(room):
    await imported(room, 10)
    assert "Which seat is yours?" in text(await room.say("Zed", "/join Ann"))
    assert [player.user for player in (await room.table()).people] == ["room:ann"]


async def test_an_import_cannot_displace_a_running_game(room):
    await room.sit(position("auction"))
    running = await room.table()
    assert "End it first" in text(await imported(room, 10))
    assert await room.table() == running


async def test_a_game_with_hidden_cash_is_exported_only_after_its_end(room):
    await imported(room, 30, options={"hidden-cash": True})
    assert "only after its end" in text(await room.say("Ann", "/table export"))
    await room.say("Ann", "/table end")
    assert (await room.say("Ann", "/table export")).file


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (None, "Attach"),
        (Upload(1_000_001, None), "at most 1 MB"),
        (Upload(1, upload(" " * 1_000_001).read), "too large"),
        (upload(cut(1, moves=[{"by": "A", "do": "pass"}] * 5001)), "the limit is 5000"),
        (upload(cut(0, deck=[13, 40, 40, *RECORD.deck[3:]])), "plant 40 is listed"),
        (upload(cut(0, moves=[{"by": "A", "do": "bid 3"}])), "move 0 is not legal"),
        (upload(write_record(RECORD)), "already over"),
        (upload("[" * 999_999), "nested"),
        (upload(b"\x89PNG\x00\xff"), "not JSON"),
        (upload(" "), "0 records"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
async def test_a_bad_import_is_refused_with_its_cause(room, file, reason):
    assert reason in text(await room.say("Ann", "/table import", upload=file))
    assert [key async for key in room.store.keys("table:")] == []


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["A", "step3", "usa", 13]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["by", "do", "then", "ranking", "map"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=400)
@given(st.sampled_from([*json.loads(cut(0)), "result"]), st.none() | st.integers(0, 5), json_values)
def test_any_record_replays_or_is_refused_with_a_cause(key, index, value):
    fields = json.loads(cut(6))
    if index is not None and isinstance(fields.get(key), list) and index < len(fields[key]):
        fields[key][index] = value
    else:
        fields[key] = value
    try:
        outcome = replay(*read_records(json.dumps(fields)))
    except RecordError as error:
        outcome = error
    assert isinstance(outcome, RecordError) or len(outcome.after) <= 6


PIECES = [
    "?",
    "!",
    "Y",
    "#",
    "=",
    "P2?",
    "P2!",
    "/",
    "@",
    ".",
    "-",
    " ",
    "0",
    "1",
    "21",
    "99999",
    "a",
    "Z",
    "9",
    "ok",
    "pick",
    "map",
]
PIECES += [
    "usa",
    "auction ",
    "fuel ",
    "build ",
    "power ",
    "plan ",
    "table ",
    "settings ",
    "log ",
    "join ",
    "1.0.0.0",
    "0.a",
    "max",
]


@pytest.mark.parametrize("decision", ["lobby", "auction", "bid", "discard", "buy", "build", "power"])
async def test_made_up_buttons_are_answered_and_never_move_for_another_seat(room, decision):
    """A fault of ours would be logged, which fails any test."""
    random = Random(decision)
    state = next((it for it in STATES if it.decision == decision and it.round >= 2 and not GAME.forced_move(it)), None)
    moves_made = 0
    for number in range(250):
        if number % 50 == 0:
            room.channel = f"room:{number}"
            await (room.sit(state) if state else room.say("Ann", "/new"))
        table, name = await room.table(), random.choice([*NAMES[:3], "Zed"])
        action = random.choice(PIECES[:8]) + "".join(random.choices(PIECES, k=random.randrange(4)))
        if action.startswith(("/log", "/table")):  # these replay a log, which a made-up position lacks
            continue
        if state and number % 4 == 3:  # pieces alone hardly ever spell a legal move
            now = await room.state()
            action = "Y" + GAME.write_move(now, GAME.least_move(now))
        ask = random.choice([0, *(it.id for it in table.asks)])
        reply = await room.host.handle(room.request(name, press=f"1:{table.id}:{ask}:{action}", private=number % 2))
        assert reply.lines or reply.pictures
        made = (await room.snapshot())[1][table.log_length :]
        if made:
            assert made[0].seat == table.seat_of(user_id(name))
            moves_made += 1
    assert moves_made or decision == "lobby"


async def test_a_made_up_button_cannot_reach_another_chats_table(room):
    await room.sit(position("auction"))
    table = await room.table()
    for name, where in [("Ann", {}), ("Zed", {"direct": True, "private": True})]:
        for action in (f"{table.asks[0].id}:!auction 20", "0:/status", "0:/table export", "0:P2?"):
            assert (
                await room.say(name, press=f"1:{table.id}:{action}", channel="room:2", **where)
            ).kind is ReplyKind.STALE
    assert await room.table() == table


async def test_no_command_shows_the_deck_a_plan_or_a_rivals_hidden_cash(room):
    seen = []
    for deck, limit, cash in [((40, 42, 44, 0), 31, 137), ((44, 40, 42, 0), 57, 161)]:
        room.channel = f"room:{limit}"
        await room.sit(
            position("auction", owns(3, cities=["Kiel"]), deck=deck, hidden_cash=True, cash=(100, cash, 100), round=1)
        )
        assert f"Bid up to {limit}" in text(await room.say("Bob", f"/plan limit 21 {limit}", private=True))
        commands = [
            "status",
            "map",
            "market",
            "me",
            "cost",
            "hint",
            "help",
            "rules",
            "plan",
            "plan why",
            "table",
            "table export",
        ]
        replies = [await room.say(name, f"/{it}", private=True) for name in ("Ann", "Zed") for it in commands]
        seen.append([(text(it), labels(it), it.file) for it in replies])
    assert seen[0] == seen[1]


@pytest.mark.faulty
@pytest.mark.parametrize(
    "damage", [lambda body: body[:99], lambda body: body.replace('"market"', '"m"')], ids=["document", "state"]
)
async def test_a_damaged_table_stops_nothing_else_and_does_not_block_its_chat(room, damage, caplog):
    await room.sit(position("auction", hidden_cash=True, cash=137))
    stored = await room.store.read(f"table:{(await room.table()).id}")
    damaged = damage(stored.body)
    await room.store.commit(Commit([stored._replace(body=damaged)]), 0)
    assert "saved game is damaged" in text(await room.say("Ann", "/auction 20"))
    await room.wait(13)
    assert (await room.say("Ann", "/games", private=True, channel="room:2")).kind is ReplyKind.ANSWER
    await room.say("Ann", "/new")
    assert "opens a table" in text(room.last)
    assert (await room.store.read(stored.key)).body is not None
    assert "cannot be opened" in caplog.text
    assert "137" not in caplog.text


async def traces_of_ann(room):
    everything = " ".join([f"{key} {(await room.store.read(key)).body}" async for key in room.store.keys("")])
    return [trace for trace in ('"Ann', " Ann", ":ann", ":@ann") if trace in everything]


async def test_erasing_a_person_leaves_nothing_of_them_in_the_store(room):
    await imported(room, 10)
    await room.say("Ann", "/table end")
    for typed in ("/games", "/settings quiet 22-8", "/settings dm on", "/new"):
        await room.say("Ann", typed, private=True)
    await room.say("Bob", "/join")
    await room.say("Ann", "/begin")
    await room.say("Ann", "/plan buy 1 coal")
    question = await room.say("Ann", "/settings erase")
    await room.press("Bob", question, "Erase")
    assert len((await room.table()).people) == 2
    assert await traces_of_ann(room)
    await room.press("Ann", question, "Erase")
    assert await traces_of_ann(room) == []
    assert "Former player" in (await room.table()).names
    assert await room.asked() == ["Bob"]


async def test_erasing_a_person_frees_their_seat_in_a_lobby(room):
    await room.say("Bob", "/new")
    await room.say("Ann", "/join")
    await room.say("Ann", "/settings erase confirm")
    assert (await room.table()).names == ("Bob",)
    assert await traces_of_ann(room) == []


async def test_erasing_a_person_withdraws_their_proposal(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table end")
    await room.say("Ann", "/settings erase confirm")
    assert await traces_of_ann(room) == []


async def test_a_request_to_erase_must_be_confirmed_within_ten_minutes(room):
    await room.say("Ann", "/settings erase")
    room.clock.now += 10 * 60
    assert "To confirm" in text(await room.say("Ann", "/settings erase"))
    room.clock.now += 9 * 60
    assert "Your data is erased" in text(await room.say("Ann", "/settings erase"))
