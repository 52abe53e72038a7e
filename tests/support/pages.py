"""The board page of a `Room`, served on loopback, and a visitor who reads its HTML without a browser."""

import asyncio
import hmac
import json
import re
import socket
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from urllib.parse import urlencode

import aiohttp
from bs4 import BeautifulSoup

from bot.adapters.background import Background
from bot.adapters.web.server import PageServer
from bot.chat import LOCAL_CHANNEL
from bot.page.pages import BoardPages


def link_on(reply, label):
    [url] = [button.url for row in reply.buttons for button in row if button.label == label]
    return url


def init_data(token, user, at, **fields):
    """What Telegram hands a Mini App, signed as its documentation says."""
    fields |= {"auth_date": str(int(at)), "user": json.dumps({"id": user, "first_name": "Änn & co"}), "signature": "x"}
    key = hmac.new(b"WebAppData", token.encode(), "sha256").digest()
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    return urlencode(fields | {"hash": hmac.new(key, text.encode(), "sha256").hexdigest()})


@dataclass
class Site:
    room: object
    url: str
    links: object
    pages: BoardPages
    session: aiohttp.ClientSession

    async def seat_link(self, name):
        return link_on(await self.room.say(name, "/board", private=True), "Open my board")

    async def onlookers_link(self):
        return link_on(await self.room.say("Stranger", "/board"), "Onlookers' link")

    def local_link(self):
        return self.links.address(self.links.for_local_play(LOCAL_CHANNEL, self.room.clock()))

    def visitor(self, link):
        return Reader(self, link.partition("#")[2])

    async def open(self, link):
        reader = self.visitor(link)
        await reader.refresh()
        return reader

    async def as_player(self, name):
        return await self.open(await self.seat_link(name))


@asynccontextmanager
async def served(room, is_local=False, telegram_token=None):
    """Robots move after each press, as they would in a running bot."""
    background, one_at_a_time = Background(), asyncio.Lock()

    async def catch_up():
        async with one_at_a_time:
            await room.host.catch_up()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        links = await room.host.offer_page(url)
        room.host.attach(room)
        with closing(BoardPages(room.host, room.store, links, lambda: background.start(catch_up()))) as pages:
            server = PageServer(pages, url, is_local=is_local, telegram_token=telegram_token, clock=room.clock)
            async with (
                server.serving(listener),
                aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
            ):
                try:
                    yield Site(room, url, links, pages, session)
                finally:
                    await background.close()


@lru_cache(maxsize=8)
def _parsed(html):
    return BeautifulSoup(html, "html.parser")


@dataclass
class Reader:
    """Does what the page's script does: it sends the look or the press that a control carries."""

    site: Site
    token: str
    look: dict = field(default_factory=dict)
    pictures: dict = field(default_factory=dict)
    html: str = ""
    status: int = 0

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    async def ask(self, **asked):
        body = {"look": self.look, "pictures": list(self.pictures)[-12:], **asked}
        async with self.site.session.post(f"{self.site.url}/screen", json=body, headers=self.headers) as response:
            self.status = response.status
            if response.content_type != "multipart/form-data":
                self.html = await response.text()
            else:
                async for part in aiohttp.MultipartReader.from_response(response):
                    if part.filename:
                        self.pictures[part.filename] = bytes(await part.read())
                    else:
                        self.html = await part.text()
        if self.status == 200:
            self.look = json.loads(unescape(re.search('data-current-look="(.*?)"', self.html)[1]))
        return self

    @property
    def page(self):
        return _parsed(self.html)

    async def refresh(self):
        return await self.ask()

    def control(self, name):
        """By its id, or else by the start of its label."""
        found = self.page.find(id=name)
        buttons = self.page.select("button, [role=button]")
        found = found or next(
            (it for it in buttons if (it.get("aria-label") or it.text.strip()).startswith(name)), None
        )
        assert found, f"no control {name!r} among {[it.get('aria-label') or it.text.strip() for it in buttons]}"
        return found

    async def tap(self, *names, value="", name=""):
        for wanted in names:
            control = self.control(wanted) if isinstance(wanted, str) else wanted
            assert not control.get("aria-disabled"), f"{wanted} is disabled: {self.sheet}"
            if control.get("data-press"):
                await self.ask(press=control["data-press"], name=name)
            else:
                await self.ask(look=json.loads(control["data-look"].replace("~", str(value))))
        return self

    def text(self, selector):
        return " ".join(" ".join(it.get_text(" ").split()) for it in self.page.select(selector))

    @property
    def sheet(self):
        return self.text("#sheet")

    @property
    def label(self):
        return self.text("#main .label")

    @property
    def can_send(self):
        return bool(self.page.select("#main[data-press]"))

    def stream(self, **headers):
        return self.site.session.get(f"{self.site.url}/changes", headers=self.headers | headers)
