"""What a command is, and what its handler works with."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from bot.actions import RunCommand, decode
from bot.chat import Reply, ReplyKind, Request, Suggestion, User, direct_channel
from bot.controls import Keyboard
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.places import LONGEST_TITLE, Place
from bot.documents.season import Season
from bot.documents.table import OpenAsk, Stage, Table
from bot.durations import MINUTE, duration
from bot.games import PRESENTERS
from bot.games.presenter import AnyPresenter, Choice, Narrator, Rows
from bot.outbox.buttons import keyboard, one_button
from bot.outbox.narrators import narrator_of
from bot.platforms import Platform
from bot.tables import checks
from bot.tables.links import Links
from bot.tables.play import Play
from bot.text import Line, Translator, joined, shorten
from bot.workers.drawing_pool import DrawingPool
from bot.workers.robot_pool import RobotPool
from engine.types import Seat


class CommandError(Exception):
    """Ends a request with a reason that is already in words. Nothing that the request had changed is stored."""

    def __init__(self, *lines: Line, buttons: Keyboard = (), kind: ReplyKind = ReplyKind.REFUSAL) -> None:
        self.reply = Reply(lines, buttons, kind=kind)


def unknown_button(say: Translator) -> CommandError:
    return CommandError(say("I don't know that button. /status shows the right ones."))


def outdated_button(say: Translator) -> CommandError:
    return CommandError(say("That button is out of date, so nothing has changed."), kind=ReplyKind.STALE)


class SeveralTables(Exception):
    """A request needs one table, and fits several."""


@dataclass
class Context:
    """One request, with its chat, its table, and the change that will store what it does."""

    request: Request
    say: Translator
    change: Change
    chat: Chat
    tables: Sequence[Table]
    """The tables that the request could be about: see `bot.commands.which_table`."""
    commands: Sequence["Command"]
    platform: Platform | None
    drawing_pool: DrawingPool
    robot_pool: RobotPool
    random: Random
    written_at: float
    """When the request was typed or tapped, by the wall clock."""
    links: Links | None
    """What makes links to the board page, if there is one."""
    has_open_tables: bool
    """Whether the operator lets lobbies be listed for anyone."""

    @property
    def user(self) -> User:
        if self.request.user is None:
            reason = self.say("You are writing anonymously, so I can't tell who you are. Use the buttons instead.")
            raise CommandError(reason, buttons=one_button(Choice(self.say("Show me the buttons"), RunCommand("help"))))
        user = self.request.user
        return replace(user, channel=direct_channel(user.id) if self.request.direct else self.chat.id)

    @property
    def place(self) -> Place:
        """This chat, as the guest of a table."""
        if self.request.direct:
            return Place(channel=direct_channel(self.user.id))
        title = shorten(self.request.title, LONGEST_TITLE)
        return Place(channel=self.chat.id, server=self.request.server, title=title)

    @property
    def is_local(self) -> bool:
        return self.platform is not None and self.platform.is_local

    def require_a_platform(self) -> None:
        """Refuses what needs other chats, in local play."""
        if self.is_local:
            raise CommandError(self.say("That needs Discord or Telegram, where there are other chats."))

    async def may_decide_alone(self) -> bool:
        """Whether the asker runs the table: as an admin of its home chat or, in a season, as whoever runs that."""
        if season := await self.change.season_of(self.table):
            return await self.may_organise(season)
        home = self.table.channel
        is_at_home = home == self.chat.id or home.startswith(f"{self.chat.id}:")
        return is_at_home and await self.request.is_admin()

    async def may_organise(self, season: Season) -> bool:
        """The admins of a season's own chat can do all that its organiser can."""
        if season.organiser in [account.id for account in await self.change.accounts(self.user.id)]:
            return True
        return (await self.club_chat()).id == season.home.channel and await self.request.is_admin()

    async def club_chat(self) -> Chat:
        """The chat whose seasons are meant here. A topic that has none of its own has its group's."""
        chat = await self.change.main_chat(self.chat.id)
        wider = self.platform.wider_chat(chat.id) if self.platform and not chat.seasons else None
        group = await self.change.chat(wider) if wider else chat
        return group if group.seasons else chat

    @property
    def is_typed(self) -> bool:
        return self.request.press is None

    @property
    def pressed_ask(self) -> OpenAsk | None:
        """The open ask that the pressed button belongs to, or else the asker's own."""
        press = decode(self.request.press or "")
        pressed = self.table.open_ask(press.ask) if press else None
        return pressed or self.table.ask_of(self.viewer)

    @property
    def may_tell_secrets(self) -> bool:
        """Whether a secret reply's text would reach the asker alone: in private, or in the pop-up of a button."""
        return self.request.private or not self.is_typed

    @property
    def table_or_none(self) -> Table | None:
        return self.tables[0] if len(self.tables) == 1 else None

    @property
    def table(self) -> Table:
        if len(self.tables) > 1:
            raise SeveralTables
        if self.table_or_none is None:
            reason = self.say("There is no game here yet. /new opens a table.")
            raise CommandError(reason, buttons=self.new_game_button())
        return self.table_or_none

    @property
    def live_table(self) -> Table:
        checks.require_live(self.table)
        return self.table

    @cached_property
    def play(self) -> Play:
        """The table's game, running or over."""
        checks.require_begun(self.table)
        return Play(self.change, self.table)

    @property
    def presenter(self) -> AnyPresenter:
        """The presenter of the table's game, once that has begun."""
        return PRESENTERS[self.play.game.id]

    @property
    def viewer(self) -> Seat | None:
        """The asker's seat, or `None` for an onlooker."""
        return self.table.seat_of(self.request.user.id) if self.request.user else None

    @property
    def seat(self) -> Seat:
        """The asker's seat, even while a robot plays it."""
        return checks.seat_of(self.table, self.user.id)

    @property
    def own_seat(self) -> Seat:
        """The asker's seat at a live table, while no robot plays it."""
        return checks.own_seat(self.live_table, self.user.id)

    @property
    def playing_seat(self) -> Seat:
        """The asker's own seat, in a game that has begun and is not paused."""
        return checks.playing_seat(self.live_table, self.user.id)

    def narrator(self, viewer: Seat | None = None, state: Any = None) -> Narrator[Any]:
        """A narrator who knows what one seat may see; by default, only what anyone may."""
        view = self.play.view(viewer, state)
        narrator = narrator_of(self.say, view, self.table.players)
        return replace(narrator, menu_length=self.platform.menu_length) if self.platform else narrator

    def own_narrator(self) -> Narrator[Any]:
        """A narrator who knows the asker's secrets, if nobody else need read the reply."""
        return self.narrator(self.viewer if self.may_tell_secrets else None)

    def waiting_for(self) -> Line:
        """A sentence on whom the game waits for, and for how long."""
        play, asks = self.play, self.table.asks
        if self.table.stage is Stage.PAUSED:
            return self.say("The game is paused. /table resume goes on with it.")
        if not asks:
            return self.presenter.awaited(self.narrator(), [] if play.turn is None else [play.turn])
        whom = self.presenter.awaited(self.narrator(), self.table.asked_seats)
        waited = self.change.running(self.table) - asks[0].since
        if waited < MINUTE:
            return whom
        return joined([whom, self.say("It has been {time}.", time=duration(self.say, waited))])

    def buttons(self, rows: Rows) -> Keyboard:
        """These rows as buttons, tied to this table, to the asker's ask and, if that is shared, to their seat."""
        ask = self.table.asks[0] if self.table.stage is Stage.LOBBY else self.table.ask_of(self.viewer)
        if ask is None:
            return keyboard(rows, self.table.id)
        return keyboard(rows, self.table.id, ask.id, self.viewer if ask.is_shared else None)

    def new_game_button(self) -> Keyboard:
        game = self.table_or_none.game if self.table_or_none else ""
        return one_button(Choice(self.say("New game"), RunCommand("new", game), primary=True))


def receipt(text: Line) -> Reply:
    return Reply([text], kind=ReplyKind.RECEIPT)


@dataclass(frozen=True)
class Command:
    """A command, described once for Discord's slash commands, Telegram's menu, the terminal and `/help`."""

    name: str
    summary: str
    handler: Callable[[Context, str], Awaitable[Reply]]
    argument: tuple[str, str] | None = None
    """The name and description of its one optional argument."""
    is_move: bool = False
    complete: Callable[[Context, str], list[Suggestion]] | None = None
    """The ways to finish its half-typed argument."""
    takes_file: bool = False
    listed: bool = True
