"""Replies out to Telegram. They are sent in the background, so that they never hold up the chat's next update."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

from bot.adapters.background import Background
from bot.adapters.telegram import format
from bot.adapters.telegram.api import Api, translated_errors
from bot.adapters.telegram.budget import PAGE
from bot.adapters.telegram.format import Address
from bot.adapters.telegram.sender import TelegramSender
from bot.adapters.telegram.updates import Message
from bot.chat import Reply, Request, RequestHandler, as_text
from bot.controls import Button
from bot.platforms import BadMessage, Part, SendError, Throttled
from bot.replies import Destination, Origin, PopUp, Surface, route
from bot.text import shorten

ATTEMPTS = 4

log = logging.getLogger(__name__)


class Replier:
    def __init__(self, api: Api, sender: TelegramSender, handler: RequestHandler) -> None:
        self._api = api
        self._sender = sender
        self._handler = handler
        self._background = Background()

    def answer_message(self, request: Request, reply: Reply, message: int, is_addressed_to_us: bool) -> None:
        surface = Surface(
            origin=Origin.TYPED,
            is_private=request.direct,
            needs_an_answer=request.direct,  # the post that follows may go to another chat
            is_addressed_to_us=request.direct or is_addressed_to_us,
        )
        if route(reply, surface).destination is Destination.NEW_MESSAGE:
            self._background.start(self._say(request.channel, reply, message))

    def answer_press(self, request: Request, reply: Reply, press: str, pressed: Message) -> None:
        channel, message = request.channel, pressed.message_id
        origin = Origin.OWN_BUTTON if request.direct else Origin.SHARED_BUTTON
        decided = route(reply, Surface(origin=origin, is_private=request.direct, pop_up_length=format.POP_UP))
        self._background.start(self._show_pop_up(press, reply, decided.pop_up))
        match decided.destination:
            case Destination.NEW_MESSAGE:
                self._background.start(self._say_without_holding_up_a_prompt(channel, reply))
            case Destination.PRESSED_MESSAGE:
                self._background.start(self._rewrite(channel, pressed, reply))
            case Destination.PRESSED_BUTTONS:
                self._sender.set_buttons(channel, str(message), reply.buttons)
            case Destination.REMOVE_BUTTONS:
                self._sender.remove_buttons(channel, str(message))

    async def _say_without_holding_up_a_prompt(self, channel: str, reply: Reply) -> None:
        await self._sender.budgets.wait_for_room(Address.of(channel).chat, PAGE)
        await self._say(channel, reply, None)

    async def _say(self, channel: str, reply: Reply, reply_to: int | None) -> None:
        if link := reply.private_link:
            reply = replace(reply, buttons=[[Button(link.label, url=self._deep_link(link))], *reply.buttons])
        for part in self._sender.parts(channel, await self._handler.finish(reply), reply_to=reply_to):
            if not await self._send_with_retries(partial(self._send, channel, reply, part), channel) and reply.pictures:
                in_words = as_text(replace(reply, private_link=None))  # perhaps only its pictures are forbidden
                await self._say(channel, in_words, reply_to)
                return

    async def _send(self, channel: str, reply: Reply, part: Part) -> None:
        message = await part()
        if message and Address.of(channel).is_group and not reply.is_lasting:
            self._sender.public_replies.note(channel, message)

    async def _rewrite(self, channel: str, pressed: Message, reply: Reply) -> None:
        """Replace a message's text and buttons. This is for the private chat, where a panel's text may be read."""
        reply = replace(reply, kept_picture="photo" if pressed.photo else None)
        await self._send_with_retries(partial(self._sender.edit, channel, str(pressed.message_id), reply), channel)

    def _deep_link(self, private_link: Button) -> str:
        return f"https://t.me/{self._api.username}?start={private_link.payload}"

    async def _show_pop_up(self, press: str, reply: Reply, pop_up: PopUp) -> None:
        """Every press is answered, or its button would keep spinning."""
        fields: dict[str, str | bool] = {}
        if reply.private_link and pop_up is PopUp.PRIVATE_LINK:
            fields = {"url": self._deep_link(reply.private_link)}
        elif pop_up is not PopUp.NONE:
            fields = {"text": shorten(reply.text, format.POP_UP), "show_alert": pop_up is PopUp.ALERT}

        async def answer() -> None:
            with translated_errors():
                await self._api.call("answerCallbackQuery", callback_query_id=press, **fields)

        await self._send_with_retries(answer)

    async def _send_with_retries(self, send: Part, channel: str | None = None) -> bool:
        """Whether a reply got out. It is worth a few attempts, but is not stored: asking again brings another."""
        for attempt in range(1, ATTEMPTS + 1):
            if channel:
                await self._sender.budgets.wait_out_throttling(Address.of(channel).chat)
            try:
                await send()
            except Throttled as throttled:
                if not channel:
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

    async def close(self) -> None:
        await self._background.close()
