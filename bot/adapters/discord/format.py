"""Posts as Discord's markdown, layouts and attachments, within its limits."""

import re
from collections.abc import Mapping
from io import BytesIO

import discord

from bot.adapters.discord import components
from bot.adapters.discord.components import Layout
from bot.adapters.messages import COMMAND_IN_TEXT, can_be_linked
from bot.chat import Post, Reply
from bot.text import Bold, Copyable, Countdown, Line, Link, Mention, Quoted, Span, pages, shorten

CONTENT = 2000
CARD_TEXT = 4000
ALT_TEXT = 1024

_SPECIAL = re.compile(r"[\\*_~`|<>\[\]@#]|^[-+]|:(?=//)")
_LIST_NUMBER = re.compile(r"^(\d+)\. ", re.MULTILINE)


def snowflake(identifier: str) -> int:
    return int(identifier.partition(":")[2].removeprefix("@"))


def contents(post: Post, command_ids: Mapping[str, str], limit: int = CONTENT) -> list[str]:
    """The text of each message of a post. There is at least one, which may be empty where there are pictures."""

    def tappable(command: re.Match[str]) -> str:
        return f"<{command[0]}:{command_ids[command[1]]}>" if command[1] in command_ids else command[0]

    def markup(span: Span) -> str:
        match span:
            case Mention(identifier) | Link(identifier) if not can_be_linked(identifier, "discord"):
                return markup(Quoted(span.text))
            case Copyable(text):
                return f"`{text}`"
            case Mention(user):
                return f"<@{snowflake(user)}>"
            case Link(channel):
                return f"<#{snowflake(channel)}>"
            case Countdown(at):
                return f"<t:{at}:R>"
            case Bold(text):
                return f"**{text}**"
            case Quoted(text):
                return _LIST_NUMBER.sub(r"\1\\. ", _SPECIAL.sub(r"\\\g<0>", text))
        return COMMAND_IN_TEXT.sub(tappable, span)

    def line_markup(line: Line) -> str:
        return "".join(map(markup, line.spans))

    return pages(post.lines, line_markup, limit) or [""]


def buttons(post: Post) -> Layout:
    return Layout(_rows(post))


def card(post: Post, command_ids: Mapping[str, str]) -> Layout:
    """A post that has a colour, as a container. Of a text too long for one, the start is left out."""
    assert post.colour
    pictures = [components.gallery_item(it.filename, shorten(it.alt_text, ALT_TEXT)) for it in post.pictures]
    if post.kept_picture:
        pictures.append(components.gallery_item(post.kept_picture))
    return components.card(post.colour, pictures, contents(post, command_ids, CARD_TEXT)[-1], _rows(post))


def _rows(post: Post) -> list[components.Component]:
    link = None
    if (board := post.board) and can_be_linked(board.channel, "discord"):
        server = snowflake(board.server) if board.server else "@me"
        url = f"https://discord.com/channels/{server}/{snowflake(board.channel)}/{board.message}"
        link = components.link_button(board.text, url)
    return components.action_rows(post.buttons, link)


def pings(post: Post) -> discord.AllowedMentions:
    users = [discord.Object(snowflake(it.user)) for it in post.mentions if can_be_linked(it.user, "discord")]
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
