"""Reading a stored table's game: its state, its log and its record."""

from typing import Any, NamedTuple

from bot.documents.finished import FinishedGame
from bot.documents.log import Entry, read_entry
from bot.documents.stored import NewerFormat, load_position, load_value
from bot.documents.table import Table
from bot.store import Query, Store
from engine.records.record import Record
from engine.registry import GAMES


class StoredTable(NamedTuple):
    """All that is stored of one table, unparsed."""

    body: str
    log: list[str]
    finished: str | None
    """The body of its `FinishedGame`, which then holds the log."""


async def read_stored_table(store: Store, table_id: str) -> StoredTable | None:
    """A table as of one moment, even while it is being played."""
    found = await store.fetch(Query(documents=[Table.key(table_id), FinishedGame.key(table_id)], logs=[table_id]))
    table, finished = found.documents
    return None if table.body is None else StoredTable(table.body, found.logs[0], finished.body)


async def snapshot(store: Store, key: str) -> tuple[Table, list[Entry]] | None:
    """The table under this key, with its whole log."""
    stored = await read_stored_table(store, key.removeprefix(Table.key("")))
    if stored is None:
        return None
    if stored.finished and not stored.log:
        return Table.load(stored.body), list(FinishedGame.load(stored.finished).log)
    return Table.load(stored.body), [read_entry(line) for line in stored.log]


def load_state(table: Table) -> Any:
    if table.game not in GAMES:
        raise NewerFormat(f"its game, {table.game}, is from a newer release")
    game = GAMES[table.game]
    return load_position(game, game.states, table.state or {})


def check_game_opens(table: Table) -> None:
    """Raises `UnreadableDocument` unless everything that play would read of the table's game can be read."""
    if table.state is None:
        return
    load_state(table)
    game = GAMES[table.game]
    for plan in table.plans.values():
        load_value(game.planning.plans, plan, "plan")
    if table.undo and table.undo.state:
        load_position(game, game.states, table.undo.state)


def record_of(table: Table, log: list[Entry], for_players: bool = False) -> Record:
    state = load_state(table)
    moves = [(entry.seat, entry.do) for entry in log if entry.do]
    return GAMES[table.game].record(state, table.names, moves, for_players)
