"""A whole game of each kind, tapped on a phone."""

import asyncio
import math
import re
import signal
from contextlib import asynccontextmanager
from urllib.parse import quote

import pytest

from bot.documents.change import Change
from bot.documents.table import Table
from bot.games.moves import as_command
from bot.tables.loading import load_state
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from tests.support.bots import COMMAND, environment, running
from tests.support.browser import chromium, open_page, play_to_the_end, tap
from tests.support.pages import init_data
from tests.support.servers import PATIENCE, free_port
from tests.support.telegram_server import GROUP, TOKEN

pytestmark = pytest.mark.long


@asynccontextmanager
async def local_game(folder, *arguments):
    """Gives the process, and the address that it prints."""
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        *arguments,
        env=environment(folder, PORT=str(free_port()), PYTHONUNBUFFERED="1"),
        cwd=folder,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        printed = await asyncio.wait_for(process.stdout.readuntil(b"/#"), PATIENCE) + await process.stdout.readline()
        yield process, re.search(r"http://\S+", printed.decode())[0]
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def test_power_grid_is_played_against_a_robot_from_the_welcome_to_the_result(tmp_path):
    async with chromium() as browser, local_game(tmp_path, "play", "--browser") as (process, address):
        page = await open_page(browser, address)
        assert "#" not in page.url
        await page.fill("#name", "Ann")
        await tap(
            page, "text=Power Grid", "text=A normal robot", ".chip:has-text('First game')", "#main:has-text('Begin')"
        )
        assert await play_to_the_end(page) >= {"Auction", "Fuel", "Building"}
        assert re.fullmatch(r"\w+ wins!", await page.inner_text("#question"))
        assert await page.is_visible("#pane-result image")
        await tap(page, "#main:has-text('Rematch')")
        assert await page.inner_text("h1") == "Round 1 Step 1"
        assert page.faults == []
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 0


async def test_factory_manager_is_begun_in_the_terminal_and_played_on_its_page(tmp_path):
    async with chromium() as browser, local_game(tmp_path, "run", "--or-play") as (process, address):
        page = await open_page(browser, address)
        process.stdin.write(b"/settings text-only on\nAnn: /new factory first-game\nAnn: /robot\nAnn: /begin\n")
        printing = asyncio.create_task(process.stdout.read())
        await page.wait_for_selector("#screen.in-game")
        assert await play_to_the_end(page) >= {"Auction", "Stocking", "Shopping"}
        headline = await page.inner_text("#question")
        process.stdin.write(b"/status\n")
        process.stdin.close()
        assert headline in (await printing).decode()
        assert await process.wait() == 0
        assert page.faults == []


async def test_the_card_game_is_played_from_a_mini_app_against_a_friend_in_the_chat(
    sqlite, telegram, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PORT", str(port := free_port()))
    telegram.names, telegram.budget = {1: "Ann", 2: "Bob"}, math.inf
    game = GAMES["cardgame"]

    async def stored_table():
        change = Change(sqlite, 0)
        return await change.find(Table, (await change.chat(f"telegram:{GROUP}")).table)

    async def bob_types():
        answered = None
        while (table := await stored_table()).is_live:
            state, seat = load_state(table), table.seat_of("telegram:2")
            if state.turn == seat and answered != table.log_length:
                answered = table.log_length
                await telegram.send(2, as_command(game.write_move(state, robot_move(game, state, seat, "normal"))))
            await asyncio.sleep(0.05)

    async with chromium() as browser, running(sqlite, telegram, public_url=f"http://127.0.0.1:{port}"):
        for user, typed in [
            (1, "/settings text-only on"),
            (1, "/new cardgame"),
            (2, "/join"),
            (2, "/settings warnings off"),
            (1, "/begin"),
        ]:
            await telegram.send(user, typed)
        await telegram.next_message(0, lambda it: "Board" in it.buttons)
        launch = f"#tgWebAppData={quote(init_data(TOKEN, 1, telegram.clock()), safe='')}&tgWebAppVersion=8.0"
        page = await open_page(browser, f"http://127.0.0.1:{port}/telegram?table={(await stored_table()).id}{launch}")
        phases, _ = await asyncio.gather(play_to_the_end(page), bob_types())
        headline = await page.inner_text("#question")
        await telegram.next_message(0, lambda it: headline in it.text)
        assert phases >= {"Auction", "Fuel"}
        assert any(1 in it.first_pings for it in telegram.messages if it.first_buttons), "Ann is still told in the chat"
        assert page.faults == []
