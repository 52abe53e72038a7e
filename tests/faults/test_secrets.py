"""Two tables that differ only in a secret must look the same to everyone who is not to know it."""

from dataclasses import replace
from itertools import islice

import pytest

from bot.store.sqlite import MEMORY, SqliteStore
from engine.frozen import put
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from tests.faults.typing_at_random import LOOK_UPS, payloads
from tests.faults.watched_room import WatchedRoom
from tests.support.positions import NAMES

pytestmark = pytest.mark.long

ROUNDS = 3
PLANS = {
    "powergrid": ("build cheapest 1 keep 3", "build cheapest 2 keep 7"),
    "cardgame": ("buy enough max 3", "buy enough max 7"),
    "factory": ("stock machine", "stock robot"),
}


def decisions(game, is_cash_hidden=False):
    """The first state of each decision in the third round, and the robot's move there."""
    state = game.start(3, {"hidden-cash": is_cash_hidden}, 1)
    first = {}
    while state.round <= ROUNDS:
        move = robot_move(game, state, state.turn, "normal")
        if state.round == ROUNDS and not game.forced_move(state):
            first.setdefault(state.decision, (state, move))
        state, _ = game.apply(state, state.turn, move)
    return list(first.values())


async def observe(state, knower=None, orders=None, move=None):
    """All that is shown to anyone but the seat that knows the secret, as it and a rival look at everything."""
    store = SqliteStore(MEMORY)
    room = WatchedRoom(store)
    await room.sit(state, text_only=False)
    table = await room.table()
    if orders:
        await room.say(NAMES[knower], f"/plan {orders}", private=True)
        assert (await room.table()).plans, "the orders were refused"
    seen = []

    async def note(what, message, shows_text=True):
        pictures = [(it.alt_text, await it.draw()) for it in message.pictures] if shows_text else []
        _, file = getattr(message, "file", None) or ("", None)
        text = (message.text, file) if shows_text else None
        seen.append((what, text, pictures, repr(message.buttons).replace(table.id, "")))

    async def ask(seat, typed="", **fields):
        for is_private in [False] if seat == knower else [False, True]:
            reply = await room.say(NAMES[seat], typed, private=is_private, **fields)
            await note((seat, typed, is_private), reply, shows_text=seat != knower or not reply.secret)
        return reply

    pages = [payload for payload in payloads(room.last) if ":?" in payload]
    for seat in [state.turn] if knower is None else [knower, (knower + 2) % 3]:
        for typed in LOOK_UPS:
            await ask(seat, typed)
    for page in islice(pages, 4):
        await ask(state.turn, press=page)
    if move:
        reply = await room.say(NAMES[state.turn], f"/{move}")
        await note(move, reply, shows_text=not reply.secret)
    for post in room.posts:
        await note("post", post)
    await store.close()
    return seen


def assert_alike(seen, other):
    for one, its_twin in zip(seen, other, strict=True):
        assert one == its_twin


def dealt_otherwise(state):
    """The same position, with another order of what nobody has seen."""
    chance = replace(state.chance, seed=state.chance.seed + 1)
    if not hasattr(state, "deck"):
        seen = len(state.energy_seen)
        other = replace(state, chance=replace(chance, energy=chance.energy[:seen] + chance.energy[seen:][::-1]))
        assert other.chance.energy != chance.energy
        return other
    swap = {state.deck[1]: state.deck[2], state.deck[2]: state.deck[1]}  # a top card's back may be seen

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    if not hasattr(state, "resource_deck"):
        return replace(state, deck=swapped(state.deck), chance=replace(chance, deck=swapped(chance.deck)))
    dealt = chance.resources[state.reshuffles][: -len(state.resource_deck)]
    resources = put(chance.resources, state.reshuffles, dealt + state.resource_deck[::-1])
    chance = replace(chance, plants=swapped(chance.plants), resources=resources)
    return replace(state, deck=swapped(state.deck), resource_deck=state.resource_deck[::-1], chance=chance)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_nothing_that_is_shown_depends_on_the_deck(game):
    for state, move in decisions(game):
        draws = any(map(game.reveals, game.apply(state, state.turn, move)[1]))
        typed = None if draws else game.write_move(state, move)
        assert_alike(await observe(state, move=typed), await observe(dealt_otherwise(state), move=typed))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("is_their_turn", [True, False])
async def test_nothing_that_others_see_depends_on_hidden_cash(game, is_their_turn):
    for state, move in decisions(game, is_cash_hidden=True):
        seat = state.turn if is_their_turn else (state.turn + 1) % 3
        richer = replace(state, cash=put(state.cash, seat, state.cash[seat] + 37))
        typed = game.write_move(state, move)
        assert_alike(await observe(state, seat, move=typed), await observe(richer, seat, move=typed))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_nothing_that_others_see_depends_on_what_a_plan_holds(game):
    for state, move in decisions(game)[:2]:
        seat = (state.turn + 1) % 3
        typed = game.write_move(state, move)
        assert_alike(*[await observe(state, seat, orders, typed) for orders in PLANS[game.id]])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_nothing_that_others_see_depends_on_a_limit(game):
    [(state, _)] = [it for it in decisions(game) if it[0].decision == "bid"]
    seat = state.bidding.leader
    limits = [f"bid max {state.bidding.bid + more}" for more in (1, 2)]
    assert_alike(*[await observe(state, seat, limit, "pass") for limit in limits])
