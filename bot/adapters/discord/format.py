"""Posts as Discord's markdown, components and attachments, within its limits."""

import re
from io import BytesIO
from typing import Any

import discord

from bot.chat import Button, Keyboard, Post, Reply
from bot.text import Bold, Link, Mention, Quoted, Span, pages, shorten

CONTENT = 2000
ALT_TEXT = 1024
ROWS = COLUMNS = 5

_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_SPECIAL = re.compile(r"[\\*_~`|<>\[\]@#]|^[-+]|:(?=//)")
_LIST_NUMBER = re.compile(r"^(\d+)\. ", re.MULTILINE)


def snowflake(identifier: str) -> int:
    return int(identifier.partition(":")[2].removeprefix("@"))


def _markup(span: Span) -> str:
    match span:
        case Mention(user):
            return f"<@{snowflake(user)}>"
        case Link(channel):
            return f"<#{snowflake(channel)}>"
        case Bold(text):
            return f"**{text}**"
        case Quoted(text):
            return _LIST_NUMBER.sub(r"\1\\. ", _SPECIAL.sub(r"\\\g<0>", text))
    return span


def contents(post: Post) -> list[str]:
    """The text of each message of a post. There is at least one, which may be empty where there are pictures."""
    return pages(post.lines, _markup, CONTENT) or [""]


def pings(post: Post) -> discord.AllowedMentions:
    users = [discord.Object(snowflake(mention.user)) for mention in post.mentions]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


async def files(post: Post) -> list[discord.File]:
    """A post's pictures, and the file that a reply sends along."""
    attached = [
        discord.File(BytesIO(await it.draw()), it.filename, description=shorten(it.alt_text, ALT_TEXT))
        for it in post.pictures
    ]
    if isinstance(post, Reply) and post.file:
        name, data = post.file
        attached.append(discord.File(BytesIO(data), name))
    return attached


def _fitted(keyboard: Keyboard) -> list[list[Button]]:
    """Keyboards are laid out for Telegram's narrow rows. Here neighbours share a row until five are enough."""
    rows = [list(row) for row in keyboard]
    while len(rows) > ROWS:
        size, index = min((len(rows[index]) + len(rows[index + 1]), index) for index in range(len(rows) - 1))
        if size > COLUMNS:
            buttons = [button for row in rows for button in row]
            return [buttons[start : start + COLUMNS] for start in range(0, len(buttons), COLUMNS)]
        rows[index : index + 2] = [rows[index] + rows[index + 1]]
    return rows


class Buttons(discord.ui.View):
    """A keyboard as a view that only lays it out. Presses come back by their payload, so no view is kept."""

    def __init__(self, keyboard: Keyboard) -> None:
        super().__init__(timeout=None)
        self._keyboard = keyboard
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": list(map(_button, row))} for row in _fitted(self._keyboard) if row]


def _button(button: Button) -> dict[str, Any]:
    style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
    return {"type": _BUTTON, "style": style.value, "label": button.label, "custom_id": button.payload}
