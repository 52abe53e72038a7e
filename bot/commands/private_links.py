"""Links from a group to the private chat, for what only one player should see.

A link can be forged, so none makes a move: it only names a table and something to show.
"""

from bot.chat import Reply
from bot.commands.context import Context
from bot.controls import Button
from bot.text import Line


def link_button(context: Context, label: Line, what: str) -> Button:
    """Its payload arrives as the text of `/start`."""
    return Button(str(label), f"{what}-{context.table.id}")


def private_link(context: Context, what: str) -> Reply:
    say = context.say
    return Reply([say("That is for your eyes only.")], private_link=link_button(context, say("Open it"), what))
