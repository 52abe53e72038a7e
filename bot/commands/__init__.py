"""Every command, and the way from a request to its handler."""

from bot.chat import Reply, Tone
from bot.commands import afterwards, looking, moves, opening, overview, plans, preferences, seating, upkeep
from bot.commands.context import Command, Refused, Visit
from bot.documents.table import Stage
from bot.games import DEFAULT, PRESENTERS
from bot.games.presenter import Choice
from bot.outbox import wording
from bot.outbox.buttons import ANY_ASK, ANY_TABLE, Press, keyboard
from bot.text import N_, Line, Quoted, joined, line, paragraphs, shorten
from engine.notation import words as lexis


async def _help(visit: Visit, text: str) -> Reply:
    say = visit.say
    if command := BY_NAME.get(lexis.fold(text).strip("/")):
        return Reply([_usage(visit, command), *([say(command.argument[1])] if command.argument else [])])
    now, rows = _right_now(visit)
    rows.append(
        [Choice(say("Rules"), "/rules"), Choice(say("Settings"), "/settings"), Choice(say("My games"), "/games")]
    )
    own = {move.name for move in (PRESENTERS.get(visit.found.game if visit.found else "") or DEFAULT).moves}
    listed = [it for it in COMMANDS if it.listed and (it.name in own or not it.is_move)]
    table = visit.found.id if visit.found else ANY_TABLE
    return Reply(paragraphs(now, [_usage(visit, it) for it in listed]), keyboard(rows, table))


def _usage(visit: Visit, command: Command) -> Line:
    return line(f"/{command.name} – ", visit.say(command.summary))


def _right_now(visit: Visit) -> tuple[list[Line], list[list[Choice]]]:
    say, table = visit.say, visit.found
    if table is None or not table.is_live:
        hello = wording.greeting(say).lines[0]
        return [hello, say("No game is running here. /new opens a table.")], [
            [Choice(say("New game"), "/new", primary=True)]
        ]
    if table.stage is Stage.LOBBY:
        if visit.viewer is None:
            return [say("A table is open. /join takes a seat.")], [[Choice(say("Join"), "/join", primary=True)]]
        return [say("Wait for friends to /join, or add a /robot. Then /begin.")], [
            [Choice(say("The table"), "/status")]
        ]
    presenter, telling, seat = visit.play.presenter, visit.telling(), visit.viewer
    rows = [
        [Choice(say("Status"), "/status", primary=True), Choice(say("Market"), "/market"), Choice(say("Log"), "/log")]
    ]
    if seat is None:
        return [visit.awaited()], rows
    if not table.players[seat].is_person:
        return [say("A robot is playing your seat. /join takes it back.")], [[Choice(say("Come back"), "/join")], *rows]
    rows.append([Choice(say("Undo"), "/undo"), Choice(say("Away…"), "/away how"), Choice(say("The table…"), "/table")])
    if table.ask_of(seat) is None:
        return [line(visit.awaited(), " ", say("I will mention you when it is your turn."))], rows
    return [*moves.show_panel(visit, tone=Tone.ANSWER).lines, *presenter.explain(telling)], rows


async def _start(visit: Visit, text: str) -> Reply:
    if text.startswith(plans.LINK) and visit.request.direct:
        return await plans.follow_link(visit, text.removeprefix(plans.LINK))
    if text == "games":
        return await overview.games(visit, "")
    if visit.found and visit.found.is_live and not visit.request.direct:
        return await looking.status(visit, "")
    greeting = wording.greeting(visit.say)
    return Reply(greeting.lines, greeting.buttons)


COMMANDS = [
    *opening.COMMANDS,
    *seating.COMMANDS,
    *moves.COMMANDS,
    *plans.COMMANDS,
    *looking.COMMANDS,
    *afterwards.COMMANDS,
    Command("help", N_("What you can do right now"), _help),
    *overview.COMMANDS,
    *preferences.COMMANDS,
    *upkeep.COMMANDS,
    Command("start", N_("Say hello"), _start, listed=False),
]
BY_NAME = {command.name: command for command in COMMANDS}


_OTHER_WORDS = {
    "done": "/pass",
    "skip": "/pass",
    "end": "/table end",
    "quit": "/leave",
    "raise": "/bid",
}
"""Only suggested, since in a group they may be meant for another bot."""


async def run_command(visit: Visit, name: str, text: str) -> Reply:
    say = visit.say
    if len(text) > lexis.LONGEST_TEXT - len(name) - 1:
        message = N_("That is too long: {n} characters, and I read at most {limit}.")
        raise Refused(say(message, n=len(name) + 1 + len(text), limit=lexis.LONGEST_TEXT))
    if command := BY_NAME.get(lexis.fold(name)):
        return await command.handler(visit, text.strip())
    unknown = say("There is no command “{name}”.", name=Quoted(shorten(name, 32)))
    near = lexis.nearest(lexis.fold(name), BY_NAME, likeness=75)
    if meant := _OTHER_WORDS.get(lexis.fold(name)) or (near and f"/{BY_NAME[near].name}"):
        raise Refused(joined([unknown, say("Did you mean {name}?", name=meant)]))
    raise Refused(joined([unknown, say("/help lists them.")]), tone=Tone.UNKNOWN)


async def run_press(visit: Visit, press: Press | None) -> Reply:
    table = visit.found
    if press is None or (press.table != ANY_TABLE and (table is None or table.id != press.table)):
        if press and press.action == "/new":
            return await run_command(visit, "new", "")
        raise _stale(visit, visit.say("That button belongs to an earlier game."))
    if press.ask == ANY_ASK and press.action.startswith("P"):
        return await plans.press(visit, press.action[1:])
    ask = next((ask for ask in table.asks if ask.id == press.ask), None) if table else None
    if press.action.startswith("/") and (ask or press.ask == ANY_ASK):
        name, _, text = press.action[1:].partition(" ")
        return await run_command(visit, name, text)
    if ask is None:
        raise _stale(visit, visit.say("That button is out of date, so nothing has changed."))
    if press.action.startswith("="):
        return await opening.press_option(visit, press.action[1:])
    if press.action[0] not in "?!Y#":
        raise Refused(visit.say("I don't know that button. /status shows the right ones."))
    return await moves.press(visit, ask, press.action)


def _stale(visit: Visit, reason: Line) -> Refused:
    table = visit.found
    if table is None or table.stage is not Stage.PLAYING:
        return Refused(reason, *_right_now(visit)[0], tone=Tone.STALE)
    seat = visit.viewer
    is_asked = seat is not None and table.ask_of(seat) and table.players[seat].is_person
    buttons = moves.show_panel(visit).buttons if is_asked else ()
    return Refused(reason, visit.awaited(), buttons=buttons, tone=Tone.STALE)
