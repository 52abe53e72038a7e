"""Turning a stored notice into a post, with what has to be looked up at the time of sending."""

import logging
from dataclasses import dataclass, replace
from typing import NamedTuple, assert_never

from bot.chat import Post, is_direct_channel, user_of_direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.notices import (
    AboutTable,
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
    SeasonNotice,
    TableNotice,
    TableOpened,
    WelcomeBack,
)
from bot.documents.stored import NewerFormat
from bot.documents.table import OpenAsk, Table
from bot.languages import translator
from bot.outbox import lobby_picture, queueing, wording
from bot.outbox.board_post import empty_board
from bot.outbox.format_1_post import format_1_post
from bot.outbox.lobby_post import lobby_post
from bot.outbox.narrators import current_view
from bot.outbox.private_post import format_1_private_post, private_post
from bot.outbox.prompt_post import prompt_post
from bot.outbox.remarks import remark_lines
from bot.outbox.result_post import animation_post, chances_post, result_post
from bot.outbox.season_post import season_post
from bot.outbox.welcome_post import welcome_post
from bot.outbox.whereabouts import has_left, link
from bot.platforms import Platform
from bot.store import StoreError
from bot.text import Link, Quoted, Translator, line
from bot.workers.drawing_pool import DrawingPool
from engine.types import Seat

POSTS_AFTER_A_CALL = 1
POSTS_AFTER_A_BOARD = 2
"""A board, a call and a prompt are queued together, in this order. Only a post after those can have overtaken one."""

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

    async def compose(self, content: Content, posts_behind: int) -> Composed:
        """With `posts_behind` it in the outbox, a notice may have been overtaken."""
        say = translator(self.chat.language)
        try:
            post, ask = await self._compose(say, content, posts_behind)
            return Composed(_under_its_title(post, content), ask)
        except (NewerFormat, StoreError):
            raise
        except Exception:
            log.exception("Cannot word a post")
            return Composed(
                Post([say("Sorry, I could not put the latest news into words. /status shows where things stand.")])
            )

    async def _compose(self, say: Translator, content: Content, posts_behind: int) -> Composed:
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
                is_open = posts_behind <= POSTS_AFTER_A_CALL or await self._is_still_called(content)
                post = wording.call(say, content, self.platform.has_board_button) if is_open else Post()
                return Composed(post, content.call)
            case TableNotice():
                return Composed(wording.table_post(say, content))
            case LobbyNotice():
                return Composed(self._lobby(say, content), content.asks[0].id if content.asks else None)
            case BoardNotice():
                is_kept = posts_behind <= POSTS_AFTER_A_BOARD or await self._is_still_kept(content)
                return Composed(empty_board(say, content.game, content.board) if is_kept else Post())
            case PromptNotice():
                is_open = posts_behind == 0 or await self._is_still_open(content)
                return Composed(self._prompt(say, content) if is_open else Post(), content.ask)
            case PromptUpdate():
                return Composed(await self._current_prompt(say, content), content.ask)
            case ResultNotice():
                return Composed(result_post(say, content, remark_lines(say, content), self.drawing_pool))
            case AnimationNotice():
                return Composed(animation_post(say, content, self.drawing_pool))
            case ChancesNotice():
                return Composed(await self._chances(say, content))
            case WelcomeBack():
                return Composed(welcome_post(say, content))
            case TableOpened():
                table = await self.change.find_readable(Table, content.table)
                return Composed(wording.table_opened(say, table, self.chat) if table else Post())
            case SeasonNotice():
                return Composed(await season_post(self.change, say, content, self.chat.id, self.drawing_pool))
            case Format1GameNotice():
                table = await self.change.find_readable(Table, content.table)
                cancelled = table.cancelled if table else []
                return Composed(*format_1_post(say, content, remark_lines(say, content), cancelled, self.drawing_pool))
        assert_never(content)

    def _lobby(self, say: Translator, notice: LobbyNotice) -> Post:
        post = lobby_post(say, notice, self.platform.has_private_chats and not is_direct_channel(self.chat.id))
        if self.chat.text_only:
            return post
        lobby = self.delivery.lobby_of(notice.table)
        return replace(post, pictures=lobby_picture.pictures_for(say, notice, post, lobby, self.drawing_pool))

    async def _chances(self, say: Translator, notice: ChancesNotice) -> Post:
        """A chat that has gone on to its next table is not interrupted."""
        is_wanted = self.chat.table == notice.table or is_direct_channel(self.chat.id)
        table = await self.change.find_readable(Table, notice.table) if is_wanted else None
        return chances_post(say, table, self.drawing_pool) if table and table.review else Post()

    async def _is_still_open(self, notice: PromptNotice) -> bool:
        """Whatever closes an ask also posts, so only a notice that is not the latest needs to be checked."""
        table = await self.change.find_readable(Table, notice.table)
        return table is None or self._asked_here(table, notice.ask) is not None

    async def _is_still_kept(self, notice: BoardNotice) -> bool:
        """After an outage, a board that is long past would be posted and stay empty."""
        table = await self.change.find_readable(Table, notice.table)
        return table is None or notice.board in table.story.boards

    async def _is_still_called(self, notice: CallNotice) -> bool:
        table = await self.change.find_readable(Table, notice.table)
        return table is None or (table.call is not None and table.call.id == notice.call)

    def _asked_here(self, table: Table, identifier: int) -> OpenAsk | None:
        ask = table.open_ask(identifier)
        return ask if ask and set(ask.seats) & set(table.seats_in(self.chat.id)) else None

    async def _current_prompt(self, say: Translator, update: PromptUpdate) -> Post:
        table = await self.change.find_readable(Table, update.table)
        ask = self._asked_here(table, update.ask) if table else None
        if table is None or ask is None:
            return Post()
        view = current_view(table, None)
        place = table.place_of(table.seats_in(self.chat.id)[0])
        notice = queueing.prompt_notice(self.change, table, place, view, ask)
        return _under_its_title(self._prompt(say, notice), notice)

    def _prompt(self, say: Translator, notice: PromptNotice) -> Post:
        change = self.change
        boards = [it.message for it in self.delivery.boards if it.table == notice.table and it.board in notice.boards]
        has_page = self.platform.has_board_button
        label = say("Picture") if has_page else say("Board")
        to_board = Link(self.chat.current_id, notice.server, boards[-1], str(label)) if boards else None
        earlier = self.delivery.prompt_for(notice.table, notice.ask)
        told_at = earlier.delivered + change.downtime(self.chat.id) if earlier else change.now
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
        table = await self.change.find_readable(Table, reminder.table)
        return [seat for seat in reminder.seats if table and await has_left(self.change, self.platform, table, seat)]


def _under_its_title(post: Post, content: Content) -> Post:
    if isinstance(content, AboutTable) and content.title and post.lines:
        return replace(post, lines=[line("🔌 ", Quoted(content.title)), *post.lines])
    return post
