"""A person's tables, and the preferences that follow them to each."""

from contextlib import suppress

from bot.chat import direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.person import Person, Preferences
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Stage, Table
from bot.tables.loading import check_game_opens
from bot.tables.play import Play

TABLES_REMEMBERED = 50
"""How long a person's list of tables may grow before those that are over are taken out."""


async def current_tables(change: Change, person: Person) -> list[Table]:
    """The tables at which a person sits that are not over, under either account. Any others move to their past."""
    tables: dict[str, Table] = {}
    for account in await change.accounts(person.id):
        found = await change.find_all_readable(Table, account.tables)
        current = {it.id: it for it in found if not it.is_over and it.seat_of(account.id) is not None}
        account.past += [identifier for identifier in account.tables if identifier not in current]
        account.tables = list(current)
        tables |= current
    return list(tables.values())


async def recent_tables(change: Change, person: Person) -> list[Table]:
    """A person's current tables, and the latest of those that are over."""
    accounts = await change.accounts(person.id)
    identifiers = [it for own in accounts for it in (*own.past[-TABLES_REMEMBERED:], *own.tables)]
    found = await change.find_all_readable(Table, identifiers)
    return [table for table in found if table.seat_of(person.id) is not None]


async def all_tables(change: Change, account: Person) -> list[Table]:
    """Every table that one account has ever come to."""
    return await change.find_all_readable(Table, [*account.tables, *account.past])


async def last_finished_table(change: Change, person: Person) -> Table | None:
    """The person's last finished game. A position that was tried again does not count."""
    tables = await recent_tables(change, person)
    finished = [table for table in tables if table.stage is Stage.FINISHED and not table.is_practice]
    return max(finished, key=lambda table: table.moved_at, default=None)


async def remember_table(change: Change, person: Person, table: Table) -> None:
    if len(person.tables) >= TABLES_REMEMBERED:
        await current_tables(change, person)
    person.tables = [*(it for it in person.tables if it != table.id), table.id]


async def change_preference(change: Change, person: Person, name: str, value: object, here: Table | None) -> None:
    await set_preferences(change, person, person.preferences.model_copy(update={name: value}), here)


async def set_preferences(change: Change, person: Person, preferences: Preferences, here: Table | None) -> None:
    """Each of the person's seats gets a copy, as does their seat at the table `here`, which may be over."""
    for account in await change.accounts(person.id):
        has_a_new_language = preferences.language not in (None, account.preferences.language)
        if has_a_new_language and (private_chat := await change.find(Chat, direct_channel(account.id))):
            private_chat.language = preferences.language
        account.preferences = preferences
    tables = await current_tables(change, person)
    await change.read_ahead(Delivery.key(it) for table in tables for it in table.channels)  # for their next due times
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
