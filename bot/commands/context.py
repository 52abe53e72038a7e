"""What a command is, and what its handler works with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from bot.actions import ANY_ASK, ANY_TABLE, RunCommand, decode
from bot.chat import Keyboard, Reply, ReplyKind, Request, User
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.log import Entry
from bot.documents.person import Person
from bot.documents.table import Intent, Stage, Table, colours
from bot.durations import MINUTE, duration
from bot.games import PRESENTERS
from bot.games.presenter import Choice, Narrator, Panel, Presenter
from bot.languages import language_named, translator
from bot.outbox.buttons import keyboard
from bot.tables import loading, lobby
from bot.tables.play import Play
from bot.text import N_, Line, Translator, line, shorten
from bot.workers.drawing_pool import DrawingPool
from bot.workers.robot_pool import RobotPool
from engine.types import Json, Seat

CONFIRM_WITHIN = 3600


class CommandError(Exception):
    """Ends a request with a reason. Nothing that it had changed is stored."""

    def __init__(self, *lines: Line, buttons: Keyboard = (), kind: ReplyKind = ReplyKind.REFUSAL) -> None:
        self.reply = Reply(lines, buttons, kind=kind)


@dataclass
class Context:
    request: Request
    say: Translator
    change: Change
    chat: Chat
    found: Table | None
    """The table that the request is about: see `bot.commands.which_table`."""
    drawing_pool: DrawingPool
    robot_pool: RobotPool
    random: Random

    @property
    def user(self) -> User:
        if self.request.user is None:
            reason = self.say("You are writing anonymously, so I can't tell who you are. Use the buttons instead.")
            raise CommandError(
                reason, buttons=keyboard([[Choice(self.say("Show me the buttons"), RunCommand("help"))]])
            )
        return self.request.user

    @property
    def is_confidential(self) -> bool:
        """Whether the text of the reply is for the asker's eyes alone."""
        return self.request.private or self.request.press is not None

    @property
    def table(self) -> Table:
        if self.found is None:
            raise CommandError(
                self.say("There is no game here yet. /new opens a table."), buttons=self.new_game_button()
            )
        return self.found

    @property
    def live_table(self) -> Table:
        if self.table.stage is Stage.ARCHIVED:
            raise CommandError(
                self.say("This table is archived. /table resume brings it back, and /new opens another.")
            )
        if not self.table.is_live:
            raise CommandError(self.say("This game is over. /new opens another table."), buttons=self.new_game_button())
        return self.table

    @cached_property
    def play(self) -> Play:
        """The game, running or over."""
        if self.table.state is None and self.live_table.stage is Stage.LOBBY:
            raise CommandError(self.say("The game has not begun yet. /begin starts it."))
        return Play(self.change, self.table)

    @property
    def presenter(self) -> Presenter:
        return PRESENTERS[self.play.table.game]

    @property
    def viewer(self) -> Seat | None:
        return self.table.seat_of(self.request.user.id) if self.request.user else None

    @property
    def seat(self) -> Seat:
        if (seat := self.table.seat_of(self.user.id)) is not None:
            return seat
        if self.table.stage is Stage.LOBBY:
            raise CommandError(self.say("You have no seat at this table. /join takes one."))
        raise CommandError(self.say("You are not playing at this table. /status shows the game."))

    @property
    def own_seat(self) -> Seat:
        """The asker's seat in a running game, while no robot plays it."""
        if not self.live_table.players[self.seat].is_person:
            raise CommandError(self.say("A robot is playing your seat. /join takes it back."))
        return self.seat

    @property
    def playing_seat(self) -> Seat:
        """The same, in a game that has begun and is not paused."""
        seat = self.own_seat
        if self.play.table.stage is Stage.PAUSED:
            raise CommandError(self.say("The game is paused. /table resume goes on with it."))
        return seat

    @property
    def name(self) -> str:
        return lobby.seat_name(self.user.name, ()) if self.viewer is None else self.table.names[self.viewer]

    def narrator(self, viewer: Seat | None = None, state: Any = None) -> Narrator[Any]:
        """The game as a seat sees it; by default, as anyone may."""
        view = self.play.game.view(state or self.play.state, viewer)
        return Narrator(self.say, view, self.table.names, colours(self.table.players))

    def has_secrets(self, seat: Seat) -> bool:
        return bool(self.narrator(seat).view != self.narrator().view)

    async def snapshot(self) -> tuple[Table, list[Entry]]:
        """The stored table with its whole log."""
        found = await loading.snapshot(self.change.store, Table.key(self.play.table.id))
        assert found
        return found

    def awaited(self) -> Line:
        """For whom the game waits, and for how long."""
        play, asks = self.play, self.table.asks
        if self.table.stage is Stage.PAUSED:
            return self.say("The game is paused. /table resume goes on with it.")
        if not asks:
            return self.presenter.awaited(self.narrator(), [] if play.turn is None else [play.turn])
        whom = self.presenter.awaited(self.narrator(), [seat for ask in asks for seat in ask.seats])
        waited = self.change.running - asks[0].since
        return (
            whom
            if waited < MINUTE
            else line(whom, " ", self.say("It has been {time}.", time=duration(self.say, waited)))
        )

    def own_narrator(self) -> Narrator[Any]:
        """With the asker's secrets, if nobody else will read the reply."""
        return self.narrator(self.viewer if self.is_confidential else None)

    def buttons(self, panel: Panel) -> Keyboard:
        """A panel's buttons, tied to this table and to what the asker is asked."""
        if self.found is None:
            return keyboard(panel.rows, ANY_TABLE)
        ask = self.table.asks[0] if self.table.stage is Stage.LOBBY else self.table.ask_of(self.viewer)
        return keyboard(panel.rows, self.table.id, ask.id if ask else ANY_ASK)

    async def open_table(self, chat: Chat, game: str, options: Json, title: str) -> Table:
        table = lobby.open_table(self.change, chat, game, options, self.random)
        table.server, table.title = self.request.server, shorten(title, 64)
        if table.server and not await lobby.admit(self.change, table.server, table):
            message = N_("This server has {limit} live tables, which is the limit. End one first.")
            raise CommandError(self.say(message, limit=lobby.TABLES_PER_SERVER))
        return table

    def new_game_button(self) -> Keyboard:
        return keyboard(
            [[Choice(self.say("New game"), RunCommand("new", self.found.game if self.found else ""), primary=True)]]
        )

    def insists(self, what: str, by_button: bool = False) -> bool:
        """Whether the asker has just asked for this before. If not, it is now noted that they have.

        A second tap on the same button may be a slip of the thumb, so only a button made for it confirms.
        """
        intent = self.table.intents.pop(self.user.id, None)
        if (
            intent
            and intent.what == what
            and intent.until > self.change.now
            and (by_button or self.request.press is None)
        ):
            return True
        self.table.intents[self.user.id] = Intent(what=what, until=self.change.now + CONFIRM_WITHIN)
        return False


def _has_long_answer(payload: str) -> bool:
    """Whether a button's answer is too long for a pop-up, so that a group reads it."""
    press = decode(payload)
    if press is None or not isinstance(press.action, RunCommand):
        return False
    if press.action.name == "settings":  # its menus, but not the answer to a choice
        return len(press.action.text.removeprefix("my ").split()) <= 1
    return press.action.name in ("status", "help", "log", "rules", "map", "market", "stats")


async def translator_for(change: Change, request: Request, chat: Chat, table: Table | None) -> Translator:
    """A reply that only the asker reads is in their own language, and any other in the chat's."""
    is_posted = request.press is None or _has_long_answer(request.press)
    if request.user is None or (is_posted and not request.private):
        return translator(chat.language)
    if table and (seat := table.seat_of(request.user.id)) is not None:
        preferences = table.players[seat].preferences
    else:
        preferences = (await change.get(Person, request.user.id)).preferences
    return translator(preferences.language or language_named(request.user.language) or chat.language)


def receipt(text: Line) -> Reply:
    return Reply([text], kind=ReplyKind.RECEIPT)


@dataclass(frozen=True)
class Command:
    """Described once, for Discord's slash commands, Telegram's menu, the terminal and `/help`."""

    name: str
    summary: str
    handler: Callable[[Context, str], Awaitable[Reply]]
    argument: tuple[str, str] | None = None
    is_move: bool = False
    completes: bool = False
    """Whether its argument is completed, as every move's is."""
    takes_file: bool = False
    listed: bool = True
