"""Posts out to Telegram."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import Any

from telegram import Bot, InputMediaPhoto, LinkPreviewOptions, ReplyParameters, error
from telegram.constants import ParseMode

from bot.adapters.telegram import format
from bot.adapters.telegram.format import Address
from bot.chat import BadMessage, Keyboard, Moved, Part, Picture, Post, Reply, SendError, Throttled, Unreachable
from bot.text import shorten

_CLOSED = ("chat not found", "thread not found", "topic_closed", "topic_deleted", "rights", "chat_write_forbidden")


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except error.RetryAfter as fault:
        wait = fault.retry_after
        raise Throttled(wait.total_seconds() if isinstance(wait, timedelta) else wait) from fault
    except error.ChatMigrated as fault:
        raise Moved(Address(fault.new_chat_id).channel) from fault
    except error.Forbidden as fault:
        raise Unreachable(fault.message) from fault
    except error.BadRequest as fault:  # before its base class, NetworkError
        is_closed = any(words in fault.message.lower() for words in _CLOSED)
        raise (Unreachable if is_closed else BadMessage)(fault.message) from fault
    except error.TelegramError as fault:
        raise SendError(fault.message) from fault


class TelegramSender:
    name = "telegram"

    def __init__(self, bot: Bot, commands: Collection[str]) -> None:
        self._bot = bot
        self._commands = commands

    def parts(self, channel: str, post: Post, key: str = "", reply_to: int | None = None) -> list[Part]:
        """An album takes no keyboard, so the pictures go first and silently, and the prompt follows."""
        address = Address.of(channel)
        where: dict[str, Any] = {"chat_id": address.chat, "message_thread_id": address.topic}
        if reply_to:
            where["reply_parameters"] = ReplyParameters(reply_to, allow_sending_without_reply=True)
        texts = format.texts(post, self._commands, f"@{self._bot.username}" if address.is_group else "")
        parts: list[Part] = [partial(self._send_pictures, where, post.pictures)] if post.pictures else []
        for index, text in enumerate(texts, 1):
            parts.append(partial(self._send_text, where, text, post.buttons if index == len(texts) else ()))
        if isinstance(post, Reply) and post.file:
            parts.append(partial(self._send_file, where, *post.file))
        return parts

    async def _send_file(self, where: dict[str, Any], name: str, data: bytes) -> None:
        with translated_errors():
            await self._bot.send_document(**where, document=data, filename=name)

    async def _send_text(self, where: dict[str, Any], text: str, buttons: Keyboard) -> str | None:
        with translated_errors():
            message = await self._bot.send_message(
                **where,
                text=text,
                parse_mode=ParseMode.HTML,
                reply_markup=format.markup(buttons),
                link_preview_options=LinkPreviewOptions(is_disabled=True),
            )
        return str(message.message_id) if buttons else None

    async def _send_pictures(self, where: dict[str, Any], pictures: Sequence[Picture]) -> None:
        """Telegram has no alt text. The caption is our alt text's first line, which names no player."""
        files = [
            (await it.draw(), it.filename, shorten(it.alt_text.partition("\n")[0], format.CAPTION)) for it in pictures
        ]
        with translated_errors():
            if len(files) > 1:
                album = [InputMediaPhoto(data, filename=name, caption=caption) for data, name, caption in files]
                await self._bot.send_media_group(**where, media=album, disable_notification=True)
                return
            [(data, name, caption)] = files
            send = self._bot.send_animation if pictures[0].is_animation else self._bot.send_photo
            rest = {key: value for key, value in where.items() if key != "chat_id"}
            await send(where["chat_id"], data, **rest, filename=name, caption=caption, disable_notification=True)

    async def set_buttons(self, channel: str, message: str, buttons: Keyboard) -> None:
        with translated_errors():
            await self._bot.edit_message_reply_markup(
                Address.of(channel).chat, int(message), reply_markup=format.markup(buttons)
            )

    async def rewrite(self, channel: str, message: str, post: Post) -> None:
        """Replace a message's text and buttons. This is for the private chat, where a panel's text may be read."""
        *_, text = format.texts(post, self._commands, "")
        with translated_errors():
            chat, buttons = Address.of(channel).chat, format.markup(post.buttons)
            await self._bot.edit_message_text(text, chat, int(message), parse_mode=ParseMode.HTML, reply_markup=buttons)

    async def remove_buttons(self, channel: str, message: str) -> None:
        await self.set_buttons(channel, message, ())
