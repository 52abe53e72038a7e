"""Posts out to Discord, through discord.py's HTTP client, which spares making objects of the answers."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

import aiohttp
import discord
from discord.http import handle_message_parameters

from bot.adapters.background import Background
from bot.adapters.discord import format
from bot.chat import BadMessage, Part, Platform, Post, SendError, Throttled, Unreachable, is_direct_channel
from bot.text import N_

LONGEST_SEND = 60
"""The seconds that a send may take. After the library's five minutes, the nonce would no longer prevent a repeat."""
THREAD_LOCKED = 160005
DIRECT_CLOSED = 50007
MEMBER_GONE = 10007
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


class DiscordSender(Platform):
    name = "discord"
    picture_permission = N_("Attach Files")

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._background = Background()

    async def _channel_id(self, channel: str) -> int:
        if is_direct_channel(channel):
            return (await self._client.create_dm(discord.Object(format.snowflake(channel)))).id
        return format.snowflake(channel)

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        contents = format.contents(post)
        parts: list[Part] = []
        for index, content in enumerate(contents):
            pictures = post.pictures if index == 0 else ()
            buttons = post.buttons if index == len(contents) - 1 else ()
            page = replace(post, pictures=pictures, buttons=buttons)
            parts.append(partial(self._send, channel, page, content, nonce=f"{key}-{index}"))
        return parts

    async def _send(self, channel: str, page: Post, content: str, nonce: str) -> str | None:
        parameters = handle_message_parameters(
            content or None,
            files=await format.files(page) or discord.utils.MISSING,
            view=format.Buttons(page.buttons),
            allowed_mentions=format.pings(page),
            nonce=nonce,  # Discord drops a repeat that comes within a few minutes
            flags=discord.MessageFlags(suppress_embeds=True),
        )
        with parameters, translated_errors():
            async with asyncio.timeout(LONGEST_SEND):
                message = await self._client.http.send_message(await self._channel_id(channel), params=parameters)
        return str(message["id"]) if page.buttons else None

    def remove_buttons(self, channel: str, message: str) -> None:
        self._background.start(self._remove_buttons(channel, message))

    async def _remove_buttons(self, channel: str, message: str) -> None:
        with suppress(SendError), translated_errors():
            no_buttons = handle_message_parameters(view=None)
            await self._client.http.edit_message(await self._channel_id(channel), message, params=no_buttons)

    async def has_left(self, server: str, user: str) -> bool:
        """Hearing of it would take a privileged intent, but asking about one member takes none."""
        with suppress(SendError), translated_errors():
            try:
                await self._client.http.get_member(format.snowflake(server), format.snowflake(user))
            except discord.NotFound as error:
                return error.code == MEMBER_GONE
        return False

    async def close(self) -> None:
        await self._background.close()
