"""`/table replace`: a player proposes a robot for a seat, and someone without a seat proposes themselves.

Before the game begins, the seat is simply freed, unless a robot or the asker is named for it.
"""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Context
from bot.commands.table.votes import describe_outcome
from bot.documents.table import Stage, Table
from bot.games.panels import quote
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.outbox.whereabouts import has_left
from bot.tables import moving, names, proposals
from bot.text import N_, line
from engine.notation.words import split_words
from engine.types import Seat

_PROPOSALS = {"robot": proposals.propose_robot, "me": proposals.ask_for_seat, "nobody": proposals.propose_unseating}
"""What to propose, by who is to have the seat."""
_QUESTIONS = {
    "robot": N_("Whose seat should a robot take?"),
    "me": N_("Whose seat would you like to take?"),
    "nobody": N_("Whose seat should be freed?"),
}
_AFTER_THE_NAME = {"with", "by", "a", *_PROPOSALS}


async def replace_player(context: Context, text: str) -> Reply:
    table, is_admin = context.live_table, await context.may_decide_alone()
    seat, name = _seat_meant(table, text)
    successor = _successor(context, is_admin, split_words(text)[len(split_words(name)) :])
    if seat is None:
        return _ask_whose(context, name, successor)
    if successor == "robot" and not is_admin and await _has_left_the_chat(context, seat):
        return describe_outcome(context, await proposals.replace_absentee(context.change, table, context.user, seat))
    return describe_outcome(context, await _PROPOSALS[successor](context.change, table, context.user, is_admin, seat))


async def _has_left_the_chat(context: Context, seat: Seat) -> bool:
    table = context.table
    player = table.players[seat]
    if table.is_seating or not player.is_person or not player.user or context.platform is None:
        return False
    if table.guests and await moving.has_lost_their_chat(context.change, table, seat):
        return True
    return await has_left(context.change, context.platform, table, seat)


def _seat_meant(table: Table, text: str) -> tuple[Seat | None, str]:
    """The seat that a text starts with, and its name there. A name may itself end in `robot`, `me` or `a`."""
    as_typed = _possible_names(text.split())
    by_words = _possible_names(split_words(text))  # Chinese has no spaces
    if found := names.seat_called(table.players, as_typed):
        return found
    if not text.startswith("#") and (found := names.seat_called(table.players, by_words)):
        return found
    return None, as_typed[-1]


def _possible_names(pieces: list[str]) -> list[str]:
    """The whole text, and what is left as each word of an ending such as `with a robot` is taken off."""
    possible = [" ".join(pieces)]
    while pieces and " ".join(split_words(pieces[-1])) in _AFTER_THE_NAME:
        pieces = pieces[:-1]
        possible.append(" ".join(pieces))
    return possible


def _successor(context: Context, is_admin: bool, ending: list[str]) -> str:
    """Who is to have the seat: a `robot`, `me` or `nobody`."""
    if ending and ending[-1] in _PROPOSALS:
        return ending[-1]
    is_seated = context.viewer is not None
    if context.table.is_seating and (is_seated or is_admin):
        return "nobody"
    return "robot" if is_seated else "me"


def _ask_whose(context: Context, name: str, successor: str) -> Reply:
    say, table = context.say, context.table
    lines = [say("Nobody here is called “{name}”.", name=quote(name))] if name else []
    rows = []
    for place, player in enumerate(table.players, 1):
        seat = names.tag(player) if table.stage is Stage.LOBBY else f"#{place}"
        rows.append([Choice(line(player.name), RunCommand("table", f"replace {seat} {successor}"))])
    return Reply([*lines, say(_QUESTIONS[successor])], keyboard(rows, table.id))
