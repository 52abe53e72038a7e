"""A game in progress: people's answers, and the forced and planned moves that follow from them."""

from typing import Any

from bot.documents.change import Change
from bot.documents.log import Entry, Source
from bot.documents.notices import Remark
from bot.documents.stored import load_position, load_value
from bot.documents.story import ToldMove
from bot.documents.table import OpenAsk, Stage, Table, Undo
from bot.outbox import queueing
from bot.tables import asks, calls, played_for, undoing
from bot.tables.finishing import finish
from bot.tables.loading import load_state
from engine.frozen import replace
from engine.game import Ask
from engine.plans.orders import after_live_bid, gives_away_an_order, hold, new_lots_asked_about, withdraw
from engine.plans.round_card import kept_in_step
from engine.position import Forced, as_if_turn
from engine.refusals import Refusal
from engine.registry import GAMES
from engine.types import Json, Seat


class Play:
    """A table with its state loaded. Its methods change both, and `save` puts the state back into the table.

    Whatever changes a running table ends with `save`. After it somebody is asked, a robot is due, or the game is over.
    """

    def __init__(self, change: Change, table: Table, opening_state: Any = None) -> None:
        self.change = change
        self.table = table
        self.state: Any = opening_state if table.state is None else load_state(table)
        self._saved_state = self.state
        self.game = GAMES[table.game]
        self.planning = self.game.planning
        self._answered: set[Seat] = set()

    @property
    def turn(self) -> Seat | None:
        turn: Seat | None = self.state.turn
        return turn

    def robot_to_move(self) -> Seat | None:
        seat = self.turn
        return None if seat is None or self.table.players[seat].is_person else seat

    def view(self, viewer: Seat | None, state: Any = None) -> Any:
        """What a seat, or with `None` an onlooker, may know of the table's state or of another.

        Once the table is over, however it ended, that includes everyone's cash.
        """
        state = state or self.state
        view = self.game.view(state, viewer)
        return replace(view, cash=state.cash) if self.table.is_over else view

    def has_secrets(self, seat: Seat) -> bool:
        """Whether a seat sees anything that an onlooker does not."""
        return bool(self.view(seat) != self.view(None))

    def plan(self, seat: Seat) -> Any:
        """A seat's plan for this round, which may be blank."""
        stored = self.table.plans.get(seat)
        plan = load_value(self.planning.plans, stored, "plan") if stored else None
        return self.planning.current(self.state, plan)

    def draft(self, seat: Seat) -> Any:
        """What a seat's round card last showed in this round, or else `None`."""
        card = self.table.cards.get(self.table.players[seat].user or "")
        draft = load_value(self.planning.plans, card.draft, "round card") if card and card.draft else None
        return draft if draft and draft.round == self.state.round else None

    def set_draft(self, seat: Seat, draft: Any) -> None:
        if draft != self.draft(seat):
            card = self.table.card_of(seat)
            card.draft = self.planning.plans.dump(draft)
            card.version += 1

    def set_plan(self, seat: Seat, plan: Any) -> None:
        if draft := self.draft(seat):
            self.set_draft(seat, kept_in_step(self.state, draft, self.plan(seat), plan))
        self.table.plans[seat] = self.planning.plans.dump(plan)

    def planned_move(self, seat: Seat) -> Any:
        """The move that a seat's plan makes in the decision at hand, or `None` if it makes none or has stopped."""
        try:
            return self._follow_plan(seat)
        except Refusal:
            return None

    def why_plan_stopped(self, seat: Seat) -> Refusal | None:
        try:
            self._follow_plan(seat)
        except Refusal as refusal:
            return refusal
        return None

    def lots_new_to_plan(self, seat: Seat) -> list[int]:
        """The lots that a seat is asked about now, because its card was accepted before they were in sight."""
        return new_lots_asked_about(self.state, seat, self.plan(seat).auction)

    def _follow_plan(self, seat: Seat) -> Any:
        player = self.table.players[seat]
        state = as_if_turn(self.state, seat)
        if state is None or not player.is_person:
            return None
        move = self.planning.follow(self.game.view(state, seat), seat, self.plan(seat), player.preferences.auto_power)
        if move is not None:
            self.game.apply(state, seat, move)  # only to refuse an illegal one
        return move

    def next_to_plan(self, seat: Seat) -> str | None:
        """What a person could plan now. Alone among robots, nobody waits and nothing is offered."""
        table = self.table
        if len(table.people) < 2 or not table.players[seat].is_person or table.ask_of(seat) or self.turn is None:
            return None
        return self.planning.next_to_plan(self.state, seat, self.plan(seat))

    def answer(self, seat: Seat, move: Any, source: Source) -> None:
        """A legal move for a person's seat: made now, or held in their plan until its turn."""
        self._mark_answered(seat)
        calls.mark_answered(self.change, self.table, seat)
        is_their_turn = seat == self.turn
        if source is Source.CLOCK:
            undoing.forbid_after_timeout(self.table, seat)
        else:
            undoing.allow(self.table, self._undo_from_here(seat, move if is_their_turn else None))
            self.table.drop_proposal_to_replace(seat)
        if is_their_turn:
            self.table.early_answers.pop(seat, None)
            self.set_plan(seat, after_live_bid(self.state, self.plan(seat), move))
            if draft := self.draft(seat):
                self.set_draft(seat, after_live_bid(self.state, draft, move))
            self._apply(seat, move, source)
        else:
            self.set_plan(seat, hold(self.state, self.plan(seat), move))
            self.table.early_answers[seat] = source
        self.advance()

    def change_plan(self, seat: Seat, plan: Any) -> None:
        """A plan that answers what its owner is being asked counts as that answer."""
        self.set_plan(seat, plan)
        move = self.planned_move(seat)
        if seat in self.table.early_answers and (move is None or hold(self.state, plan, move) != plan):
            del self.table.early_answers[seat]  # an order has withdrawn or replaced it
        if move is not None and self.table.ask_of(seat):
            self._mark_answered(seat)
            undoing.allow(self.table, self._undo_from_here(seat, None))
            self.table.drop_proposal_to_replace(seat)
            if seat == self.turn:
                self._apply_planned(seat, move, was_asked=True)

    def move_for_robot(self, seat: Seat, move: Any) -> None:
        self._apply(seat, move, Source.ROBOT)
        self.advance()

    def advance(self) -> None:
        """Make every forced and planned move, until somebody has to think."""
        while self.table.stage is Stage.PLAYING and (seat := self.turn) is not None:
            if forced := self.game.forced_move(self.state):
                self._apply(*forced, Source.FORCED)
            elif seat == self.robot_to_move() and not self.game.has_choice(self.state, seat):
                self._apply(seat, self.game.least_move(self.state), Source.ROBOT)  # its lack of cash stays hidden
            elif (move := self.planned_move(seat)) is not None:
                self._apply_planned(seat, move)
            else:
                return

    def _mark_answered(self, seat: Seat) -> None:
        self._answered.add(seat)
        asks.mark_answered(self.table, seat)

    def _apply_planned(self, seat: Seat, move: Any, was_asked: bool = False) -> None:
        source = self.table.early_answers.get(seat, Source.PLAN)
        if source is not Source.CLOCK:
            does_nothing = move == self.game.least_move(self.state)
            is_telling = gives_away_an_order(self.state, self.plan(seat), does_nothing)
            undoing.allow_planned(self.table, self._undo_from_here(seat, move), is_telling)
        self._apply(seat, move, source, was_asked)

    def _apply(self, seat: Seat, move: Any, source: Source | None, was_asked: bool = False) -> None:
        table = self.table
        entry = Entry(
            seat=seat,
            do=self.game.write_move(self.state, move),
            at=int(self.change.now),
            source=source,
            was_asked=was_asked or None,
            was_early=seat in table.early_answers or None,
        )
        if source is Source.ROBOT and self.state.bidding and self.view(None).highest_bid(seat) is None:
            undoing.forbid(table)  # or bid after bid could be tried on it, to find its hidden cash
        if source in (Source.HAND, Source.CLOCK) or was_asked:
            self._note_decision()
        before = self.state
        self.state, events = self.game.apply(before, seat, move)
        told = [Forced(seat), *events] if source is Source.FORCED else events
        dumped = list(map(self.game.events.dump, told))
        table.story.add(ToldMove(index=table.log_length, round=before.round, phase=before.phase, events=dumped))
        if source is Source.PLAN:
            own = [self.game.events.dump(event) for event in events if getattr(event, "seat", None) == seat]
            played_for.note_planned_move(table.card_of(seat), table.log_length, before, move, own)
        played_for.note_sale(table, before, seat, move, self.state)
        self.change.log(table, entry)
        asks.mark_answered(table, seat)
        table.early_answers.pop(seat, None)
        for event in events:
            if self.game.reveals(event):
                undoing.forbid(table)
                table.drop_rewind_proposal()
            if (winner := self.planning.auction_winner(event)) is not None and self._is_to_be_invited(winner):
                table.to_invite.append(winner)

    def _is_to_be_invited(self, winner: Seat) -> bool:
        """Whoever has just answered is invited by their receipt."""
        return winner not in self._answered and self.table.players[winner].preferences.direct

    def _note_decision(self) -> None:
        """A decision is played or taken back, so a rewind that was asked for before would now mean something else."""
        self.table.decided_at = self.change.now
        self.table.drop_rewind_proposal()

    def _undo_from_here(self, seat: Seat, move: Any) -> Undo:
        """The way back to this moment: before a move, or with `None` before an answer that waits for its turn."""
        return Undo(
            seat=seat,
            move="" if move is None else self.game.write_move(self.state, move),
            log_length=self.table.log_length,
            state=self._dumped_state(),
            early_answers=dict(self.table.early_answers),
            made_at=self.change.now,
        )

    def take_back(self, undo: Undo) -> None:
        """Go back to before a person's answer. The order that made it goes too, or it would make it again."""
        assert undo.state
        table = self.table
        if undo.log_length < table.log_length:
            table.cancel_asks([ask for ask in table.asks if undo.move or undo.seat in ask.seats])
            self.change.cut_log(table, undo.log_length)
            table.story.cut(undo.log_length)
            table.to_invite = []
            table.early_answers |= undo.early_answers
            self._note_decision()
        self.state = load_position(self.game, self.game.states, undo.state)
        played_for.take_back(table, undo.log_length, self.state)
        table.clear_undo()
        table.early_answers.pop(undo.seat, None)
        self._ask_again(undo.seat)

    def rewind(self, log: list[Entry], entries_kept: int) -> None:
        """Keep only the log's first entries. Seats stay with whoever has them now."""
        table = self.table
        self.state = self.game.rewind(self.state, [(entry.seat, entry.do) for entry in log[:entries_kept] if entry.do])
        self.change.cut_log(table, entries_kept)
        for entry in log[entries_kept:]:
            if entry.played_by:
                self.change.log(table, entry)
        table.cancel_asks(table.asks)
        table.story.start_afresh()
        table.clear_plans()
        table.clear_undo()
        table.was_rewound = True
        self._note_decision()
        if self.turn is not None and self.planned_move(self.turn) is not None:  # they power automatically
            self._ask_again(self.turn)

    def _ask_again(self, seat: Seat) -> None:
        """Wishes that are withdrawn stay on the seat's card, to be accepted again."""
        plan = self.plan(seat)
        self.set_plan(seat, withdraw(self.state, plan))
        if plan.auction.openings and not self.plan(seat).auction.openings:
            self.set_draft(seat, plan)

    def hand_over(self, seat: Seat, robot: str | None) -> None:
        """Give a seat to a robot of this level, or with `None` to a person. Its plan goes to neither."""
        table = self.table
        table.players[seat].robot = robot
        if robot:
            table.players[seat].link = None
        table.clear_undo()
        table.drop_proposal_of(seat)
        for by_seat in (table.plans, table.early_answers, table.asked_before):
            by_seat.pop(seat, None)
        table.cards = {user: card for user, card in table.cards.items() if table.seat_of(user) is not None}
        asks.mark_answered(table, seat)
        calls.mark_answered(self.change, table, seat)
        self.change.log(table, Entry(seat=seat, played_by="robot" if robot else "person", at=int(self.change.now)))

    async def save(self, *remarks: Remark) -> None:
        """Play on as far as possible, store the state, and prompt the people or wake the robot who must act next."""
        self.advance()
        change, table = self.change, self.table
        is_running = table.stage is Stage.PLAYING
        has_moved = self.state != self._saved_state
        self._store_state(has_moved)
        table.has_work = is_running and self.robot_to_move() is not None
        blank_plan = self.planning.current(self.state, None)
        table.plans = {seat: plan for seat, plan in table.plans.items() if self.plan(seat) != blank_plan}

        needed = self._people_needed()
        has_closed_an_ask = asks.drop_outdated(table, needed, self.turn)
        new_ask = asks.open_new(change, table, needed, self.turn) if is_running and not table.has_work else None

        if result := self.game.result(self.state):
            await finish(change, table, result, self.game.view(self.state, None), remarks)
            return
        if remarks:
            queueing.announce(change, table, *remarks)
        if is_running and not table.has_work and (new_ask or has_moved or has_closed_an_ask):
            await self._put_questions(new_ask)

    def _store_state(self, has_moved: bool) -> None:
        if has_moved:
            self.table.moved_at = self.change.now
        if self.state.round != self._saved_state.round:
            self.table.round_began_at = self.change.now
            self.table.is_call_due = True
        self.table.state = self._dumped_state()
        self._saved_state = self.state

    def _dumped_state(self) -> Json:
        if self.state is self._saved_state and self.table.state:
            return self.table.state
        return self.game.states.dump(self.state)

    def _people_needed(self) -> dict[Seat, Ask]:
        """The people whom the game waits for, and whose plans do not answer for them."""
        return {
            seat: question
            for question in self.game.asks(self.state)
            for seat in question.seats
            if self.table.players[seat].is_person and self.planned_move(seat) is None
        }

    async def _put_questions(self, new_ask: OpenAsk | None) -> None:
        """Queue what the chat needs when play stops for people, and any private invitations to plan."""
        change, table = self.change, self.table
        asked = new_ask.seats if new_ask else []
        stopped = [seat for seat in asked if self.why_plan_stopped(seat) or self.lots_new_to_plan(seat)]
        if any(map(self.has_secrets, stopped)):  # a plan may have stopped for lack of hidden cash
            undoing.forbid(table, except_for=stopped)
        await asks.put_to_chat(change, table, self.game.view(self.state, None), new_ask, stopped)
        for seat in dict.fromkeys(table.to_invite):
            if what := self.next_to_plan(seat):
                queueing.invite(change, table, seat, what)
        table.to_invite = []


async def move_on_if_stalled(change: Change, table: Table) -> bool:
    """Play on at a running table that waits for nobody, as format 1 could leave one. Returns whether it was one."""
    is_stalled = table.stage is Stage.PLAYING and not table.asks and not table.has_work
    if is_stalled:
        await Play(change, table).save()
    return is_stalled
