"""What passes between the bot and an adapter: a Request in; Replies and Posts out."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol, TypeVar

from bot.controls import Button, Form, Keyboard
from bot.text import N_, Line, Link, Mention, Quoted, Translator, line, paragraphs


def platform_of(identifier: str) -> str:
    """The platform of a channel or a user, both of which are named `platform:rest`."""
    return identifier.partition(":")[0]


def direct_channel(user: str) -> str:
    """Where private messages to a user go: `platform:@id`."""
    return user.replace(":", ":@", 1)


def user_of_direct_channel(channel: str) -> str:
    return channel.replace(":@", ":", 1)


def is_direct_channel(channel: str) -> bool:
    return ":@" in channel


@dataclass(frozen=True)
class User:
    id: str
    name: str
    language: str | None = None
    """The platform's tag for the language that they use, such as `ru` or `zh-CN`."""
    channel: str | None = field(default=None, compare=False)
    """Where they would sit down: the chat that they write from."""


LOCAL_CHANNEL = "terminal:table"
"""The one chat of local play, in the terminal and in the browser."""
DEFAULT_NAME = N_("Player")


def local_user(name: str, say: Translator) -> User:
    """Someone who plays at this computer, and is known by their name. Without one, they have the default."""
    default = str(say(DEFAULT_NAME))
    name = name.strip() or default
    known_as = DEFAULT_NAME if name.casefold() == default.casefold() else name
    return User(f"{platform_of(LOCAL_CHANNEL)}:{known_as.casefold()}", name)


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
    """What follows the command, or was entered in a form. By itself, it is a line that was written to the bot."""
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
    from_page: bool = False
    """Whether it comes from the board page, where no command can be typed."""
    has_local_names: bool = False
    """Whether a user may go by another name in each chat."""
    missing_to_post: Sequence[str] = ()
    missing_for_pictures: Sequence[str] = ()
    """The permissions that the bot is known to lack in this chat, by the platform's names for them."""
    has_threads: bool = False
    """Whether threads or topics can be opened beside this channel."""
    may_pin: bool | None = None
    """Whether the bot may pin messages here, if the platform says."""
    is_admin: Callable[[], Awaitable[bool]] = _not_admin
    open_thread: Callable[[str], Awaitable[str]] | None = None
    """Opens a thread of this name, once however often it is called, and returns its channel. Raises `SendError`."""

    def __post_init__(self) -> None:
        """A client may cut an emoji in half, which could be neither stored nor sent."""
        for name in ("text", "title"):
            object.__setattr__(self, name, getattr(self, name).encode(errors="replace").decode())


@dataclass(frozen=True)
class Picture:
    filename: str
    alt_text: str
    draw: Callable[[], Awaitable[bytes]]
    """Draws the file, off the event loop."""

    @property
    def is_animation(self) -> bool:
        return self.filename.endswith(".gif")

    @property
    def lines(self) -> list[Line]:
        """The alt text."""
        return [line(Quoted(it)) for it in self.alt_text.split("\n")]


@dataclass(frozen=True)
class Post:
    """A message for everyone in a channel."""

    lines: Sequence[Line] = ()
    buttons: Keyboard = ()
    pictures: Sequence[Picture] = ()
    colour: str | None = None
    """With a colour such as `#FFDD33` it is a card: one message, with its picture above its text."""
    board: Link | None = None
    """The board's message, which it leads to in one tap."""
    kept_picture: str | None = None
    """In an edit, the file name of the message's picture, if that is to stay."""

    @property
    def text(self) -> str:
        """The lines without any markup."""
        return "\n".join(map(str, self.lines))

    @property
    def mentions(self) -> list[Mention]:
        return list(dict.fromkeys(span for it in self.lines for span in it.spans if isinstance(span, Mention)))


P = TypeVar("P", bound=Post)


def as_text(post: P) -> P:
    """The post with alt text in place of its pictures. That may not fit in one message, so a card is a card no more."""
    if not post.pictures:
        return post
    alt_texts = [picture.lines for picture in post.pictures]
    return replace(post, lines=paragraphs(*alt_texts, post.lines), pictures=(), colour=None)


class ReplyKind(Enum):
    """What a reply is for. `bot.replies` decides from it where the reply goes."""

    ANSWER = auto()
    REFUSAL = auto()
    RECEIPT = auto()
    """Confirms what was done. It is left out where others would see it."""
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
    is_lasting: bool = False
    """Whether it is still worth reading once the game has moved on."""
    form: Form | None = None
    """What to show in place of the text and the buttons, where a platform has forms."""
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
