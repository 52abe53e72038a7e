"""Commands and presses in from Telegram, and the replies to them."""

import asyncio
import logging
import os
import re
import time
import unicodedata
from collections import defaultdict
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Bot, CallbackQuery, ChatMember, ChatMemberUpdated, Document, Message, Update, error
from telegram import User as Account

from bot.adapters.telegram import format
from bot.adapters.telegram.format import Address
from bot.adapters.telegram.sender import TelegramSender, translated_errors
from bot.chat import (
    BadMessage,
    Button,
    Part,
    Reply,
    Request,
    RequestHandler,
    SendError,
    Throttled,
    Upload,
    User,
    as_text,
)
from bot.errors import SetupError
from bot.languages import ENGLISH, LANGUAGES
from bot.replies import Origin, Place, PopUp, Surface, route
from bot.text import shorten

API_URL = "https://api.telegram.org"
UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
LONG_POLL = 25
FORGET_OFFSET = 3600
"""Idle seconds until the offset is dropped. After an idle week, the next update's id is random and may be lower."""
SHORTEST_PAUSE = 0.5
LONGEST_PAUSE = 4
REPLY_ATTEMPTS = 4

_COMMAND = re.compile(r"\s*/ ?([^\W\d]+)(?:@(\w+))?(.*)", re.DOTALL)

log = logging.getLogger(__name__)


class TelegramBot:
    def __init__(self, token: str, api_url: str | None, handler: RequestHandler) -> None:
        os.environ.setdefault("PTB_TIMEDELTA", "1")
        self._api_url = api_url or API_URL
        self._handler = handler
        self._bot = Bot(token, base_url=f"{self._api_url}/bot", base_file_url=f"{self._api_url}/file/bot")
        self.platform = TelegramSender(self._bot, {command.name for command in handler.commands()})
        self.is_listening = False
        self._replying: set[asyncio.Task[None]] = set()

    async def sign_in(self, only_looking: bool = False) -> None:
        try:
            await self._bot.initialize()
            if only_looking:
                return
            await self._bot.delete_webhook()
        except (error.InvalidToken, error.Forbidden):
            raise SetupError("Telegram refused TELEGRAM_TOKEN. @BotFather shows the right one: /token") from None
        except error.TelegramError as fault:
            cause = shorten(fault.message, 200)
            raise SetupError(f"Cannot use Telegram: {cause}. Check the network and TELEGRAM_API_URL.") from None
        try:
            for language in (None, *(code for code in LANGUAGES if code != ENGLISH)):
                menu = [(command.name, command.summary) for command in self._handler.commands(language)]
                await self._bot.set_my_commands(menu, language_code=language)
        except error.TelegramError as fault:
            log.warning("Telegram: cannot set the command menu: %s", fault)
        self.is_listening = True
        log.info("Telegram: signed in. Add it to a group with %s", self.invite)

    @property
    def invite(self) -> str:
        return f"https://t.me/{self._bot.username}?startgroup=play"

    async def listen(self) -> None:
        """Poll for updates. The library's own loop confirms one before it is handled, so a crash would lose it."""
        offset = None
        pause = 0.0
        last_heard = 0.0
        while True:
            try:
                updates = await self._bot.get_updates(offset, timeout=LONG_POLL, allowed_updates=UPDATES)
            except error.InvalidToken:
                raise SetupError("Telegram no longer accepts TELEGRAM_TOKEN.") from None
            except error.TelegramError as fault:
                log.warning("Telegram: cannot poll: %s", fault)
                self.is_listening = False
                pause = min(LONGEST_PAUSE, max(SHORTEST_PAUSE, 2 * pause))
                await asyncio.sleep(pause)
                continue
            pause = 0
            self.is_listening = True
            await self._follow_new_ids(updates)
            by_chat: dict[int, list[Update]] = defaultdict(list)
            for update in updates:
                by_chat[update.effective_chat.id if update.effective_chat else 0].append(update)
            await asyncio.gather(*map(self._take_in_order, by_chat.values()))
            if updates:
                offset = max(update.update_id for update in updates) + 1
                last_heard = time.monotonic()
            else:
                if time.monotonic() - last_heard >= FORGET_OFFSET:
                    offset = None
                await asyncio.sleep(0.05)  # a server that ignores the timeout must not make this a busy loop

    async def close(self) -> None:
        for task in self._replying:
            task.cancel()
        await asyncio.gather(*self._replying, return_exceptions=True)
        await self._bot.shutdown()

    async def _follow_new_ids(self, updates: Sequence[Update]) -> None:
        """A group that becomes a supergroup gets a new id. This comes first, since chats are handled side by side."""
        for message in (update.message for update in updates):
            if message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
                old = message.migrate_from_chat_id or message.chat_id
                new = message.migrate_to_chat_id or message.chat_id
                await self._handler.follow(Address(old).channel, Address(new).channel)

    async def _take_in_order(self, updates: Sequence[Update]) -> None:
        for update in updates:
            identifier = f"telegram:{self._bot.id}:{update.update_id}"
            try:
                if update.message:
                    await self._take_message(identifier, update.message)
                elif update.callback_query:
                    await self._take_press(identifier, update.callback_query)
                elif update.my_chat_member:
                    await self._take_membership(update.my_chat_member)
            except Exception:
                log.exception("Telegram: update %s failed", update.update_id)

    async def _take_membership(self, change: ChatMemberUpdated) -> None:
        was_out = change.old_chat_member.status in (ChatMember.LEFT, ChatMember.BANNED)
        is_in = change.new_chat_member.status in (ChatMember.MEMBER, ChatMember.ADMINISTRATOR)
        if was_out and is_in and change.chat.type in (change.chat.GROUP, change.chat.SUPERGROUP):
            await self._handler.greet(Address(change.chat.id).channel, change.from_user.language_code)

    async def _take_message(self, identifier: str, message: Message) -> None:
        found = _COMMAND.fullmatch(unicodedata.normalize("NFKC", message.text or message.caption or ""))
        if not found or message.forward_origin:
            return
        command, named_bot, text = found.groups()
        if named_bot and named_bot.lower() != self._bot.username.lower():
            return
        if command == "start" and text.strip() == "play":  # the link that adds the bot, which greets by itself
            return
        author = None if message.sender_chat else message.from_user
        request = self._request(identifier, message, author, command=command, text=text.strip())
        if document := message.document or (message.reply_to_message and message.reply_to_message.document):
            request = replace(request, upload=Upload(document.file_size or 0, partial(_download, document)))
        reply = await self._handler.handle(request)
        surface = Surface(
            origin=Origin.TYPED,
            is_private=request.direct,
            needs_an_answer=request.direct,  # the post that follows may go to another chat
            is_addressed_to_us=request.direct or bool(named_bot),
        )
        if route(reply, surface).place is Place.NEW_MESSAGE:
            self._later(self._say(request.channel, reply, message.message_id))

    async def _take_press(self, identifier: str, query: CallbackQuery) -> None:
        if query.message is None:
            return
        request = self._request(identifier, query.message, query.from_user, press=query.data or "")
        self._later(self._answer_press(query, request, await self._handler.handle(request)))

    def _request(self, identifier: str, message: Any, author: Account | None, **asked: Any) -> Request:
        chat = message.chat
        address = Address(chat.id, message.message_thread_id if getattr(message, "is_topic_message", False) else None)

        async def is_admin() -> bool:
            with suppress(error.TelegramError):
                if author:
                    member = await self._bot.get_chat_member(chat.id, author.id)
                    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
            return False

        return Request(
            id=identifier,
            channel=address.channel,
            server=Address(chat.id).channel,
            title=chat.title or "",
            patient=True,
            direct=chat.type == chat.PRIVATE,
            user=User(f"telegram:{author.id}", author.full_name, author.language_code) if author else None,
            chat_language=author.language_code if author else None,
            private=chat.type == chat.PRIVATE,
            is_admin=is_admin,
            **asked,
        )

    def _later(self, replying: Coroutine[Any, Any, None]) -> None:
        """Send a reply in the background, so that it never holds up the next update."""
        task = asyncio.create_task(replying)
        self._replying.add(task)
        task.add_done_callback(self._replying.discard)

    async def _say(self, channel: str, reply: Reply, reply_to: int | None) -> None:
        if link := reply.private_link:
            reply = replace(reply, buttons=[[Button(link.label, self._deep_link(link))], *reply.buttons])
        for part in self.platform.parts(channel, await self._handler.finish(reply), reply_to=reply_to):
            if not await _send_with_retries(part) and reply.pictures:  # perhaps only pictures are forbidden
                await self._say(channel, as_text(replace(reply, private_link=None)), reply_to)
                return

    def _deep_link(self, private_link: Button) -> str:
        return f"https://t.me/{self._bot.username}?start={private_link.payload}"

    async def _answer_press(self, query: CallbackQuery, request: Request, reply: Reply) -> None:
        assert query.message
        channel, message = request.channel, str(query.message.message_id)
        origin = Origin.OWN_BUTTON if request.direct else Origin.SHARED_BUTTON
        decided = route(reply, Surface(origin=origin, is_private=request.direct, pop_up_length=format.POP_UP))
        await _send_with_retries(partial(self._show_pop_up, query, reply, decided.pop_up))
        match decided.place:
            case Place.NEW_MESSAGE:
                await self._say(channel, reply, None)
            case Place.PRESSED_MESSAGE:
                await _send_with_retries(partial(self.platform.rewrite, channel, message, reply))
            case Place.PRESSED_BUTTONS:
                await _send_with_retries(partial(self.platform.set_buttons, channel, message, reply.buttons))
            case Place.REMOVE_BUTTONS:
                await _send_with_retries(partial(self.platform.remove_buttons, channel, message))

    async def _show_pop_up(self, query: CallbackQuery, reply: Reply, pop_up: PopUp) -> None:
        """Every press is answered, or its button would keep spinning."""
        with translated_errors():
            if pop_up is PopUp.NONE:
                await query.answer()
            elif pop_up is PopUp.PRIVATE_LINK:
                assert reply.private_link
                await query.answer(url=self._deep_link(reply.private_link))
            else:
                await query.answer(shorten(reply.text, format.POP_UP), show_alert=pop_up is PopUp.ALERT)


async def _download(document: Document) -> bytes:
    with translated_errors():
        return bytes(await (await document.get_file()).download_as_bytearray())


async def _send_with_retries(send: Part) -> bool:
    """Whether a reply got out. It is worth a few attempts, but is not stored: asking again brings another."""
    for attempt in range(1, REPLY_ATTEMPTS + 1):
        try:
            await send()
        except Throttled as throttled:
            await asyncio.sleep(throttled.seconds)
        except BadMessage as fault:
            log.debug("Telegram rejected a reply: %s", fault)  # "message is not modified", "query is too old"
            break
        except SendError as fault:
            log.warning("Telegram: cannot reply: %s", fault)
            if type(fault) is not SendError:
                break
            await asyncio.sleep(attempt / 2)
        else:
            return True
    return False
