"""What each game supplies so that tables can speak of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from bot.actions import Action, SetOption
from bot.chat import Suggestion
from bot.text import Line, Quoted, Translator
from engine.game import AnyGame
from engine.refusals import Refusal
from engine.types import Json, Seat
from render.scene import PictureType, Scene

V = TypeVar("V", covariant=True)


@dataclass(frozen=True)
class Narrator(Generic[V]):
    """A view to speak of, and the voice to do it in."""

    say: Translator
    view: V
    names: tuple[str, ...]
    colours: tuple[int, ...] = ()

    def name(self, seat: Seat) -> Quoted:
        return Quoted(self.names[seat])

    @property
    def scene(self) -> Scene[V]:
        return Scene(self.view, self.names, self.say.t, colours=self.colours)


@dataclass(frozen=True)
class Choice:
    """A button, before it is tied to a table."""

    label: Line
    action: Action
    primary: bool = False


Rows: TypeAlias = Sequence[Sequence[Choice]]


@dataclass(frozen=True)
class Panel:
    lines: Sequence[Line]
    rows: Rows = ()


@dataclass(frozen=True)
class MoveCommand:
    name: str
    summary: str
    argument: tuple[str, str] | None = None
    aliases: tuple[str, ...] = ()
    """Further verbs, which work as commands but are not listed."""
    stands_alone: bool = False
    """Whether it is a move even without its argument. Otherwise it then shows the buttons."""


@dataclass(frozen=True, kw_only=True)
class Presenter:
    game: AnyGame
    title: str
    aliases: tuple[str, ...]
    moves: tuple[MoveCommand, ...]

    describe_options: Callable[[Translator, Json], list[Line]]
    option_buttons: Callable[[Translator, Json], Rows]
    press_option: Callable[[Translator, Json, SetOption], Json | Panel]
    """The changed options, or a panel to choose from."""
    refuse_options: Callable[[Translator, Refusal], Panel]

    pictures: Mapping[str, PictureType[Any]]
    posted: Callable[[Any], Sequence[str]]
    """The pictures to post after a phase."""
    board: tuple[str, str]
    """The picture that `/map` shows, and the label of its button. `/market` shows the one called `market`."""
    animation: str | None = None
    heading: Callable[[Narrator[Any]], Line]
    narrate: Callable[[Narrator[Any], Sequence[Any]], list[Line]]
    prompt: Callable[[Narrator[Any], Sequence[Seat], Line], Panel]
    """What is asked of these seats, which are addressed by the given line."""
    awaited: Callable[[Narrator[Any], Sequence[Seat]], Line]
    explain: Callable[[Narrator[Any]], list[Line]]
    """The decision at hand, for a newcomer."""
    result: Callable[[Narrator[Any]], list[Line]]

    panels: Mapping[str, Callable[[Narrator[Any], Seat, str], Panel]]
    """By decision: the panel that a `ShowPage` names."""
    code: Callable[[Any, Seat, Any], str]
    """A seat's move, short enough for a button."""
    expand_code: Callable[[Any, str], str]
    """The move or order of a `MakeMove`, as a player would type it."""
    refuse: Callable[[Narrator[Any], Seat, Refusal], Panel]
    warn: Callable[[Narrator[Any], Seat, Any], Panel | None]
    """The question to ask before a move that is nearly always a mistake."""
    complete: Callable[[Narrator[Any], Seat, str, str], list[Suggestion]]

    press_key: Callable[[Narrator[Any], Seat, int | None, str], tuple[int, Panel] | str] | None = None
    """A `PressKey` on a seat's secret draft: the new draft with its panel, or the move as it would be typed."""
    plan_panel: Callable[[Narrator[Any], Seat, Any, str], Panel]
    """A page about a seat's plan. A `ShowPage` on it names another page of the plan, and a `MakeMove` an order."""
    offers: Mapping[str, str]
    """The invitation to plan each step."""

    standings: Callable[[Narrator[Any]], list[Line]]
    company: Callable[[Narrator[Any], Seat], list[Line]]
    cost: Callable[[Narrator[Any], Seat, str], list[Line]]
    reason: Callable[[Narrator[Any], Seat, Any], Line]
    """For a move that the robot hints at. It names no total of cash."""
    rules: Callable[[Translator, Any, str], Panel]
    """By the table's view if there is one, and the topic asked for."""
