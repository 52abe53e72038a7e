"""Where each kind of reply goes on each surface, and who sees it."""

from itertools import product

import pytest

from bot.chat import Reply, ReplyKind
from bot.controls import Button, Form
from bot.replies import Destination, Origin, PopUp, Route, Surface, route
from bot.text import line

DISCORD_COMMAND = Surface(origin=Origin.TYPED, is_private=True, needs_an_answer=True)
DISCORD_PROMPT = Surface(origin=Origin.SHARED_BUTTON, is_private=True, has_forms=True)
DISCORD_OWN_PANEL = Surface(origin=Origin.OWN_BUTTON, is_private=True)
DISCORD_OWN_PANEL_TOO_SMALL = Surface(origin=Origin.OWN_BUTTON, is_private=True, fits_one_message=False)
GROUP_COMMAND = Surface(origin=Origin.TYPED, is_private=False, is_addressed_to_us=False)
GROUP_COMMAND_NAMING_US = Surface(origin=Origin.TYPED, is_private=False)
GROUP_BUTTON = Surface(origin=Origin.SHARED_BUTTON, is_private=False, pop_up_length=200)
PRIVATE_COMMAND = Surface(origin=Origin.TYPED, is_private=True, needs_an_answer=True)
PRIVATE_BUTTON = Surface(origin=Origin.OWN_BUTTON, is_private=True, pop_up_length=200)
TERMINAL = Surface(origin=Origin.TYPED, is_private=True, has_one_keyboard=True)

BUTTONS = [[Button("Back", "1:-:0:?")]]
LINK = Button("Open my plan", "plan-x")
FORM = Form("Bidding", "How high?", "21 to 50", "How?", BUTTONS[0])
SILENCE = Route(Destination.NOWHERE)
PRIVATE_MESSAGE = Route(Destination.NEW_MESSAGE)
PUBLIC_MESSAGE = Route(Destination.NEW_MESSAGE, is_public=True)


def reply(kind, length=10, **fields):
    return Reply([line("x" * length)], kind=ReplyKind[kind.upper()], **fields)


CASES = {
    "Discord answers a command in private": (DISCORD_COMMAND, reply("answer"), PRIVATE_MESSAGE),
    "a slash command gets even its receipt": (DISCORD_COMMAND, reply("receipt"), PRIVATE_MESSAGE),
    "a press that the chat shows gets no receipt": (DISCORD_PROMPT, reply("receipt"), SILENCE),
    "a press that makes a move gets one": (DISCORD_PROMPT, reply("receipt", secret=True), PRIVATE_MESSAGE),
    "a form opens where there are forms": (DISCORD_PROMPT, reply("panel", form=FORM), Route(Destination.FORM)),
    "buttons stand in for a form elsewhere": (
        GROUP_BUTTON,
        reply("panel", form=FORM),
        Route(Destination.PRESSED_BUTTONS, PopUp.BRIEF),
    ),
    "a receipt with an offer is shown": (DISCORD_PROMPT, reply("receipt", buttons=BUTTONS), PRIVATE_MESSAGE),
    "a panel leaves a shared prompt alone": (DISCORD_PROMPT, reply("panel", buttons=BUTTONS), PRIVATE_MESSAGE),
    "a panel replaces one's own": (DISCORD_OWN_PANEL, reply("panel"), Route(Destination.PRESSED_MESSAGE)),
    "a warning replaces one's own panel": (DISCORD_OWN_PANEL, reply("question"), Route(Destination.PRESSED_MESSAGE)),
    "a receipt closes one's own panel": (DISCORD_OWN_PANEL, reply("receipt"), Route(Destination.PRESSED_MESSAGE)),
    "a stale panel is replaced": (DISCORD_OWN_PANEL, reply("stale"), Route(Destination.PRESSED_MESSAGE)),
    "a refusal keeps one's own panel": (DISCORD_OWN_PANEL, reply("refusal"), PRIVATE_MESSAGE),
    "a panel of two messages is sent anew": (DISCORD_OWN_PANEL_TOO_SMALL, reply("panel"), PRIVATE_MESSAGE),
    "a group reads the answer to a command": (GROUP_COMMAND, reply("answer"), PUBLIC_MESSAGE),
    "a group reads a refusal": (GROUP_COMMAND, reply("refusal"), PUBLIC_MESSAGE),
    "a group never reads a secret": (GROUP_COMMAND, reply("answer", secret=True), SILENCE),
    "a group is spared a receipt and its offer": (GROUP_COMMAND, reply("receipt", buttons=BUTTONS), SILENCE),
    "a group never reads the receipt for a move": (GROUP_COMMAND, reply("receipt", secret=True), SILENCE),
    "another bot's command is ignored": (GROUP_COMMAND, reply("unknown"), SILENCE),
    "an unknown command for us is answered": (GROUP_COMMAND_NAMING_US, reply("unknown"), PUBLIC_MESSAGE),
    "a short answer pops up": (GROUP_BUTTON, reply("answer", 200), Route(Destination.NOWHERE, PopUp.ALERT)),
    "a long answer is posted": (GROUP_BUTTON, reply("answer", 201), PUBLIC_MESSAGE),
    "an answer with buttons is posted": (GROUP_BUTTON, reply("answer", buttons=BUTTONS), PUBLIC_MESSAGE),
    "an answer with a file is posted": (GROUP_BUTTON, reply("answer", file=("a", b"")), PUBLIC_MESSAGE),
    "a long secret only pops up": (
        GROUP_BUTTON,
        reply("answer", 201, secret=True),
        Route(Destination.NOWHERE, PopUp.ALERT),
    ),
    "a group sees only a panel's buttons": (
        GROUP_BUTTON,
        reply("panel", secret=True),
        Route(Destination.PRESSED_BUTTONS, PopUp.BRIEF),
    ),
    "a warning must be dismissed": (GROUP_BUTTON, reply("question"), Route(Destination.PRESSED_BUTTONS, PopUp.ALERT)),
    "a keypad's count fades": (GROUP_BUTTON, reply("note", secret=True), Route(Destination.NOWHERE, PopUp.BRIEF)),
    "a receipt fades": (GROUP_BUTTON, reply("receipt"), Route(Destination.NOWHERE, PopUp.BRIEF)),
    "a refusal keeps the buttons": (GROUP_BUTTON, reply("refusal"), Route(Destination.NOWHERE, PopUp.ALERT)),
    "a refusal's own buttons replace them": (
        GROUP_BUTTON,
        reply("refusal", buttons=BUTTONS),
        Route(Destination.PRESSED_BUTTONS, PopUp.ALERT),
    ),
    "stale buttons go": (GROUP_BUTTON, reply("stale", buttons=BUTTONS), Route(Destination.REMOVE_BUTTONS, PopUp.ALERT)),
    "a link opens the private chat": (
        GROUP_BUTTON,
        reply("answer", 201, private_link=LINK),
        Route(Destination.NOWHERE, PopUp.PRIVATE_LINK),
    ),
    "a private chat gets receipts": (PRIVATE_COMMAND, reply("receipt"), PRIVATE_MESSAGE),
    "a private chat gets secrets": (PRIVATE_COMMAND, reply("answer", secret=True), PRIVATE_MESSAGE),
    "a short answer stays in a private chat": (PRIVATE_BUTTON, reply("answer", secret=True), PRIVATE_MESSAGE),
    "a secret panel is rewritten there": (
        PRIVATE_BUTTON,
        reply("panel", secret=True),
        Route(Destination.PRESSED_MESSAGE),
    ),
    "a lobby keeps its text there": (PRIVATE_BUTTON, reply("panel"), Route(Destination.PRESSED_BUTTONS, PopUp.BRIEF)),
    "the terminal shows a panel": (TERMINAL, reply("panel"), PRIVATE_MESSAGE),
    "the terminal keeps the prompt's buttons": (
        TERMINAL,
        reply("receipt", buttons=BUTTONS),
        Route(Destination.FIRST_LINE),
    ),
    "the terminal notes an early answer": (TERMINAL, reply("receipt", secret=True), Route(Destination.FIRST_LINE)),
}


@pytest.mark.parametrize("case", CASES)
def test_a_reply_goes_where_it_should(case):
    surface, given, expected = CASES[case]
    assert route(given, surface) == expected


def test_no_secret_text_is_shown_where_others_read():
    shows_text = (Destination.NEW_MESSAGE, Destination.FIRST_LINE, Destination.PRESSED_MESSAGE)
    surfaces = (GROUP_COMMAND, GROUP_COMMAND_NAMING_US, GROUP_BUTTON)
    for surface, kind, length, buttons, form in product(surfaces, ReplyKind, (9, 999), ((), BUTTONS), (None, FORM)):
        secret = reply(kind.name, length, buttons=buttons, form=form, secret=True)
        assert route(secret, surface).destination not in shows_text, (surface, secret)
