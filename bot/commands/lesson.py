"""The buttons on a newcomer's prompts, each of which explains one thing to whoever presses it."""

from bot.chat import Reply
from bot.commands.context import Command, Context, unknown_button
from bot.text import N_


async def _lesson(context: Context, name: str) -> Reply:
    lessons = context.presenter.lessons
    if name not in lessons.by_name:
        raise unknown_button(context.say)
    return Reply([lessons.text(context.say, context.narrator().view, name)])


COMMAND = Command("lesson", N_("Explain a decision"), _lesson, listed=False)
