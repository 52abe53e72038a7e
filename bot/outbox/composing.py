"""Turning a stored notice into a post, with what has to be looked up at the time of sending."""

import logging
from dataclasses import dataclass, replace
from typing import NamedTuple, assert_never

from bot.chat import Post, user_of_direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.notices import (
    AnimationNotice,
    BoardNotice,
    CallNotice,
    ChancesNotice,
    Content,
    Direct,
    Format1GameNotice,
    Greeting,
    LobbyNotice,
    LostChat,
    PromptNotice,
    PromptUpdate,
    Reminder,
    ResultNotice,
    TableNotice,
)
from bot.documents.stored import NewerFormat
from bot.documents.table import Table
from bot.languages import translator
from bot.outbox import lobby_picture, queueing, wording
from bot.outbox.board_post import empty_board
from bot.outbox.format_1_post import format_1_post
from bot.outbox.lobby_post import lobby_post
from bot.outbox.narrators import stored_state
from bot.outbox.private_post import format_1_private_post, private_post
from bot.outbox.prompt_post import prompt_post
from bot.outbox.remarks import remark_lines
from bot.outbox.result_post import animation_post, chances_post, result_post
from bot.outbox.whereabouts import has_left, link
from bot.platforms import Platform
from bot.store import StoreError
from bot.text import Link, Translator
from bot.workers.drawing_pool import DrawingPool
from engine.registry import GAMES
from engine.types import Seat

log = logging.getLogger(__name__)


class Composed(NamedTuple):
    post: Post
    ask: int | None = None
    """The ask that the post is about."""


@dataclass
class Composer:
    """Words the notices of one chat."""

    change: Change
    chat: Chat
    delivery: Delivery
    platform: Platform
    drawing_pool: DrawingPool

    async def compose(self, content: Content, is_latest: bool) -> Composed:
        """`is_latest` says that no other notice waits behind this one."""
        say = translator(self.chat.language)
        try:
            return await self._compose(say, content, is_latest)
        except (NewerFormat, StoreError):
            raise
        except Exception:
            log.exception("Cannot word a post")
            return Composed(
                Post([say("Sorry, I could not put the latest news into words. /status shows where things stand.")])
            )

    async def _compose(self, say: Translator, content: Content, is_latest: bool) -> Composed:
        match content:
            case Greeting():
                return Composed(wording.greeting(say))
            case LostChat():
                return Composed(wording.lost_chat(translator(content.language), content))
            case Direct():
                return Composed(await self._private_post(content), content.ask)
            case Reminder():
                post = wording.reminder(say, content, await self._absent(content), self.change.now)
                return Composed(post, next((it.id for it in content.asks if content.seats[0] in it.seats), None))
            case CallNotice():
                return Composed(wording.call(say, content, self.platform.has_board_button), content.call)
            case TableNotice():
                return Composed(wording.table_post(say, content))
            case LobbyNotice():
                return Composed(self._lobby(say, content), content.asks[0].id if content.asks else None)
            case BoardNotice():
                return Composed(empty_board(say, content.game, content.board))
            case PromptNotice():
                is_open = is_latest or await self._is_still_open(content)
                return Composed(self._prompt(say, content) if is_open else Post(), content.ask)
            case PromptUpdate():
                return Composed(await self._current_prompt(say, content), content.ask)
            case ResultNotice():
                return Composed(result_post(say, content, remark_lines(say, content), self.drawing_pool))
            case AnimationNotice():
                return Composed(animation_post(say, content, self.drawing_pool))
            case ChancesNotice():
                return Composed(await self._chances(say, content))
            case Format1GameNotice():
                table = await self.change.find_readable(Table, content.table)
                cancelled = table.cancelled if table else []
                return Composed(*format_1_post(say, content, remark_lines(say, content), cancelled, self.drawing_pool))
        assert_never(content)

    def _lobby(self, say: Translator, notice: LobbyNotice) -> Post:
        post = lobby_post(say, notice, self.platform.has_private_chats)
        if self.chat.text_only:
            return post
        lobby = self.delivery.lobby_of(notice.table)
        return replace(post, pictures=lobby_picture.pictures_for(say, notice, post, lobby, self.drawing_pool))

    async def _chances(self, say: Translator, notice: ChancesNotice) -> Post:
        """A chat that has gone on to its next table is not interrupted."""
        table = await self.change.find_readable(Table, notice.table) if self.chat.table == notice.table else None
        return chances_post(say, table, self.drawing_pool) if table and table.review else Post()

    async def _is_still_open(self, notice: PromptNotice) -> bool:
        """Whatever closes an ask also posts, so only a notice that is not the latest needs to be checked."""
        table = await self.change.find_readable(Table, notice.table)
        return table is None or table.open_ask(notice.ask) is not None

    async def _current_prompt(self, say: Translator, update: PromptUpdate) -> Post:
        table = await self.change.find_readable(Table, update.table)
        ask = table.open_ask(update.ask) if table else None
        if table is None or ask is None:
            return Post()
        view = GAMES[table.game].view(stored_state(table), None)
        return self._prompt(say, queueing.prompt_notice(self.change, table, view, ask))

    def _prompt(self, say: Translator, notice: PromptNotice) -> Post:
        change = self.change
        boards = [it.message for it in self.delivery.boards if it.table == notice.table and it.board in notice.boards]
        has_page = self.platform.has_board_button
        label = say("Picture") if has_page else say("Board")
        to_board = Link(self.chat.address or self.chat.id, notice.server, boards[-1], str(label)) if boards else None
        earlier = self.delivery.prompt_for(notice.table, notice.ask)
        told_at = earlier.delivered + change.downtime if earlier else change.now
        return prompt_post(say, notice, to_board, told_at, change.now, has_page)

    async def _private_post(self, notice: Direct) -> Post:
        change = self.change
        await change.read_ahead([Table.key(notice.table), Chat.key(notice.channel), Delivery.key(notice.channel)])
        to_table = await link(change, notice.channel, notice.server, notice.title)
        home = await change.get(Chat, notice.channel)
        say = translator(notice.language or home.language)
        if not (notice.ask or notice.invitation or notice.is_call or notice.is_result):
            return format_1_private_post(say, notice, to_table)
        table = await change.find_readable(Table, notice.table)
        if table is None:
            return Post()
        has_pictures = not (home.text_only or self.drawing_pool.is_behind)
        user = user_of_direct_channel(self.chat.id)
        drawing_pool = self.drawing_pool if has_pictures else None
        return private_post(say, notice, to_table, table, user, drawing_pool, self.platform.has_board_button)

    async def _absent(self, reminder: Reminder) -> list[Seat]:
        """The seats to be reminded whose players have left the chat. A platform does not always say so by itself."""
        change, platform = self.change, self.platform
        table = await change.find_readable(Table, reminder.table)
        users = {seat: reminder.players[seat].user for seat in reminder.seats}
        return [
            seat for seat, user in users.items() if table and user and await has_left(change, platform, table, user)
        ]
