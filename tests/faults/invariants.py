"""What must be true after every commit: each table moves on, nobody has two seats, and no clock runs unannounced."""

from dataclasses import replace

from bot.actions import ANY_ASK, decode
from bot.chat import is_direct_channel
from bot.documents.delivery import Delivery
from bot.documents.jobs import hard_robot_job, table_job
from bot.documents.log import Source, read_entry
from bot.documents.table import Stage, Table
from bot.tables.loading import load_state, record_of
from engine.records.replay import replay_states
from engine.registry import GAMES


def written(commit, kind):
    """The documents of this kind that a commit writes."""
    return [kind.load(it.body) for it in commit.documents if it.body and it.key.startswith(kind.key(""))]


def entries(commit, table):
    """What a commit adds to a table's log."""
    return [read_entry(line) for change in commit.logs if change.table == table.id for line in change.entries]


class Told:
    """When each person was put each question, by what their chat has received."""

    def __init__(self):
        self._times = {}

    def note(self, users, payloads, time):
        for press in filter(None, map(decode, payloads)):
            if press.ask != ANY_ASK:
                for user in users:
                    self._times.setdefault((press.table, press.ask), {}).setdefault(user, time)

    def when(self, table, ask, seat):
        """The time of the first post that mentioned this seat's player and had the question's buttons, or `None`."""
        return self._times.get((table.id, ask.id), {}).get(table.players[seat].user)


class Invariants:
    """Is shown a table's commits in the order in which they were made."""

    def __init__(self, told):
        self._told = told
        self.tables = {}
        """Each table as it was last written."""
        self.commits = 0
        self.timeouts = 0
        self.reminders = 0

    def check(self, commit, now):
        self.commits += 1
        self._check_clocks_started(commit)
        tables = {table.id: table for table in written(commit, Table)}
        for table in tables.values():
            _check_moves_on(table, commit, now)
            _check_seats(table)
            if table.id in self.tables:
                self._check_timeouts(self.tables[table.id], table, commit, now)
                self._check_reminders(self.tables[table.id], table, now)
        self.tables |= tables
        for document in commit.documents:
            if document.body is None and document.key.startswith(Table.key("")):
                self.tables.pop(document.key.removeprefix(Table.key("")), None)
        for job, _ in commit.due:
            if job.key in self.tables and job.key not in tables:
                _check_keeps_a_job(self.tables[job.key], commit)

    def _check_timeouts(self, before, after, commit, now):
        seats = {entry.seat for entry in entries(commit, after) if entry.source is Source.CLOCK}
        seats |= _timed_out_early(after)
        for undo in (before.undo, before.planned_undo):
            if undo and commit.request:  # taking a move back restores the answers that waited then
                seats -= _timed_out_early(undo)
        for seat in seats - _timed_out_early(before):
            self.timeouts += 1
            assert before.turn_clock, f"{before.id}: seat {seat} timed out without a clock"
            self._check_told_since(before, seat, now - before.turn_clock, "timed out")

    def _check_reminders(self, before, after, now):
        for ask in after.asks:
            for seat, times in ask.reminders.items():
                earlier = before.ask_of(seat)
                if earlier and earlier.id == ask.id and times != earlier.reminders.get(seat):
                    self.reminders += 1
                    self._check_told_since(before, seat, now - before.remind_after, "was reminded")

    def _check_told_since(self, table, seat, latest, what):
        ask = table.ask_of(seat)
        assert ask, f"{table.id}: seat {seat} {what}, but was not asked"
        told = self._told.when(table, ask, seat)
        assert told is not None, f"{table.id}: seat {seat} {what}, but was never told of ask {ask.id}"
        assert told <= latest, f"{table.id}: seat {seat} {what} {told - latest:.1f} s too soon after being told"

    def _check_clocks_started(self, commit):
        """A clock starts when the bot notes a prompt as delivered, so the chat must have it by then."""
        for delivery in written(commit, Delivery):
            if is_direct_channel(delivery.id):  # no clock goes by a private message
                continue
            for prompt in delivery.prompts:
                table = self.tables.get(prompt.table)
                asks = [ask for ask in table.asks if ask.id == prompt.ask] if table else []
                for ask in asks:
                    here = set(ask.seats) & set(table.seats_in(delivery.id))
                    for seat in here - set(ask.unmentioned):  # those have no clock yet
                        assert self._told.when(table, ask, seat), f"{table.id}: a clock runs for untold seat {seat}"


def _timed_out_early(holder):
    return {seat for seat, source in holder.early_answers.items() if source is Source.CLOCK}


def _check_moves_on(table, commit, now):
    """Somebody is asked, work is due, or the game is not running."""
    due = dict(commit.due).get(table_job(table))
    if table.is_live:
        assert due is not None, f"{table.id}: nothing is scheduled, so no clock would ever run out"
    if table.stage is not Stage.PLAYING:
        assert not any(ask.seats for ask in table.asks), f"{table.id}: a {table.stage} table asks somebody"
        return
    state = load_state(table)
    assert state.turn is not None, f"{table.id}: the game is over, and its table goes on"
    if table.players[state.turn].is_person:
        assert table.ask_of(state.turn), f"{table.id}: seat {state.turn} is to move, and is not asked"
    else:
        assert table.has_work, f"{table.id}: a robot is to move, and has no work"
        assert due <= now, f"{table.id}: a robot is to move, and its job is not due"
    needed = {seat for ask in GAMES[table.game].asks(state) for seat in ask.seats if table.players[seat].is_person}
    asked = [seat for ask in table.asks for seat in ask.seats]
    assert set(asked) <= needed, f"{table.id}: {asked} are asked, but only {needed} may answer"
    assert len(asked) == len(set(asked)), f"{table.id}: a seat is asked twice: {asked}"


def _check_keeps_a_job(table, commit):
    """A job that ends without writing its table must hand over to another, or the table is never looked at again."""
    due = dict(commit.due)
    is_scheduled = due.get(table_job(table)) is not None or due.get(hard_robot_job(table)) is not None
    assert is_scheduled or not table.is_live, f"{table.id}: its job has ended, and none follows"


def _check_seats(table):
    users = [player.user for player in table.players if player.user]
    assert len(users) == len(set(users)), f"{table.id}: somebody holds two seats: {users}"
    assert all(player.user for player in table.people), f"{table.id}: a seat has neither a person nor a robot"


def check_replays(table, log):
    """The record leads to the stored state. Only the seed, which no record holds, may differ."""
    *_, (replayed, _) = replay_states(record_of(table, log))
    stored = load_state(table)
    assert replace(replayed, chance=stored.chance) == stored, f"{table.id}: its record leads elsewhere"
