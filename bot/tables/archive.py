"""Tables as records."""

from bot.games import PRESENTERS
from bot.store import Store
from bot.tables.documents import Entry, Table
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


def record_of(table: Table, log: list[Entry]) -> Record:
    assert table.state
    game = PRESENTERS[table.game].game
    return game.record(game.states.load(table.state), table.names, [(it.seat, it.do) for it in log if it.do])
