"""`/new`: opening a table, and choosing its game and options."""

import re

from bot.actions import RunCommand, SetOption
from bot.chat import Reply, ReplyKind, Suggestion, User
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.corrections import corrected_command, quoting_as_typed
from bot.commands.table.share import invitation_buttons
from bot.documents.chat import Chat
from bot.documents.installed_sets import InstalledSets
from bot.documents.places import LONGEST_TITLE
from bot.documents.table import Stage
from bot.games import DEFAULT, PRESENTERS, named_game
from bot.games.lobby import OPEN_OPTIONS
from bot.games.panels import quote, suggestions
from bot.games.presenter import AnyPresenter, Choice, Panel
from bot.outbox import queueing
from bot.outbox.buttons import one_button
from bot.outbox.lobby_post import option_rows
from bot.platforms import SendError
from bot.tables import chats, finding, lobby, titles
from bot.tables.names import seat_name
from bot.text import N_, Line, Link, shorten
from engine.notation.vocabulary import keywords, local_keyword
from engine.notation.words import Lexicon, fold, keyword_pattern, without_notes
from engine.refusals import Refusal
from engine.sheets.sets import STAND_IN
from engine.types import Json
from render.terms import language_of

_TABLE_OPTIONS = Lexicon(
    {
        "no hints": ["no hints", "no hint", "without hints", "without hint", "hints off", *keywords("no hints")],
        "thread": ["thread", "in thread", "in a thread", *keywords("thread")],
    }
)
_SET = re.compile(keyword_pattern("set", "set", "components") + r"[\s=:]+([\w-]+)")
"""A set's name is taken letter for letter, since `box-1` and `box1` may both be installed."""


async def _new(context: Context, text: str) -> Reply:
    user, table = context.user, context.table_or_none
    table_options, rest = _TABLE_OPTIONS.pick_out(without_notes(text))
    wants_thread = "thread" in table_options
    wants_hints = "no hints" not in table_options
    named, typed_options = named_game(rest)
    if table is None or table.id != context.chat.table or not chats.holds_its_chat(table) or wants_thread:
        presenter = named or DEFAULT
        usual = await lobby.last_played(context.change, context.chat.id, presenter.game.id)
        options = await read_options(context, presenter, typed_options, usual)
        return await _open(context, user, presenter, options, wants_thread, wants_hints)

    presenter = named or (PRESENTERS[table.game] if table.stage is Stage.LOBBY else DEFAULT)
    if presenter.game.id == table.game:
        usual = lobby.carried_over(table.game, table.options)
    else:
        usual = await lobby.last_played(context.change, context.chat.id, presenter.game.id)
    options = await read_options(context, presenter, typed_options, usual)
    _require_own_lobby(context)
    if not text:
        message = N_("Your table is already open. /begin starts the game, and /new with options changes them.")
        raise CommandError(context.say(message))
    if not wants_hints:
        table.hints = False
    if presenter.game.id != table.game and table.channel == context.chat.id:
        table.title = shorten(context.request.title or own_title(context, presenter), LONGEST_TITLE)
    return await _set_options(context, presenter, options if named or typed_options.strip() else table.options)


async def _open(
    context: Context, user: User, presenter: AnyPresenter, options: Json, in_thread: bool, with_hints: bool
) -> Reply:
    say, request = context.say, context.request
    if in_thread:
        title = own_title(context, presenter)
        chat = await open_thread(context, title)
        reply = Reply([say("Your table is open: {link}", link=Link(chat.id, request.server, None, title))])
    else:
        title = request.title or own_title(context, presenter)
        chat = context.chat
        reply = receipt(say("Your table is open."))
    table = await lobby.open_table(
        context.change, chat, presenter.game.id, options, title=title, server=request.server, random=context.random
    )
    table.hints = with_hints
    await lobby.seat_opener(context.change, table, user)
    await finding.tell_watchers(context.change, table)
    return reply


def own_title(context: Context, presenter: AnyPresenter) -> str:
    return titles.after_player(context.chat.language, presenter.game.id, seat_name(context.user.name))


async def open_thread(context: Context, title: str) -> Chat:
    say = context.say
    if context.request.open_thread is None:
        message = N_("I can open a thread only in a Discord text channel. Elsewhere, each topic has its own table.")
        raise CommandError(say(message))
    try:
        channel = await context.request.open_thread(title)
    except SendError:
        message = N_("I could not open a thread here. I need Create Public Threads and Send Messages in Threads.")
        raise CommandError(say(message)) from None
    return await lobby.thread_of(context.change, context.chat, channel)


def _require_own_lobby(context: Context) -> None:
    """Where the chat has a table, `/new` only changes the options of a lobby at which the asker sits."""
    say = context.say
    in_thread = Choice(say("New game in a thread"), RunCommand("new", "thread"))
    buttons = one_button(in_thread) if context.request.open_thread else ()
    if context.table.stage is not Stage.LOBBY:
        raise CommandError(say("A game is running here. /status shows it, and /table end ends it."), buttons=buttons)
    if context.viewer is None:
        raise CommandError(say("A table is already open here. /join takes a seat."), buttons=buttons)


async def read_options(context: Context, presenter: AnyPresenter, text: str, usual: Json) -> Json:
    """`set=NAME` chooses an installed set, as does its name alone if that is none of the game's own options."""
    installed = (await context.change.get(InstalledSets, presenter.game.id)).sets
    text = fold(text)
    chosen_set = _SET.search(text)
    try:
        options = presenter.game.read_options(text.replace(chosen_set[0], " ") if chosen_set else text, usual)
    except Refusal as refusal:
        words = text.split()
        bare_name = next((word for word in words if word == STAND_IN or word in installed), None)
        if chosen_set or bare_name is None:
            buttons = corrected_command(context, "new", f"{presenter.game.id} {text}", refusal)
            panel = presenter.refuse_options(context.say, quoting_as_typed(context.request.text, refusal))
            raise CommandError(*panel.lines, buttons=buttons) from None
        spelt_out = " ".join(f"set={word}" if word == bare_name else word for word in words)
        return await read_options(context, presenter, spelt_out, usual)
    return await _with_set(context, presenter, options, chosen_set[1]) if chosen_set else options


async def _with_set(context: Context, presenter: AnyPresenter, options: Json, name: str) -> Json:
    """The table gets its own copy of the set, so that nothing the operator does later can change its game."""
    if name == STAND_IN:
        return options | {"components": None}
    installed = (await context.change.get(InstalledSets, presenter.game.id)).sets
    if name not in installed:
        message = N_("No set “{name}” is installed for this game. Choose {sets}.")
        raise CommandError(context.say(message, name=quote(name), sets=context.say.one_of([STAND_IN, *installed])))
    return options | {"components": {"name": name, "sheet": installed[name]}}


async def press_option(context: Context, action: SetOption) -> Reply:
    """One of the lobby's option buttons, which changes the options or opens a page of choices."""
    table = context.table
    lobby.require_may_arrange(table, context.user)
    presenter = PRESENTERS[table.game]
    if action == OPEN_OPTIONS:
        return await _options_page(context, context.say("Choose the game and its options."))
    if action.name == "set":
        return await _set_options(context, presenter, await _with_set(context, presenter, table.options, action.value))
    try:
        outcome = presenter.press_option(context.say, table.options, action)
    except Refusal as refusal:
        raise CommandError(*presenter.refuse_options(context.say, refusal).lines) from None
    if isinstance(outcome, Panel):
        return Reply(outcome.lines, context.buttons(outcome.rows), kind=ReplyKind.PANEL)
    return await _set_options(context, presenter, outcome)


async def _set_options(context: Context, presenter: AnyPresenter, options: Json) -> Reply:
    await lobby.set_options(context.change, context.table, context.user, presenter.game.id, options)
    changed = context.say("The options are changed.")
    has_a_page_of_their_own = not context.is_typed and context.request.private and not context.request.direct
    return await _options_page(context, changed) if has_a_page_of_their_own else receipt(changed)


async def _options_page(context: Context, text: Line) -> Reply:
    *rows, last_row = option_rows(context.say, await queueing.lobby_notice(context.change, context.table))
    rows += [invitation_buttons(context), last_row]
    return Reply([text], context.buttons(rows), kind=ReplyKind.PANEL)


def _complete(context: Context, typed: str) -> list[Suggestion]:
    """The games, and then one more of the chosen game's options."""
    say = context.say
    language = language_of(say.t)
    chosen, _, _ = without_notes(typed).rpartition(" ")
    named, _ = named_game(_TABLE_OPTIONS.pick_out(chosen)[1])
    words = {} if chosen else {game: say(it.title) for game, it in PRESENTERS.items()}
    words |= (named or DEFAULT).option_words(say) | {
        local_keyword(language, "no hints").replace(" ", "-"): say("No hints")
    }
    if context.request.open_thread:
        words[local_keyword(language, "thread")] = say("New game in a thread")
    start = " ".join(["new", *chosen.split()])
    unused = {f"{start} {word}": label for word, label in words.items() if say.typed(word) not in chosen.split()}
    return suggestions(say, unused, typed)


COMMAND = Command(
    "new",
    N_("Open a table in this chat"),
    _new,
    ("options", N_("A game and its options, such as: usa first-game; or cardgame renovation hidden-cash thread")),
    complete=_complete,
)
