"""The board page's routes. A link's token comes in the `Authorization` header, and is in no address."""

import asyncio
import logging
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from aiohttp import MultipartWriter, web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field, ValidationError

from bot.adapters.web import guards, html
from bot.adapters.web.guards import Guards, language_of_browser, worded
from bot.adapters.web.mini_app import checked_launch
from bot.languages import translator
from bot.screens import Pages, Screen, TooManyScreens, Unavailable
from bot.sheets import Look
from bot.visitors import NoEntry, Visitor
from render.cut_outs import ICON_COLOURS, icon_file

M = TypeVar("M", bound=BaseModel)

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".woff2": "font/woff2"}
BODY_TIMEOUT = 10
KEEPALIVE_TIMEOUT = 30

log = logging.getLogger(__name__)
_silent = logging.getLogger(f"{__name__}.protocol")
_silent.disabled = True  # aiohttp quotes a malformed request, which may hold a token


class _ScreenRequest(BaseModel, extra="forbid", str_max_length=200):
    look: Look = Look()
    press: str = ""
    name: str = ""
    pictures: list[str] = Field([], max_length=20)
    """The ids of those that the browser has."""


class _LaunchRequest(BaseModel, extra="forbid"):
    init_data: str
    table: str = Field("", max_length=64)


class PageServer:
    def __init__(
        self,
        pages: Pages,
        url: str,
        *,
        is_local: bool = False,
        telegram_token: str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._pages = pages
        self._is_local = is_local
        self._telegram_token = telegram_token
        self._clock = clock
        self._guards = Guards(url, is_local)
        self._files = {path.name: path.read_bytes() for path in STATIC.iterdir() if path.suffix in MEDIA_TYPES}
        self._files_tag = sha256(b"".join(self._files[name] for name in sorted(self._files))).hexdigest()[:16]

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[None]:
        app = web.Application(middlewares=[self._guarded], client_max_size=guards.LARGEST_BODY)
        app.on_response_prepare.append(guards.add_headers)
        app.add_routes(
            [
                web.get("/", self._shell),
                web.get("/static/{name}", self._static),
                web.get("/icons/{name}.png", self._icon),
                web.post("/screen", self._screen),
                web.get("/changes", self._changes, allow_head=False),
            ]
        )
        if self._telegram_token:
            app.add_routes([web.get("/telegram", self._mini_app), web.post("/telegram", self._launch)])
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_silent,
            shutdown_timeout=0.1,
            keepalive_timeout=KEEPALIVE_TIMEOUT,
            handler_cancellation=True,
            auto_decompress=False,
        )
        await runner.setup()
        try:
            await web.SockSite(runner, listener, backlog=1024).start()
            yield
        finally:
            await runner.cleanup()

    @web.middleware
    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._guards.check(request)
        try:
            return await handler(request)
        except NoEntry as refusal:
            self._guards.count_bad_link(request)
            raise web.HTTPForbidden(text=worded(request, "local" if self._is_local else refusal.why)) from None
        except TooManyScreens:
            raise guards.too_many(request) from None
        except Unavailable:
            raise web.HTTPServiceUnavailable(text=worded(request, "unavailable")) from None
        except web.HTTPException:
            raise
        except Exception:
            log.exception("The board page has failed")
            raise web.HTTPInternalServerError(text=worded(request, "fault")) from None

    async def _shell(self, request: web.Request) -> web.Response:
        text = html.shell(translator(language_of_browser(request)), "local" if self._is_local else "link")
        return web.Response(text=text, content_type="text/html")

    async def _mini_app(self, request: web.Request) -> web.Response:
        text = html.shell(translator(language_of_browser(request)), "telegram")
        headers = {"Content-Security-Policy": guards.MINI_APP_POLICY, "Cross-Origin-Resource-Policy": "cross-origin"}
        return web.Response(text=text, content_type="text/html", headers=headers)

    async def _static(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._files:
            raise web.HTTPNotFound
        headers = {"Cache-Control": "no-cache", "ETag": f'"{self._files_tag}"'}
        if any(tag.value == self._files_tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        return web.Response(body=self._files[name], content_type=MEDIA_TYPES[Path(name).suffix], headers=headers)

    async def _icon(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in ICON_COLOURS:
            raise web.HTTPNotFound
        return web.Response(body=icon_file(name), content_type="image/png", headers={"Cache-Control": "max-age=86400"})

    def _visitor(self, request: web.Request) -> Visitor:
        self._guards.check_same_site(request)
        visitor = self._pages.visitor(_token(request))
        self._guards.count(request, visitor)
        return visitor

    async def _launch(self, request: web.Request) -> web.Response:
        """Exchanges Telegram's word on who this is for their seat's token."""
        assert self._telegram_token
        self._guards.check_same_site(request)
        launched = await _body(request, _LaunchRequest)
        user, table = checked_launch(launched.init_data, self._telegram_token, self._clock())
        return web.Response(text=await asyncio.shield(self._pages.token_for(table or launched.table, user)))

    async def _screen(self, request: web.Request) -> web.Response:
        """Answers a look or a press. The work is shielded, so that a commit goes on even if the browser has gone."""
        visitor, language = self._visitor(request), language_of_browser(request)
        asked = await _body(request, _ScreenRequest)
        if asked.press:
            working = self._pages.press(visitor, asked.look, language, asked.press, asked.name)
        else:
            working = self._pages.screen(visitor, asked.look, language)
        return _with_pictures(request, await asyncio.shield(working), asked.pictures)

    async def _changes(self, request: web.Request) -> web.StreamResponse:
        """Server-sent events, each of which is only a version."""
        visitor = self._visitor(request)
        with self._guards.stream(request, visitor):
            changes = self._pages.changes(visitor)
            version = await anext(changes)
            response = web.StreamResponse(headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"})
            with suppress(NoEntry, Unavailable, ConnectionError):  # the browser asks again, and is told why
                await response.prepare(request)
                while True:
                    await response.write(f"data: {version}\n\n".encode())
                    version = await anext(changes)
                    self._pages.visitor(_token(request))  # it may have expired
            return response


def _token(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


async def _body(request: web.Request, shape: type[M]) -> M:
    try:
        async with asyncio.timeout(BODY_TIMEOUT):
            return shape.model_validate_json(await request.read())
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (ValidationError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="That is not a request of this page. Reload it.") from None


def _with_pictures(request: web.Request, screen: Screen, known: list[str]) -> web.Response:
    """A screen with the pictures that the browser lacks, so that no picture needs an address."""
    laid_out = html.screen_html(screen)
    missing = {it.id: it.drawing.file for it in screen.pictures.values() if it.id not in known}
    if not missing:
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(
                body=laid_out.zipped, content_type="text/html", charset="utf-8", headers={"Content-Encoding": "gzip"}
            )
        return web.Response(body=laid_out.plain, content_type="text/html", charset="utf-8")
    parts = MultipartWriter("form-data")
    parts.append(laid_out.plain, {"Content-Type": "text/html"}).set_content_disposition("form-data", name="screen")
    for identifier, file in missing.items():
        part = parts.append(file, {"Content-Type": "image/png"})
        part.set_content_disposition("form-data", name="picture", filename=identifier)
    return web.Response(body=parts)
