"""Requests that the page refuses, and what it tells the browser to refuse."""

import asyncio
import logging
from contextlib import AsyncExitStack

import pytest

from bot.adapters.web import guards
from bot.durations import HOUR
from bot.page import pages
from bot.screens import Screen, TooManyScreens
from bot.sheets import Look
from bot.visitors import Role
from tests.support.pages import init_data, served
from tests.support.positions import position
from tests.support.room import seat_people
from tests.support.telegram_server import TOKEN


@pytest.fixture
async def ann(site, room):
    await room.sit(position("build"))
    return await site.as_player("Ann")


async def status(site, path="/", method="GET", **options):
    async with site.session.request(method, site.url + path, **options) as response:
        return response.status


@pytest.mark.parametrize("path", ["/", "/static/page.js", "/icons/coal.png", "/changes", "/nothing"])
async def test_every_answer_has_a_strict_policy_and_gives_no_referrer(site, path):
    async with site.session.get(site.url + path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert "Set-Cookie" not in response.headers
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/static/..%2Fserver.py", "/static/../server.py", "/icons/arrow.png", "/telegram"])
async def test_only_the_pages_own_files_are_served(site, path):
    assert await status(site, path) == 404


@pytest.mark.parametrize("host", ["evil.example", "127.0.0.1", "127.0.0.1:1", "localhost:{port}"])
async def test_a_forged_host_is_refused(site, ann, host):
    headers = ann.headers | {"Host": host.format(port=site.url.rpartition(":")[2])}
    assert await status(site, headers=headers) == 421
    assert await status(site, "/screen", "POST", json={}, headers=headers) == 421


@pytest.mark.parametrize(
    "header", [{"Origin": "https://evil.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
)
async def test_a_request_from_another_site_is_refused_even_with_a_token(site, ann, header):
    assert await status(site, "/screen", "POST", json={}, headers=ann.headers | header) == 403
    assert await status(site, "/screen", "POST", json={}, headers=ann.headers | {"Origin": site.url}) == 200


async def test_a_large_body_is_refused_with_or_without_a_length(site, ann):
    async def chunks():
        for _ in range(20):
            yield b" " * 1000

    assert await status(site, "/screen", "POST", data=b" " * 20_000, headers=ann.headers) == 413
    assert await status(site, "/screen", "POST", data=chunks(), headers=ann.headers) == 413


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b'{"look": {"move": "x"}}', b'{"seat": 1}', b'{"name": "\\ud800"}']
)
async def test_a_malformed_body_is_a_bad_request(site, ann, body):
    assert await status(site, "/screen", "POST", data=body, headers=ann.headers) == 400


async def test_a_malformed_request_does_not_put_its_token_into_the_log(site, ann, caplog):
    caplog.set_level(logging.DEBUG)
    reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
    writer.write(f"GET /changes HTTP/1.1\r\nAuthorization: Bearer {ann.token}\x01\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    await ann.refresh()
    assert ann.token[:20] not in caplog.text


async def test_too_many_requests_of_a_seat_or_an_address_are_refused_and_nobody_elses(room, monkeypatch):
    monkeypatch.setattr(guards, "REQUESTS_A_SEAT", 3)
    monkeypatch.setattr(guards, "REQUESTS_AN_ADDRESS", 2)
    async with served(room) as site:
        await room.sit(position("build"))
        ann = await site.as_player("Ann")
        assert [(await ann.refresh()).status for _ in range(3)] == [200, 200, 429]
        assert (await site.as_player("Bob")).status == 200
        forged = [{"X-Forwarded-For": f"10.0.0.{n}, 192.0.2.1"} for n in range(3)]
        assert [await status(site, headers=headers) for headers in forged] == [200, 200, 429]
        assert await status(site, headers={"X-Forwarded-For": "192.0.2.2"}) == 200


async def test_guessing_links_is_slowed_and_a_good_one_still_works(site, ann):
    answers = [(await site.visitor("#guess").refresh()).status for _ in range(guards.BAD_LINKS_AN_ADDRESS + 1)]
    assert answers[-2:] == [403, 429]
    assert (await ann.refresh()).status == 200


async def test_onlookers_cannot_have_endless_screens_worked_out(room, monkeypatch):
    monkeypatch.setattr(pages, "ONLOOKERS_SCREENS", 2)
    async with served(room) as site:
        await room.sit(position("build"))
        watcher = site.visitor(await site.onlookers_link())
        assert [(await watcher.ask(look={"rules": topic})).status for topic in "abca"] == [200, 200, 429, 200]
        assert (await watcher.ask(look={})).status == 200


async def test_only_a_few_past_moments_wait_to_be_drawn(site, room):
    await room.say("Ann", "/settings text-only on")
    for name, command in [("Ann", "/new cardgame"), ("Bob", "/join"), ("Ann", "/begin")]:
        await room.say(name, command)
    ann = site.links.visitor((await site.as_player("Ann")).token, room.clock())
    asked = [site.pages.screen(ann, Look(move=0), None) for _ in range(10)]
    *past, present = await asyncio.gather(*asked, site.pages.screen(ann, Look(), None), return_exceptions=True)
    assert any(isinstance(it, TooManyScreens) for it in past)
    assert isinstance(present, Screen)
    assert await site.pages.screen(ann, Look(move=0), None)


async def test_streams_are_limited_and_a_closed_one_frees_its_place(site, ann):
    async with AsyncExitStack() as stack:
        streams = [await stack.enter_async_context(ann.stream()) for _ in range(guards.STREAMS_A_LINK[Role.PLAYER] + 1)]
        assert [it.status for it in streams[-2:]] == [200, 429]
        streams[0].close()
        while await status(site, "/changes", headers=ann.headers) != 200:
            await asyncio.sleep(0.1)


async def test_onlookers_leave_streams_for_the_players(site, ann, monkeypatch):
    monkeypatch.setattr(guards, "STREAMS", 4)
    watcher = site.visitor(await site.onlookers_link())
    async with AsyncExitStack() as stack:
        streams = [await stack.enter_async_context(it.stream()) for it in (*[watcher] * 4, ann, ann)]
        assert [it.status for it in streams] == [200, 200, 200, 429, 200, 429]


async def test_the_mini_app_lets_in_only_a_seated_user_whom_telegram_has_just_vouched_for(room):
    async with served(room, telegram_token=TOKEN) as site:
        table = await seat_people(room.store, "telegram:-5", position("build"), now=room.clock())
        now = room.clock()

        async def launch(data, named=table.id):
            async with site.session.post(f"{site.url}/telegram", json={"init_data": data, "table": named}) as answer:
                return await answer.text() if answer.status == 200 else answer.status

        assert (await site.open(f"#{await launch(init_data(TOKEN, 2, now))}")).text(".purse bdi") == "Bob"
        from_a_group = await launch(init_data(TOKEN, 1, now, start_param=table.id), named="")
        assert (await site.open(f"#{from_a_group}")).text(".purse bdi") == "Ann"
        refused = {
            "not seated": init_data(TOKEN, 9, now),
            "another bot's": init_data("7:other", 1, now),
            "old": init_data(TOKEN, 1, now - HOUR - 1),
            "from the future": init_data(TOKEN, 1, now + HOUR),
            "edited": init_data(TOKEN, 9, now).replace("%3A+9", "%3A+1"),
            "a second user": init_data(TOKEN, 9, now) + "&user=%7B%22id%22%3A1%7D",
            "unsigned": init_data(TOKEN, 1, now).partition("&hash")[0],
            "another table": init_data(TOKEN, 1, now, start_param="elsewhere"),
        }
        assert {why: await launch(data) for why, data in refused.items()} == dict.fromkeys(refused, 403)
