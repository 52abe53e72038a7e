"""Every button that the bot offers is accepted. Each is pressed on a change that is then thrown away."""

from collections import Counter, deque

import pytest

from bot.actions import EditCard, GiveOrder, MakeMove, RunCommand, ShowCardPage, ShowPage, ShowPlanPage, UseCard, decode
from bot.commands.context import CommandError
from bot.commands.dispatch import dispatch
from bot.documents.change import Change
from bot.games import PRESENTERS
from tests.support.cards import firm, table
from tests.support.factories import hall
from tests.support.positions import ANN, NAMES, robot_game
from tests.support.room import labels, text

pytestmark = pytest.mark.long

BASKETS_TRIED = 4
"""Baskets and amounts have pages without end, so only so many of each kind are opened."""
NOT_YET = {RunCommand("undo"), RunCommand("table", "rewind"), RunCommand("table", "rewind round")}
"""These are rightly refused at a table where nobody has moved."""


def kind_of_page(action):
    """Pages that differ only in their figures or cities are of one kind. Other buttons have none."""
    if not isinstance(action, ShowPage | ShowPlanPage | ShowCardPage):
        return None
    first_word = action.page.partition(" ")[0]
    return type(action), first_word if first_word.isalpha() else "", "." in action.page


def changes_the_buttons(action):
    """Whether the buttons that follow are only good once this press is stored: after a move, or a change of game."""
    return isinstance(action, MakeMove | GiveOrder | EditCard | UseCard) or action in [
        RunCommand("new", game) for game in PRESENTERS
    ]


def presser(button):
    """Ann, unless the button is for a newcomer or bears another player's name."""
    if decode(button.payload).action == RunCommand("join"):
        return "Zoe"
    name, _, _ = button.label.partition(":")
    return name if name in NAMES else "Ann"


async def crawl(room, *commands, first=None):
    """The buttons that were refused, among all that can be reached from `first` or the last post, and the commands."""
    queue = deque([first] if first else room.posts[-1:])
    queue += [await room.say("Ann", command, private=True) for command in commands]
    pressed, opened, refused = set(), Counter(), {}
    while queue:
        for button in (button for row in queue.popleft().buttons for button in row):
            action = decode(button.payload).action
            if action in pressed or action in NOT_YET:
                continue
            pressed.add(action)
            request = room.request(presser(button), press=button.payload, private=True)
            context = await room.host._context(Change(room.store, room.clock()), request, room.clock())
            try:
                reply = await dispatch(context)
            except CommandError as error:
                refused[button.label] = text(error.reply)
                continue
            if action == RunCommand("leave") and reply.buttons:  # its question must be remembered
                await context.change.commit()
            if changes_the_buttons(action):
                continue
            kind = kind_of_page(action)
            opened[kind] += 1
            if kind is None or opened[kind] <= BASKETS_TRIED:
                queue.append(reply)
    assert len(pressed) > 20
    return refused


async def test_every_button_of_the_settings_help_and_rules_is_accepted(room):
    assert await crawl(room, "/settings", "/help", "/rules") == {}


@pytest.mark.parametrize("game", PRESENTERS)
async def test_every_button_of_a_lobby_is_accepted(room, game):
    await room.say("Ann", f"/new {game}")
    await room.say("Ann", "/robot")
    assert await crawl(room, "/table", "/rules", "/help") == {}


@pytest.mark.parametrize("title", ["The Card Game", "Factory Manager"])
async def test_every_button_that_follows_a_change_of_game_is_accepted(room, title):
    await room.say("Ann", "/new")
    await room.say("Ann", "/robot")
    options = await room.press("Ann", room.last, "Options…", private=True)
    new_options = await room.press("Ann", options, title, private=True)
    assert "Power Grid" in labels(new_options)
    assert await crawl(room, "/rules", "/help", first=new_options) == {}


@pytest.mark.parametrize(
    "state",
    [
        table("auction", firm("4")),
        table("fuel", firm("10")),
        table("power", firm("10", "3c")),
        hall("auction"),
        hall("stock"),
        hall("shop"),
        hall("run"),
    ],
    ids=lambda state: state.decision,
)
async def test_every_button_of_the_other_games_is_accepted(room, state):
    await room.sit(state)
    assert await crawl(room, "/plan", "/plan ?") == {}


@pytest.mark.parametrize("decision", ["auction", "bid", "discard", "buy", "build", "power"])
async def test_every_button_of_power_grid_is_accepted(room, decision):
    _, states = robot_game()
    await room.sit(next(it for it in states if it.round > 2 and it.turn == ANN and it.decision == decision))
    assert await crawl(room, "/plan", "/plan ?") == {}
