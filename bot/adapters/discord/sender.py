"""Posts out to Discord."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import aiohttp
import discord

from bot.adapters.discord import format
from bot.chat import BadMessage, Part, Post, SendError, Throttled, Unreachable, is_direct_channel

LONGEST_SEND = 60
"""The seconds that a send may take. After the library's five minutes, the nonce would no longer prevent a repeat."""
THREAD_LOCKED = 160005
DIRECT_CLOSED = 50007
MESSAGE_GONE = 10008


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except discord.RateLimited as error:
        raise Throttled(error.retry_after) from error
    except discord.HTTPException as error:
        if error.code != MESSAGE_GONE and (
            error.status in (401, 403, 404) or error.code in (THREAD_LOCKED, DIRECT_CLOSED)
        ):
            raise Unreachable(str(error)) from error
        raise (BadMessage if error.status < 500 and error.status != 429 else SendError)(str(error)) from error
    except (aiohttp.ClientError, OSError) as error:
        raise SendError(repr(error)) from error


class DiscordSender:
    name = "discord"

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def _channel(self, channel: str) -> discord.PartialMessageable | discord.DMChannel:
        if is_direct_channel(channel):
            return await self._client.create_dm(discord.Object(format.snowflake(channel)))
        return self._client.get_partial_messageable(format.snowflake(channel))  # archived threads are not cached

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        contents = format.contents(post)
        return [
            partial(self._send, channel, post, content, f"{key}-{index}", is_last=index == len(contents) - 1)
            for index, content in enumerate(contents)
        ]

    async def _send(self, channel: str, post: Post, content: str, nonce: str, is_last: bool) -> str | None:
        buttons = post.buttons if is_last else ()
        with translated_errors():
            async with asyncio.timeout(LONGEST_SEND):
                message = await (await self._channel(channel)).send(
                    content or None,
                    files=await format.files(post.pictures if is_last else ()),
                    view=format.view(buttons),
                    allowed_mentions=format.pings(post),
                    nonce=nonce,  # Discord drops a repeat that comes within a few minutes
                    suppress_embeds=True,
                )
        return str(message.id) if buttons else None

    async def remove_buttons(self, channel: str, message: str) -> None:
        with translated_errors():
            await (await self._channel(channel)).get_partial_message(int(message)).edit(view=None)
