"""The way from each platform's chat to the board page."""

import aiohttp
import pytest

from tests.support.bots import running
from tests.support.discord_server import CHANNEL, GUILD
from tests.support.positions import position
from tests.support.room import seat_people
from tests.support.servers import free_port
from tests.support.telegram_server import GROUP

URL = "https://games.example.org"


@pytest.fixture
def port(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAGE_HOST", "127.0.0.1")
    monkeypatch.setenv("PORT", str(port := free_port()))
    return port


async def prompt_in(sqlite, server, channel, of):
    table = await seat_people(sqlite, channel, position("build"), text_only=True, now=server.clock(), server=of)
    return table, await server.next_message(0, lambda it: it.buttons)


async def test_on_discord_the_link_comes_in_a_reply_that_only_the_presser_sees(sqlite, discord, port):
    async with running(sqlite, discord, public_url=URL), aiohttp.ClientSession() as session:
        _, prompt = await prompt_in(sqlite, discord, f"discord:{CHANNEL}", f"discord:{GUILD}")
        reply = await discord.press(2, prompt, prompt.buttons["Board"])
        address, _, token = reply.buttons["Open my board"].partition("#")
        headers = {"Host": "games.example.org", "Authorization": f"Bearer {token}"}
        async with session.post(f"http://127.0.0.1:{port}/screen", json={}, headers=headers) as answer:
            assert b"Waiting for Ann" in await answer.read()
    assert reply.only_for == 2
    assert address == f"{URL}/"


async def test_on_telegram_the_button_leads_to_the_private_chat_and_there_opens_a_mini_app(sqlite, telegram, port):
    async with running(sqlite, telegram, public_url=URL):
        table, prompt = await prompt_in(sqlite, telegram, f"telegram:{GROUP}", f"telegram:{GROUP}")
        deep_link = await telegram.tap(2, prompt, prompt.buttons["Board"])
        reply = await telegram.ask(2, f"/start {deep_link.partition('=')[2]}", channel=2)
    assert reply.buttons["Board"] == f"{URL}/telegram?table={table.id}"
    assert reply.buttons["Open in a browser"].startswith(f"{URL}/#")


async def test_a_registered_mini_app_opens_straight_from_the_group(sqlite, telegram, port):
    telegram.has_main_app = True
    async with running(sqlite, telegram, public_url=URL):
        table, prompt = await prompt_in(sqlite, telegram, f"telegram:{GROUP}", f"telegram:{GROUP}")
    assert prompt.buttons["Board"] == f"https://t.me/GridBot?startapp={table.id}"


async def test_without_public_url_nothing_listens_and_a_strange_port_stops_nothing(sqlite, telegram, port, monkeypatch):
    async with running(sqlite, telegram), aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.ClientConnectorError):
            await session.get(f"http://127.0.0.1:{port}/")
    monkeypatch.setenv("PORT", "tcp://10.0.0.1:80")
    async with running(sqlite, telegram):
        assert "Power Grid" in (await telegram.ask(1, "/help")).text
