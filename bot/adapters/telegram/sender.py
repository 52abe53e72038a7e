"""Posts out to Telegram."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from telegram import ChatMember, InputFile, InputMediaPhoto
from telegram.constants import ParseMode

from bot.adapters.telegram import format
from bot.adapters.telegram.api import Api, translated_errors
from bot.adapters.telegram.budget import PICTURES_UP_TO, Budgets
from bot.adapters.telegram.format import Address
from bot.adapters.telegram.keyboards import KeyboardEdits
from bot.chat import Keyboard, Part, Picture, Platform, Post, Reply, SendError, Throttled, Unanswered
from bot.text import N_, shorten


class TelegramSender(Platform):
    name = "telegram"
    picture_permission = N_("Send Photos")

    def __init__(self, api: Api, commands: Collection[str], clock: Callable[[], float]) -> None:
        self._api = api
        self._commands = commands
        self.budgets = Budgets(clock)
        self._keyboards = KeyboardEdits(self._edit_keyboard, self.budgets)

    def parts(self, channel: str, post: Post, key: str = "", reply_to: int | None = None) -> list[Part]:
        """An album takes no keyboard, so the pictures go first and silently, and the prompt follows."""
        address = Address.of(channel)
        where: dict[str, Any] = {"chat_id": address.chat, "message_thread_id": address.topic}
        if reply_to:
            where["reply_parameters"] = {"message_id": reply_to, "allow_sending_without_reply": True}
        texts = format.texts(post, self._commands, f"@{self._api.username}" if address.is_group else "")
        parts: list[Part] = [partial(self._send_pictures, where, post.pictures)] if post.pictures else []
        for index, text in enumerate(texts, 1):
            parts.append(partial(self._send_text, where, text, post.buttons if index == len(texts) else ()))
        if isinstance(post, Reply) and post.file:
            parts.append(partial(self._send_file, where, *post.file))
        return parts

    @contextmanager
    def _spending(self, chat: int, cost: int = 1) -> Iterator[None]:
        """Keep account of a send or an edit."""
        try:
            with translated_errors():
                yield
        except Throttled as throttled:
            self.budgets.note_throttled(chat, throttled.seconds)
            raise
        if Address(chat).is_group:
            self.budgets.spend(chat, cost)

    async def _send_file(self, where: dict[str, Any], name: str, data: bytes) -> None:
        with self._spending(where["chat_id"]):
            await self._api.call("sendDocument", **where, document=InputFile(data, name))

    async def _send_text(self, where: dict[str, Any], text: str, buttons: Keyboard) -> str | None:
        with self._spending(where["chat_id"]):
            message = await self._api.call(
                "sendMessage",
                **where,
                text=text,
                parse_mode=ParseMode.HTML,
                reply_markup=format.markup(buttons),
                link_preview_options={"is_disabled": True},
            )
        return str(message["message_id"]) if buttons else None

    async def _send_pictures(self, where: dict[str, Any], pictures: Sequence[Picture]) -> None:
        """Telegram has no alt text. The caption is our alt text's first line, which names no player.

        Pictures that get no answer count as sent: a game can go on without them, but not behind their repeats.
        """
        files = [
            (await it.draw(), it.filename, shorten(it.alt_text.partition("\n")[0], format.CAPTION)) for it in pictures
        ]
        if len(files) > 1:
            method = "sendMediaGroup"
            fields: dict[str, Any] = {
                "media": [InputMediaPhoto(data, filename=name, caption=caption) for data, name, caption in files]
            }
        else:
            [(data, name, caption)] = files
            method, field = ("sendAnimation", "animation") if pictures[0].is_animation else ("sendPhoto", "photo")
            fields = {field: InputFile(data, name), "caption": caption}
        with suppress(Unanswered), self._spending(where["chat_id"], len(files)):
            await self._api.call(method, **where, **fields, disable_notification=True)

    def has_room_for_pictures(self, channel: str, count: int) -> bool:
        return self.budgets.can_spare(Address.of(channel).chat, count, PICTURES_UP_TO)

    def set_buttons(self, channel: str, message: str, buttons: Keyboard) -> None:
        self._keyboards.put(Address.of(channel).chat, int(message), buttons)

    def remove_buttons(self, channel: str, message: str) -> None:
        self.set_buttons(channel, message, ())

    async def _edit_keyboard(self, chat: int, message: int, buttons: Keyboard) -> None:
        with self._spending(chat):
            await self._api.call(
                "editMessageReplyMarkup", chat_id=chat, message_id=message, reply_markup=format.markup(buttons)
            )

    async def rewrite(self, channel: str, message: str, post: Post) -> None:
        """Replace a message's text and buttons. This is for the private chat, where a panel's text may be read."""
        *_, text = format.texts(post, self._commands, "")
        chat = Address.of(channel).chat
        with self._spending(chat):
            await self._api.call(
                "editMessageText",
                chat_id=chat,
                message_id=int(message),
                text=text,
                parse_mode=ParseMode.HTML,
                reply_markup=format.markup(post.buttons),
            )

    def wider_chat(self, channel: str) -> str | None:
        address = Address.of(channel)
        return Address(address.chat).channel if address.topic else None

    async def has_left(self, server: str, user: str) -> bool:
        member = await self.member(Address.of(server).chat, Address.of(user).chat)
        return member.get("status") in (ChatMember.LEFT, ChatMember.BANNED) or member.get("is_member") is False

    async def member(self, chat: int, user: int) -> dict[str, Any]:
        """What Telegram says of a user's place in a chat, or nothing if it does not answer."""
        with suppress(SendError), translated_errors():
            return dict(await self._api.call("getChatMember", chat_id=chat, user_id=user))
        return {}

    async def close(self) -> None:
        await self._keyboards.close()
