"""Reading a stored table's game: its state, its log and its record."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

from bot.documents.finished import FinishedGame
from bot.documents.log import Entry, read_entry
from bot.documents.stored import NewerFormat, load_position, load_value
from bot.documents.table import Table
from bot.store import Kind, Query, Store
from bot.store.pages import pages_of_keys
from engine.records.record import Record
from engine.registry import GAMES

TABLES_A_PAGE = 100


class StoredTable(NamedTuple):
    """All that is stored of one table, unparsed."""

    id: str
    body: str
    log: list[str]
    finished: str | None
    """The body of its `FinishedGame`, which then holds the log."""

    def parse(self) -> tuple[Table, list[Entry]]:
        """The table with its whole log."""
        if self.finished and not self.log:
            return Table.load(self.body), list(FinishedGame.load(self.finished).log)
        return Table.load(self.body), [read_entry(line) for line in self.log]


async def _read_tables(store: Store, keys: Sequence[str]) -> list[StoredTable]:
    """The tables under these keys as of one moment, even while they are being played."""
    ids = [key.removeprefix(Table.key("")) for key in keys]
    found = await store.fetch(Query(documents=[*map(Table.key, ids), *map(FinishedGame.key, ids)], logs=ids))
    bodies = {document.key: document.body for document in found.documents}
    return [
        StoredTable(table_id, body, log, bodies[FinishedGame.key(table_id)])
        for table_id, log in zip(ids, found.logs, strict=True)
        if (body := bodies[Table.key(table_id)]) is not None
    ]


async def stored_tables(store: Store) -> AsyncIterator[StoredTable]:
    """Every table, read a page at a time."""
    async for keys in pages_of_keys(store, Kind.DOCUMENT, TABLES_A_PAGE, Table.key("")):
        for table in await _read_tables(store, keys):
            yield table


async def snapshot(store: Store, key: str) -> tuple[Table, list[Entry]] | None:
    """The table under this key, with its whole log."""
    found = await _read_tables(store, [key])
    return found[0].parse() if found else None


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
    for card in table.cards.values():
        for plan in filter(None, (card.draft, card.usual.orders, (card.edited_usual or card.usual).orders)):
            load_value(game.planning.plans, plan, "round card")
    for undo in (table.undo, table.planned_undo):
        if undo and undo.state:
            load_position(game, game.states, undo.state)


def record_of(table: Table, log: list[Entry], for_players: bool = False) -> Record:
    state = load_state(table)
    moves = [(entry.seat, entry.do) for entry in log if entry.do]
    return GAMES[table.game].record(state, table.names, moves, for_players)
