"""What a request must pass before it is looked at, and the headers that every answer carries."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

from aiohttp import web
from yarl import URL

from bot.adapters.web.words import REFUSALS
from bot.languages import language_named, translator
from bot.throttle import WITHIN, Throttle
from bot.visitors import Role, Visitor

LARGEST_BODY = 8192
REQUESTS_AN_ADDRESS = 400
REQUESTS_A_SEAT = 150
REQUESTS_OF_UNNAMED_ONLOOKERS = 3000
BAD_LINKS_AN_ADDRESS = 50
"""These four limits are for `WITHIN` seconds."""
LANGUAGES_READ = 10
"""How many of the languages that a browser accepts are considered."""
STREAMS = 2000
STREAMS_AN_ADDRESS = 30
STREAMS_A_LINK = {Role.PLAYER: 8, Role.LOCAL: 30, Role.ONLOOKER: 1000}

_POLICY = (
    "default-src 'none'; script-src 'self'{scripts}; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors {frames}"
)
MINI_APP_POLICY = _POLICY.format(
    scripts=" https://telegram.org/js/telegram-web-app.js", frames="https://web.telegram.org"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY.format(scripts="", frames="'none'"),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "X-Robots-Tag": "noindex",
}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = "powergrid"
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def language_of_browser(request: web.Request) -> str | None:
    accepted = request.headers.get("Accept-Language", "").split(",")[:LANGUAGES_READ]
    tags = [it.partition(";")[0].strip() for it in accepted]
    return next(filter(None, map(language_named, tags)), None)


def worded(request: web.Request, refusal: str) -> str:
    return str(translator(language_of_browser(request))(REFUSALS[refusal]))


def too_many(request: web.Request, refusal: str = "too fast") -> web.HTTPException:
    return web.HTTPTooManyRequests(text=worded(request, refusal), headers={"Retry-After": str(WITHIN)})


def client_address(request: web.Request) -> str | None:
    """The client's address. Behind one's own proxy it is the one that this has added, or `None` if it names nobody."""
    with suppress(ValueError):
        if ip_address(request.remote or "").is_global:
            return request.remote
    return ",".join(request.headers.getall("X-Forwarded-For", [])).rpartition(",")[2].strip() or None


class Guards:
    def __init__(self, url: str, is_local: bool) -> None:
        ours = URL(url)
        addresses = [ours, ours.with_host("localhost")] if is_local else [ours]
        self._origins = {str(address.origin()) for address in addresses}
        self._hosts = {address.host_port_subcomponent for address in addresses}
        self._hosts |= {f"{address.host_subcomponent}:{address.port}" for address in addresses}
        self._by_address = Throttle(REQUESTS_AN_ADDRESS)
        self._by_seat = Throttle(REQUESTS_A_SEAT)
        self._by_table = Throttle(REQUESTS_OF_UNNAMED_ONLOOKERS)
        self._bad_links = Throttle(BAD_LINKS_AN_ADDRESS)
        self._streams: Counter[object] = Counter()

    def check(self, request: web.Request) -> None:
        if request.headers.get("Host", "").lower() not in self._hosts:
            raise web.HTTPMisdirectedRequest(
                text="This is not the page's address. A proxy must pass the Host header on."
            )
        if (request.content_length or 0) > LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, request.content_length or 0)
        address = client_address(request)
        if address and not self._by_address.allows(address, time.monotonic()):
            raise too_many(request)

    def check_same_site(self, request: web.Request) -> None:
        """Refuses a request from another site, although that could gain nothing, since no cookie lets anyone in."""
        origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
        if origin not in (None, *self._origins) or site not in (None, "same-origin"):
            raise web.HTTPForbidden(text="Requests from other sites are refused.")

    def count(self, request: web.Request, visitor: Visitor) -> None:
        """Counts a request against its link. Onlookers share one, so that is only done where they have no address."""
        is_unnamed = visitor.role is Role.ONLOOKER and client_address(request) is None
        if is_unnamed and not self._by_table.allows(visitor.place, time.monotonic()):
            raise too_many(request)
        if visitor.role is Role.PLAYER and not self._by_seat.allows(repr(visitor), time.monotonic()):
            raise too_many(request)

    def count_bad_link(self, request: web.Request) -> None:
        if not self._bad_links.allows(client_address(request) or "", time.monotonic()):
            raise too_many(request)

    @contextmanager
    def stream(self, request: web.Request, visitor: Visitor) -> Iterator[None]:
        """Counts an open stream. Onlookers may take only three quarters of all, so they cannot keep players out."""
        limits: dict[object, int] = {"all": STREAMS, visitor: STREAMS_A_LINK[visitor.role]}
        if visitor.role is Role.ONLOOKER:
            limits[Role.ONLOOKER] = STREAMS * 3 // 4
        if address := client_address(request):
            limits["from", address] = STREAMS_AN_ADDRESS
        if any(self._streams[key] >= limit for key, limit in limits.items()):
            raise too_many(request, "too many pages")
        self._streams.update(limits.keys())
        try:
            yield
        finally:
            self._streams -= Counter(limits.keys())
