"""Tables as records."""

from typing import Any

from bot.documents.log import Entry, read_entry
from bot.documents.stored import NewerFormat, load_position
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.store import Store
from engine.records.record import Record


async def read_whole(store: Store, key: str) -> tuple[str | None, list[str]]:
    """A document and, if it is a table, its log, as of one moment even while it is being played."""
    document, log = await store.read(key), list[str]()
    while key.startswith(Table.key("")):
        log, previous, document = await store.log(key.partition(":")[2]), document, await store.read(key)
        if previous.version == document.version:
            break
    return document.body, log


async def snapshot(store: Store, key: str) -> tuple[Table, list[Entry]] | None:
    body, log = await read_whole(store, key)
    return None if body is None else (Table.load(body), [read_entry(entry) for entry in log])


def load_state(table: Table) -> Any:
    if table.game not in PRESENTERS:
        raise NewerFormat(f"its game, {table.game}, is from a newer release")
    game = PRESENTERS[table.game].game
    return load_position(game, game.states, table.state or {})


def record_of(table: Table, log: list[Entry], for_players: bool = False) -> Record:
    moves = [(entry.seat, entry.do) for entry in log if entry.do]
    return PRESENTERS[table.game].game.record(load_state(table), table.names, moves, for_players)
