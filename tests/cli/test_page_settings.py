"""PUBLIC_URL and PORT, and what `doctor` says of them."""

import re
import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot import settings
from bot.cli.page import public_page
from bot.cli.page_check import examine_page
from bot.errors import SetupError
from tests.support.pages import served
from tests.support.servers import free_port


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("PORT", "PAGE_HOST", "PUBLIC_URL"):
        monkeypatch.delenv(name, raising=False)


async def findings(url):
    return [str(finding) async for finding in examine_page(url)]


@pytest.mark.parametrize(
    "url", ["games.example.org", "ftp://x.org", "https://x.org/#a", "https://a:b@x.org", "https://x .org"]
)
def test_an_address_that_cannot_work_is_named(monkeypatch, url):
    monkeypatch.setenv("PUBLIC_URL", url)
    with pytest.raises(SetupError, match="PUBLIC_URL must be"):
        settings.load(settings.Settings)


async def test_a_port_that_is_taken_is_named(room, sqlite, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("PORT", str(taken.getsockname()[1]))
        with pytest.raises(SetupError, match="Cannot listen on PAGE_HOST and PORT"):
            async with public_page(settings.Settings(public_url="http://127.0.0.1"), room.host, sqlite):
                pass


async def test_doctor_finds_the_page_and_warns_of_plain_http(room):
    async with served(room) as site:
        warning, found = await findings(site.url)
    assert warning.startswith("RISK   PUBLIC_URL is not HTTPS")
    assert found == f"ok     The board page answers at {site.url}."


@pytest.mark.parametrize(
    ("status", "said"),
    [(421, "FAULT.*pass the Host header on"), (200, "FAULT.*not with the board page"), (502, "RISK.*Start the bot")],
)
async def test_doctor_tells_what_else_answers_there(status, said):
    async def answer(request):
        return web.Response(status=status)

    async with RawTestServer(answer) as server:
        assert re.match(said, (await findings(f"http://127.0.0.1:{server.port}"))[-1])


async def test_doctor_tells_silence_from_https_that_does_not_work(room):
    [silence] = await findings(f"https://127.0.0.1:{free_port()}")
    assert silence.startswith("RISK   Nothing answers")
    async with served(room) as site:
        [no_https] = await findings(site.url.replace("http:", "https:"))
    assert no_https.startswith("FAULT  PUBLIC_URL has no HTTPS")
