"""Setting a table aside, by its players' wish or because nothing happens at it, and going on with it."""

from bot.chat import User, is_direct_channel
from bot.documents import due_times
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.notices import Remark
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import chats, checks, guests, lobby, refusals
from bot.tables.play import Play
from bot.tables.seats import name_of


def pause(change: Change, table: Table, who: str) -> None:
    table.close(Stage.PAUSED)
    queueing.announce(change, table, Remark(what="paused", who=who))


def note_activity(change: Change, table: Table) -> None:
    """A person has done something at the table, so it is not idle."""
    table.last_active = change.running(table)
    table.warned_at = None


async def warn_or_archive(change: Change, table: Table) -> None:
    """An idle table is warned first, and archived if it stays idle, which frees its chat for another."""
    if table.warned_at is None:
        table.warned_at = change.running(table)
        queueing.announce(change, table, Remark(what="idle", who="", number=due_times.ARCHIVE_AFTER_WARNING))
    else:
        table.close(Stage.ARCHIVED)
        (await change.get(Chat, table.channel)).archived.append(table.id)
        queueing.announce(change, table, Remark(what="archived", who=""))


async def unarchive(change: Change, table: Table) -> None:
    """Make an archived table its chats' own again, paused. A guest that has had another table since is let go."""
    home = await change.get(Chat, table.channel)
    if not is_direct_channel(home.id):
        await chats.put_into_chat(change, table, home, table.server)
    home.archived = [identifier for identifier in home.archived if identifier != table.id]
    table.stage = Stage.PAUSED
    table.story.start_afresh()  # the chat has forgotten its boards, if another table came in between
    for guest in [it for it in table.guests if not is_direct_channel(it.channel)]:
        chat = await change.get(Chat, guest.channel)
        if chat.table == table.id:
            change.rely_on(chat)  # it may be opening another table just now
        else:
            await guests.send_to_private_chats(change, table, guest)


async def resume(change: Change, table: Table, user: User, is_admin: bool) -> None:
    """Any player may go on with a paused table, or keep one that is about to be archived."""
    checks.require_live(table)
    checks.require_a_say(table, user.id, is_admin)
    if table.stage is not Stage.PAUSED and table.warned_at is None:
        raise refusals.NotPaused
    note_activity(change, table)
    remark = Remark(what="resumed", who=name_of(table, user))
    if table.state is None:
        table.stage = Stage.LOBBY
        lobby.renew_buttons(table)
        await queueing.show_lobby(change, table, remark)
        return
    table.stage = Stage.PLAYING
    table.is_gathering = False
    await Play(change, table).save(remark)
