"""The picture of the chosen map in a lobby's message. The lobby's text never depends on it."""

import asyncio
import logging
from dataclasses import replace

from bot.chat import Picture, Post
from bot.documents.delivery import Prompt
from bot.documents.notices import LobbyNotice
from bot.games import PRESENTERS
from bot.platforms import BadMessage, Moved, Platform, SendError, Throttled, Unreachable
from bot.text import Translator, length
from bot.workers.drawing_pool import DrawingPool, drawn
from render.scene import Scene

LONGEST_TEXT = 950
"""With the bot's name after its commands, this fits under a picture on Telegram. A longer lobby has no picture."""
LONGEST_WAIT = 5
"""The seconds for which the chat's next posts may wait for the drawing, and again for the upload."""

log = logging.getLogger(__name__)


def pictures_for(
    say: Translator, notice: LobbyNotice, post: Post, lobby: Prompt | None, drawing_pool: DrawingPool
) -> list[Picture]:
    """An open lobby gains a picture once a map or regions are chosen, and has one from then on."""
    preview = PRESENTERS[notice.game].preview
    if preview is None or length(post.text) > LONGEST_TEXT:
        return []
    has_one = lobby is not None and lobby.picture_alt_text is not None
    is_chosen = preview.facts(notice.options) != preview.facts({})
    if has_one or (is_chosen and notice.asks):
        return [drawing_pool.picture(preview, Scene(notice.options, (), say.t))]
    return []


def shows_picture_of(lobby: Prompt, post: Post) -> bool:
    """Whether the lobby's message has the post's picture, or neither has one."""
    return lobby.picture_alt_text == (post.pictures[0].alt_text if post.pictures else None)


def keeping_picture(lobby: Prompt, post: Post) -> Post:
    """The post as an edit that leaves the message's picture as it is."""
    kept = post.pictures[0].filename if lobby.picture_alt_text else None
    return replace(post, pictures=(), kept_picture=kept)


async def upload(platform: Platform, address: str, lobby: Prompt, post: Post) -> bool:
    """Try to edit a post with its picture into the lobby's message. Returns whether that has surely happened."""
    [picture] = post.pictures
    try:
        ready = await asyncio.wait_for(drawn(post), LONGEST_WAIT)
    except TimeoutError:
        return False
    if not ready.pictures:  # the drawing has failed
        return False
    try:
        await asyncio.wait_for(platform.edit(address, lobby.message, ready), LONGEST_WAIT)
    except (BadMessage, Moved, Throttled, Unreachable):
        return False
    except (SendError, TimeoutError) as error:
        log.warning("No answer to the upload of a lobby's picture in %s: %r", address, error)
        lobby.picture_alt_text = lobby.picture_alt_text or picture.alt_text
        return False
    lobby.picture_alt_text = picture.alt_text
    return True
