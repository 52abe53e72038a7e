"""The messages of `doctor --chat` in Discord, and the permission that each refusal stands for."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import aiohttp
import discord

from bot.adapters.chat_check import FILENAME, PAYLOAD, TEXT, NoSuchChat
from bot.errors import SetupError
from bot.text import shorten

UNKNOWN_CHANNEL = 10003
MISSING_PERMISSIONS = 50013
_ALLOW = "Allow it for the bot's role, under Edit Channel, Permissions."
_CAUSES = {
    10008: "the message is gone. Another bot or a moderator may be deleting the bot's messages.",
    50001: f"the bot lacks View Channel, or is not in this server or private thread. {_ALLOW}",
    50007: "this person takes no direct messages from the bot.",
    50008: "this channel holds no messages. Give the id of a text channel, or of one post in a forum.",
    50083: "the thread is archived. Open it again.",
    160005: "the thread is locked. Unlock it.",
    200000: "AutoMod blocked the message. Exempt the bot's role from its rules.",
}


class DiscordChatCheck:
    def __init__(self, client: discord.Client, channel: int) -> None:
        self._channel = client.get_partial_messageable(channel)

    async def post_button(self, label: str) -> int:
        with _explained("Send Messages (in a thread, Send Messages in Threads)"):
            message = await self._channel.send(TEXT, view=_view(label), silent=True)
        return message.id

    async def post_picture(self, png: bytes) -> int:
        with _explained("Attach Files"):
            message = await self._channel.send(file=discord.File(BytesIO(png), FILENAME, description=TEXT), silent=True)
        return message.id

    async def set_button(self, message: int, label: str) -> None:
        with _explained("View Channel"):
            await self._channel.get_partial_message(message).edit(view=_view(label))

    async def delete(self, message: int) -> None:
        with _explained("View Channel"):
            await self._channel.get_partial_message(message).delete()


def _view(label: str) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label=label, custom_id=PAYLOAD))
    view.stop()
    return view


@contextmanager
def _explained(permission: str) -> Iterator[None]:
    """Discord does not say which permission is missing, so each step names the one that it adds."""
    try:
        yield
    except discord.RateLimited as error:
        raise SetupError(f"Discord is limiting the bot. Try again in {error.retry_after:.0f} seconds.") from None
    except discord.HTTPException as error:
        if error.code == UNKNOWN_CHANNEL:
            raise NoSuchChat("there is no such channel. In Developer Mode, its menu has Copy Channel ID.") from None
        if error.code == MISSING_PERMISSIONS:
            raise SetupError(f"the bot lacks {permission}. {_ALLOW}") from None
        raise SetupError(_CAUSES.get(error.code) or shorten(" ".join(str(error).split()), 200)) from None
    except (aiohttp.ClientError, OSError) as error:
        raise SetupError(f"no answer came ({type(error).__name__}), so a test message may be left there.") from None
