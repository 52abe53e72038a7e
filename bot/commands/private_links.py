"""Links from a group to the private chat, for what only one player should see.

A link can be forged, so none makes a move: it only names a table and something to show.
"""

from bot.chat import Reply
from bot.commands.context import Context
from bot.controls import Button
from bot.text import Line, Translator


def link_button(context: Context, label: Line, what: str) -> Button:
    return Button(str(label), _start_text(context, what))


def open_it_button(say: Translator, start_text: str) -> Button:
    """A link that sends `/start` with this text in the private chat."""
    return Button(str(say("Open it")), start_text)


def _start_text(context: Context, what: str) -> str:
    return f"{what}-{context.table.id}"


def private_link(context: Context, what: str) -> Reply:
    say = context.say
    return Reply([say("That is for your eyes only.")], private_link=open_it_button(say, _start_text(context, what)))
