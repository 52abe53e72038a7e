"""Posts out to Discord, through discord.py's HTTP client, which spares making objects of the answers."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Any, Final

import aiohttp
import discord
from discord.http import MultipartParameters, handle_message_parameters

from bot.adapters.background import Background
from bot.adapters.discord import format
from bot.adapters.discord.components import MENU_LENGTH
from bot.adapters.public_replies import PublicReplies
from bot.chat import Post, is_direct_channel
from bot.platforms import BadMessage, Part, Platform, SendError, Throttled, Unreachable
from bot.text import N_, shorten

LONGEST_SEND = 60
"""The seconds that a send may take. After the library's five minutes, the nonce would no longer prevent a repeat."""
THREAD_NAME_LENGTH = 100
THREAD_OPEN_MINUTES: Final = 10080  # a week, the longest there is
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
        raise _kind_of(error)(str(error)) from error
    except (aiohttp.ClientError, OSError) as error:
        raise SendError(repr(error)) from error


def _kind_of(error: discord.HTTPException) -> type[SendError]:
    is_denied = error.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
    if (is_denied and error.code != MESSAGE_GONE) or error.code in (THREAD_LOCKED, DIRECT_CLOSED):
        return Unreachable
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR or error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return SendError
    return BadMessage


class DiscordSender(Platform):
    name = "discord"
    picture_permission = N_("Attach Files")
    menu_length = MENU_LENGTH
    most_threads = 100
    seconds_between_threads = 10

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._background = Background()
        self.public_replies = PublicReplies()
        self.command_ids: dict[str, str] = {}
        """With its id, a command's name can be tapped."""

    async def _channel_id(self, channel: str) -> int:
        if is_direct_channel(channel):
            return (await self._client.create_dm(discord.Object(format.snowflake(channel)))).id
        return format.snowflake(channel)

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        if post.colour:
            return [partial(self._send, channel, post, None, nonce=f"{key}-0")]
        contents = format.contents(post, self.command_ids)
        parts: list[Part] = []
        for index, content in enumerate(contents):
            pictures = post.pictures if index == 0 else ()
            buttons = post.buttons if index == len(contents) - 1 else ()
            page = replace(post, pictures=pictures, buttons=buttons)
            parts.append(partial(self._send, channel, page, content, nonce=f"{key}-{index}"))
        return parts

    async def _send(self, channel: str, page: Post, content: str | None, nonce: str) -> str:
        """Discord drops a repeat of a nonce that comes within a few minutes. Only who is mentioned is notified."""
        is_silent = not page.mentions and page.colour is not None and not is_direct_channel(channel)
        flags = discord.MessageFlags(suppress_embeds=page.colour is None, suppress_notifications=is_silent)
        with await self._parameters(page, content, nonce=nonce, flags=flags) as parameters, translated_errors():
            async with asyncio.timeout(LONGEST_SEND):
                message = await self._client.http.send_message(await self._channel_id(channel), params=parameters)
        return str(message["id"])

    async def edit(self, channel: str, message: str, post: Post) -> None:
        content = None if post.colour else format.contents(post, self.command_ids)[-1]
        shows_no_file = post.colour and not (post.pictures or post.kept_picture)
        attachments = [] if shows_no_file else discord.utils.MISSING  # an upload may have arrived unanswered
        with await self._parameters(post, content, attachments=attachments) as parameters, translated_errors():
            async with asyncio.timeout(LONGEST_SEND):
                await self._client.http.edit_message(await self._channel_id(channel), message, params=parameters)

    async def _parameters(self, post: Post, content: str | None, **more: Any) -> MultipartParameters:
        """New files take the place of a message's old ones, and without any it keeps those."""
        return handle_message_parameters(
            content or discord.utils.MISSING,
            files=await format.files(post) or discord.utils.MISSING,
            view=format.card(post, self.command_ids) if post.colour else format.buttons(post),
            allowed_mentions=format.pings(post),
            **more,
        )

    def remove(self, channel: str, message: str) -> None:
        self._background.start(self._delete(channel, message))

    async def _delete(self, channel: str, message: str) -> None:
        with suppress(SendError), translated_errors():
            await self._client.http.delete_message(await self._channel_id(channel), message)

    def remove_buttons(self, channel: str, message: str) -> None:
        self._background.start(self._remove_buttons(channel, message))

    async def _remove_buttons(self, channel: str, message: str) -> None:
        with suppress(SendError), translated_errors():
            no_buttons = handle_message_parameters(view=None)
            await self._client.http.edit_message(await self._channel_id(channel), message, params=no_buttons)

    def remove_replies(self, channel: str) -> None:
        for message in self.public_replies.take(channel):
            self.remove(channel, message)

    async def pin(self, channel: str, message: str) -> bool:
        """The notice of a pin is the bot's own message, which it deletes when it arrives."""
        with translated_errors():
            await self._client.http.pin_message(await self._channel_id(channel), message)
        return True

    async def unpin(self, channel: str, message: str) -> None:
        with translated_errors():
            await self._client.http.unpin_message(await self._channel_id(channel), message)

    async def open_thread(self, channel: str, name: str) -> str:
        with translated_errors():
            thread = await self._client.http.start_thread_without_message(
                format.snowflake(channel),
                name=shorten(name, THREAD_NAME_LENGTH),
                auto_archive_duration=THREAD_OPEN_MINUTES,
                type=discord.ChannelType.public_thread.value,
            )
        return f"discord:{thread['id']}"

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
