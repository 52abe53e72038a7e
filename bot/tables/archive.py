"""Tables as records."""

from typing import Any

from bot.games import PRESENTERS
from bot.store import Store
from bot.tables.documents import Damaged, Entry, NewerFormat, Table
from engine.record import Record


async def snapshot(store: Store, key: str) -> tuple[Table, list[Entry]] | None:
    """A table and its log as of one moment, even while it is being played."""
    document = await store.read(key)
    while document.body is not None:
        table = Table.load(document.body)
        log = await store.log(table.id)
        previous, document = document, await store.read(key)
        if previous.version == document.version:
            return table, [Entry.model_validate_json(entry) for entry in log]
    return None


def load_state(table: Table) -> Any:
    if table.game not in PRESENTERS:
        raise NewerFormat(f"its game, {table.game}, is from a newer release")
    try:
        return PRESENTERS[table.game].game.states.load(table.state or {})
    except (ValueError, KeyError):
        raise Damaged("its state is damaged") from None


def record_of(table: Table, log: list[Entry], for_players: bool = False) -> Record:
    moves = [(entry.seat, entry.do) for entry in log if entry.do]
    return PRESENTERS[table.game].game.record(load_state(table), table.names, moves, for_players)
