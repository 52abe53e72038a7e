"""A person's tables, and the preferences that follow them to each."""

from contextlib import suppress

from bot.documents.change import Change
from bot.documents.delivery import Delivery
from bot.documents.person import Person, Preferences
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Stage, Table
from bot.tables.loading import check_game_opens
from bot.tables.play import Play

TABLES_REMEMBERED = 50
"""How long a person's list of tables may grow before those that are over are taken out."""


async def current_tables(change: Change, person: Person) -> list[Table]:
    """The tables at which a person sits that are not over. Any others move to their past."""
    await change.read_ahead(map(Table.key, person.tables))
    found = [await change.find_readable(Table, identifier) for identifier in person.tables]
    tables = [table for table in found if table and not table.is_over and table.seat_of(person.id) is not None]
    current = [table.id for table in tables]
    person.past += [identifier for identifier in person.tables if identifier not in current]
    person.tables = current
    return tables


async def last_finished_table(change: Change, person: Person) -> Table | None:
    identifiers = [*person.past[-TABLES_REMEMBERED:], *person.tables]
    await change.read_ahead(map(Table.key, identifiers))
    found = [await change.find_readable(Table, identifier) for identifier in identifiers]
    finished = [it for it in found if it and it.stage is Stage.FINISHED and it.seat_of(person.id) is not None]
    return max(finished, key=lambda table: table.moved_at, default=None)


async def remember_table(change: Change, person: Person, table: Table) -> None:
    if len(person.tables) >= TABLES_REMEMBERED:
        await current_tables(change, person)
    person.tables = [*(it for it in person.tables if it != table.id), table.id]


async def set_preferences(change: Change, person: Person, preferences: Preferences, here: Table | None) -> None:
    """Each of the person's seats gets a copy, as does their seat at the table `here`, which may be over."""
    person.preferences = preferences
    tables = await current_tables(change, person)
    await change.read_ahead(Delivery.key(table.channel) for table in tables)  # for their next due times
    for table in [*tables, here]:
        if table and (seat := table.seat_of(person.id)) is not None:
            table.players[seat].preferences = preferences
            await _play_on(change, table)


async def _play_on(change: Change, table: Table) -> None:
    """A preference may answer a question, or raise one. A damaged game must not keep it from the other tables."""
    if table.stage is Stage.PLAYING:
        with suppress(UnreadableDocument):
            check_game_opens(table)
            await Play(change, table).save()
