"""The sheet, in which the board page asks its one question, and the taps that answer it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel

from render.canvas import Badge

SLIDER_VALUE = "~"
"""Stands for the amount in a slider's tap."""
SLIDER_SPAN = 24
"""How many amounts a slider's track covers at first."""
SLIDER_HEADROOM = 6
"""How far the track reaches beyond the slider's value."""


class Look(BaseModel, frozen=True, extra="forbid", str_max_length=100):
    """What a visitor has drafted and opened. Their browser keeps it, and nothing in it is stored."""

    topic: str = ""
    """The question that the draft, the panel and the limit belong to."""
    draft: str | None = None
    """A move in the game's short code, which may be unfinished. With `None` the game fills one in."""
    panel: str | None = None
    """The address of an open page of the chat's buttons."""
    card: str | None = None
    """The address of the open page of the round card. Its first page has the empty one."""
    limit: str | None = None
    """The lot whose limit is being set, and then perhaps that limit."""
    move: int | None = None
    """How many entries of the log the scrubber has played. With `None` the game is shown as it stands."""
    whole_log: bool = False
    pressed_at: int | None = None
    """The length of the log at the visitor's last press. What it has told of them since is their news."""
    rules: str | None = None
    """The open topic of the rules."""
    menu: Literal["language", "end", "new"] | None = None
    """The open page of local play's menu."""
    person: int | None = None
    """The seat that has the screen, where several people share one."""


@dataclass(frozen=True)
class Tap:
    """What a control does: it changes some fields of the look, or sends a press."""

    changes: Mapping[str, object] = field(default_factory=dict)
    press: str = ""
    pane: str = ""
    """The pane that it brings to the front, on a phone."""

    @classmethod
    def drafting(cls, code: str | None) -> Self:
        return cls({"draft": code, "panel": None, "limit": None})


class Control(NamedTuple):
    label: str
    tap: Tap | None
    """`None` while it cannot be used."""
    is_chosen: bool = False
    note: str = ""
    icon: str = ""
    takes_name: bool = False
    """Whether its press comes with what is typed in the screen's field for a name."""


class Spot(NamedTuple):
    """What the page lays over an area of a picture."""

    label: str
    """What it is, for a screen reader."""
    tap: Tap | None = None
    style: Literal["open", "chosen", "dear", "muted", "closed", "full", "secret", "off"] = "open"
    tag: str = ""
    """A price, a limit or a count."""
    number: int = 0
    """Its place among those chosen."""


class Stepper(NamedTuple):
    name: str
    """Makes its buttons' ids, so it stays the same from screen to screen."""
    value: int
    less: Tap | None
    more: Tap | None


class Item(NamedTuple):
    """A line of a bill."""

    title: str
    note: str = ""
    price: str = ""
    icon: str = ""
    number: int = 0
    stepper: Stepper | None = None
    remove: Tap | None = None


class Slider(NamedTuple):
    value: int
    lowest: int
    highest: int
    tap: Tap
    """Its changes hold `SLIDER_VALUE`."""
    is_secret: bool = False

    @property
    def end(self) -> int:
        """Where its track ends: near enough for a thumb to hit one amount. The step button goes further."""
        return min(self.highest, max(self.lowest + SLIDER_SPAN, self.value + SLIDER_HEADROOM))

    def at(self, value: int) -> Tap | None:
        """The tap that sets this value, if the slider allows it."""
        if not self.lowest <= value <= self.highest:
            return None
        changes = dict(self.tap.changes)
        for name, change in changes.items():
            if isinstance(change, str):
                changes[name] = change.replace(SLIDER_VALUE, str(value))
        return Tap(changes)


class Figure(NamedTuple):
    label: str
    value: str


class Company(NamedTuple):
    """A player, with a few words on where they stand."""

    badge: Badge
    status: str
    is_highlighted: bool = False
    """Whether the game waits for them or, among bidders, whether they lead."""
    cash: str = ""


@dataclass(frozen=True, kw_only=True)
class Sheet:
    title: str
    note: str = ""
    news: Sequence[str] = ()
    warnings: Sequence[str] = ()
    slider: Slider | None = None
    rivals: Sequence[Company] = ()
    items: Sequence[Item] = ()
    choices: Sequence[Sequence[Control]] = ()
    lines: Sequence[str] = ()
    lessons: Sequence[tuple[str, str]] = ()
    """Questions that a newcomer might have, with their answers."""
    figures: Sequence[Figure] = ()
    tools: Sequence[Control] = ()
    other: Control | None = None
    main: Control | None = None
    """The gold button. No other spends anything."""

    spots: Mapping[str, Spot] = field(default_factory=dict)
    """The spot on each area, by its name in `render.areas`."""
    routes: Sequence[Sequence[str]] = ()
    """The cities' areas along each route."""
    focus: str = ""
    """The name of the section or the map on which the question is answered."""
