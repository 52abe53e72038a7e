"""Posts out to Telegram."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import ChatMember, InputFile, InputMediaPhoto
from telegram.constants import ParseMode

from bot.adapters.background import Background
from bot.adapters.public_replies import PublicReplies
from bot.adapters.telegram import format
from bot.adapters.telegram.api import Api, translated_errors
from bot.adapters.telegram.budget import BOARD, STORY, Budgets
from bot.adapters.telegram.format import Address
from bot.adapters.telegram.keyboards import KeyboardEdits
from bot.chat import Picture, Post, Reply
from bot.controls import Keyboard
from bot.platforms import BadMessage, Part, Platform, SendError, Throttled, Unanswered
from bot.text import N_, count_fitting, length, line, shorten

ANSWERED = "✓"
"""What is left of a prompt that is too old to be deleted."""


class TelegramSender(Platform):
    name = "telegram"
    picture_permission = N_("Send Photos")
    most_threads = 4
    """All of a group's topics share its 20 messages a minute."""
    seconds_between_threads = 30

    def __init__(self, api: Api, commands: Collection[str], clock: Callable[[], float]) -> None:
        self._api = api
        self._commands = commands
        self.budgets = Budgets(clock)
        self._keyboards = KeyboardEdits(self._edit_keyboard, self.budgets)
        self._background = Background()
        self.public_replies = PublicReplies()

    def parts(self, channel: str, post: Post, key: str = "", reply_to: int | None = None) -> list[Part]:
        """A card whose text fits a caption is one message. Other pictures go first and silently, then the text."""
        address = Address.of(channel)
        where: dict[str, Any] = {"chat_id": address.chat, "message_thread_id": address.topic}
        if post.board and post.board.message:  # a tap on the quote leads there
            reply_to = int(post.board.message)
        if reply_to:
            where["reply_parameters"] = {"message_id": reply_to, "allow_sending_without_reply": True}
        texts = self._texts(address, post)
        if post.colour and post.pictures and length(post.text) <= format.CAPTION:
            return [partial(self._send_card, where, post, texts[0])]
        parts: list[Part] = [partial(self._send_pictures, where, post.pictures)] if post.pictures else []
        is_silent = post.colour is not None and not post.buttons
        for index, text in enumerate(texts, 1):
            parts.append(partial(self._send_text, where, text, post.buttons if index == len(texts) else (), is_silent))
        if isinstance(post, Reply) and post.file:
            parts.append(partial(self._send_file, where, *post.file))
        return parts

    @property
    def opens_page_itself(self) -> bool:
        """Telegram opens a Mini App only over HTTPS."""
        return (self.page_url or "").startswith("https://")

    def _markup(self, chat: int, buttons: Keyboard) -> dict[str, Any] | None:
        app = None
        if self.page_url and self.opens_page_itself:
            app = format.MiniApp(self.page_url, self._api.username if self._api.bot.has_main_web_app else None)
        return format.markup(buttons, Address(chat), app)

    def _texts(self, address: Address, post: Post) -> list[str]:
        return format.texts(post, self._commands, f"@{self._api.username}" if address.is_group else "")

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

    async def _send_text(self, where: dict[str, Any], text: str, buttons: Keyboard, is_silent: bool) -> str:
        fields = _text_fields(text, self._markup(where["chat_id"], buttons))
        with self._spending(where["chat_id"]):
            message = await self._api.call("sendMessage", **where, **fields, disable_notification=is_silent or None)
        return str(message["message_id"])

    async def _send_card(self, where: dict[str, Any], post: Post, caption: str) -> str | None:
        [picture] = post.pictures
        photo = InputFile(await picture.draw(), picture.filename)
        fields = _caption_fields(caption, self._markup(where["chat_id"], post.buttons))
        with suppress(Unanswered), self._spending(where["chat_id"]):
            message = await self._api.call("sendPhoto", **where, photo=photo, **fields)
            return str(message["message_id"])
        return None

    async def _send_pictures(self, where: dict[str, Any], pictures: Sequence[Picture]) -> str | None:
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
            sent = await self._api.call(method, **where, **fields, disable_notification=True)
            return None if len(files) > 1 else str(sent["message_id"])
        return None

    async def edit(self, channel: str, message: str, post: Post) -> None:
        address = Address.of(channel)
        if (post.pictures or post.kept_picture) and length(post.text) > format.CAPTION:
            post = replace(post, lines=post.lines[-count_fitting(post.lines[::-1], format.CAPTION) :])
        *_, text = self._texts(address, post)
        markup = self._markup(address.chat, post.buttons)
        if post.pictures:
            [picture] = post.pictures
            media = InputMediaPhoto(await picture.draw(), text, ParseMode.HTML, filename=picture.filename)
            method, fields = "editMessageMedia", {"media": media, "reply_markup": markup}
        elif post.kept_picture:
            method, fields = "editMessageCaption", _caption_fields(text, markup)
        else:
            method, fields = "editMessageText", _text_fields(text, markup)
        self._keyboards.forget(address.chat, int(message))
        try:
            with self._spending(address.chat):
                await self._api.call(method, chat_id=address.chat, message_id=int(message), **fields)
        except BadMessage as fault:
            if "no text in the message" in str(fault):  # a picture arrived there, and its answer was lost
                await self.edit(channel, message, replace(post, kept_picture="photo"))
            elif "no caption in the message" in str(fault):  # the picture whose answer was lost did not arrive
                await self.edit(channel, message, replace(post, kept_picture=None))
            elif "not modified" not in str(fault):
                raise

    def rations_edits(self, channel: str) -> bool:
        return Address.of(channel).is_group

    def can_spare_an_edit(self, channel: str, is_urgent: bool) -> bool:
        chat = Address.of(channel).chat
        return not self.budgets.is_throttled(chat) and self.budgets.can_spare(chat, BOARD if is_urgent else STORY)

    def remove(self, channel: str, message: str) -> None:
        self._keyboards.forget(Address.of(channel).chat, int(message))
        self._background.start(self._delete_or_shrink(channel, message))

    async def _delete_or_shrink(self, channel: str, message: str) -> None:
        """Telegram deletes nothing that is over 48 hours old."""
        chat = Address.of(channel).chat
        try:
            with translated_errors():
                await self._api.call("deleteMessage", chat_id=chat, message_id=int(message))
        except SendError as fault:
            if "not found" in str(fault):
                return
            if isinstance(fault, BadMessage) and self.can_spare_an_edit(channel, is_urgent=False):
                with suppress(SendError):
                    await self.edit(channel, message, Post([line(ANSWERED)]))
                    return
            self.remove_buttons(channel, message)

    def remove_replies(self, channel: str) -> None:
        if messages := self.public_replies.take(channel):
            self._background.start(self.delete(Address.of(channel).chat, list(map(int, messages))))

    async def delete(self, chat: int, messages: list[int]) -> None:
        """Delete those of these messages that can be."""
        with suppress(SendError), translated_errors():
            await self._api.call("deleteMessages", chat_id=chat, message_ids=messages)

    async def pin(self, channel: str, message: str) -> bool:
        """It takes one right to pin in a group, and another to delete the notice that says so."""
        address = Address.of(channel)
        rights = await self.member(address.chat, self._api.id) if address.is_group else {}
        if not (rights.get("can_pin_messages") and rights.get("can_delete_messages")):
            return False
        with translated_errors():
            await self._api.call(
                "pinChatMessage", chat_id=address.chat, message_id=int(message), disable_notification=True
            )
        return True

    async def unpin(self, channel: str, message: str) -> None:
        with translated_errors():
            await self._api.call("unpinChatMessage", chat_id=Address.of(channel).chat, message_id=int(message))

    def set_buttons(self, channel: str, message: str, buttons: Keyboard) -> None:
        self._keyboards.put(Address.of(channel).chat, int(message), buttons)

    def remove_buttons(self, channel: str, message: str) -> None:
        self.set_buttons(channel, message, ())

    async def _edit_keyboard(self, chat: int, message: int, buttons: Keyboard) -> None:
        with self._spending(chat):
            await self._api.call(
                "editMessageReplyMarkup", chat_id=chat, message_id=message, reply_markup=self._markup(chat, buttons)
            )

    async def open_thread(self, channel: str, name: str) -> str:
        chat = Address.of(channel).chat
        with self._spending(chat):
            topic = await self._api.create_forum_topic(chat, name)
        return Address(chat, topic.message_thread_id).channel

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
        await self._background.close()


def _text_fields(text: str, markup: dict[str, Any] | None) -> dict[str, Any]:
    return {
        "text": text,
        "parse_mode": ParseMode.HTML,
        "reply_markup": markup,
        "link_preview_options": {"is_disabled": True},
    }


def _caption_fields(caption: str, markup: dict[str, Any] | None) -> dict[str, Any]:
    return {"caption": caption, "parse_mode": ParseMode.HTML, "reply_markup": markup}
