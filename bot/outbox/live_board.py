"""The job that keeps a table's boards current, and the newest one pinned.

It always shows the table as it is now, so edits that had to wait merge into one. The outbox starts it after each post,
and never waits for it.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any

from bot.chat import Picture, Post
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.notices import PromptUpdate
from bot.documents.shown_boards import ShownBoard, ShownBoards
from bot.documents.stored import UnreadableDocument
from bot.documents.story import Board
from bot.documents.table import Stage, Table
from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.languages import translator
from bot.outbox.board_post import board_in_words, board_post, board_story
from bot.outbox.failures import pictures_forbidden
from bot.outbox.narrators import narrator_of, stored_state
from bot.platforms import BadMessage, Moved, Platform, SendError, Throttled, Unreachable
from bot.store import Job, Release, StoreError
from bot.text import Line
from bot.workers.drawing_pool import DrawingPool, Purpose, drawn
from engine import frozen
from engine.registry import GAMES
from render.scene import Scene

WAIT_FOR_BUDGET = 3
WAIT_AFTER_FAULT = 20
"""The seconds before the next attempt."""

log = logging.getLogger(__name__)


async def keep_boards_current(
    change: Change, job: Job, holder: str, platform: Platform, drawing_pool: DrawingPool
) -> None:
    table_id, _, channel = job.key.partition(" ")
    await change.read_ahead([Table.key(table_id), *(kind.key(channel) for kind in (Chat, Delivery, ShownBoards))])
    pause = None
    try:
        table = await change.find(Table, table_id)
        if table and table.state and channel in table.channels and not table.has_work:  # robots post when they are done
            pause = await _catch_up(change, table, channel, platform, drawing_pool)
    except StoreError:
        raise
    except UnreadableDocument as error:
        log.error("The board of table %s cannot be shown: %s", table_id, error)
    except Exception:
        log.exception("The board of table %s cannot be shown", table_id)
    if pause is None:
        change.pending.released.append(Release(job, holder, change.now))
    else:
        change.pending.due.append((job, change.now + pause))
    await change.commit()


async def _catch_up(
    change: Change, table: Table, channel: str, platform: Platform, drawing_pool: DrawingPool
) -> float | None:
    """Prompts whose update was put off come first. The outbox edits those, and then starts this job again."""
    chat = await change.get(Chat, channel)
    delivery = await change.delivery(channel)
    if behind := [prompt for prompt in delivery.prompts if prompt.is_behind and prompt.table == table.id]:
        if not platform.can_spare_an_edit(chat.current_id, is_urgent=True):
            return WAIT_FOR_BUDGET
        change.post(chat.id, PromptUpdate(table=table.id, ask=behind[-1].ask))
        return None
    shown = await change.find_readable(ShownBoards, chat.id) or change.add(ShownBoards(id=chat.id))
    return await _Editor(table, chat, shown, platform, drawing_pool).run(delivery)


class _NoBudget(Exception):
    """An edit must wait, since prompts may need what it would use."""


@dataclass
class _Editor:
    table: Table
    chat: Chat
    shown: ShownBoards
    platform: Platform
    drawing_pool: DrawingPool

    @property
    def address(self) -> str:
        return self.chat.current_id

    async def run(self, delivery: Delivery) -> float | None:
        """Returns the seconds after which to try again, if anything is left to do."""
        messages = {it.board: it.message for it in delivery.boards if it.table == self.table.id}
        kept = {it.message for it in delivery.boards}
        self.shown.by_message = {message: it for message, it in self.shown.by_message.items() if message in kept}
        pause = None
        narrator = self._narrator()
        for board in [it for it in self.table.story.boards if it.id in messages]:
            try:
                await self._update(narrator, board, messages[board.id])
            except _NoBudget:
                pause = WAIT_FOR_BUDGET
            except Throttled as throttled:
                return throttled.seconds + WAIT_FOR_BUDGET
            except (BadMessage, Unreachable, Moved) as error:  # the table's next post brings another attempt
                log.info("Cannot edit a board in %s: %s", self.address, error)
            except SendError as error:
                log.warning("Cannot edit a board in %s: %s", self.address, error)
                return WAIT_AFTER_FAULT
        await self._move_pin(messages[max(messages)] if messages and self.table.is_live else None)
        return pause

    def _narrator(self) -> Narrator[Any]:
        state = stored_state(self.table)
        view = GAMES[self.table.game].view(state, None)
        if self.table.is_over:
            view = frozen.replace(view, cash=state.cash)
        return narrator_of(translator(self.chat.language), view, self.table.players)

    def _scene(self, narrator: Narrator[Any]) -> Scene[Any]:
        """Where edits are rationed, bids do not redraw the board. So there it shows none, and the prompt does."""
        scene = replace(narrator.scene, is_over=self.table.stage is Stage.ENDED)
        if narrator.view.phase == "auction" and self.platform.rations_edits(self.address):
            return replace(scene, view=frozen.replace(narrator.view, bidding=None), shows_turn=False)
        return scene

    async def _update(self, narrator: Narrator[Any], board: Board, message: str) -> None:
        """An earlier board keeps its last picture, and only has its story finished."""
        shown = self.shown.by_message.setdefault(message, ShownBoard())
        story = board_story(narrator, self.table, board)
        is_current = board == self.table.story.boards[-1]
        scene = self._scene(narrator)
        position = shown.position
        if is_current:
            position = _hash((scene.view, scene.names, scene.is_over, self.chat.language, self.chat.text_only))
        if _hash(story) == shown.story and position == shown.position:
            return
        if not self.platform.can_spare_an_edit(self.address, is_urgent=is_current):
            raise _NoBudget
        picture_type = PRESENTERS[self.table.game].pictures["board"]
        if is_current:
            await self._show(message, shown, story, self.drawing_pool.picture(picture_type, scene, Purpose.BOARD))
            shown.position = position
        else:
            await self._edit(
                message, board_post(story, kept_picture=picture_type.filename if shown.has_picture else None)
            )
        shown.story = _hash(story)

    async def _show(self, message: str, shown: ShownBoard, story: list[Line], picture: Picture) -> None:
        """Words stand in for a picture that is unwanted, refused or not drawn. But a picture cannot become words."""
        if shown.has_picture or not (self.chat.text_only or shown.was_refused_a_picture):
            post = await drawn(board_post(story, picture))
            if post.pictures and await self._try_picture(message, shown, post):
                return
        if shown.has_picture:
            await self._edit(message, board_post(story, kept_picture=picture.filename))
        else:
            await self._edit(message, board_in_words(translator(self.chat.language), story, picture))

    async def _try_picture(self, message: str, shown: ShownBoard, post: Post) -> bool:
        try:
            await self._edit(message, post)
        except Unreachable:
            await self._name_missing_permission(message)
            shown.was_refused_a_picture = True
            return False
        except BadMessage:
            return False
        shown.has_picture = True
        self.shown.refuses_pictures = False
        return True

    async def _name_missing_permission(self, key: str) -> None:
        """Raises `Unreachable` if it is the whole chat that is closed."""
        if not self.shown.refuses_pictures:
            post = Post([pictures_forbidden(translator(self.chat.language), [self.platform.picture_permission])])
            for part in self.platform.parts(self.address, post, f"{key}p"):
                await part()
            self.shown.refuses_pictures = True

    async def _edit(self, message: str, post: Post) -> None:
        await self.platform.edit(self.address, message, post)

    async def _move_pin(self, message: str | None) -> None:
        shown = self.shown
        if message == shown.tried_to_pin:
            return
        shown.tried_to_pin = message
        with suppress(SendError):
            if former := shown.pinned:
                shown.pinned = None
                await self.platform.unpin(self.address, former)
        with suppress(SendError):
            if message and self.chat.may_pin and await self.platform.pin(self.address, message):
                shown.pinned = message


def _hash(value: object) -> str:
    return blake2b(repr(value).encode(), digest_size=8).hexdigest()
