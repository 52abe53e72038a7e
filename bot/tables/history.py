"""A table's past, from a replay of its log: for reading it, and for finding where to rewind to."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.documents.log import Entry, Source
from bot.documents.table import Table
from bot.tables import refusals
from bot.tables.loading import record_of, snapshot
from bot.tables.play import Play
from engine.records.replay import replay_states
from engine.refusals import Refusal


@dataclass(frozen=True)
class Moment:
    """An entry of the log (a move, or a seat changing hands), with the state before it and the events it caused."""

    index: int
    entry: Entry
    before: Any
    events: list[Any]


@dataclass(frozen=True)
class RewindPreview:
    """What it would mean to cut a table's log short."""

    full_log: list[Entry]
    first_move: Entry
    """The earliest of the moves that would be taken back."""
    moves_taken_back: int
    undoes_a_reveal: bool
    """Whether one of those moves turned up something hidden."""


async def stored_game(play: Play) -> tuple[Table, list[Entry]]:
    """The table as it is stored now, with its whole log."""
    found = await snapshot(play.change.store, Table.key(play.table.id))
    assert found
    return found


async def moments(play: Play) -> list[Moment]:
    """Every entry of the stored log, replayed off the event loop."""
    table, log = await stored_game(play)
    return await asyncio.to_thread(list, _replay(table, log))


def _replay(table: Table, log: list[Entry]) -> Iterator[Moment]:
    states = replay_states(record_of(table, log))
    state, _ = next(states)
    with suppress(Refusal):  # of a damaged log, what comes before the damage can still be read
        for index, entry in enumerate(log):
            after, events = next(states) if entry.is_move else (state, [])
            yield Moment(index, entry, state, events)
            state = after


def is_decision(play: Play, moment: Moment) -> bool:
    """Whether a person chose this move just then. Plans, early answers, robots, the clock and the rules only follow."""
    entry = moment.entry
    if entry.source is None:
        return would_be_asked(play, moment)
    is_chosen = (entry.source is Source.HAND and not entry.was_early) or bool(entry.was_asked)
    return is_chosen and play.table.players[entry.seat].is_person


def would_be_asked(play: Play, moment: Moment) -> bool:
    """Whether a person without a plan would be asked for this move. If not, it would be made again at once."""
    seat, state = moment.entry.seat, moment.before
    player = play.table.players[seat]
    if not moment.entry.is_move or not player.is_person or play.game.forced_move(state):
        return False
    blank_plan = play.planning.current(state, None)
    automatic_move = play.planning.follow(play.game.view(state, seat), seat, blank_plan, player.preferences.auto_power)
    return automatic_move is None


async def preview_rewind(play: Play, entries_kept: int) -> RewindPreview:
    """What would be taken back by keeping only this many entries."""
    table, log = await stored_game(play)
    past = await asyncio.to_thread(list, _replay(table, log))
    dropped = [moment for moment in past[entries_kept:] if moment.entry.is_move]
    if not dropped:
        raise refusals.NothingToRewind
    undoes_a_reveal = any(play.game.reveals(event) for moment in dropped for event in moment.events)
    return RewindPreview(log, dropped[0].entry, len(dropped), undoes_a_reveal)
