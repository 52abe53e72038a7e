"""A person's tables, and the preferences that follow them to each."""

from bot.documents.change import Change
from bot.documents.person import Person, Preferences
from bot.documents.table import Table

TABLES_REMEMBERED = 50
"""How long a person's list of tables may grow before those that are over are taken out."""


async def current_tables(change: Change, person: Person) -> list[Table]:
    """The tables at which a person sits that are not over. Any others move to their past."""
    found = [await change.find_readable(Table, identifier) for identifier in person.tables]
    tables = [table for table in found if table and not table.is_over and table.seat_of(person.id) is not None]
    current = [table.id for table in tables]
    person.past += [identifier for identifier in person.tables if identifier not in current]
    person.tables = current
    return tables


async def remember_table(change: Change, person: Person, table: Table) -> None:
    if len(person.tables) >= TABLES_REMEMBERED:
        await current_tables(change, person)
    person.tables = [*(it for it in person.tables if it != table.id), table.id]


async def set_preferences(change: Change, person: Person, preferences: Preferences, here: Table | None) -> None:
    """Each of the person's seats gets a copy, as does their seat at the table `here`, which may be over."""
    person.preferences = preferences
    for table in [*await current_tables(change, person), here]:
        if table and (seat := table.seat_of(person.id)) is not None:
            table.players[seat].preferences = preferences
