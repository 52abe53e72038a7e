"""A game in progress: making moves, and telling the table when a person is next needed."""

from hashlib import blake2b
from typing import Any

from bot.games import PRESENTERS
from bot.tables.change import Change
from bot.tables.documents import Entry, Person, Shown, Stage, Table, Undo
from bot.tables.notices import GameNotice, Remark, TableNotice
from engine.game import Seat

NEWS_KEPT = 150
"""Events. More gather only where robots play by themselves, and then the last of them are enough."""


class Play:
    def __init__(self, change: Change, table: Table, state: Any = None) -> None:
        self.change = change
        self.table = table
        self.presenter = PRESENTERS[table.game]
        self.game = self.presenter.game
        self.state = state if table.state is None else self.game.states.load(table.state)

    def move_by_person(self, seat: Seat, move: Any) -> None:
        written = self.game.write_move(self.state, move)
        self.table.undo = Undo(seat=seat, move=written, log_length=self.table.log_length, state=self.table.state)
        self.move(seat, move)

    def move(self, seat: Seat, move: Any) -> None:
        """Make a move, and then any that are forced."""
        step: tuple[Seat, Any] | None = (seat, move)
        while step:
            self._apply(*step)
            step = self.game.forced_move(self.state)

    def _apply(self, seat: Seat, move: Any) -> None:
        table, before = self.table, self.state
        self.state, events = self.game.apply(before, seat, move)
        self.change.log(table, Entry(seat=seat, do=self.game.write_move(before, move)))
        table.asks = []
        table.news += map(self.game.events.dump, events)
        if len(table.news) > NEWS_KEPT:
            table.news, table.news_cut = table.news[-NEWS_KEPT:], True
        if table.undo and any(map(self.game.reveals, events)):
            table.undo.state = None

    def take_back(self, undo: Undo) -> None:
        assert undo.state
        table = self.table
        self.state = self.game.states.load(undo.state)
        self.change.cut_log(table, undo.log_length)
        table.undo, table.asks, table.news, table.news_cut = None, [], [], False
        table.cancelled_asks = table.last_ask

    def hand_over(self, seat: Seat, robot: str | None) -> None:
        """Give a seat to a robot, or back to its owner."""
        self.table.players[seat].robot = robot
        self.table.undo = None
        self.change.log(self.table, Entry(seat=seat, played_by="robot" if robot else "person"))
        if ask := self.table.ask_of(seat):
            ask.told = [told for told in ask.told if told != seat]

    def robot_to_move(self) -> Seat | None:
        asked = (seat for ask in self.game.asks(self.state) for seat in ask.seats)
        return next((seat for seat in asked if not self.table.players[seat].is_person), None)

    async def settle(self, *remarks: Remark) -> None:
        """Store the state, and see to whoever must act next: a post for people, due work for a robot."""
        table = self.table
        table.state = self.game.states.dump(self.state)
        table.asks = table.asks or [table.new_ask(ask.kind, list(ask.seats)) for ask in self.game.asks(self.state)]
        self.change.schedule(table, None if self.robot_to_move() is None else self.change.now)
        if not table.asks:
            table.stage, table.undo, table.intents = Stage.FINISHED, None, {}
            self._announce(remarks, [], explain=False)
            self._show_finale()
        elif asking := self._untold():
            self._announce(remarks, asking, explain=await self._is_new_to_any(asking))
        elif remarks:
            announce(self.change, table, *remarks)

    def _untold(self) -> list[Seat]:
        untold = []
        for ask in self.table.asks:
            seats = [seat for seat in ask.seats if self.table.players[seat].is_person and seat not in ask.told]
            ask.told += seats
            untold += seats
        return untold

    async def _is_new_to_any(self, seats: list[Seat]) -> bool:
        is_new = False
        for seat in seats:
            ask, user = self.table.ask_of(seat), self.table.players[seat].user
            assert ask
            assert user
            person = await self.change.get(Person, user)
            if (kind := f"{self.game.id}:{ask.kind}") not in person.met:
                person.met.append(kind)
                is_new = True
        return is_new

    def _notice(self, **content: Any) -> None:
        view = self.game.views.dump(self.game.view(self.state, None))
        self.change.post(self.table.channel, GameNotice(**about(self.table), view=view, **content))

    def _announce(self, remarks: tuple[Remark, ...], asking: list[Seat], explain: bool) -> None:
        table = self.table
        pictures = self._changed_pictures()
        self._notice(
            remarks=remarks, news=table.news, news_cut=table.news_cut, asking=asking, explain=explain, pictures=pictures
        )
        table.news, table.news_cut = [], False

    def _show_finale(self) -> None:
        """In a post of its own, so that the result never waits for it."""
        self._notice(pictures={self.presenter.animation: None}, closing=True)

    def _changed_pictures(self) -> dict[str, tuple[int, ...] | None]:
        """After each phase, those that have changed since they were last posted."""
        table, view = self.table, self.game.view(self.state, None)
        if table.chapter == (chapter := self.presenter.chapter(view)):
            return {}
        table.chapter = chapter
        pictures = {}
        for name in self.presenter.posted(view):
            subject, last = self.presenter.pictures[name], table.shown.get(name)
            facts = blake2b(repr(subject.facts(view)).encode(), digest_size=8).hexdigest()
            if last is None or last.facts != facts:
                pictures[name] = last.progress if last else None
                table.shown[name] = Shown(facts=facts, progress=subject.progress(view))
        return pictures


def about(table: Table) -> dict[str, Any]:
    return {"table": table.id, "game": table.game, "players": table.players, "asks": table.asks}


def announce(change: Change, table: Table, *remarks: Remark) -> None:
    change.post(table.channel, TableNotice(**about(table), remarks=list(remarks)))


def end(change: Change, table: Table, who: str) -> None:
    table.stage, table.asks, table.undo, table.intents = Stage.ENDED, [], None, {}
    table.cancelled_asks = table.last_ask
    change.schedule(table, None)
    announce(change, table, Remark(what="ended", who=who))
