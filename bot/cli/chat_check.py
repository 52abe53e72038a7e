"""`powergrid doctor --chat`: a button and a picture are posted in a real chat, edited and deleted."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.adapters.chat_check import ChatCheck, NoSuchChat
from bot.adapters.discord.chat_check import DiscordChatCheck
from bot.adapters.discord.client import DiscordBot
from bot.adapters.telegram.chat_check import TelegramChatCheck
from bot.adapters.telegram.client import TelegramBot
from bot.cli.findings import Finding, fault, ok
from bot.errors import SetupError

TELEGRAM_IDS = 1 << 52
"""Telegram's ids are below this, and Discord's above."""

_CHAT = re.compile(r"(?:(discord|telegram):)?(-?\d{1,19})(?:[:/_](\d{1,10}))?")


class ChatId(NamedTuple):
    platforms: list[str]
    """Those whose id it could be."""
    number: int
    topic: int | None

    @classmethod
    def read(cls, typed: str) -> "ChatId":
        found = _CHAT.fullmatch(typed.strip().lower().replace("−", "-").replace("–", "-"))
        if found:
            number = int(found[2])
            topic = int(found[3]) if found[3] else None
            fits = {"discord": number > 0 and topic is None, "telegram": 0 < abs(number) < TELEGRAM_IDS}
            if platforms := [name for name in fits if fits[name] and found[1] in (name, None)]:
                return cls(platforms, number, topic)
        raise SetupError(
            "--chat takes the id of a Discord channel or thread, or of a Telegram chat: "
            "123456789012345678, -1001234567890, or -1001234567890:5 for a topic."
        )

    def __str__(self) -> str:
        return f"{self.number}:{self.topic}" if self.topic else str(self.number)


async def try_chat(chat: ChatId, bots: Sequence[DiscordBot | TelegramBot]) -> list[Finding]:
    """Try the chat on the first platform that knows it. The bots are signed in."""
    unknown = []
    for bot in bots:
        if bot.platform.name in chat.platforms:
            place = f"{bot.platform.name.title()} chat {chat}"
            try:
                return await _try_everything(_check_for(bot, chat), place)
            except NoSuchChat as error:
                unknown.append(fault(f"{place}: {error}"))
    tokens = " or ".join(f"{name.upper()}_TOKEN" for name in chat.platforms)
    return unknown or [fault(f"Chat {chat} cannot be tried without a working {tokens}.")]


def _check_for(bot: DiscordBot | TelegramBot, chat: ChatId) -> ChatCheck:
    if isinstance(bot, DiscordBot):
        return DiscordChatCheck(bot, chat.number)
    return TelegramChatCheck(bot.api, chat.number, chat.topic)


async def _try_everything(check: ChatCheck, place: str) -> list[Finding]:
    try:
        posted = {"a button": await check.post_button("Test")}
    except NoSuchChat:
        raise
    except SetupError as error:
        return [fault(f"{place}: cannot post: {error}")]
    faults = []
    try:
        try:
            posted["a picture"] = await check.post_picture(_picture())
        except SetupError as error:
            faults.append(f"cannot post a picture: {error}")
        for name, message in posted.items():
            try:
                await check.set_button(message, "Edited")
            except SetupError as error:
                faults.append(f"cannot edit the message with {name}: {error}")
    finally:  # also after Ctrl-C
        for name, message in posted.items():
            try:
                await check.delete(message)
            except SetupError as error:
                faults.append(f"cannot delete the message with {name}, so do that by hand: {error}")
    if faults:
        return [fault(f"{place}: {text}") for text in faults]
    return [ok(f"{place}: posted a button and a picture, edited them and deleted them.")]


def _picture() -> bytes:
    png = BytesIO()
    Image.new("RGB", (320, 160), "gold").save(png, "PNG")
    return png.getvalue()
