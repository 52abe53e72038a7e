"""Tapping at random."""

from bot.chat import ReplyKind
from tests.support.room import labels, text


def assert_fits(message):
    buttons = [button for row in message.buttons for button in row]
    assert len(buttons) <= 25, labels(message)
    assert all(len(button.payload) <= 64 and button.payload.isascii() for button in buttons), buttons
    assert "{" not in text(message)


async def wander(room, name, shown, random, taps, check=assert_fits):
    """Returns once a move is made."""
    for _ in range(taps):
        buttons = [it for row in shown.buttons for it in row if it.payload.split(":", 3)[3][0] in "?!Y#P"]
        if not buttons:
            return
        reply = await room.say(name, press=random.choice(buttons).payload, private=True)
        check(reply)
        if reply.kind is ReplyKind.RECEIPT:
            return
        shown = reply if reply.buttons else shown
