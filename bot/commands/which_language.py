"""Which language a reply is in."""

from bot.actions import RunCommand, decode
from bot.chat import Request
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.person import Person
from bot.documents.table import Table
from bot.languages import language_named, translator
from bot.text import Translator

_COMMANDS_WITH_LONG_ANSWERS = ("status", "help", "log", "rules", "map", "market", "stats")


async def translator_for(change: Change, request: Request, chat: Chat, table: Table | None) -> Translator:
    """A reply that only the asker reads is in their own language, and any other in the chat's."""
    needs_a_message = request.press is None or _has_long_answer(request.press)
    if request.user is None or (needs_a_message and not request.private):
        return translator(chat.language)
    if table and (seat := table.seat_of(request.user.id)) is not None:
        preferences = table.players[seat].preferences
    else:
        preferences = (await change.get(Person, request.user.id)).preferences
    return translator(preferences.language or language_named(request.user.language) or chat.language)


def _has_long_answer(payload: str) -> bool:
    """Whether a button's answer is too long for a pop-up, so that a group reads it."""
    press = decode(payload)
    if press is None or not isinstance(press.action, RunCommand):
        return False
    if press.action.name == "settings":  # without a value, it opens a menu
        return len(press.action.text.removeprefix("my ").split()) <= 1
    return press.action.name in _COMMANDS_WITH_LONG_ANSWERS
