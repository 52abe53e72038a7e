"""What passes between the bot and an adapter: a Request in; Replies and Posts out."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol, TypeAlias, TypeVar

from bot.text import Line, Mention, Quoted, line, paragraphs


def platform_of(identifier: str) -> str:
    """The platform of a channel or a user, both of which are named `platform:rest`."""
    return identifier.partition(":")[0]


def direct_channel(user: str) -> str:
    """Where private messages to a user go: `platform:@id`."""
    return user.replace(":", ":@", 1)


def is_direct_channel(channel: str) -> bool:
    return ":@" in channel


@dataclass(frozen=True)
class User:
    id: str
    name: str
    language: str | None = None
    """The platform's tag for the language that they use, such as `ru` or `zh-CN`."""


async def _not_admin() -> bool:
    return False


@dataclass(frozen=True)
class Upload:
    """A file that came with a command."""

    size: int
    read: Callable[[], Awaitable[bytes]]
    """Fetches the file. Raises `SendError`."""


@dataclass(frozen=True)
class RepliedTo:
    """A message of the bot's to which a user has written a reply."""

    message: int
    """Its id. Within a chat, a later message has a higher one."""
    payloads: Sequence[str] = ()
    """Those of its buttons."""


@dataclass(frozen=True, kw_only=True)
class Request:
    id: str
    """A request has the same id when a platform delivers it twice."""
    channel: str
    user: User | None
    """Who asks, or `None` for someone who writes anonymously."""
    command: str = ""
    text: str = ""
    """What follows the command. With neither a command nor a press, it is a line that was written to the bot."""
    press: str | None = None
    """The payload of a button, in place of a command."""
    upload: Upload | None = None
    reply_to: RepliedTo | None = None
    age: float = 0
    """How many seconds ago it was written."""
    server: str | None = None
    title: str = ""
    """The chat's name."""
    chat_language: str | None = None
    """The tag of the language that a new chat starts in."""
    direct: bool = False
    """Whether this is the user's private chat with the bot."""
    patient: bool = False
    """Whether its answer may wait out a short failure of the store."""
    private: bool = False
    """Whether only the asker would see a message in reply."""
    has_local_names: bool = False
    """Whether a user may go by another name in each chat."""
    missing_to_post: Sequence[str] = ()
    missing_for_pictures: Sequence[str] = ()
    """The permissions that the bot is known to lack in this chat, by the platform's names for them."""
    is_admin: Callable[[], Awaitable[bool]] = _not_admin
    open_thread: Callable[[str], Awaitable[str]] | None = None
    """Opens a thread of this name, once however often it is called, and returns its channel. Raises `SendError`."""

    def __post_init__(self) -> None:
        """A client may cut an emoji in half, which could be neither stored nor sent."""
        for field in ("text", "title"):
            object.__setattr__(self, field, getattr(self, field).encode(errors="replace").decode())


@dataclass(frozen=True)
class Button:
    label: str
    payload: str
    """What a press sends back, in at most 64 ASCII characters: see `bot.actions`."""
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
    """The post with alt text in place of its pictures."""
    alt_texts = [[line(Quoted(it)) for it in picture.alt_text.split("\n")] for picture in post.pictures]
    return replace(post, lines=paragraphs(*alt_texts, post.lines), pictures=())


class ReplyKind(Enum):
    """What a reply is for. `bot.replies` decides from it where the reply goes."""

    ANSWER = auto()
    REFUSAL = auto()
    RECEIPT = auto()
    """Confirms what was done. A post usually says the same, so it need not be shown."""
    PANEL = auto()
    """A page of choices, whose buttons take the place of those pressed."""
    NOTE = auto()
    """A few words that answer a press, and leave the buttons as they are."""
    QUESTION = auto()
    """A panel whose text must be read."""
    STALE = auto()
    """Says that the buttons pressed are out of date."""
    UNKNOWN = auto()
    """Answers a command that is like none of ours, and so may be meant for another bot."""


@dataclass(frozen=True)
class Reply(Post):
    """A message for the asker, alone where the platform can do that."""

    kind: ReplyKind = ReplyKind.ANSWER
    secret: bool = False
    """Whether its text is for the asker's eyes alone."""
    is_news: bool = False
    """Whether this is a receipt that no post follows, and which must therefore be shown."""
    file: tuple[str, bytes] | None = None
    """The name and contents of a file to send along."""
    private_link: Button | None = None
    """A button that leads to the private chat, where its payload arrives as the text of `/start`."""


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
    """What an adapter calls when something happens in a chat. `bot.host.Host` is the one that there is."""

    def commands(self, language: str | None = None) -> list[CommandHelp]: ...

    async def handle(self, request: Request) -> Reply:
        """Answer a request, without ever raising. Whatever it changes is stored by the time this returns."""

    async def finish(self, reply: Reply) -> Reply:
        """Draw a reply's pictures, which takes a while. If that fails, their alt text stands in."""

    async def awaited(self, channel: str) -> list[User]:
        """The people whom the channel's game is waiting for."""

    async def language(self, channel: str) -> str | None:
        """The language that a chat has chosen."""

    async def suggest(self, request: Request) -> list[Suggestion]:
        """Completions for a half-typed command."""

    async def greet(self, channel: str, language: str | None = None) -> None:
        """Say hello in a chat that the bot was added to."""

    async def follow(self, channel: str, new_channel: str) -> None:
        """Note that a chat has a new id."""

    async def note_closed(self, channel: str) -> None:
        """Note that a chat was deleted, or that a chat or server has removed the bot."""

    async def note_reopened(self, channel: str) -> None:
        """Note that the bot's rights in a chat have changed, so that its waiting posts may get through."""

    async def note_departure(self, server: str, user: str) -> None:
        """Note that a user has left a server or group."""


Part: TypeAlias = Callable[[], Awaitable[str | None]]
"""Sends one message. Returns its id if it has the post's buttons."""


class Platform(ABC):
    """What the outbox asks of an adapter. The defaults suit a chat that has no limits and that nobody leaves."""

    name: str
    picture_permission = ""
    """What the platform calls the right to post pictures."""

    @abstractmethod
    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        """The messages that make up a post, with any pictures in the first. `key` is the same on every attempt."""

    def remove_buttons(self, channel: str, message: str) -> None:
        """Take a message's buttons away, as soon as that holds up nothing else. It does no harm if this fails."""
        return

    def has_room_for_pictures(self, channel: str, count: int) -> bool:
        """Whether so many pictures can be sent without using up what the next prompts need."""
        return True

    def wider_chat(self, channel: str) -> str | None:
        """The chat of which this channel is a topic."""
        return None

    async def has_left(self, server: str, user: str) -> bool:
        """Whether a user is known to have left a server or group."""
        return False


class SendError(Exception):
    """A platform could not send something. Trying again soon may help."""


@dataclass
class Throttled(SendError):
    seconds: float


@dataclass
class Moved(SendError):
    channel: str


class Unanswered(SendError):
    """The platform took the message and never answered. Most likely it was delivered."""


class Unreachable(SendError):
    """The chat is gone, or closed to the bot."""


class BadMessage(SendError):
    """This message will never be accepted."""
