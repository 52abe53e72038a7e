"""Looking at the game. None of these changes it."""

import asyncio
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from bot.actions import MakeMove, RunCommand
from bot.chat import Reply, ReplyKind, as_text
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.moves import refusal_of, show_panel
from bot.documents import due_times
from bot.documents.log import Entry
from bot.documents.notices import Remark
from bot.documents.table import Player, Stage, Table
from bot.durations import HOUR, duration
from bot.games import DEFAULT, PRESENTERS, named_game
from bot.games.presenter import Choice, Narrator, Panel, Presenter
from bot.outbox import queueing, wording
from bot.outbox.buttons import keyboard
from bot.outbox.remarks import remark
from bot.tables import history
from bot.text import N_, Bold, Line, Quoted, line, paragraphs
from engine.notation.words import read_number, split_words
from engine.position import as_if_turn
from engine.refusals import Refusal

NUDGE_EVERY = 12 * HOUR


async def status(context: Context, text: str) -> Reply:
    say, table = context.say, context.table
    if split_words(text) == ["nudge"]:
        return await nudge(context, "")
    if table.stage is not Stage.FINISHED and not (table.stage is Stage.ENDED and table.state):
        table = context.live_table
    if table.state is None:
        shown = wording.lobby(say, await queueing.lobby_notice(context.change, table))
        return Reply(shown.lines, shown.buttons, kind=ReplyKind.PANEL if text == "back" else ReplyKind.ANSWER)
    presenter, narrator = context.presenter, context.narrator()
    if table.stage is Stage.FINISHED:
        return Reply(presenter.result(narrator), wording.after_game(say, table.id, table.game))
    standings = [presenter.heading(narrator), *presenter.standings(narrator)]
    if table.stage is Stage.ENDED:
        return Reply(paragraphs(standings, [say("This game was ended early.")]), context.new_game_button())
    waiting = [context.awaited(), *_clocks(context)]
    if table.ask_of(context.viewer):
        prompt = show_panel(context, kind=ReplyKind.ANSWER)
        return Reply(paragraphs(standings, waiting, prompt.lines), prompt.buttons)
    return Reply(
        paragraphs(standings, waiting),
        keyboard([[Choice(say("Nudge"), RunCommand("status", "nudge"))] * bool(table.asks)], table.id),
    )


def _clocks(context: Context) -> list[Line]:
    say, table, change, lines = context.say, context.table, context.change, []
    for ask, seat in due_times.awaited(table):
        name, resting = Quoted(table.names[seat]), table.players[seat].away_until - change.running
        if resting > 0:
            lines.append(say("{player} is away for {time} more.", player=name, time=duration(say, resting)))
        elif deadline := due_times.deadline(table, ask, seat, change.downtime):
            lines.append(say("{player} has {time} left.", player=name, time=duration(say, deadline - change.now)))
    return lines


async def nudge(context: Context, text: str) -> Reply:
    say, table, change = context.say, context.live_table, context.change
    awaited = [(ask, seat) for ask, seat in due_times.awaited(table) if seat != context.viewer]
    if not awaited:
        raise CommandError(say("The table is waiting for nobody else."))

    def may_nudge(player: Player) -> bool:
        is_awake = due_times.after_quiet_hours(change.now, player.preferences) == change.now
        is_fresh = player.nudged is None or change.now - player.nudged >= NUDGE_EVERY
        return is_awake and is_fresh and player.away_until <= change.running

    if not (seats := [seat for _, seat in awaited if may_nudge(table.players[seat])]):
        message = N_("Not now: a player is nudged once in {time}, and never while away or in their quiet hours.")
        raise CommandError(say(message, time=duration(say, NUDGE_EVERY)))
    for seat in seats:
        table.players[seat].nudged = change.now
    queueing.remind(change, table, awaited[0][0], seats, nudger=context.name)
    return receipt(say("Nudged."))


async def picture(name: str, context: Context, text: str) -> Reply:
    presenter, table = context.presenter, context.table
    name = presenter.board[0] if name == "map" else name
    seen = table.shown[name].progress if name in table.shown else None
    scene = replace(
        context.narrator(context.viewer if context.request.private else None).scene, viewer=context.viewer, seen=seen
    )
    reply = Reply(pictures=[context.drawing_pool.picture(presenter.pictures[name], scene, is_look_up=True)])
    return as_text(reply) if context.chat.text_only or split_words(text) == ["text"] else reply


async def me(context: Context, text: str) -> Reply:
    presenter, seat, narrator = context.presenter, context.seat, context.own_narrator()
    has_secrets = context.has_secrets(seat)
    if has_secrets and not context.is_confidential:
        button = Choice(context.say("Show me in private"), RunCommand("me"))
        return Reply(presenter.company(narrator, seat), keyboard([[button]], context.table.id))
    return Reply(presenter.company(narrator, seat), secret=has_secrets)


async def cost(context: Context, text: str) -> Reply:
    presenter, seat = context.presenter, context.seat
    try:
        return Reply(presenter.cost(context.narrator(seat if context.request.private else None), seat, text))
    except Refusal as refusal:
        raise CommandError(*refusal_of(context, seat, refusal).reply.lines) from None


async def hint(context: Context, text: str) -> Reply:
    play, seat = context.play, context.own_seat
    if not context.table.hints:
        raise CommandError(context.say("This table plays without hints. /table hints on proposes them."))
    if context.table.ask_of(seat) is None or (state := as_if_turn(play.state, seat)) is None:
        raise CommandError(line(context.say("Hints are for when you are asked."), " ", context.awaited()))
    move, limit = await context.robot_pool.deeply(play.game, state, seat)
    say, typed = context.say, play.game.write_move(state, move)
    reason = context.presenter.reason(context.narrator(seat, state), seat, move)
    lines = [say("The robot would play {move}", move=say.typed("/" + typed)), reason]
    lines += [say("It would go up to {limit}.", limit=limit)] if limit and context.is_confidential else []
    panel = Panel(
        lines,
        [
            [
                Choice(
                    say("Play that"),
                    MakeMove(context.presenter.code(context.narrator(seat, state).view, seat, move), is_confirmed=True),
                    True,
                )
            ]
        ],
    )
    return Reply(panel.lines, context.buttons(panel), secret=context.is_confidential)


async def log(context: Context, text: str) -> Reply:
    say, play = context.say, context.play
    last = play.state.round
    match [read_number(word) for word in split_words(text) if word != "round"]:
        case []:
            wanted = None
        case [None] if split_words(text)[0] in ("last", "previous"):
            wanted = max(1, last - 1)
        case [int(wanted)] if 1 <= wanted <= last:
            pass
        case _:
            raise CommandError(say("Name a round from 1 to {last}, such as /log 1", last=last))
    found = await context.snapshot()
    rounds = await asyncio.to_thread(_story, context.presenter, context.narrator(), *found)
    shown = wanted or max(rounds, default=last)
    title = line(Bold(str(say("Round {round}", round=shown))))
    turning = [
        Choice(say("Round {round}", round=it), RunCommand("log", str(it)))
        for it in (shown - 1, shown + 1)
        if it in rounds
    ]
    return Reply(
        [title, *(rounds.get(shown) or [say("Nothing has happened yet.")])], keyboard([turning], context.table.id)
    )


def _story(presenter: Presenter, narrator: Narrator[Any], table: Table, entries: list[Entry]) -> dict[int, list[Line]]:
    lines: dict[int, list[Line]] = defaultdict(list)
    stretches = groupby(history.moments(table, entries), key=lambda it: (it.before.round, it.entry.do is None))
    for (number, is_about_seats), moments in stretches:
        if not is_about_seats:
            lines[number] += presenter.narrate(narrator, [event for moment in moments for event in moment.events])
            continue
        for entry in (moment.entry for moment in moments):
            what = Remark(what="handed over" if entry.played_by == "robot" else "returned", who=table.names[entry.seat])
            lines[number].append(remark(narrator.say, what, table.players))
    return lines


async def rules(context: Context, text: str) -> Reply:
    table, (named, topic) = context.found, named_game(text)
    presenter = named or (PRESENTERS[table.game] if table else DEFAULT)
    is_played = table and table.state and table.game == presenter.game.id
    panel = presenter.rules(context.say, context.narrator().view if is_played else None, topic)
    others = [
        Choice(context.say(it.title), RunCommand("rules", game))
        for game, it in PRESENTERS.items()
        if it is not presenter
    ]
    return Reply(panel.lines, keyboard([*panel.rows, others]))


_AS_TEXT = ("form", N_("text, for words in place of the picture"))

COMMANDS = [
    Command(
        "status",
        N_("Where the game stands, and what is asked"),
        status,
        ("action", N_("nudge, to remind whoever is awaited")),
    ),
    Command("nudge", N_("Remind whoever is awaited"), nudge, listed=False),
    Command("map", N_("The map with your prices, or this game's own board"), partial(picture, "map"), _AS_TEXT),
    Command("market", N_("What is on sale, and the companies"), partial(picture, "market"), _AS_TEXT),
    Command("me", N_("Your company"), me),
    Command(
        "cost",
        N_("Price something without buying it"),
        cost,
        ("what", N_("Such as: Essen, Münster; or 3 coal")),
        completes=True,
    ),
    Command("log", N_("What happened in a round"), log, ("round", N_("By default, the latest"))),
    Command("hint", N_("What the robot would do, and why"), hint),
    Command("rules", N_("The rules, with this table's figures"), rules, ("topic", N_("Such as: auction, fuel, steps"))),
]
