"""`/status`: where the game stands, and what is asked."""

from bot.actions import RunCommand
from bot.chat import Reply, ReplyKind
from bot.commands.context import Command, Context
from bot.commands.nudge import nudge
from bot.commands.pages import show_question
from bot.documents import due_times
from bot.documents.table import Stage
from bot.durations import countdown, duration
from bot.games.presenter import Choice
from bot.outbox import queueing
from bot.outbox.buttons import one_button
from bot.outbox.lobby_post import lobby_post
from bot.outbox.result_post import buttons_after_game
from bot.tables import checks
from bot.text import N_, Line, Quoted, paragraphs
from engine.notation.words import split_words


async def status(context: Context, text: str) -> Reply:
    say, table = context.say, context.table
    if split_words(text) == ["nudge"]:
        return await nudge(context, "")
    if not (table.is_over and table.state):
        checks.require_live(table)
    if table.state is None:
        shown = lobby_post(say, await queueing.lobby_notice(context.change, table))
        return Reply(shown.lines, shown.buttons, kind=ReplyKind.PANEL if text == "back" else ReplyKind.ANSWER)
    presenter, narrator = context.presenter, context.narrator()
    if table.stage is Stage.FINISHED:
        return Reply(presenter.result(narrator), buttons_after_game(say, table.id, table.game))
    standings = [presenter.heading(narrator), *presenter.standings(narrator)]
    if table.stage is Stage.ENDED:
        return Reply(paragraphs(standings, [say("This game was ended early.")]), context.new_game_button())
    waiting = [context.waiting_for(), *await _time_left(context)]
    if table.ask_of(context.viewer):
        prompt = show_question(context)
        return Reply(paragraphs(standings, waiting, prompt.lines), prompt.buttons, secret=prompt.secret)
    buttons = one_button(Choice(say("Nudge"), RunCommand("status", "nudge")), table.id) if table.asks else ()
    return Reply(paragraphs(standings, waiting), buttons)


async def _time_left(context: Context) -> list[Line]:
    say, table, change = context.say, context.table, context.change
    clocks = await change.clocks(table)
    lines = []
    for ask, seat in due_times.seats_to_answer(table):
        name = Quoted(table.names[seat])
        away_for = table.players[seat].away_until - change.running_at(table, seat)
        if away_for > 0:
            lines.append(say("{player} is away for {time} more.", player=name, time=duration(say, away_for)))
        elif deadline := clocks.deadline(ask, seat):
            lines.append(
                say("Time runs out for {player} {when}.", player=name, when=countdown(say, deadline, change.now))
            )
    return lines


COMMAND = Command(
    "status",
    N_("Where the game stands, and what is asked"),
    status,
    ("action", N_("nudge, to remind whoever is awaited")),
)
