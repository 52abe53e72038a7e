"""What passes between the bot and the web adapter: a look and perhaps a press in; a screen out."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from bot.sheets import Company, Control, Look, Sheet, Tap
from bot.text import Translator
from bot.visitors import Visitor
from render.canvas import Badge
from render.cut_outs import Drawing

_TOPIC_FIELDS = {"draft", "panel", "limit"}
"""The fields of a look that hold only for its topic."""


class Piece(NamedTuple):
    """A cut-out of a picture."""

    area: str
    label: str
    """What it shows, for a screen reader."""
    icon: str = ""
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Section:
    name: str
    title: str
    note: str = ""
    badge: Badge | None = None
    picture: str = ""
    """The picture that its pieces are cut from, if that is not its pane's."""
    pieces: Sequence[Piece] = ()
    across: Literal[0, 1, 2, 3, 4] = 2
    """How many pieces share a row. With 0 each is a strip that keeps its size, and scrolls sideways."""


@dataclass(frozen=True, kw_only=True)
class Pane:
    """A tab on a phone, and a column on a desktop."""

    name: str
    title: str
    picture: str
    """The name of the picture that its pieces are cut from."""
    is_map: bool = False
    sections: Sequence[Section] = ()


class ShownPicture(NamedTuple):
    id: str
    """Changes whenever the picture does."""
    drawing: Drawing
    words: Sequence[str]


class Header(NamedTuple):
    title: str
    subtitle: str = ""
    phases: Sequence[tuple[str, bool]] = ()
    """Each phase's name, and whether it is the current one."""
    companies: Sequence[Company] = ()
    own: Company | None = None


class LogLine(NamedTuple):
    text: str
    badge: Badge | None


class Chapter(NamedTuple):
    """One phase of the log. Its heading leads to that moment."""

    heading: Control
    lines: Sequence[LogLine]


class Scrubber(NamedTuple):
    position: int
    end: int
    label: str


class CardRow(NamedTuple):
    """One phase of the round card."""

    title: str
    lines: Sequence[str]
    tap: Tap
    amount: str = ""


@dataclass(frozen=True, kw_only=True)
class Card:
    """The open round card, or one of its pages."""

    note: str
    rows: Sequence[CardRow] = ()
    lots: Sequence[tuple[Piece, Control]] = ()
    lines: Sequence[str] = ()
    choices: Sequence[Sequence[Control]] = ()


class ReviewCard(NamedTuple):
    """One decision in the review. Its tap shows the position."""

    sign: str
    above: Sequence[str]
    headline: str
    below: Sequence[str]
    change: str
    tap: Tap


@dataclass(frozen=True, kw_only=True)
class ReviewPane:
    """What the pane of a finished game shows above the result. Its picture is `chances`, once there is one."""

    note: str
    reviewers: Sequence[Control] = ()
    title: str = ""
    unit: str = ""
    cards: Sequence[ReviewCard] = ()


class Group(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    choices: Sequence[Sequence[Control]] = ()
    companies: Sequence[Company] = ()
    picture: str = ""
    name_field: str = ""
    """The label of a field for a name, if it has one."""
    needs_name: bool = False


class Message(NamedTuple):
    """The answer to a press."""

    lines: Sequence[str]
    is_refusal: bool


@dataclass(frozen=True, kw_only=True, eq=False)
class Screen:
    say: Translator
    look: Look
    header: Header
    sheet: Sheet | None = None
    version: str = ""
    """What `Pages.changes` says for as long as this screen is current."""
    topic: str = ""
    """What a draft made on this screen is for."""
    question: str = ""
    """Changes when the visitor is asked anew, and when the game ends."""
    message: Message | None = None
    groups: Sequence[Group] = ()
    """What is shown in place of the panes, before a game."""
    panes: Sequence[Pane] = ()
    pictures: Mapping[str, ShownPicture] = field(default_factory=dict)
    own_badge: Badge | None = None
    has_card: bool = False
    card: Card | None = None
    review: ReviewPane | None = None
    log: Sequence[Chapter] = ()
    latest: Sequence[str] = ()
    """The last two things that have happened."""
    earlier_log: Control | None = None
    scrubber: Scrubber | None = None
    menu: Sequence[Control] = ()
    reading: Group | None = None
    """The open topic of the rules, or of the menu."""

    def look_after(self, tap: Tap) -> dict[str, object]:
        """The look that a tap leads to. A draft is for this screen's question, and drops any that was for another."""
        look = self.look.model_dump()
        # A tap clears the news. Between turns at a shared screen, `pressed_at` also hides the last player's secrets.
        if tap.changes and self.own_badge:
            del look["pressed_at"]
        drafts = any(tap.changes.get(name) is not None for name in _TOPIC_FIELDS)
        if drafts and self.look.topic != self.topic:
            look |= dict.fromkeys(_TOPIC_FIELDS) | {"topic": self.topic}
        return {name: value for name, value in (look | dict(tap.changes)).items() if value is not None}


class TooManyScreens(Exception):
    """A link's holders have asked for more than their share of screens."""


class Unavailable(Exception):
    """The store does not answer."""


class Pages(Protocol):
    """What the web adapter calls. `bot.page.pages.BoardPages` is the one that there is.

    Any of these may raise `NoEntry` or `Unavailable`.
    """

    def visitor(self, token: str) -> Visitor: ...

    async def token_for(self, table: str, user: str) -> str:
        """The token for a user's seat. The caller has made sure who they are."""

    async def screen(self, visitor: Visitor, look: Look, language: str | None) -> Screen:
        """The screen for a look. `language` is the browser's."""

    async def press(self, visitor: Visitor, look: Look, language: str | None, payload: str, name: str) -> Screen:
        """The screen after a press. `name` is what was typed into the field for a name."""

    def changes(self, visitor: Visitor) -> AsyncIterator[str]:
        """The version of the visitor's table: at once, whenever it changes, and now and then besides."""
