"""A press on the board page: which ones a link allows, its request, and what its reply does to the screen."""

from secrets import token_hex

from bot.actions import EditCard, GiveOrder, MakeMove, Press, RunCommand, SetOption, UseCard, decode
from bot.chat import Reply, ReplyKind, Request, User
from bot.documents.table import Stage, Table
from bot.page.context import texts
from bot.screens import Message
from bot.sheets import Look
from engine.types import Seat

_SEAT_COMMANDS = ("undo", "hint", "join", "begin", "robot")
"""What a seat's link may run. It cannot touch its owner's settings, other tables or the chat, nor renew itself."""


def is_for_a_seat(press: Press, table: Table) -> bool:
    if press.table != table.id or not table.is_live:
        return False
    match press.action:
        case RunCommand("table", "hints on" | "hints off"):
            return table.stage is Stage.LOBBY
        case RunCommand(name):
            return name in _SEAT_COMMANDS
        case UseCard(what=what):
            return "always" not in what
    return isinstance(press.action, MakeMove | GiveOrder | EditCard | SetOption)


def is_a_move(press: Press, answer: Message | None) -> bool:
    """Whether a press may have moved the game on."""
    return isinstance(press.action, MakeMove | GiveOrder | UseCard) and answer is not None and not answer.is_refusal


async def _always_admin() -> bool:
    return True


def seat_request(table: Table, seat: Seat, payload: str) -> Request:
    return Request(
        id=f"page:{token_hex(8)}",
        channel=table.place_of(seat).channel,
        server=table.place_of(seat).server,
        user=table.players[seat].as_user(),
        press=payload,
        private=True,
        from_page=True,
    )


def local_request(channel: str, user: User, payload: str, language: str | None) -> Request:
    """A request with an admin's rights: whoever has the screen speaks for all, so nothing waits for a vote."""
    return Request(
        id=f"page:{token_hex(8)}",
        channel=channel,
        user=User(user.id, user.name),
        press=payload,
        private=True,
        from_page=True,
        chat_language=language,
        is_admin=_always_admin,
    )


def outcome(look: Look, press: Press, reply: Reply, topic: str) -> tuple[Look, Message | None]:
    """The look after a press, and what the visitor is told. `topic` is the question that they were asked."""

    def changed(**changes: object) -> Look:
        return look.model_copy(update=changes)

    lines = texts(reply.lines)
    if reply.kind in (ReplyKind.REFUSAL, ReplyKind.STALE):
        return look, Message(lines, is_refusal=True)
    first_line = Message(lines[:1], is_refusal=False)
    offered = [found.action for row in reply.buttons for it in row if (found := decode(it.payload))]
    match press.action:
        case RunCommand("hint"):
            code = next((action.code for action in offered if isinstance(action, MakeMove)), None)
            return changed(topic=topic, draft=code, panel=None, limit=None), Message(lines, is_refusal=False)
        case EditCard() | UseCard(what="reset"):
            return changed(card="", limit=None), None
        case UseCard():
            still_waits = any(isinstance(it, UseCard) and it.what.startswith("accept") for it in offered)
            is_open = still_waits or press.action.what == "hint"
            return changed(card="" if is_open else None, limit=None), first_line
        case GiveOrder() if look.limit:
            return changed(limit=None), first_line
        case MakeMove() | GiveOrder() | RunCommand("undo"):
            return changed(draft=None, panel=None, limit=None, pressed_at=None), first_line
        case RunCommand("review"):
            return Look(person=look.person), Message(lines, is_refusal=False)
        case RunCommand("settings"):
            return changed(menu="new" if look.menu == "new" else None), None
    return Look(person=look.person), None
