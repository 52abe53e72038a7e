"""What each game supplies so that a table can show it in chat."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from bot.actions import Action, SetOption
from bot.chat import Suggestion
from bot.games.lessons import Lessons
from bot.screens import Pane
from bot.sheets import Sheet
from bot.text import BLANK, Line, Quoted, Translator
from engine.game import Game
from engine.plans.orders import Orders
from engine.position import Position
from engine.refusals import Refusal
from engine.robots.reasons import Reason
from engine.types import Json, Seat
from render.cut_outs import PagePicture
from render.scene import PictureType, Scene

S = TypeVar("S", bound=Position)
V = TypeVar("V", bound=Position)
M = TypeVar("M")
E = TypeVar("E")
P = TypeVar("P", bound=Orders)
V_co = TypeVar("V_co", covariant=True)
V_contra = TypeVar("V_contra", contravariant=True)
P_contra = TypeVar("P_contra", contravariant=True)


@dataclass(frozen=True)
class Narrator(Generic[V_co]):
    """A view, with the translator and the players' names to word it."""

    say: Translator
    view: V_co
    names: tuple[str, ...]
    colours: tuple[int, ...] = ()
    menu_length: int = 10
    """How many things one page of a list may offer."""

    def name(self, seat: Seat) -> Quoted:
        return Quoted(self.names[seat])

    @property
    def scene(self) -> Scene[V_co]:
        return Scene(self.view, self.names, self.say.t, colours=self.colours)


class Tickable(NamedTuple):
    """Makes a choice one of several that can be made together, by the action with their codes added to its end."""

    action: Action
    code: str
    label: Line
    is_chosen: bool


@dataclass(frozen=True)
class Choice:
    """A button, before it is tied to a table."""

    label: Line
    action: Action
    primary: bool = False
    is_dangerous: bool = False
    seat: Seat | None = None
    """The only seat that it fits, where several share a prompt."""
    menu: Line = BLANK
    """The title of the list that it belongs to: see `bot.games.panels.menu`."""
    note: str = ""
    tick: Tickable | None = None


Rows: TypeAlias = Sequence[Sequence[Choice]]


@dataclass(frozen=True)
class Amount:
    """A number to be entered, for one of some choices whose actions are `EnterAmount`."""

    title: Line
    question: Line
    hint: Line
    choices_title: Line
    choices: Sequence[Choice]


@dataclass(frozen=True)
class Panel:
    lines: Sequence[Line]
    rows: Rows = ()
    amount: Amount | None = None
    """The same question as a number to enter, for a platform that has forms."""


@dataclass(frozen=True)
class MoveCommand:
    name: str
    summary: str
    argument: tuple[str, str] | None = None
    """The name and the description of what follows the command."""
    aliases: tuple[str, ...] = ()
    """Further verbs, which work as commands but are not listed."""
    stands_alone: bool = False
    """Whether it is a move even without its argument. Otherwise it then shows the buttons."""


class MapPicture(NamedTuple):
    """The picture that `/map` shows."""

    name: str
    label: str
    """The text of its button."""


class Prompt(Protocol[V_contra]):
    def __call__(self, narrator: Narrator[V_contra], seats: Sequence[Seat], addressed: Line, /) -> Panel:
        """What is asked of these seats. `addressed` names or mentions them."""


class DecisionPanel(Protocol[V_contra]):
    def __call__(self, narrator: Narrator[V_contra], seat: Seat, page: str, /) -> Panel:
        """The page of a decision's buttons that a `ShowPage` names."""


class ExpandCode(Protocol[V_contra]):
    def __call__(self, view: V_contra, code: str, /) -> str:
        """The move or order of a `MakeMove`, as a player would type it."""


class Complete(Protocol[V_contra]):
    def __call__(self, narrator: Narrator[V_contra], seat: Seat, command: str, typed: str, /) -> list[Suggestion]:
        """Ways to finish what has been typed after a command."""


class PlanPanel(Protocol[V_contra, P_contra]):
    def __call__(self, narrator: Narrator[V_contra], seat: Seat, plan: P_contra, page: str, /) -> Panel:
        """A page about a seat's plan. A `ShowPage` on it names another page of the plan, and a `MakeMove` an order."""


class PlanSection(NamedTuple):
    """The part of a plan that is about one phase."""

    title: str
    describe: Callable[[Narrator[Any], Seat, Any], list[Line]]
    """The plan's orders for this phase, in words."""
    page: PlanPanel[Any, Any]


class LotWords(NamedTuple):
    """How a round card words a game's auction."""

    label: Callable[[Narrator[Any], int], Line]
    """A lot with what it gives, for its button."""
    amount: Callable[[Narrator[Any], int], Line]
    suggestion: str
    """A sentence on how the card's lots are filled in."""
    options: PlanPanel[Any, Any]
    """The page with the auction's other choices."""


class Cost(Protocol[V_contra]):
    def __call__(self, narrator: Narrator[V_contra], seat: Seat, typed: str, /) -> list[Line]:
        """The price of what a seat typed after `/cost`."""


class Rulebook(Protocol[V_contra]):
    def __call__(self, say: Translator, view: V_contra | None, topic: str, /) -> Panel:
        """A topic of the rules, with the figures of the table's view if there is one."""


@dataclass(frozen=True)
class Draft:
    """A move as it stands on the board page, before it is sent."""

    sheet: Sheet
    label: Line
    """The text of the gold button. While the move is unfinished, it says what is missing."""
    code: str | None = None
    """The move, once it is whole."""
    offers: Rows = ()
    """Buttons as in the chat. Here their moves are only drafted."""
    order: str | None = None
    """The same as an order, for a move that is drafted ahead of its turn."""


class Drafter(Protocol[V_contra]):
    def __call__(self, narrator: Narrator[V_contra], seat: Seat, code: str | None, /) -> Draft:
        """The draft with this code, which may be any of the chat's. Without one, it is filled in."""


class DraftedAhead(NamedTuple):
    """A decision that can be drafted while waiting. Its prices show from the start of the round."""

    phase: str
    """The decision has the same name."""
    planned: Callable[[Any, Any], str | None]
    """From a view and a plan, the code of the move that the plan spells out, if it does."""


@dataclass(frozen=True, kw_only=True)
class PageParts(Generic[V]):
    """A game on the board page."""

    summary: str
    """A sentence for someone who is choosing a game."""
    icon: str
    pictures: Mapping[str, PagePicture[Any]]
    """Those that its panes name, a `result`, and the `lots` of a round card."""
    preview: PagePicture[Json] | None = None
    subtitle: Callable[[Narrator[V]], str]
    standing: Callable[[Narrator[V], Seat], str]
    """A company's progress, in two or three words."""
    panes: Callable[[Narrator[V]], Sequence[Pane]]
    drafters: Mapping[str, Drafter[V]]
    """One for each decision."""
    ahead: DraftedAhead | None = None


@dataclass(frozen=True, kw_only=True)
class Presenter(Generic[S, V, M, E, P]):
    """A game's words, buttons and pictures, over its State, View, Move, Event and Plan."""

    game: Game[S, V, M, E, P]
    title: str
    aliases: tuple[str, ...]
    moves: tuple[MoveCommand, ...]

    describe_options: Callable[[Translator, Json], list[Line]]
    map_name: Callable[[Translator, Json], str] | None = None
    """The map that some options choose, in a game that has several."""
    pick_out_maps: Callable[[str], tuple[list[str], str]] = lambda text: ([], text)
    """The maps that a text names, each as an option, and the rest of the text."""
    option_buttons: Callable[[Translator, Json], Rows]
    option_words: Callable[[Translator], dict[str, Line]]
    """The options as they are typed after `/new`, each with its name."""
    press_option: Callable[[Translator, Json, SetOption], Json | Panel]
    """The changed options, or a panel to choose from."""
    refuse_options: Callable[[Translator, Refusal], Panel]

    pictures: Mapping[str, PictureType[V]]
    """The pictures by name. Every game has a `board`, a `market` and a `result`."""
    map: MapPicture
    preview: PictureType[Json] | None = None
    """A small picture of the map that a lobby's options name. Its facts are the map and its chosen regions."""
    animation: str | None = None
    """The name of the picture that replays the whole game."""
    heading: Callable[[Narrator[V]], Line]
    phase_name: Callable[[NullTranslations, str], str]
    narrate: Callable[[Narrator[V], Sequence[E]], list[Line]]
    headlines: tuple[type, ...]
    """The kinds of event that a story still tells when it has to be shortened."""
    prompt: Prompt[V]
    awaited: Callable[[Narrator[V], Sequence[Seat]], Line]
    lessons: Lessons[V]
    receipt: Callable[[Narrator[V], Seat, M], Line]
    """What a seat's move does and costs, said to its player before it is made."""
    lot_name: Callable[[Narrator[V], int], Line]
    result: Callable[[Narrator[V]], list[Line]]

    panels: Mapping[str, DecisionPanel[V]]
    """The panel of each decision that has one."""
    baskets: Collection[str]
    """The decisions whose panel fills a basket. Its first page, with the empty name, is not the prompt."""
    code: Callable[[V, Seat, M], str]
    """A seat's move, short enough for a button."""
    expand_code: ExpandCode[V]
    refuse: Callable[[Narrator[V], Seat, Refusal], Panel]
    warn: Callable[[Narrator[V], Seat, M], Panel | None]
    """The question to ask before a move that is nearly always a mistake."""
    complete: Complete[V]

    plan_sections: Mapping[str, PlanSection]
    """The part of a plan for each phase."""
    lot_words: LotWords
    invitations: Mapping[str, str]
    """The invitation to plan each decision."""

    standings: Callable[[Narrator[V]], list[Line]]
    company: Callable[[Narrator[V], Seat], list[Line]]
    cost: Cost[V]
    reason: Callable[[Narrator[V], Reason], Line]
    rules: Rulebook[V]
    page: PageParts[V]


AnyPresenter: TypeAlias = Presenter[Any, Any, Any, Any, Any]
"""A presenter with its types erased, for code that looks games up by id."""
