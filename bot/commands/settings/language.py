"""`/settings language` and `/settings my language`. In a person's private chat, the two are one."""

from dataclasses import replace

from bot.chat import Reply
from bot.commands.context import Context
from bot.commands.settings.menus import button
from bot.documents.notices import Greeting
from bot.documents.person import Person
from bot.documents.table import Stage
from bot.games.presenter import Choice
from bot.languages import LANGUAGES, language_named, translator
from bot.outbox import queueing
from bot.outbox.buttons import keyboard, one_button
from bot.tables import people
from bot.text import line


async def set_chat_language(context: Context, person: Person, value: str) -> Reply:
    language = language_named(value)
    if language is None:
        own = button(context.say("For my private replies…"), "my language")
        return Reply([context.say("Which language for this chat?")], keyboard([_buttons("language"), [own]]))
    if context.request.direct:
        await _set_for_person(context, person, language)
    await _set_for_chat(context, language)
    say = translator(language)
    reply = Reply([say("This chat is now in English.")])  # each catalogue names its own language
    own_language = person.preferences.language or language_named(context.user.language)
    if own_language in (None, language):
        return reply
    return replace(reply, buttons=one_button(button(say("My private replies too"), f"my language {language}")))


async def set_own_language(context: Context, person: Person, value: str) -> Reply:
    """`auto` goes back to the language in which the person uses their platform."""
    language = language_named(value)
    if language is None and value not in ("auto", "off"):
        automatic = button(context.say("As on the platform"), "my language auto")
        question = context.say("Which language for the replies that only you see?")
        return Reply([question], keyboard([_buttons("my language"), [automatic]]))
    await _set_for_person(context, person, language)
    if context.request.direct and language:
        await _set_for_chat(context, language)
    say = translator(language or language_named(context.user.language) or context.chat.language)
    return Reply([say("Replies that only you see are now in English.")])


def _buttons(setting: str) -> list[Choice]:
    return [button(line(name), f"{setting} {code}") for code, name in LANGUAGES.items()]


async def _set_for_person(context: Context, person: Person, language: str | None) -> None:
    await people.change_preference(context.change, person, "language", language, context.table_or_none)


async def _set_for_chat(context: Context, language: str) -> None:
    """The lobby, or the greeting whose button was pressed, is posted again in the new language."""
    chat, table = context.chat, context.table_or_none
    chat.language = language
    chat.is_language_guessed = False
    if table and table.stage is Stage.LOBBY and table.id == chat.table:
        await queueing.show_lobby(context.change, table)
    elif not (table and table.is_live) and not context.is_typed:
        context.change.post(chat.id, Greeting())
