"""`/map` and `/market`: a picture of the game as it stands, or its text."""

from dataclasses import replace

from bot.chat import Reply, as_text
from bot.commands.context import Command, Context
from bot.text import N_
from engine.notation.words import split_words


async def _map(context: Context, text: str) -> Reply:
    return _picture(context, context.presenter.board.name, text)


async def _market(context: Context, text: str) -> Reply:
    return _picture(context, "market", text)


def _picture(context: Context, name: str, text: str) -> Reply:
    """The picture shows the asker's prices, and their secrets only where nobody else sees it."""
    narrator = context.narrator(context.viewer if context.request.private else None)
    last_posted = context.table.shown.get(name)
    scene = replace(narrator.scene, viewer=context.viewer, seen=last_posted.progress if last_posted else None)
    picture = context.drawing_pool.picture(context.presenter.pictures[name], scene, is_look_up=True)
    reply = Reply(pictures=[picture], secret=context.request.private)
    return as_text(reply) if context.chat.text_only or split_words(text) == ["text"] else reply


_AS_TEXT = ("form", N_("text, for words in place of the picture"))

COMMANDS = [
    Command("map", N_("The map with your prices, or this game's own board"), _map, _AS_TEXT),
    Command("market", N_("What is on sale, and the companies"), _market, _AS_TEXT),
]
