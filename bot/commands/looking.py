"""Looking at the game. None of these changes it."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat import Reply, Tone
from bot.commands.moves import refusal_of, show_panel
from bot.commands.visit import Command, Refused, Visit
from bot.games import DEFAULT, PRESENTERS
from bot.games.presenter import Choice, Presenter, Telling
from bot.tables import archive, posts
from bot.tables.buttons import keyboard
from bot.tables.documents import Entry, Stage, Table
from bot.tables.notices import LobbyNotice, Remark
from bot.tables.play import about
from bot.tables.studio import as_text
from bot.text import N_, Bold, Line, line, paragraphs
from engine import words as lexis
from engine.refusals import Refusal
from engine.replaying import steps
from engine.simulation import robot_move
from render.scene import Scene

HINT_LEVEL = "normal"


async def status(visit: Visit, text: str) -> Reply:
    table = visit.table
    if table.stage is Stage.LOBBY:
        shown = posts.lobby(visit.say, LobbyNotice(**about(table), options=table.options))
        return Reply(shown.lines, shown.buttons, tone=Tone.PANEL if text == "back" else Tone.ANSWER)
    presenter, telling = visit.play.presenter, visit.telling()
    if table.stage is Stage.FINISHED:
        return Reply(presenter.result(telling), visit.new_game_button())
    standings = [presenter.heading(telling), *presenter.standings(telling)]
    if table.stage is Stage.ENDED:
        return Reply(paragraphs(standings, [visit.say("This game was ended early.")]), visit.new_game_button())
    if visit.viewer is not None and table.ask_of(visit.viewer) and table.players[visit.viewer].is_person:
        typed = replace(visit, request=replace(visit.request, press=None))  # too long for a private pop-up
        prompt = show_panel(typed)
        return Reply(paragraphs(standings, prompt.lines), prompt.buttons)
    return Reply(paragraphs(standings, [presenter.awaited(telling)]))


async def picture(name: str, visit: Visit, text: str) -> Reply:
    presenter, table = visit.play.presenter, visit.table
    view = visit.telling(visit.viewer if visit.request.private else None).view
    seen = table.shown[name].progress if name in table.shown else None
    scene = Scene(view, table.names, visit.say.t, visit.viewer, seen)
    reply = Reply(pictures=[visit.studio.picture(presenter.pictures[name], scene)])
    return as_text(reply) if visit.chat.text_only or lexis.split(text) == ["text"] else reply


async def me(visit: Visit, text: str) -> Reply:
    presenter, seat, telling = visit.play.presenter, visit.seat, visit.own_telling()
    has_secrets = visit.telling(seat).view != visit.telling().view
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
    if visit.table.ask_of(seat) is None:
        raise Refused(line(visit.say("Hints are for your own turn."), " ", play.presenter.awaited(visit.telling())))
    move = await asyncio.to_thread(robot_move, play.game, play.state, seat, HINT_LEVEL)
    panel = play.presenter.hint(visit.telling(seat), seat, move)
    return Reply(panel.lines, visit.buttons(panel))


async def log(visit: Visit, text: str) -> Reply:
    say, play = visit.say, visit.play
    last = play.game.round(play.state)
    match [lexis.number(word) for word in lexis.split(text) if word != "round"]:
        case []:
            wanted = None
        case [int(wanted)] if 1 <= wanted <= last:
            pass
        case _:
            raise Refused(say("Name a round from 1 to {last}, such as /log 1", last=last))
    found = await archive.snapshot(visit.change.store, Table.key(visit.table.id))
    assert found
    rounds = await asyncio.to_thread(_story, play.presenter, visit.telling(), *found)
    shown = wanted or max(rounds, default=last)
    title = line(Bold(str(say("Round {round}", round=shown))))
    turning = [Choice(say("Round {round}", round=it), f"/log {it}") for it in (shown - 1, shown + 1) if it in rounds]
    return Reply(
        [title, *(rounds.get(shown) or [say("Nothing has happened yet.")])], keyboard([turning], visit.table.id)
    )


def _story(presenter: Presenter, telling: Telling[Any], table: Table, entries: list[Entry]) -> dict[int, list[Line]]:
    """Each round's events, from a replay of the log. Should newer rules refuse an old move, it stops there."""
    lines: dict[int, list[Line]] = defaultdict(list)
    untold: list[Any] = []
    replay = steps(archive.record_of(table, entries))
    number = presenter.game.round(next(replay)[0])
    with suppress(Refusal):
        for entry in entries:
            state, events = next(replay) if entry.do else (None, [])
            untold += events
            if state is None or presenter.game.round(state) != number:
                lines[number] += presenter.narrate(telling, untold)
                untold = []
            if state is None:
                what = Remark(
                    what="handed over" if entry.played_by == "robot" else "returned", who=table.names[entry.seat]
                )
                lines[number].append(posts.remark(telling.say, what, table.players))
            else:
                number = presenter.game.round(state)
    if untold:
        lines[number] += presenter.narrate(telling, untold)
    return lines


async def rules(visit: Visit, text: str) -> Reply:
    table = visit.found
    presenter = PRESENTERS[table.game] if table else DEFAULT
    panel = presenter.rules(visit.say, visit.telling().view if table and table.state else None, text)
    return Reply(panel.lines, keyboard(panel.rows))


_AS_TEXT = ("form", N_("text, for words in place of the picture"))

COMMANDS = [
    Command("status", N_("Where the game stands, and what is asked"), status),
    Command("map", N_("The map, with your price for each city"), partial(picture, "map"), _AS_TEXT),
    Command("market", N_("Plants, fuel and companies"), partial(picture, "market"), _AS_TEXT),
    Command("me", N_("Your company"), me),
    Command(
        "cost", N_("Price cities or fuel without buying"), cost, ("what", N_("Such as: Essen, Münster; or 3 coal"))
    ),
    Command("log", N_("What happened in a round"), log, ("round", N_("By default, the latest"))),
    Command("hint", N_("What the robot would do, and why"), hint),
    Command("rules", N_("The rules, with this table's figures"), rules, ("topic", N_("Such as: auction, fuel, steps"))),
]
