"""Whole games through the real clients."""

import asyncio
import re
from contextlib import AsyncExitStack
from functools import partial
from statistics import median, quantiles

import pytest

from bot.documents.table import Table
from bot.store.connect import open_store
from bot.tables import loading
from engine import read_records, replay
from engine.bidding import Bid
from engine.robots.simulation import robot_move
from tests.support.bots import BotProcess, powergrid, running
from tests.support.evening import PEOPLE, Evening
from tests.support.positions import game_of
from tests.support.servers import PATIENCE, until
from tests.support.thumb import Thumb, words

CITY_MENU = "Choose one or several cities"

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("few_drawings")]


@pytest.fixture
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def storage(request):
    return {"REDIS_URL": request.getfixturevalue("redis_server").url} if request.param == "redis" else {}


class Onlooker:
    """Follows the prompts in the chat, and looks into the store only to think of a good move."""

    def __init__(self, server, store, seconds_a_move=60):
        self.seconds_a_move = seconds_a_move
        self.server, self.store, self.made, self.key = server, store, [], None

    async def next_turn(self):
        """The prompt for whoever's turn it is, who must have been mentioned in it."""
        async with asyncio.timeout(PATIENCE):
            while (table := await self.table()).is_live and not table.ask_of(
                table.state and loading.load_state(table).turn
            ):
                await asyncio.sleep(0.01)
        if not table.is_live:
            return None
        state = loading.load_state(table)
        player, ask = table.players[state.turn], f":{table.ask_of(state.turn).id}:"
        prompt = await self.server.next_message(
            0, lambda it: it.pings and any(ask in payload for payload in it.buttons.values())
        )
        self.server.clock.skip(self.seconds_a_move)
        user = int(player.user.partition(":")[2])
        assert user in prompt.pings
        move = robot_move(game_of(state), state, state.turn, "normal")
        self.made.append((table.log_length, game_of(state).write_move(state, move)))
        return user, prompt, partial(Thumb, state, move, prompt.text, player.name)

    async def tap_move(self, user, shown, make_thumb):
        thumb = make_thumb()
        while (await self.table()).log_length == self.made[-1][0]:
            before = dict(shown.buttons)
            if CITY_MENU in shown.menus and thumb.unchosen:
                shown = await self.server.choose(user, shown, CITY_MENU, [f"{city} (" for city in thumb.unchosen])
                thumb.unchosen.clear()
            label = thumb.choose(list(shown.buttons))
            if self.server.platform == "discord" and label in ("Other…", "Open higher…"):
                await self.fill_in(user, shown, label, thumb.move)
                return
            answer = await self.server.press(user, shown, shown.buttons[label])
            shown = answer if answer.buttons else shown
            if (
                (await self.table()).log_length == self.made[-1][0]
                and shown.buttons == before
                and not thumb.state.bidding
            ):
                await until(lambda shown=shown, before=before: shown.buttons != before, "a question")

    async def fill_in(self, user, shown, label, move):
        amount, option = (move.amount, "All at once") if isinstance(move, Bid) else (move.bid, f"{move.lot} (")
        await self.server.fill_in(user, shown, shown.buttons[label], str(amount), option)

    async def type_move(self, user):
        """Until it is stored; again if the bot asks whether it is meant, or says that it came too fast."""
        index, move = self.made[-1]
        before = len(self.server.messages)
        await self.server.send(user, f"/{move}")
        async with asyncio.timeout(PATIENCE):
            while (await self.table()).log_length == index:
                said = " ".join(message.text for message in self.server.messages[before:])
                if "Too fast" in said or "same command again" in said:
                    await asyncio.sleep("Too fast" in said)
                    return await self.type_move(user)
                await asyncio.sleep(0.01)
        return None

    async def until_tidied(self):
        """Until only the open asks' prompts have buttons, or the result. On Telegram that takes a quiet minute."""
        still_needed = max(1, len((await self.table()).asks))

        def is_tidy():
            self.server.clock.skip(1)
            with_buttons = [it for it in self.server.messages if it.pings and it.buttons]
            return len([it for it in with_buttons if "Play live" not in it.buttons]) <= still_needed

        await until(is_tidy, "the removal of old buttons")

    async def table(self):
        if not self.key:
            [self.key] = [key async for key in self.store.keys(Table.key(""))]
        return Table.load((await self.store.read(self.key)).body)


async def until_seated(server, count):
    """Until the lobby names so many players."""

    def names_them(message):
        return re.search(r"Seated: " + ", ".join([r"[^,.]+"] * count) + r"\.", message.text)

    await server.next_message(0, names_them)


async def tap_when_offered(server, user, label):
    shown = await server.next_message(0, lambda it: label in it.buttons)
    await server.push_press(user, shown, shown.buttons[label])


async def read_review(server, user):
    """Telegram shows it in the private chat, to which the button's pop-up leads."""
    chances = await server.next_message(0, lambda it: list(it.buttons) == ["Review"])
    if server.platform == "discord":
        review = await server.press(user, chances, chances.buttons["Review"])
        assert review.only_for == user
    else:
        link = await server.tap(user, chances, chances.buttons["Review"])
        before = len(server.messages)
        await server.send(user, f"/start {link.partition('=')[2]}", user)
        review = await server.next_message(before, lambda it: it.channel == user and "estimate" in it.text)
    assert "The turning point was round" in review.text


@pytest.mark.parametrize(("server", "storage"), [("discord", "redis"), ("telegram", "sqlite")], indirect=True)
async def test_a_typed_game_goes_on_after_the_bot_is_killed(server, storage, tmp_path):
    async with (
        BotProcess(tmp_path, server, **storage) as bot,
        open_store(storage.get("REDIS_URL"), tmp_path / "data") as store,
    ):
        await server.ask(2, "/settings warnings off")
        for user, typed, seated in [(1, "/new usa first-game", 1), (2, "/join", 2), (3, "/join", 3), (1, "/robot", 4)]:
            await server.send(user, typed)
            await until_seated(server, seated)
        await server.send(1, "/begin")
        game, kills = Onlooker(server, store, seconds_a_move=0), {15, 40}
        while turn := await game.next_turn():
            await game.type_move(turn[0])
            if len(game.made) in kills:
                bot.kill()
                await bot.start()
        await server.next_message(0, lambda message: "replay.gif" in message.files)

    [record] = read_records(powergrid(tmp_path, "export", **storage).stdout)
    assert replay(record).ok
    assert record.result
    assert [(index, record.moves[index].do) for index, _ in game.made] == game.made
    posted = [name for message in server.messages for name in message.files]
    assert posted.count("result.png") == 1
    assert any("board.png" in message.files and "Round" in message.text for message in server.messages)
    log = bot.log.read_text()
    assert log.count("signed in") == 1 + len(kills)
    assert "Traceback" not in log
    assert "secret" not in log


@pytest.mark.parametrize(("server", "redis_url"), [("discord", "sqlite"), ("telegram", "redis")], indirect=True)
async def test_a_game_is_played_by_buttons_alone_across_a_restart(server, store, brief_reviews):
    async with AsyncExitStack() as bot:
        await bot.enter_async_context(running(store, server))
        await server.ask(1, "/help")
        for seated, (user, label) in enumerate([(1, "New game"), (2, "Join"), (1, "Add a robot")], 1):
            await tap_when_offered(server, user, label)
            await until_seated(server, seated)
        for label in ("Options…", "Map…", "USA"):
            await tap_when_offered(server, 1, label)
        await server.next_message(0, lambda it: "Map: USA" in it.text)
        await tap_when_offered(server, 2, "Begin")
        game = Onlooker(server, store)
        while turn := await game.next_turn():
            if len(game.made) == 40:
                await game.until_tidied()
                await bot.aclose()
                await bot.enter_async_context(running(store, server, seed=2))
            await game.tap_move(*turn)
        await server.next_message(0, lambda message: "replay.gif" in message.files)
        await game.until_tidied()
        await read_review(server, 1)

    record = loading.record_of(*await loading.snapshot(store, Table.key((await game.table()).id)))
    assert record.result
    assert record.map == "usa"
    for index, wanted in game.made:
        assert words(record.moves[index].do) == words(wanted)
    assert [list(it.buttons) for it in server.messages if it.pings and it.buttons] == [
        ["Rematch", "Review", "New game", "Ranking"]
    ]


@pytest.mark.parametrize(
    ("game", "server", "by_buttons"),
    [
        ("cardgame", "discord", True),
        ("cardgame", "telegram", False),
        ("factory", "discord", False),
        ("factory", "telegram", True),
    ],
    indirect=["server"],
)
async def test_the_other_games_are_played_to_their_end_in_a_quiet_chat(server, game, by_buttons):
    async with Evening.at(server, seed=1) as evening:
        await evening.begin(game)
        if not by_buttons:
            await evening.type(1, "/settings text-only on")
        await evening.play(by_buttons)
        record = await evening.record()
    assert record.game == game
    assert record.result
    assert replay(record).ok
    assert_quiet(evening.counts)


def assert_quiet(counts):
    assert median(counts.words) <= 35
    assert quantiles(counts.words, n=20)[-1] <= 70
    assert median(counts.buttons) <= 9
    assert max(counts.buttons) <= 12
    assert max(counts.left_by_round) <= 6


@pytest.mark.parametrize("by_buttons", [False, True])
async def test_a_live_game_in_a_telegram_group_has_no_prompt_held_back(telegram, by_buttons):
    async with Evening.at(telegram, seed=1, seconds_a_move=60 / 8) as evening:
        await evening.begin("powergrid")
        await evening.play(by_buttons, last_round=3)
    assert evening.counts.moves > 40
    assert evening.counts.held_prompts == 0
    assert telegram.throttled == 0
    assert_quiet(evening.counts)


async def test_a_whole_game_is_played_from_private_chats(telegram):
    async with Evening.at(telegram, seed=1) as evening:
        await evening.sit_in_private()
        await evening.begin("powergrid first-game")
        begun = len(telegram.history)
        await evening.play(by_buttons=True)
        assert (await evening.record()).result
    presses = [it["callback_query"] for it in telegram.history[begun:] if "callback_query" in it]
    assert {press["message"]["chat"]["id"] for press in presses} == set(PEOPLE)
    for user in PEOPLE:
        notices = [it for it in telegram.messages if it.channel == user and it.first_text.startswith("It is your turn")]
        assert notices
        assert all(it.picture and it.first_buttons for it in notices)
