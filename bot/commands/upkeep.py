"""Settings, and what can be done to a table as a whole."""

from bot.chat import Reply
from bot.commands.visit import Command, Refused, Visit, receipt
from bot.games.presenter import Choice
from bot.tables import lobby, play
from bot.tables.buttons import keyboard
from bot.tables.documents import Intent, Person
from bot.tables.notices import Remark
from bot.text import N_, Quoted, shorten
from engine import words as lexis

SECOND_WITHIN = 3 * 24 * 3600

_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_SETTINGS = lexis.Lexicon(
    {
        "text-only": ["text only", "text"],
        "pictures": ["pictures", "images"],
        "warnings": ["warnings", "confirm", "confirmations", "slips"],
    }
)


async def settings(visit: Visit, text: str) -> Reply:
    say, chat, person = visit.say, visit.chat, await visit.change.get(Person, visit.user.id)
    words = lexis.split(text)
    switch = _SWITCH[words.pop()] if words and words[-1] in _SWITCH else True
    match _SETTINGS.find(" ".join(words)) if text else "":
        case "text-only":
            chat.text_only = switch
        case "pictures":
            chat.text_only = not switch
        case "warnings":
            person.warnings = switch
        case None:
            message = N_("There is no setting “{text}”. Try /settings text-only on, or /settings warnings off.")
            raise Refused(say(message, text=Quoted(shorten(text, 40))))
    lines = [
        say("This chat gets text in place of pictures.") if chat.text_only else say("This chat gets pictures."),
        say("You are asked once before a likely slip.") if person.warnings else say("You are not warned of slips."),
    ]
    rows = [
        [Choice(say("Pictures"), "/settings text-only off"), Choice(say("Text only"), "/settings text-only on")],
        [Choice(say("Warn me"), "/settings warnings on"), Choice(say("Don't warn me"), "/settings warnings off")],
    ]
    return Reply(lines, () if text else keyboard(rows))


async def table(visit: Visit, text: str) -> Reply:
    say, table, user = visit.say, visit.live_table, visit.user
    if lexis.split(text) != ["end"]:
        lines = [say("/table end ends this game without a result.")]
        return Reply(lines, keyboard([[Choice(say("End the game"), "/table end")]], table.id))
    people = [player.user for player in table.people]
    now = visit.change.now
    others = [it for it in people if it != user.id]
    is_seconded = any((wish := table.intents.get(f"end {it}")) and wish.until > now for it in others)
    seat = visit.viewer
    name = lobby.seat_name(user.name, ()) if seat is None else table.players[seat].name
    if not people or (user.id in people and (is_seconded or not others)) or await visit.request.is_admin():
        play.end(visit.change, table, name)
        return receipt(say("The table is ended."))
    if user.id not in people:
        raise Refused(say("Only its players or a chat admin can end this game."))
    if (wish := table.intents.get(f"end {user.id}")) and wish.until > now:
        raise Refused(say("You have already asked. Another player or a chat admin must agree."))
    table.intents[f"end {user.id}"] = Intent(what="end", until=now + SECOND_WITHIN)
    play.announce(visit.change, table, Remark(what="wants end", who=name))
    return receipt(say("Another player must agree."))


COMMANDS = [
    Command(
        "settings", N_("Your settings, and this chat's"), settings, ("change", N_("text-only on, or warnings off"))
    ),
    Command("table", N_("End the game early"), table, ("action", N_("end"))),
]
