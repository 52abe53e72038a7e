"""`doctor`'s check of the board page's address."""

from collections.abc import AsyncIterator
from http import HTTPStatus

import aiohttp
import httpx

from bot.cli.findings import Finding, Verdict, fault, ok
from bot.errors import SetupError
from bot.settings import PortSettings, load

ANSWER_WITHIN = 10
BYTES_READ = 8192


async def examine_page(url: str) -> AsyncIterator[Finding]:
    try:
        port = load(PortSettings).port
    except SetupError as error:
        yield fault(str(error))
        return
    if not url.startswith("https://"):
        warning = "PUBLIC_URL is not HTTPS, so a seat's link can be read on its way, and Telegram opens no Mini App."
        yield Finding(Verdict.RISK, warning)
    yield await _fetch_page(url, port)


async def _fetch_page(url: str, port: int) -> Finding:
    """The bot may simply not be running, so silence is no fault."""
    not_running = f"Start the bot, have that address lead to its PORT ({port}), and ask again."
    connector = aiohttp.TCPConnector(ssl=httpx.create_ssl_context())
    try:
        async with (
            aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(ANSWER_WITHIN)) as session,
            session.get(f"{url}/", allow_redirects=False) as answer,
        ):
            status = answer.status
            is_ours = b"static/page.js" in await answer.content.read(BYTES_READ)
    except aiohttp.ClientSSLError as error:
        return fault(f"PUBLIC_URL has no HTTPS that a browser would trust: {error.os_error}")
    except aiohttp.ClientConnectorDNSError as error:
        return fault(f"PUBLIC_URL names a host that cannot be found: {error.host}. Check its spelling and its DNS.")
    except (aiohttp.ClientError, TimeoutError, UnicodeError):
        return Finding(Verdict.RISK, f"Nothing answers at PUBLIC_URL ({url}). {not_running}")
    if is_ours:
        return ok(f"The board page answers at {url}.")
    if status == HTTPStatus.MISDIRECTED_REQUEST:
        return fault("The bot answers at PUBLIC_URL, but under another name. Have the proxy pass the Host header on.")
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Finding(Verdict.RISK, f"PUBLIC_URL ({url}) answers with status {status}. {not_running}")
    return fault(f"PUBLIC_URL ({url}) answers with status {status}, but not with the board page. Check the address.")
