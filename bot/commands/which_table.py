"""Which table a request is about. No request reaches a table in another chat, unless its person sits there."""

from bot.actions import ANY_TABLE, RunCommand, decode
from bot.chat import Request, is_direct_channel
from bot.commands import plain_lines
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.person import Person
from bot.documents.table import Stage, Table
from bot.games import PRESENTERS
from bot.tables import chats, people
from bot.tables.play import Play
from engine.notation.words import fold

_MOVES = {verb for it in PRESENTERS.values() for move in it.moves for verb in (move.name, *move.aliases)}
_ABOUT_A_DECISION = {"", "plan", "undo", "hint", *_MOVES}
"""The commands that a private chat's own table has no better claim to than the person's others. A plain line is one."""


def named_table(request: Request) -> str | None:
    """The id of the table that a request's button is tied to, or the buttons of the message that it replies to."""
    payloads = request.reply_to.payloads if request.reply_to else [request.press or ""]
    tables = {press.table for press in map(decode, payloads) if press} - {ANY_TABLE}
    return tables.pop() if len(tables) == 1 else None


async def tables_for(change: Change, chat: Chat, request: Request) -> list[Table]:
    """The tables that a request could be about. Only in a private chat can there be several."""
    own = await _table_of_chat(change, chat, request)
    at_hand = [own] if own else []
    if identifier := named_table(request):
        named = own if identifier == chat.table else await change.find_readable(Table, identifier)
        return [named] if named and (named is own or _may_reach(named, chat, request)) else at_hand
    command = fold(request.command) if request.press is None else "press"
    if command == "review" and request.user and (request.direct or not _is_own_game(own, request.user.id)):
        last = await people.last_finished_table(change, await change.get(Person, request.user.id))
        return [last] if last else at_hand
    is_own_enough = own and (command == "rematch" or (own.is_live and command not in _ABOUT_A_DECISION))
    if not (request.direct and request.user) or is_own_enough:
        return at_hand
    person = await change.get(Person, request.user.id)
    elsewhere = [table for table in await people.current_tables(change, person) if table is not own]
    live = [table for table in [*at_hand, *elsewhere] if table.is_live]
    if len(live) < 2:
        return live or at_hand
    if request.reply_to:  # to a message that could be about any of them
        return live
    return [table for table in live if _fits(change, table, request.user.id, command, request.text)] or live


def _is_own_game(table: Table | None, user: str) -> bool:
    """Whether a user has a game at this table that is running or finished, and is more than a position tried again."""
    if table is None or table.seat_of(user) is None:
        return False
    return table.stage is Stage.FINISHED or (table.stage in (Stage.PLAYING, Stage.PAUSED) and not table.is_practice)


async def _table_of_chat(change: Change, chat: Chat, request: Request) -> Table | None:
    if request.command.lower() == "new":
        return await chats.undamaged_table(change, chat)
    return await change.find(Table, chat.table) if chat.table else None


def _may_reach(table: Table, chat: Chat, request: Request) -> bool:
    press = decode(request.press or "")
    action = press.action if press else None
    offers_to_move = action == RunCommand("table", "resume")
    is_review = isinstance(action, RunCommand) and action.name == "review"
    is_seated = request.user is not None and table.seat_of(request.user.id) is not None
    if request.direct or is_direct_channel(chat.id) or ((offers_to_move or is_review) and is_seated):
        return is_seated
    # Telegram leaves the topic out of a press on a very old message.
    return table.is_live and any(channel.startswith(f"{chat.id}:") for channel in table.channels)


def _fits(change: Change, table: Table, user: str, command: str, text: str) -> bool:
    """Whether a command makes any sense at this table. Whether it is legal there does not count."""
    seat = table.seat_of(user)
    if command in ("begin", "robot"):
        return table.is_seating
    if command in ("plan", "undo"):
        return table.state is not None
    if command not in _ABOUT_A_DECISION:
        return True
    if seat is None or table.ask_of(seat) is None:
        return False
    return command == "hint" or plain_lines.fits_decision(Play(change, table), seat, command, text)
