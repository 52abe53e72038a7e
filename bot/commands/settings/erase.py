"""`/settings erase`: asking once, and then erasing a person. `bot.tables.erasure` does the work."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Context
from bot.documents.person import Person
from bot.durations import MINUTE
from bot.games.presenter import Choice
from bot.outbox.buttons import one_button
from bot.tables import erasure

CONFIRM_WITHIN = 10 * MINUTE


async def erase(context: Context, person: Person, says_confirm: bool) -> Reply:
    say, now = context.say, context.change.now
    has_just_asked = person.erasing is not None and now - person.erasing < CONFIRM_WITHIN
    confirms_by_typing = context.is_typed and (says_confirm or has_just_asked)
    confirms_by_button = says_confirm and has_just_asked  # a group shares the button, so it works only for who asked
    if confirms_by_typing or confirms_by_button:
        await erasure.erase(context.change, context.user, say)
        return Reply([say("Your data is erased. Messages already in chats are the platform's, and stay.")])
    person.erasing = None if says_confirm else now
    warning = say(
        "This erases your settings and results, and your name from every game. Robots take your seats for good."
    )
    confirm = Choice(say("Erase my data"), RunCommand("settings", "erase confirm"), is_dangerous=True)
    lines = [warning]
    if person.linked:
        lines.append(say("It erases your linked account too."))
    return Reply([*lines, say("To confirm, send it again.")], one_button(confirm))
