"""A game in progress: people's answers, and the forced and planned moves that follow from them."""

from typing import Any

from bot.documents.change import Change
from bot.documents.log import Entry
from bot.documents.notices import Remark
from bot.documents.table import OpenAsk, Stage, Table, Undo
from bot.games import PRESENTERS
from bot.outbox import queueing
from bot.tables import ratings
from bot.tables.loading import load_state
from engine.plans.orders import hold, withdraw
from engine.position import Forced, as_if_turn
from engine.refusals import Refusal
from engine.types import Seat

NEWS_KEPT = 400
"""Events. More gather only where robots play by themselves, and then the last of them are enough."""
PLAYED_KEPT = 6


class Play:
    def __init__(self, change: Change, table: Table, state: Any = None) -> None:
        self.change = change
        self.table = table
        self.presenter = PRESENTERS[table.game]
        self.game = self.presenter.game
        self.planning = self.game.planning
        self.state: Any = state if table.state is None else load_state(table)
        self._answered: set[Seat] = set()
        self.is_quiet = False
        """Whether settling left nothing for the chat to read, now or once a robot has moved."""

    def plan(self, seat: Seat) -> Any:
        stored = self.table.plans.get(seat)
        return self.planning.current(self.state, stored and self.planning.plans.load(stored))

    def set_plan(self, seat: Seat, plan: Any) -> None:
        self.table.plans[seat] = self.planning.plans.dump(plan)

    def planned(self, seat: Seat) -> Any:
        """What a seat's plan makes of the decision at hand: a move, `None`, or the refusal that stops it."""
        player, state = self.table.players[seat], as_if_turn(self.state, seat)
        if state is None or not player.is_person:
            return None
        try:
            move = self.planning.follow(
                self.game.view(state, seat), seat, self.plan(seat), player.preferences.auto_power
            )
            if move is not None:
                self.game.apply(state, seat, move)
        except Refusal as refusal:
            return refusal
        return move

    def answer(self, seat: Seat, move: Any) -> None:
        """A person's legal move: made now, or held until its turn. `None` if their plan is the answer."""
        self._answered.add(seat)
        self._close_ask(seat)
        self.table.offers.setdefault(seat, False)
        if move is not None and seat == self.turn:
            self._move_by_person(seat, move)
        else:
            if move is not None:
                self.set_plan(seat, hold(self.state, self.plan(seat), move))
            self._remember(seat, "")
        self.advance()

    def move(self, seat: Seat, move: Any) -> None:
        """A robot's move."""
        self._apply(seat, move)
        self.advance()

    @property
    def turn(self) -> Seat | None:
        turn: Seat | None = self.state.turn
        return turn

    def advance(self) -> None:
        """Make every forced and planned move, until somebody has to think."""
        while self.table.stage is Stage.PLAYING and (seat := self.turn) is not None:
            if forced := self.game.forced_move(self.state):
                self.table.news.append(self.game.events.dump(Forced(seat)))
                self._apply(*forced)
            elif (move := self.planned(seat)) is not None and not isinstance(move, Refusal):
                self._note_played(seat, self.game.write_move(self.state, move))
                self._move_by_person(seat, move)
            else:
                return

    def _note_played(self, seat: Seat, move: str) -> None:
        """Of a run of bids, the last is enough."""
        earlier = self.table.played.get(seat, [])
        if earlier and earlier[-1].split()[0] == move.split()[0]:
            earlier = earlier[:-1]
        self.table.played[seat] = [*earlier, move][-PLAYED_KEPT:]

    def _remember(self, seat: Seat, move: str) -> None:
        self.table.undo = Undo(
            seat=seat, move=move, log_length=self.table.log_length, state=self.game.states.dump(self.state)
        )

    def _move_by_person(self, seat: Seat, move: Any) -> None:
        self._remember(seat, self.game.write_move(self.state, move))
        self._apply(seat, move)

    def _apply(self, seat: Seat, move: Any) -> None:
        table, before = self.table, self.state
        self.state, events = self.game.apply(before, seat, move)
        self.change.log(table, Entry(seat=seat, do=self.game.write_move(before, move)))
        self._close_ask(seat)
        table.news += map(self.game.events.dump, events)
        if len(table.news) > NEWS_KEPT:
            table.news, table.news_cut = table.news[-NEWS_KEPT:], True
        for event in events:
            if table.undo and self.game.reveals(event):
                table.undo.state = None
            if (winner := self.planning.winner(event)) is not None and winner not in self._answered:
                table.offers[winner] = True

    def _close_ask(self, seat: Seat) -> None:
        if ask := self.table.ask_of(seat):
            ask.seats.remove(seat)

    def take_back(self, undo: Undo) -> None:
        """The order that made the move goes too, or it would make it again."""
        assert undo.state
        table = self.table
        if undo.log_length < table.log_length:
            table.cancel_asks([ask for ask in table.asks if undo.move or undo.seat in ask.seats])
            self.change.cut_log(table, undo.log_length)
            table.news, table.news_cut, table.offers = [], False, {}
        self.state, table.undo = self.game.states.load(undo.state), None
        table.played.pop(undo.seat, None)
        self.set_plan(undo.seat, withdraw(self.state, self.plan(undo.seat)))

    def rewind(self, log: list[Entry], length: int) -> None:
        """Seats stay with whoever has them now."""
        table = self.table
        self.state = self.game.rewind(self.state, [(entry.seat, entry.do) for entry in log[:length] if entry.do])
        self.change.cut_log(table, length)
        for entry in log[length:]:
            if entry.played_by:
                self.change.log(table, entry)
        table.cancel_asks(table.asks)
        table.undo, table.news, table.news_cut, table.pictured_phase, table.was_rewound = None, [], False, "", True
        table.plans, table.played, table.offers, table.shown = {}, {}, {}, {}

    def hand_over(self, seat: Seat, robot: str | None) -> None:
        """Give a seat to a robot or to a person. Its plan goes to neither."""
        self.table.players[seat].robot = robot
        self.table.undo = None
        for secrets in (self.table.plans, self.table.played, self.table.offers):
            secrets.pop(seat, None)
        self._close_ask(seat)
        self.change.log(self.table, Entry(seat=seat, played_by="robot" if robot else "person"))
        self.advance()

    def robot_to_move(self) -> Seat | None:
        seat = self.turn
        return None if seat is None or self.table.players[seat].is_person else seat

    async def settle(self, *remarks: Remark) -> None:
        """Store the state, and see to whoever must act next: a post for people, due work for a robot."""
        table, is_running = self.table, self.table.stage is Stage.PLAYING
        table.state = self.game.states.dump(self.state)
        table.has_work = is_running and self.robot_to_move() is not None
        table.plans = {
            it: plan for it, plan in table.plans.items() if self.plan(it) != self.planning.current(self.state, None)
        }
        asks = len(table.asks)
        new = self._update_asks(may_ask=is_running and not table.has_work)
        if result := self.game.result(self.state):
            queueing.close(table, Stage.FINISHED)
            queueing.result(self, remarks, await ratings.enter(self.change, table, result.places))
        elif new:
            await queueing.prompt(self, remarks, new)
        elif remarks:
            queueing.announce(self.change, table, *remarks)
        elif not table.has_work:
            self.is_quiet = True
            if len(table.asks) < asks:  # a notice without words, so that the answered prompt loses its buttons
                queueing.announce(self.change, table)

    def _update_asks(self, may_ask: bool) -> OpenAsk | None:
        """Those who were asked and still must answer keep their ask. Whoever else is needed gets a new one."""
        table, new = self.table, None
        needed = {
            seat: question
            for question in self.game.asks(self.state)
            for seat in question.seats
            if table.players[seat].is_person and isinstance(self.planned(seat), Refusal | None)
        }
        for ask in table.asks:
            ask.seats = [seat for seat in ask.seats if seat in needed and needed[seat].topic == ask.topic]
        table.asks = [ask for ask in table.asks if ask.seats]
        if may_ask and (seats := [seat for seat in needed if table.ask_of(seat) is None]):
            question = needed[seats[0]]
            new = OpenAsk(
                id=table.new_id(), kind=question.kind, topic=question.topic, seats=seats, since=self.change.running
            )
            new.is_shared = len(seats) > 1
            table.asks.append(new)
        return new
