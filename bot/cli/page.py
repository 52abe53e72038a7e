"""Serving the board page: at PUBLIC_URL for the chats, and on loopback for local play."""

import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from urllib.parse import urlsplit

from bot.adapters.web.guards import STREAMS
from bot.adapters.web.server import PageServer
from bot.chat import LOCAL_CHANNEL
from bot.errors import SetupError
from bot.host import Host
from bot.page.pages import BoardPages
from bot.settings import PortSettings, Settings, load
from bot.store import Store

LOOPBACK = "127.0.0.1"
OPEN_FILES = 4 * STREAMS
"""An open page holds two connections, and the bot needs its own."""

log = logging.getLogger(__name__)


@asynccontextmanager
async def public_page(settings: Settings, host: Host, store: Store) -> AsyncIterator[None]:
    """The page must be served before any platform is attached."""
    assert settings.public_url
    ports = load(PortSettings)
    is_loopback = urlsplit(settings.public_url).hostname in (LOOPBACK, "localhost")
    address = ports.page_host or (LOOPBACK if is_loopback else "0.0.0.0")
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listener = socket.create_server((address, ports.port), family=family)
    except (OSError, TypeError) as error:
        raise SetupError(f"Cannot listen on PAGE_HOST and PORT ({address}:{ports.port}): {error}") from None
    allow_open_files()
    token = settings.telegram_token.get_secret_value() if settings.telegram_token else None
    with listener, closing(BoardPages(host, store, await host.offer_page(settings.public_url))) as pages:
        async with PageServer(pages, settings.public_url, telegram_token=token, clock=host.clock).serving(listener):
            log.info("The board page listens on %s:%s, for %s", address, ports.port, settings.public_url)
            yield


@asynccontextmanager
async def local_page(host: Host, store: Store, after_press: Callable[[], object] = lambda: None) -> AsyncIterator[str]:
    """Gives the address to open. It is on PORT if that is free, so that an open tab finds a restarted game."""
    try:
        listener = socket.create_server((LOOPBACK, load(PortSettings).port))
    except (OSError, SetupError):
        listener = socket.create_server((LOOPBACK, 0))
    with listener:
        links = await host.offer_page(f"http://{LOOPBACK}:{listener.getsockname()[1]}")
        with closing(BoardPages(host, store, links, after_press)) as pages:
            async with PageServer(pages, links.url, is_local=True).serving(listener):
                yield links.address(links.for_local_play(LOCAL_CHANNEL, host.clock()))


def allow_open_files() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, hard) if hard > 0 else OPEN_FILES, hard))
