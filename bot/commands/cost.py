"""`/cost`: the price of something, without buying it. Each game works it out in its `lookups.py`."""

from functools import partial

from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context
from bot.commands.corrections import corrected_command
from bot.commands.moves import complete, explain_refusal
from bot.text import N_
from engine.refusals import Refusal


async def _cost(context: Context, text: str) -> Reply:
    presenter, seat = context.presenter, context.seat
    narrator = context.narrator(seat if context.request.private else None)
    try:
        return Reply(presenter.cost(narrator, seat, text), secret=context.request.private)
    except Refusal as refusal:
        buttons = corrected_command(context, "cost", text, refusal)
        raise CommandError(*explain_refusal(context, seat, refusal).lines, buttons=buttons) from None


COMMAND = Command(
    "cost",
    N_("Price something without buying it"),
    _cost,
    ("what", N_("Such as: Essen, Münster; or 3 coal")),
    complete=partial(complete, "cost"),
)
