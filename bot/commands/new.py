"""Opening a table, and choosing its game and options."""

import re

from bot.actions import RunCommand, SetOption
from bot.chat import Reply, ReplyKind, SendError
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.seating import host_name
from bot.documents.chat import Chat
from bot.documents.installed_sets import InstalledSets
from bot.documents.notices import Remark
from bot.documents.table import Stage
from bot.games import DEFAULT, PRESENTERS, named_game
from bot.games.panels import quote
from bot.games.presenter import Choice, Panel, Presenter
from bot.languages import translator
from bot.outbox import queueing
from bot.outbox.buttons import keyboard
from bot.tables import lobby
from bot.text import N_, Link, shorten
from engine.notation.words import fold
from engine.refusals import Refusal
from engine.sheets.sets import STAND_IN
from engine.types import Json

_NO_HINTS = re.compile(r"\b(?:no|without)[\s_-]*hints?\b", re.IGNORECASE)


_THREAD = re.compile(r"\b(?:in a )?thread\b", re.IGNORECASE)


async def new(context: Context, text: str) -> Reply:
    say, user, request = context.say, context.user, context.request
    rest, wants_thread = _THREAD.subn(" ", text)
    rest, forbids_hints = _NO_HINTS.subn(" ", rest)
    table = context.found if context.found and context.found.channel == context.chat.id and not wants_thread else None
    named, rest = named_game(rest)
    presenter = named or (PRESENTERS[table.game] if table and table.stage is Stage.LOBBY and table.people else DEFAULT)
    options = await _read_options(context, presenter, rest)
    if table and table.is_live and (table.people or table.state):
        table.hints = table.hints and not forbids_hints
        return await _change_options(
            context, presenter, options if named or rest.strip() else table.options if text else None
        )
    if table and table.is_live:
        table.close(Stage.ENDED)  # only robots sat at it
    title = _title(context, presenter)
    chat = await _thread(context, title) if wants_thread else context.chat
    table = await context.open_table(
        chat, presenter.game.id, options, title if wants_thread else request.title or title
    )
    table.players, table.hints = [await lobby.player_for(context.change, table, user)], not forbids_hints
    await queueing.show_lobby(context.change, table, Remark(what="opened", who=table.names[0]))
    if wants_thread:
        return Reply([say("Your table is open: {link}", link=Link(chat.id, request.server, None, title))])
    return receipt(say("Your table is open."))


def _title(context: Context, presenter: Presenter) -> str:
    say = translator(context.chat.language)
    return str(say("{game} with {player}", game=say(presenter.title), player=lobby.seat_name(context.user.name, ())))


async def _read_options(context: Context, presenter: Presenter, text: str) -> Json:
    """`set=NAME` chooses an installed set, as does its name alone if that is none of the game's own options."""
    installed, text = (await context.change.get(InstalledSets, presenter.game.id)).sets, fold(text)
    found = re.search(r"\b(?:set|components)[\s=:]+([\w-]+)", text)
    name, text = (found[1], text.replace(found[0], " ")) if found else (None, text)
    try:
        options = presenter.game.read_options(text)
    except Refusal as refusal:
        if name is None and (bare := next((word for word in text.split() if word in (STAND_IN, *installed)), None)):
            return await _read_options(
                context, presenter, " ".join(f"set={it}" if it == bare else it for it in text.split())
            )
        raise CommandError(*presenter.refuse_options(context.say, refusal).lines) from None
    return await _with_set(context, presenter, options, name) if name else options


async def _with_set(context: Context, presenter: Presenter, options: Json, name: str) -> Json:
    """The table gets its own copy, so that nothing the operator does later can change its game."""
    installed = (await context.change.get(InstalledSets, presenter.game.id)).sets
    if name != STAND_IN and name not in installed:
        message = N_("No set “{name}” is installed for this game. Choose {sets}.")
        raise CommandError(context.say(message, name=quote(name), sets=context.say.one_of([STAND_IN, *installed])))
    return options | {"components": None if name == STAND_IN else {"name": name, "sheet": installed[name]}}


async def _thread(context: Context, title: str) -> Chat:
    if context.request.open_thread is None:
        raise CommandError(
            context.say("I can open a thread only in a Discord text channel. Elsewhere, each topic has its own table.")
        )
    try:
        chat = await context.change.get(Chat, await context.request.open_thread(title))
    except SendError:
        raise CommandError(
            context.say("I could not open a thread here. I need the permission Create Public Threads.")
        ) from None
    chat.text_only, chat.language, chat.parent = context.chat.text_only, context.chat.language, context.chat.id
    return chat


async def _change_options(context: Context, presenter: Presenter, options: Json | None) -> Reply:
    say, table = context.say, context.table
    another = keyboard(
        [[Choice(say("New game in a thread"), RunCommand("new", "thread"))] * bool(context.request.open_thread)]
    )
    if table.stage is not Stage.LOBBY:
        raise CommandError(say("A game is running here. /status shows it, and /table end ends it."), buttons=another)
    if context.viewer is None:
        raise CommandError(say("A table is already open here. /join takes a seat."), buttons=another)
    if options is None:
        raise CommandError(
            say("Your table is already open. /begin starts the game, and /new with options changes them.")
        )
    if presenter.game.id != table.game:  # the old game's option buttons must not reach the new one
        table.title = shorten(context.request.title or _title(context, presenter), 64)
        lobby.reopen(table)
    table.game, table.options = presenter.game.id, options
    await queueing.show_lobby(context.change, table, Remark(what="options", who=context.name))
    return receipt(say("The options are changed."))


async def press_option(context: Context, action: SetOption) -> Reply:
    who, table = host_name(context), context.table
    presenter = PRESENTERS[table.game]
    try:
        if action.name == "set":
            outcome: Json | Panel = await _with_set(context, presenter, table.options, action.value)
        else:
            outcome = presenter.press_option(context.say, table.options, action)
    except Refusal as refusal:
        raise CommandError(*presenter.refuse_options(context.say, refusal).lines) from None
    if isinstance(outcome, Panel):
        return Reply(outcome.lines, context.buttons(outcome), kind=ReplyKind.PANEL)
    table.options = outcome
    await queueing.show_lobby(context.change, table, Remark(what="options", who=who))
    return receipt(context.say("The options are changed."))


COMMANDS = [
    Command(
        "new",
        N_("Open a table in this chat"),
        new,
        ("options", N_("A game and its options, such as: usa first-game; or cardgame renovation hidden-cash thread")),
    ),
]
