"""Looking at the game. None of these changes it."""

import asyncio
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from bot.chat import Reply, Tone, as_text
from bot.commands.context import Command, Refused, Visit, receipt
from bot.commands.moves import refusal_of, show_panel
from bot.documents import due_times
from bot.documents.log import Entry
from bot.documents.notices import Remark
from bot.documents.table import Player, Stage, Table
from bot.durations import HOUR, duration
from bot.games import DEFAULT, PRESENTERS, named_game
from bot.games.presenter import Choice, Panel, Presenter, Telling
from bot.outbox import queueing, wording
from bot.outbox.buttons import keyboard
from bot.outbox.remarks import remark
from bot.tables import history, lobby
from bot.text import N_, Bold, Line, Quoted, line, paragraphs
from engine.notation import words as lexis
from engine.position import early
from engine.refusals import Refusal

NUDGE_EVERY = 12 * HOUR


async def status(visit: Visit, text: str) -> Reply:
    say, table = visit.say, visit.table
    if lexis.split(text) == ["nudge"]:
        return await nudge(visit, "")
    if table.stage is not Stage.FINISHED and not (table.stage is Stage.ENDED and table.state):
        table = visit.live_table
    if table.state is None:
        shown = wording.lobby(say, await lobby.notice(visit.change, table))
        return Reply(shown.lines, shown.buttons, tone=Tone.PANEL if text == "back" else Tone.ANSWER)
    presenter, telling = visit.play.presenter, visit.telling()
    if table.stage is Stage.FINISHED:
        return Reply(presenter.result(telling), wording.after_game(say, table.id, table.game))
    standings = [presenter.heading(telling), *presenter.standings(telling)]
    if table.stage is Stage.ENDED:
        return Reply(paragraphs(standings, [say("This game was ended early.")]), visit.new_game_button())
    waiting = [visit.awaited(), *_clocks(visit)]
    if table.ask_of(visit.viewer):
        prompt = show_panel(visit, tone=Tone.ANSWER)
        return Reply(paragraphs(standings, waiting, prompt.lines), prompt.buttons)
    return Reply(
        paragraphs(standings, waiting), keyboard([[Choice(say("Nudge"), "/status nudge")] * bool(table.asks)], table.id)
    )


def _clocks(visit: Visit) -> list[Line]:
    say, table, change, lines = visit.say, visit.table, visit.change, []
    for ask, seat in due_times.awaited(table):
        name, resting = Quoted(table.names[seat]), table.players[seat].resting - change.running
        if resting > 0:
            lines.append(say("{player} is away for {time} more.", player=name, time=duration(say, resting)))
        elif deadline := due_times.deadline(table, ask, seat, change.downtime):
            lines.append(say("{player} has {time} left.", player=name, time=duration(say, deadline - change.now)))
    return lines


async def nudge(visit: Visit, text: str) -> Reply:
    say, table, change = visit.say, visit.live_table, visit.change
    awaited = [(ask, seat) for ask, seat in due_times.awaited(table) if seat != visit.viewer]
    if not awaited:
        raise Refused(say("The table is waiting for nobody else."))

    def may_nudge(player: Player) -> bool:
        is_awake = due_times.after_quiet_hours(change.now, player.preferences) == change.now
        is_fresh = player.nudged is None or change.now - player.nudged >= NUDGE_EVERY
        return is_awake and is_fresh and player.resting <= change.running

    if not (seats := [seat for _, seat in awaited if may_nudge(table.players[seat])]):
        message = N_("Not now: a player is nudged once in {time}, and never while away or in their quiet hours.")
        raise Refused(say(message, time=duration(say, NUDGE_EVERY)))
    for seat in seats:
        table.players[seat].nudged = change.now
    queueing.remind(change, table, awaited[0][0], seats, nudger=visit.name)
    return receipt(say("Nudged."))


async def picture(name: str, visit: Visit, text: str) -> Reply:
    presenter, table = visit.play.presenter, visit.table
    name = presenter.board[0] if name == "map" else name
    seen = table.shown[name].progress if name in table.shown else None
    scene = replace(
        visit.telling(visit.viewer if visit.request.private else None).scene, viewer=visit.viewer, seen=seen
    )
    reply = Reply(pictures=[visit.studio.picture(presenter.pictures[name], scene, is_look_up=True)])
    return as_text(reply) if visit.chat.text_only or lexis.split(text) == ["text"] else reply


async def me(visit: Visit, text: str) -> Reply:
    presenter, seat, telling = visit.play.presenter, visit.seat, visit.own_telling()
    has_secrets = visit.has_secrets(seat)
    if has_secrets and not visit.is_confidential:
        button = Choice(visit.say("Show me in private"), "/me")
        return Reply(presenter.company(telling, seat), keyboard([[button]], visit.table.id))
    return Reply(presenter.company(telling, seat), secret=has_secrets)


async def cost(visit: Visit, text: str) -> Reply:
    presenter, seat = visit.play.presenter, visit.seat
    try:
        return Reply(presenter.cost(visit.telling(seat if visit.request.private else None), seat, text))
    except Refusal as refusal:
        raise Refused(*refusal_of(visit, seat, refusal).reply.lines) from None


async def hint(visit: Visit, text: str) -> Reply:
    play, seat = visit.play, visit.own_seat
    if not visit.table.hints:
        raise Refused(visit.say("This table plays without hints. /table hints on proposes them."))
    if visit.table.ask_of(seat) is None or (state := early(play.state, seat)) is None:
        raise Refused(line(visit.say("Hints are for when you are asked."), " ", visit.awaited()))
    move, limit = await visit.thinker.deeply(play.game, state, seat)
    say, typed = visit.say, play.game.write_move(state, move)
    reason = play.presenter.reason(visit.telling(seat, state), seat, move)
    lines = [say("The robot would play {move}", move=say.typed("/" + typed)), reason]
    lines += [say("It would go up to {limit}.", limit=limit)] if limit and visit.is_confidential else []
    panel = Panel(
        lines,
        [[Choice(say("Play that"), f"Y{play.presenter.code(visit.telling(seat, state).view, seat, move)}", True)]],
    )
    return Reply(panel.lines, visit.buttons(panel), secret=visit.is_confidential)


async def log(visit: Visit, text: str) -> Reply:
    say, play = visit.say, visit.play
    last = play.state.round
    match [lexis.number(word) for word in lexis.split(text) if word != "round"]:
        case []:
            wanted = None
        case [None] if lexis.split(text)[0] in ("last", "previous"):
            wanted = max(1, last - 1)
        case [int(wanted)] if 1 <= wanted <= last:
            pass
        case _:
            raise Refused(say("Name a round from 1 to {last}, such as /log 1", last=last))
    found = await visit.snapshot()
    rounds = await asyncio.to_thread(_story, play.presenter, visit.telling(), *found)
    shown = wanted or max(rounds, default=last)
    title = line(Bold(str(say("Round {round}", round=shown))))
    turning = [Choice(say("Round {round}", round=it), f"/log {it}") for it in (shown - 1, shown + 1) if it in rounds]
    return Reply(
        [title, *(rounds.get(shown) or [say("Nothing has happened yet.")])], keyboard([turning], visit.table.id)
    )


def _story(presenter: Presenter, telling: Telling[Any], table: Table, entries: list[Entry]) -> dict[int, list[Line]]:
    lines: dict[int, list[Line]] = defaultdict(list)
    stretches = groupby(history.moments(table, entries), key=lambda it: (it.before.round, it.entry.do is None))
    for (number, is_about_seats), moments in stretches:
        if not is_about_seats:
            lines[number] += presenter.narrate(telling, [event for moment in moments for event in moment.events])
            continue
        for entry in (moment.entry for moment in moments):
            what = Remark(what="handed over" if entry.played_by == "robot" else "returned", who=table.names[entry.seat])
            lines[number].append(remark(telling.say, what, table.players))
    return lines


async def rules(visit: Visit, text: str) -> Reply:
    table, (named, topic) = visit.found, named_game(text)
    presenter = named or (PRESENTERS[table.game] if table else DEFAULT)
    is_played = table and table.state and table.game == presenter.game.id
    panel = presenter.rules(visit.say, visit.telling().view if is_played else None, topic)
    others = [Choice(visit.say(it.title), f"/rules {game}") for game, it in PRESENTERS.items() if it is not presenter]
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
