"""Posts as Telegram's HTML and keyboards, within its limits."""

import re
from collections.abc import Collection
from html import escape
from typing import Any, NamedTuple

from bot.actions import RunCommand, decode
from bot.adapters.messages import COMMAND_IN_TEXT, can_be_linked
from bot.chat import Post
from bot.controls import Button, Keyboard
from bot.text import Bold, Copyable, Countdown, Line, Link, Mention, Quoted, Span, length, pages

TEXT = 4096
CAPTION = 1024
POP_UP = 200
LONGEST_BASIC_GROUP_ID = 12
"""In characters. A supergroup's id starts with -100, but so may a shorter one of a basic group."""

# Telegram finds mentions, commands, hashtags and links even in plain text, but not in code.
_ACTIVE_WORD = re.compile(r"\S*(?:[@/#$]\w|\w\.\w)\S*")
_FOLD, _END_FOLD = "<blockquote expandable>", "</blockquote>"


class Address(NamedTuple):
    """A chat, or one topic of a forum, which is a channel of its own."""

    chat: int
    topic: int | None = None

    @classmethod
    def of(cls, channel: str) -> "Address":
        return cls(*map(int, channel.replace("@", "").split(":")[1:]))

    @property
    def channel(self) -> str:
        return f"telegram:{self.chat}" + (f":{self.topic}" if self.topic else "")

    @property
    def is_group(self) -> bool:
        return self.chat < 0

    def url(self, message: str | None) -> str | None:
        """A link to a message here. Only a supergroup's messages have one."""
        chat = str(self.chat)
        if not (chat.startswith("-100") and len(chat) > LONGEST_BASIC_GROUP_ID):
            return None
        path = "/".join(str(part) for part in (self.topic, message) if part)
        return f"https://t.me/c/{chat.removeprefix('-100')}/{path or 1}"


def texts(post: Post, commands: Collection[str], suffix: str) -> list[str]:
    """The HTML of each message of a post. Our commands get the suffix, which a group needs for them to reach us."""

    def with_suffix(command: re.Match[str]) -> str:
        return command[0] + suffix if command[1] in commands else command[0]

    def markup(span: Span) -> str:
        match span:
            case Mention(identifier) | Link(identifier) if not can_be_linked(identifier, "telegram"):
                return markup(Quoted(span.text))
            case Copyable(text):
                return f"<code>{escape(text, quote=False)}</code>"
            case Mention(user, text):
                return f'<a href="tg://user?id={user.partition(":")[2]}">{escape(text, quote=False)}</a>'
            case Link(channel, _, message, text):
                url = Address.of(channel).url(message)
                return f'<a href="{url}">{escape(text, quote=False)}</a>' if url else markup(Quoted(text))
            case Countdown(at, text):
                return f'<tg-time unix="{at}" format="r">{escape(text, quote=False)}</tg-time>'
            case Bold(text):
                return f"<b>{escape(text, quote=False)}</b>"
            case Quoted(text):
                return _ACTIVE_WORD.sub(r"<code>\g<0></code>", escape(text, quote=False))
        return COMMAND_IN_TEXT.sub(with_suffix, escape(span, quote=False))

    def line_markup(line: Line) -> str:
        html = "".join(map(markup, line.spans))
        return f"{_FOLD}{html}{_END_FOLD}" if line.is_folded else html

    if post.colour and length(post.text) <= TEXT:  # markup does not count, and a card must be one message
        whole = ["\n".join(map(line_markup, post.lines))]
    else:
        whole = pages(post.lines, line_markup, TEXT)
    return [page.replace(f"{_END_FOLD}\n{_FOLD}", "\n") for page in whole]


class MiniApp(NamedTuple):
    """How the Board button opens the page within Telegram."""

    page_url: str
    main_app: str | None
    """The bot's username, if the page is registered as its main Mini App. Only that can be opened from a group."""

    def opening(self, table: str, chat: Address) -> dict[str, Any] | None:
        if not chat.is_group:
            return {"web_app": {"url": f"{self.page_url}/telegram?table={table}"}}
        return {"url": f"https://t.me/{self.main_app}?startapp={table}"} if self.main_app else None


def _effect(button: Button, chat: Address, app: MiniApp | None) -> dict[str, Any]:
    if button.url:
        return {"url": button.url}
    press = decode(button.payload) if app else None
    opening = app.opening(press.table, chat) if app and press and press.action == RunCommand("board") else None
    return opening or {"callback_data": button.payload}


def markup(keyboard: Keyboard, chat: Address, app: MiniApp | None) -> dict[str, Any] | None:
    def fields(button: Button) -> dict[str, Any]:
        found = {"text": button.label, **_effect(button, chat, app)}
        if button.is_dangerous or button.primary:
            found["style"] = "danger" if button.is_dangerous else "primary"
        return found

    rows = [list(map(fields, row)) for row in keyboard]
    return {"inline_keyboard": rows} if rows else None
