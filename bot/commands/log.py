"""`/log`: the story of a round."""

import asyncio
from collections import defaultdict
from itertools import groupby

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context
from bot.documents.log import Entry
from bot.documents.notices import Remark
from bot.documents.table import Table
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.outbox.remarks import remark
from bot.tables import history
from bot.text import N_, Bold, Line, folded, line
from engine.notation.words import read_number, split_words


async def _log(context: Context, text: str) -> Reply:
    say, current_round = context.say, context.play.state.round
    wanted = _read_round(context, text, current_round)
    stories = await asyncio.to_thread(_stories, context, await history.moments(context.play))
    shown = wanted or max(stories, default=current_round)
    title = line(Bold(str(say("Round {round}", round=shown))))
    neighbours = [
        Choice(say("Round {round}", round=number), RunCommand("log", str(number)))
        for number in (shown - 1, shown + 1)
        if number in stories
    ]
    story = stories.get(shown) or [say("Nothing has happened yet.")]
    return Reply([title, *folded(story)], keyboard([neighbours], context.table.id))


def _read_round(context: Context, text: str, current_round: int) -> int | None:
    """The round that was asked for, or `None` for the latest in which anything has happened."""
    match [word for word in split_words(text) if word != "round"]:
        case []:
            return None
        case ["last" | "previous"]:
            return max(1, current_round - 1)
        case [word] if (number := read_number(word)) and number <= current_round:
            return number
    raise CommandError(context.say("Name a round from 1 to {last}, such as /log 1", last=current_round))


def _stories(context: Context, moments: list[history.Moment]) -> dict[int, list[Line]]:
    """Each round's story: its moves as the game narrates them, and between them who left and came back."""
    table, narrator = context.table, context.narrator()
    stories: dict[int, list[Line]] = defaultdict(list)
    for (number, are_moves), stretch in groupby(moments, key=lambda it: (it.before.round, it.entry.is_move)):
        if are_moves:
            events = [event for moment in stretch for event in moment.events]
            stories[number] += context.presenter.narrate(narrator, events)
            continue
        for entry in (moment.entry for moment in stretch):
            stories[number].append(remark(context.say, _change_of_hands(table, entry), table.players))
    return stories


def _change_of_hands(table: Table, entry: Entry) -> Remark:
    player = table.players[entry.seat]
    if entry.played_by == "person":
        return Remark(what="returned", who=player.name)
    can_come_back = player.user is not None and not table.is_over
    return Remark(what="handed over" if can_come_back else "robot took over", who=player.name)


COMMAND = Command("log", N_("What happened in a round"), _log, ("round", N_("By default, the latest")))
