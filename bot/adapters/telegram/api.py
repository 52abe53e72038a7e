"""Telegram's Bot API through python-telegram-bot: its connections, and its errors as ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram import Bot, error
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.adapters.telegram.format import Address
from bot.platforms import BadMessage, Moved, SendError, Throttled, Unanswered, Unreachable

CONNECT_WITHIN = 10
ANSWER_WITHIN = 90
"""Telegram sits out flood waits before it answers, and cannot tell a repeat from a new message. So wait long."""

_CLOSED = ("chat not found", "thread not found", "topic_closed", "topic_deleted", "rights", "chat_write_forbidden")


class Api(Bot):
    def __init__(self, token: str, url: str) -> None:
        connections = _Connections(URL(url))
        super().__init__(token, f"{url}/bot", f"{url}/file/bot", request=connections, get_updates_request=connections)

    async def call(self, method: str, **fields: Any) -> Any:
        """A call in plain JSON. For the frequent ones, the library's objects would cost more than the move itself."""
        return await self._post(method, fields)


class _Connections(BaseRequest):
    """The library's requests over aiohttp, which takes a fraction of the processor time of its own client, httpx."""

    def __init__(self, url: URL) -> None:
        proxies = getproxies()
        self._proxy = None if proxy_bypass(url.host or "") else proxies.get(url.scheme, proxies.get("all"))
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return ANSWER_WITHIN

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0, ssl=httpx.create_ssl_context()),
                timeout=aiohttp.ClientTimeout(total=ANSWER_WITHIN, connect=CONNECT_WITHIN),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers={"User-Agent": self.USER_AGENT},
            )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *timeouts: Any, **named_timeouts: Any
    ) -> tuple[int, bytes]:
        """Raises `TimedOut` whenever the request may have arrived, but its answer has not."""
        assert self._session
        form = aiohttp.FormData(request_data.json_parameters if request_data else (), quote_fields=False)
        for name, (filename, content, content_type) in request_data.multipart_data.items() if request_data else ():
            form.add_field(name, content, filename=filename, content_type=content_type)
        try:
            async with self._session.request(
                method, url, data=form if request_data else None, proxy=self._proxy
            ) as answer:
                if answer.status == HTTPStatus.GATEWAY_TIMEOUT:
                    raise TimeoutError
                return answer.status, await answer.read()
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as fault:
            raise error.NetworkError(f"cannot connect: {getattr(fault, 'os_error', 'no answer')}") from None
        except TimeoutError:
            raise error.TimedOut from None
        except (aiohttp.ClientError, OSError) as fault:  # their own text may hold the address, and so the token
            raise error.TimedOut(type(fault).__name__) from None


def seconds_to_wait(fault: error.RetryAfter) -> float:
    wait = fault.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except error.RetryAfter as fault:
        raise Throttled(seconds_to_wait(fault)) from fault
    except error.ChatMigrated as fault:
        raise Moved(Address(fault.new_chat_id).channel) from fault
    except error.Forbidden as fault:
        raise Unreachable(fault.message) from fault
    except error.BadRequest as fault:
        is_closed = any(words in fault.message.lower() for words in _CLOSED)
        raise (Unreachable if is_closed else BadMessage)(fault.message) from fault
    except error.TimedOut as fault:
        raise Unanswered(fault.message) from fault
    except error.TelegramError as fault:
        raise SendError(fault.message) from fault
