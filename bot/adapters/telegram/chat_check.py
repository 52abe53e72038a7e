"""The messages of `doctor --chat` in Telegram, and the permission that each refusal stands for."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, error
from telegram.constants import ParseMode

from bot.adapters.chat_check import FILENAME, PAYLOAD, TEXT, NoSuchChat
from bot.adapters.telegram.api import seconds_to_wait
from bot.errors import SetupError
from bot.text import shorten

T = TypeVar("T")

GENERAL_TOPIC = 1
"""A forum's first topic, whose id must not be sent."""
PATIENCE = 60
"""The seconds to wait for an answer, or for a group's budget, which the running bot may have spent."""
_ALLOW = "Allow it in the group's Permissions, or make the bot an admin."
_CAUSES = {
    "send photos": f"the bot lacks Send Photos, under Send Media. {_ALLOW}",
    "administrator rights": "this is a channel, where only admins post. Games need a group.",
    "rights": f"the bot lacks Send Messages. {_ALLOW}",
    "chat_write_forbidden": f"the bot lacks Send Messages. {_ALLOW}",
    "thread not found": "there is no such topic. Its id follows the chat's in a link to it.",
    "topic_deleted": "the topic is deleted.",
    "topic_closed": "the topic is closed. Reopen it, or give the bot Manage Topics.",
    "kicked": "the bot was removed from this chat. Add it again.",
    "not a member": "the bot is not in this chat. Add it.",
    "initiate conversation": "this person has not written to the bot. They must send it /start first.",
    "blocked": "this person has blocked the bot.",
}


class TelegramChatCheck:
    def __init__(self, bot: Bot, chat: int, topic: int | None) -> None:
        self._bot = bot
        self._chat = chat
        topic = None if topic == GENERAL_TOPIC else topic
        self._quietly: dict[str, Any] = {"message_thread_id": topic, "disable_notification": True}

    async def post_button(self, label: str) -> int:
        send = partial(self._bot.send_message, self._chat, TEXT, ParseMode.HTML, reply_markup=_markup(label))
        return (await _explained(partial(send, **self._quietly))).message_id

    async def post_picture(self, png: bytes) -> int:
        send = partial(self._bot.send_photo, self._chat, png, caption=TEXT, filename=FILENAME)
        return (await _explained(partial(send, **self._quietly))).message_id

    async def set_button(self, message: int, label: str) -> None:
        await _explained(partial(self._bot.edit_message_reply_markup, self._chat, message, reply_markup=_markup(label)))

    async def delete(self, message: int) -> None:
        await _explained(partial(self._bot.delete_message, self._chat, message))


def _markup(label: str) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup.from_button(InlineKeyboardButton(label, callback_data=PAYLOAD))


async def _explained(call: Callable[..., Awaitable[T]]) -> T:
    try:
        return await _patiently(call)
    except error.ChatMigrated as fault:
        raise SetupError(f"the group has become a supergroup. Its id is now {fault.new_chat_id}.") from None
    except (error.BadRequest, error.Forbidden) as fault:  # the first before its base class, NetworkError
        said = fault.message.lower()
        if "chat not found" in said:
            raise NoSuchChat("the bot knows no such chat. Add it there; a group's id starts with a minus.") from None
        causes = (cause for words, cause in _CAUSES.items() if words in said)
        raise SetupError(next(causes, shorten(fault.message, 200))) from None
    except error.NetworkError as fault:
        raise SetupError(f"no answer came ({type(fault).__name__}), so a test message may be left there.") from None
    except error.TelegramError as fault:
        raise SetupError(shorten(fault.message, 200)) from None


async def _patiently(call: Callable[..., Awaitable[T]]) -> T:
    try:
        return await call(read_timeout=PATIENCE)
    except error.RetryAfter as fault:
        seconds = seconds_to_wait(fault)
        if seconds > PATIENCE:
            raise
        await asyncio.sleep(seconds)
        return await call(read_timeout=PATIENCE)
