"""`/map` and `/market`: a picture of the game as it stands, or its text."""

from dataclasses import replace
from typing import Any

from bot.chat import Reply, as_text
from bot.commands.context import Command, CommandError, Context
from bot.documents.table import Stage
from bot.tables import history
from bot.text import N_
from bot.workers.drawing_pool import Purpose
from engine.notation.words import read_number, split_words


async def _map(context: Context, text: str) -> Reply:
    return await _picture(context, context.presenter.map.name, text)


async def _market(context: Context, text: str) -> Reply:
    return await _picture(context, "market", text)


async def _picture(context: Context, name: str, text: str) -> Reply:
    """The picture shows the asker's prices, and their secrets only where nobody else sees it."""
    words = split_words(text)
    state = await _state_after_round(context, [word for word in words if word not in ("text", "round")])
    narrator = context.narrator(context.viewer if context.request.private else None, state)
    if state:
        scene = replace(narrator.scene, shows_turn=False)
    else:
        scene = replace(narrator.scene, viewer=context.viewer, is_over=context.table.stage is Stage.ENDED)
    picture = context.drawing_pool.picture(context.presenter.pictures[name], scene, Purpose.LOOK_UP)
    reply = Reply(pictures=[picture], secret=context.request.private)
    return as_text(reply) if context.chat.text_only or "text" in words else reply


async def _state_after_round(context: Context, words: list[str]) -> Any:
    """The last state of the earlier round that these words name, or `None` for the present."""
    current_round = context.play.state.round
    number = read_number(words[0]) if len(words) == 1 else None
    if not words or number == current_round:
        return None
    if not number or number > current_round:
        raise CommandError(
            context.say("Name a round from 1 to {last}, or nothing for the game as it stands.", last=current_round)
        )
    states = [moment.before for moment in await history.moments(context.play) if moment.before.round == number]
    return states[-1] if states else None


_AS_TEXT = ("form", N_("text, for words in place of the picture; or an earlier round, such as: round 5"))

COMMANDS = [
    Command("map", N_("The map with your prices, or this game's own board"), _map, _AS_TEXT),
    Command("market", N_("What is on sale, and the companies"), _market, _AS_TEXT),
]
