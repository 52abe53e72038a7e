"""A table's past, from a replay of its log: for reading it, and for finding where to rewind to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.documents.log import Entry
from bot.documents.table import Table
from bot.tables.loading import record_of
from engine.records.replay import replay_states
from engine.refusals import Refusal


@dataclass(frozen=True)
class Moment:
    index: int
    entry: Entry
    before: Any
    events: list[Any]


def moments(table: Table, log: list[Entry]) -> Iterator[Moment]:
    """Should newer rules refuse an old move, the past ends there."""
    replay = replay_states(record_of(table, log))
    state, _ = next(replay)
    with suppress(Refusal):
        for index, entry in enumerate(log):
            after, events = next(replay) if entry.do else (state, [])
            yield Moment(index, entry, state, events)
            state = after
