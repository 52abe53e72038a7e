"""A Request in; Replies and Posts out. This is all that an adapter knows of the bot."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol, TypeAlias, TypeVar

from bot.text import Line, Mention, Quoted, line, paragraphs


def platform_of(identifier: str) -> str:
    """Channels and users are named `platform:rest`."""
    return identifier.partition(":")[0]


def direct_channel(user: str) -> str:
    """Where private messages to a user go: `platform:@id`."""
    return user.replace(":", ":@", 1)


@dataclass(frozen=True)
class User:
    id: str
    name: str
    language: str | None = None
    """The platform's tag for the one that they use, such as `ru` or `zh-CN`."""


async def _not_admin() -> bool:
    return False


@dataclass(frozen=True)
class Upload:
    """A file that came with a command."""

    size: int
    read: Callable[[], Awaitable[bytes]]
    """Raises `SendError`."""


@dataclass(frozen=True, kw_only=True)
class Request:
    id: str
    """The same when a platform delivers it twice."""
    channel: str
    user: User | None
    """`None` for someone who writes anonymously."""
    command: str = ""
    text: str = ""
    press: str | None = None
    """The payload of a button, in place of a command."""
    upload: Upload | None = None
    server: str | None = None
    title: str = ""
    """The chat's name."""
    chat_language: str | None = None
    """The tag that a new chat starts from."""
    direct: bool = False
    """Whether this is the user's private chat with the bot."""
    patient: bool = False
    """Whether its answer may wait out a short failure of the store."""
    private: bool = False
    """Whether only the asker will see the reply. The text of a reply to a press is always private."""
    is_admin: Callable[[], Awaitable[bool]] = _not_admin
    open_thread: Callable[[str], Awaitable[str]] | None = None
    """Opens a thread of this name, once however often it is called, and returns its channel. Raises `SendError`."""


@dataclass(frozen=True)
class Button:
    label: str
    payload: str
    """At most 64 ASCII characters."""
    primary: bool = False


Keyboard: TypeAlias = Sequence[Sequence[Button]]


@dataclass(frozen=True)
class Picture:
    filename: str
    alt_text: str
    draw: Callable[[], Awaitable[bytes]]
    """Draws the file, off the event loop."""

    @property
    def is_animation(self) -> bool:
        return self.filename.endswith(".gif")


@dataclass(frozen=True)
class Post:
    """A message for everyone in a channel."""

    lines: Sequence[Line] = ()
    buttons: Keyboard = ()
    pictures: Sequence[Picture] = ()

    @property
    def text(self) -> str:
        """The lines without any markup."""
        return "\n".join(map(str, self.lines))

    @property
    def mentions(self) -> list[Mention]:
        return list(dict.fromkeys(span for it in self.lines for span in it.spans if isinstance(span, Mention)))


P = TypeVar("P", bound=Post)


def as_text(post: P) -> P:
    """With the twins in place of the pictures."""
    twins = [[line(Quoted(it)) for it in picture.alt_text.split("\n")] for picture in post.pictures]
    return replace(post, lines=paragraphs(*twins, post.lines), pictures=())


class ReplyKind(Enum):
    ANSWER = auto()
    REFUSAL = auto()
    RECEIPT = auto()
    """A post says the same, so this need not be shown."""
    PANEL = auto()
    """Its buttons take the place of those pressed."""
    NOTE = auto()
    """A few words that answer a press, and leave the buttons as they are."""
    QUESTION = auto()
    """A panel whose text must be read."""
    STALE = auto()
    """The buttons pressed are out of date."""
    UNKNOWN = auto()
    """Nothing like any command of ours, so perhaps meant for another bot."""


@dataclass(frozen=True)
class Reply(Post):
    """A message for the asker, alone where the platform can do that."""

    kind: ReplyKind = ReplyKind.ANSWER
    secret: bool = False
    is_news: bool = False
    """A receipt that no post follows, and which must therefore be shown."""
    file: tuple[str, bytes] | None = None
    """A name and contents to send along."""
    private_link: Button | None = None
    """Leads to the private chat, where its payload arrives as the text of `/start`."""


@dataclass(frozen=True)
class CommandHelp:
    name: str
    summary: str
    argument: tuple[str, str] | None
    """The name and description of its one optional argument."""
    completes: bool
    file: str | None
    """The description of the file that it may come with."""


@dataclass(frozen=True)
class Suggestion:
    label: str
    text: str


class RequestHandler(Protocol):
    """Where adapters bring what happens in a chat."""

    def commands(self, language: str | None = None) -> list[CommandHelp]: ...

    async def handle(self, request: Request) -> Reply:
        """Never raises. Whatever the request changes is stored by the time this returns."""

    async def finish(self, reply: Reply) -> Reply:
        """Draw a reply's pictures, which takes a while. If that fails, their twins stand in."""

    async def awaited(self, channel: str) -> list[User]:
        """The people whom the channel's game is waiting for."""

    async def language(self, channel: str) -> str | None:
        """The one that a chat has chosen."""

    async def suggest(self, request: Request) -> list[Suggestion]:
        """Completions for a half-typed command."""

    async def greet(self, channel: str, language: str | None = None) -> None:
        """The bot was added to a chat."""

    async def follow(self, channel: str, new_channel: str) -> None:
        """A chat has a new id."""


Part: TypeAlias = Callable[[], Awaitable[str | None]]
"""Sends one message. Returns its id if it has the post's buttons."""


class Platform(Protocol):
    name: str

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        """The messages that make up a post. `key` is the same on every attempt to send it."""

    async def remove_buttons(self, channel: str, message: str) -> None: ...


class SendError(Exception):
    """Raised by a platform. Trying again soon may help."""


@dataclass
class Throttled(SendError):
    seconds: float


@dataclass
class Moved(SendError):
    channel: str


class Unreachable(SendError):
    """The chat is gone, or closed to the bot."""


class BadMessage(SendError):
    """This message will never be accepted."""
