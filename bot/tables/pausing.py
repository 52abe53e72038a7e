"""Setting a table aside, by its players' wish or because nothing happens at it, and going on with it."""

from bot.chat import User
from bot.documents import due_times
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.notices import Remark
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import checks, lobby, refusals
from bot.tables.play import Play
from bot.tables.seats import name_of


def pause(change: Change, table: Table, who: str) -> None:
    table.close(Stage.PAUSED)
    queueing.announce(change, table, Remark(what="paused", who=who))


def note_activity(change: Change, table: Table) -> None:
    """A person has done something at the table, so it is not idle."""
    table.last_active = change.running
    table.warned_at = None


async def warn_or_archive(change: Change, table: Table) -> None:
    """An idle table is warned first, and archived if it stays idle, which frees its chat for another."""
    if table.warned_at is None:
        table.warned_at = change.running
        queueing.announce(change, table, Remark(what="idle", who="", number=due_times.ARCHIVE_AFTER_WARNING))
    else:
        table.close(Stage.ARCHIVED)
        (await change.get(Chat, table.channel)).archived.append(table.id)
        queueing.announce(change, table, Remark(what="archived", who=""))


async def unarchive(change: Change, chat: Chat) -> Table | None:
    """Make the chat's last archived table its own again, paused."""
    table = await change.find(Table, chat.archived.pop())
    if table:
        table.stage = Stage.PAUSED
        table.story.start_afresh()  # the chat has forgotten its boards, if another table came in between
        chat.table = table.id
    return table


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
