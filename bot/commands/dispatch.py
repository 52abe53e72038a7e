"""The list of commands, and the routing of commands and button presses to their handlers."""

from bot.actions import (
    ANY_ASK,
    ANY_TABLE,
    EditCard,
    EnterAmount,
    GiveOrder,
    MakeMove,
    Press,
    PressKey,
    RunCommand,
    RunHeld,
    SetOption,
    ShowCardPage,
    ShowPage,
    ShowPlanPage,
    UseCard,
    decode,
)
from bot.chat import Reply, ReplyKind, Suggestion
from bot.commands import (
    away,
    begin,
    board,
    cost,
    games,
    held,
    help,
    hint,
    holiday,
    join,
    keypad,
    leave,
    lesson,
    log,
    map_and_market,
    me,
    more,
    moves,
    new,
    nudge,
    pages,
    plain_lines,
    plan,
    private,
    rematch,
    review,
    robot,
    rules,
    start,
    stats,
    status,
    undo,
)
from bot.commands.context import CommandError, Context, SeveralTables, unknown_button
from bot.commands.corrections import command_button, move_button
from bot.commands.league.command import LEAGUE_COMMAND
from bot.commands.refusals import error_for
from bot.commands.settings.command import SETTINGS_COMMAND
from bot.commands.table.command import TABLE_COMMAND
from bot.controls import Keyboard
from bot.documents.table import OpenAsk, Stage
from bot.tables.play import Play
from bot.tables.refusals import TableRefusal
from bot.text import N_, Line, Quoted, joined, shorten
from engine.notation.words import LONGEST_TEXT, fold, nearest_word
from engine.refusals import Refusal

COMMANDS = [
    new.COMMAND,
    join.COMMAND,
    leave.COMMAND,
    away.COMMAND,
    holiday.COMMAND,
    robot.COMMAND,
    begin.COMMAND,
    *moves.COMMANDS,
    undo.COMMAND,
    plan.COMMAND,
    status.COMMAND,
    nudge.COMMAND,
    board.COMMAND,
    *map_and_market.COMMANDS,
    me.COMMAND,
    cost.COMMAND,
    log.COMMAND,
    hint.COMMAND,
    rules.COMMAND,
    stats.COMMAND,
    rematch.COMMAND,
    review.COMMAND,
    help.COMMAND,
    games.COMMAND,
    LEAGUE_COMMAND,
    SETTINGS_COMMAND,
    TABLE_COMMAND,
    start.COMMAND,
    more.COMMAND,
    lesson.COMMAND,
    private.COMMAND,
]
"""The commands, in the order in which menus and `/help` list them."""

_BY_NAME = {command.name: command for command in COMMANDS}
_NEVER_PART_OF_A_MOVE = {"plan", "cost", "log", "rules", "settings", "table", "join", "games", "holiday", "league"}
_SUGGESTED_SYNONYMS = {
    "done": "/pass",
    "skip": "/pass",
    "end": "/table end",
    "quit": "/leave",
    "raise": "/bid",
}
"""These are only suggested, never run, since in a group they may be meant for another bot."""


async def dispatch(context: Context) -> Reply:
    """Handle a command or a press. Raises `CommandError` if it is refused, for whatever reason."""
    request = context.request
    try:
        if request.press is None:
            return await _run_command(context, request.command, request.text)
        return await _run_press(context, decode(request.press))
    except TableRefusal as refusal:
        raise error_for(context, refusal) from None
    except SeveralTables:
        return await held.ask_which_table(context)


def completions(context: Context, name: str, text: str) -> list[Suggestion]:
    """The ways to finish what has been typed after a command."""
    command = _BY_NAME.get(name)
    return command.complete(context, text) if command and command.complete else []


async def _run_command(context: Context, name: str, text: str) -> Reply:
    say = context.say
    if not name:
        return await _run_plain_line(context, text)
    if (length := len(f"{name} {text}")) > LONGEST_TEXT:
        message = N_("That is too long: {n} characters, and I read at most {limit}.")
        raise CommandError(say(message, n=length, limit=LONGEST_TEXT))
    if command := _BY_NAME.get(fold(name)):
        return await command.handler(context, text.strip())
    unknown = say("There is no command “{name}”.", name=Quoted(shorten(name, 32)))
    if meant := _probably_meant(fold(name)):
        question = say("Did you mean {name}?", name=meant)
        raise CommandError(joined([unknown, question]), buttons=_meant_button(context, meant, text))
    raise CommandError(joined([unknown, say("/help lists them.")]), kind=ReplyKind.UNKNOWN)


async def _run_plain_line(context: Context, line: str) -> Reply:
    """A line is a move if it can be one. In a group, talk gets no answer, unless its author is asked something."""
    name, _, text = line.partition(" ")
    if context.request.direct and fold(name) in (_NEVER_PART_OF_A_MOVE if text else _BY_NAME):
        return await _run_command(context, name, text)
    if fold(line) == fold(str(context.say("Pass"))):  # in Romanian that is also short for a city
        line = "pass"
    seats = [(table, table.seat_of(context.request.user.id)) for table in context.tables if context.request.user]
    playing = [(Play(context.change, table), seat) for table, seat in seats if table.state and seat is not None]
    possible = [move for play, seat in playing if (move := plain_lines.as_move(play, seat, line))]
    if len(context.tables) == 1 and possible:
        return await moves.make_move(context, possible[0])
    if any(play.table.ask_of(seat) and plain_lines.fits_decision(play, seat, "", line) for play, seat in playing):
        raise SeveralTables
    is_asked = any(play.table.ask_of(seat) for play, seat in playing)
    reason = context.say("I can't read that as a move. /status shows what is asked, and /help the commands.")
    raise CommandError(reason, kind=ReplyKind.REFUSAL if is_asked else ReplyKind.UNKNOWN)


def _probably_meant(name: str) -> str | None:
    if name in _SUGGESTED_SYNONYMS:
        return _SUGGESTED_SYNONYMS[name]
    nearest = nearest_word(name, _BY_NAME, likeness=75)
    return f"/{nearest}" if nearest else None


def _meant_button(context: Context, meant: str, text: str) -> Keyboard:
    name, _, own_text = meant.removeprefix("/").partition(" ")
    if not _BY_NAME[name].is_move:
        return command_button(context, name, own_text or fold(text).strip())
    table = context.table_or_none
    seat = context.viewer if table and table.stage is Stage.PLAYING else None
    return () if seat is None else move_button(context, seat, f"{name} {text}")


async def _run_press(context: Context, press: Press | None) -> Reply:
    say, table = context.say, context.table_or_none
    tables_in_reach = (ANY_TABLE, table.id) if table else (ANY_TABLE,)
    if press is None or press.table not in tables_in_reach:
        if press and press.action == RunCommand("new"):  # "New game" works on any old message
            return await _run_command(context, "new", "")
        raise _out_of_date(context, say("That button belongs to an earlier game."))
    ask = table.open_ask(press.ask) if table else None
    if table and ask and press.seat is not None and press.seat != context.viewer:
        owner = table.names[press.seat] if press.seat < len(table.players) else "?"
        raise CommandError(say("That button is for {player}, so nothing has changed.", player=Quoted(owner)))
    match press.action:
        case ShowPlanPage() | GiveOrder() | ShowCardPage() | EditCard() | UseCard() if press.ask == ANY_ASK:
            return await plan.handle_press(context, press.action)
        case RunHeld():
            return await dispatch(await held.take_held(context, press.action))
        case RunCommand(name, text) if ask or press.ask == ANY_ASK or name in ("status", "more"):
            return await _run_command(context, name, text)
        case SetOption() if ask:
            return await new.press_option(context, press.action)
        case ShowPage() | MakeMove() | EnterAmount() | PressKey() if ask:
            return await _press_in_decision(context, ask, press.action)
    if ask is None:
        raise _out_of_date(context, say("That button is out of date, so nothing has changed."))
    raise unknown_button(say)


async def _press_in_decision(
    context: Context, ask: OpenAsk, action: ShowPage | MakeMove | EnterAmount | PressKey
) -> Reply:
    try:
        if isinstance(action, PressKey):
            return await keypad.press_key(context, ask, action.key)
        return await moves.handle_press(context, ask, action)
    except Refusal as refusal:
        raise moves.move_error(context, context.playing_seat, refusal) from None


def _out_of_date(context: Context, reason: Line) -> CommandError:
    """The answer to a button that is out of date, which shows what is asked now."""
    table = context.table_or_none
    if table is None or table.stage is not Stage.PLAYING:
        advice = help.what_to_do_now(context).lines[-1]  # without the greeting that may come before it
        return CommandError(reason, advice, kind=ReplyKind.STALE)
    seat = context.viewer
    is_asked = seat is not None and table.ask_of(seat) and table.players[seat].is_person
    buttons = pages.show_question(context).buttons if is_asked else ()
    return CommandError(reason, context.waiting_for(), buttons=buttons, kind=ReplyKind.STALE)
