"""`/settings`: reading which setting is meant, and changing it."""

from bot.chat import Reply, Suggestion
from bot.commands.context import Command, CommandError, Context
from bot.commands.private_links import open_it_button
from bot.commands.settings import link, menus
from bot.commands.settings.erase import erase
from bot.commands.settings.language import set_chat_language, set_own_language
from bot.commands.settings.timezones import read_quiet_hours, read_zone
from bot.commands.table.command import table_command
from bot.documents.chat import Chat
from bot.documents.person import Person
from bot.games.panels import commands_of, quote, suggestions
from bot.languages import LANGUAGES
from bot.outbox.buttons import keyboard
from bot.tables import people
from bot.text import N_, Translator, line
from engine.notation.options import SETTINGS
from engine.notation.vocabulary import keywords
from engine.notation.words import Lexicon, after_words, split_words, without_notes

_NAMES = Lexicon(
    {
        "text-only": ["text only", "text", *keywords("text only")],
        "pictures": ["pictures", "images"],
        "warnings": ["warnings", "confirm", "confirmations", "slips"],
        "auto_power": ["auto power", "power", "automatic power", *keywords("auto power")],
        "round_card": ["round card", "card", "my round", "round", *keywords("round card")],
        "direct": ["dm", "dms", "private", "private messages", "direct messages", *keywords("private messages")],
        "zone": ["timezone", "zone", "tz", "my timezone"],
        "quiet": ["quiet", "quiet hours", *keywords("quiet hours")],
        "colour": ["colour", "color"],
        "language": ["language", "chat language"],
        "own language": ["my language", "own language"],
        "erase": ["erase", "forget", "forget me", "delete my data"],
        "link": ["link", *keywords("link")],
        "unlink": ["unlink", *keywords("unlink")],
        "table": ["remind", "reminders", "clock", "turn clock", "hints"],
    }
)


async def _settings(context: Context, text: str) -> Reply:
    say = context.say
    person = await context.change.get(Person, context.user.id)
    text = without_notes(text).strip()
    if not text:
        return menus.overview(context, person.preferences)
    setting, value = _read_setting(text)
    if setting not in ("zone", "quiet"):  # only these have a use for signs
        value = value.lstrip("-_")
    match setting:
        case None:
            message = N_(
                "There is no setting “{text}”. Choose language, text-only, warnings, auto-power, round-card, dm, "
                "timezone, quiet, colour, link or erase."
            )
            raise CommandError(say(message, text=quote(text)))
        case "erase":
            return await erase(context, person, says_confirm=value == "confirm")
        case "link":
            return await link.link(context, text.partition(" ")[2])
        case "unlink":
            return await link.unlink(context)
        case "language":
            return await set_chat_language(context, person, value)
        case "own language":
            return await set_own_language(context, person, value)
        case "table":
            return await table_command(context, " ".join(word for word in split_words(text) if word != "turn"))
        case "text-only" | "pictures":
            is_on = _read_switch(say, value)
            context.chat.text_only = is_on if setting == "text-only" else not is_on
            if context.request.direct:
                (await context.change.get(Chat, context.place.channel)).text_only = context.chat.text_only
            return menus.changed(context, person.preferences, menus.about_chat(context))
        case "zone" | "quiet" | "colour" if not value:
            panel = menus.choices(context, setting)
            return Reply(panel.lines, keyboard(panel.rows))
    return await _set_preference(context, person, setting, value)


def _read_setting(text: str) -> tuple[str | None, str]:
    """The setting that a text starts with, and the rest of the text with its punctuation."""
    found, word_count = _NAMES.take(split_words(text))
    if len(found) != 1:
        return None, ""
    return found[0], after_words(text, word_count).lstrip(" :=,").rstrip(" .!")


async def _set_preference(context: Context, person: Person, setting: str, value: str) -> Reply:
    say = context.say
    readers = {"quiet": read_quiet_hours, "colour": _read_colour}
    chosen = read_zone(context, value) if setting == "zone" else readers.get(setting, _read_switch)(say, value)
    await people.change_preference(context.change, person, setting, chosen, context.table_or_none)
    preferences = person.preferences
    lines = [menus.about_person(say, preferences)["quiet" if setting == "zone" else setting]]
    if setting == "direct" and preferences.direct and not context.request.private:
        lines.append(say("I can only write to you once you have opened our private chat."))
        return Reply(lines, private_link=open_it_button(say, "hello"))
    return menus.changed(context, preferences, lines[0])


def _complete(context: Context, typed: str) -> list[Suggestion]:
    """What the menus' buttons do."""
    rows = [
        *menus.overview_rows(context, None),
        *menus.choices(context, "quiet").rows,
        *menus.choices(context, "colour").rows,
    ]
    settings = commands_of(rows, "settings") | {
        f"settings language {code}": line(name) for code, name in LANGUAGES.items()
    }
    return suggestions(context.say, settings, typed, translate=False)


def _read_switch(say: Translator, value: str) -> bool:
    word = " ".join(split_words(value))
    if value and word not in SETTINGS:
        raise CommandError(say("Set that on or off."))
    return SETTINGS.get(word, True)


def _read_colour(say: Translator, value: str) -> int | None:
    value = " ".join(split_words(value))
    if value in ("off", "any"):
        return None
    if value not in menus.COLOURS:
        raise CommandError(say("Choose {colours}; or any.", colours=say.one_of(map(say.typed, menus.COLOURS))))
    return menus.COLOURS.index(value)


SETTINGS_COMMAND = Command(
    "settings",
    N_("Your settings, and this chat's"),
    _settings,
    ("change", N_("Such as: language ru, text-only on, dm on, quiet 22-8, timezone Berlin, colour blue")),
    complete=_complete,
)
