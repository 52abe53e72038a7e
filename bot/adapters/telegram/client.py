"""Signing in to Telegram, and turning its updates into requests."""

import logging
import os
import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from telegram import ChatMember, error

from bot.adapters.messages import age, split_command
from bot.adapters.telegram.api import Api, translated_errors
from bot.adapters.telegram.format import Address
from bot.adapters.telegram.polling import Poller
from bot.adapters.telegram.replying import Replier
from bot.adapters.telegram.sender import TelegramSender
from bot.adapters.telegram.updates import Account, Document, MembershipChange, Message, Press, Update
from bot.chat import RepliedTo, Request, RequestHandler, Upload, User
from bot.errors import SetupError
from bot.languages import ENGLISH, LANGUAGES
from bot.text import shorten

API_URL = "https://api.telegram.org"

log = logging.getLogger(__name__)


class TelegramBot:
    def __init__(
        self, token: str, api_url: str | None, handler: RequestHandler, clock: Callable[[], float] = time.time
    ) -> None:
        os.environ.setdefault("PTB_TIMEDELTA", "1")
        self._handler = handler
        self._clock = clock
        self.api = Api(token, api_url or API_URL)
        self.platform = TelegramSender(self.api, {command.name for command in handler.commands()}, clock)
        self._replier = Replier(self.api, self.platform, handler)
        self._poller = Poller(self.api, self.platform, self._take, handler.follow, clock)

    async def sign_in(self, only_looking: bool = False) -> None:
        try:
            await self.api.initialize()
            if only_looking:
                return
            await self.api.delete_webhook()
        except (error.InvalidToken, error.Forbidden):
            raise SetupError("Telegram refused TELEGRAM_TOKEN. @BotFather shows the right one: /token") from None
        except error.TelegramError as fault:
            cause = shorten(fault.message, 200)
            raise SetupError(f"Cannot use Telegram: {cause}. Check the network and TELEGRAM_API_URL.") from None
        try:
            for language in (None, *(code for code in LANGUAGES if code != ENGLISH)):
                menu = [(command.name, command.summary) for command in self._handler.commands(language)]
                await self.api.set_my_commands(menu, language_code=language)
        except error.TelegramError as fault:
            log.warning("Telegram: cannot set the command menu: %s", fault)
        log.info("Telegram: signed in. Add it to a group with %s", self.invite)

    @property
    def invite(self) -> str:
        return f"https://t.me/{self.api.username}?startgroup=play"

    async def listen(self) -> None:
        await self._poller.run()

    async def close(self) -> None:
        await self._poller.close()
        await self._replier.close()
        await self.platform.close()
        await self.api.shutdown()

    async def _take(self, update: Update, arrived_at: float) -> None:
        identifier = f"telegram:{self.api.id}:{update.update_id}"
        if update.message and update.message.left_chat_member:
            group = Address(update.message.chat.id)
            await self._handler.note_departure(group.channel, _user(update.message.left_chat_member).id)
        elif update.message and update.message.pinned_message:
            if update.message.author and update.message.author.id == self.api.id:
                await self.platform.delete(update.message.chat.id, [update.message.message_id])
        elif update.message:
            await self._take_message(identifier, update.message, arrived_at)
        elif update.callback_query:
            await self._take_press(identifier, update.callback_query)
        elif update.my_chat_member:
            await self._take_membership(update.my_chat_member)

    async def _take_membership(self, change: MembershipChange) -> None:
        channel = Address(change.chat.id).channel
        if change.chat.type not in ("group", "supergroup"):
            return
        if change.new_chat_member.is_out:
            await self._handler.note_closed(channel)
        elif change.old_chat_member.is_out:
            await self._handler.greet(channel, change.author.language_code)
        else:
            await self._handler.note_reopened(channel)

    async def _take_message(self, identifier: str, message: Message, arrived_at: float) -> None:
        mention = rf"^\s*@{self.api.username}\b[,:]?"
        whole = message.text or message.caption or ""
        written = re.sub(mention, "", whole, flags=re.IGNORECASE)
        mentions_us = written != whole
        command, text, named_bot = split_command(written)
        quoted = message.reply_to_message
        reply_to = None
        if quoted and quoted.author and quoted.author.id == self.api.id:
            reply_to = RepliedTo(quoted.message_id, quoted.payloads)
        is_for_us = bool(command or (text and (reply_to or mentions_us or message.chat.is_private)))
        is_for_another_bot = named_bot and named_bot.lower() != self.api.username.lower()
        is_being_added = (command, text) == ("start", "play")  # by our link, and then it greets by itself
        if not is_for_us or is_for_another_bot or is_being_added or message.forward_origin:
            return
        document = message.document or (quoted.document if quoted else None)
        now = self._clock()
        request = self._request(
            identifier,
            message,
            None if message.sender_chat else message.author,
            command=command,
            text=text,
            reply_to=reply_to,
            age=max(age(message.date, now), now - arrived_at),
            upload=Upload(document.file_size, partial(self._download, document)) if document else None,
        )
        reply = await self._handler.handle(request)
        self._replier.answer_message(request, reply, message.message_id, is_addressed_to_us=bool(named_bot))

    async def _take_press(self, identifier: str, press: Press) -> None:
        if press.message:
            request = self._request(identifier, press.message, press.author, press=press.data)
            self._replier.answer_press(request, await self._handler.handle(request), press.id, press.message)

    def _request(self, identifier: str, message: Message, author: Account | None, **asked: Any) -> Request:
        chat = message.chat

        async def is_admin() -> bool:
            member = await self.platform.member(chat.id, author.id) if author else {}
            return member.get("status") in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

        return Request(
            id=identifier,
            channel=message.address.channel,
            server=Address(chat.id).channel,
            title=chat.title,
            has_threads=chat.is_forum,
            patient=True,
            direct=chat.is_private,
            user=_user(author) if author else None,
            chat_language=author.language_code if author else None,
            private=chat.is_private,
            is_admin=is_admin,
            **asked,
        )

    async def _download(self, document: Document) -> bytes:
        with translated_errors():
            return bytes(await (await self.api.get_file(document.file_id)).download_as_bytearray())


def _user(account: Account) -> User:
    return User(f"telegram:{account.id}", account.name, account.language_code)
