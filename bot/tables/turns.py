"""A person's turn: reading and making their move, confirming it, and taking it back."""

from typing import Any, NamedTuple

from bot.documents.change import Change
from bot.documents.log import Source
from bot.documents.notices import Remark
from bot.documents.table import Intent, Table
from bot.durations import HOUR
from bot.tables import checks, refusals, undoing
from bot.tables.play import Play
from engine.frozen import replace
from engine.plans.orders import withdraw
from engine.position import as_if_turn
from engine.types import Seat

CONFIRM_WITHIN = HOUR


class Answer(NamedTuple):
    """What a person's text comes to."""

    plan: Any
    """Their plan, with any secret limit that the text held."""
    move: Any = None
    """A legal move, or `None` if the text held only a limit."""
    written: str = ""
    """The move as a record writes it."""


def state_when_asked(play: Play, seat: Seat) -> Any:
    """The state as if it were this seat's turn. A seat that has answered early may still change its answer."""
    state = as_if_turn(play.state, seat)
    if state is None:
        raise refusals.NotYourTurn
    return state


def state_for_hint(play: Play, seat: Seat) -> Any:
    """The state in which to find a hint, if the table allows hints and this seat is asked."""
    if not play.table.hints:
        raise refusals.HintsAreOff
    if play.table.ask_of(seat) is None:
        raise refusals.NoHintUnlessAsked
    return state_when_asked(play, seat)


def require_asked_by(table: Table, seat: Seat, written_at: float) -> None:
    """A move counts only for a question that was open when it was written.

    A seat that is not asked may be changing an early answer, or giving one. Then nothing may have happened since.
    """
    ask = table.ask_of(seat)
    if written_at < (ask.opened_at if ask else table.moved_at):
        raise refusals.TypedTooEarly


def require_bid_seen(play: Play, seat: Seat, text: str, answer: Answer, written_at: float) -> None:
    """A bid such as `+1` counts only if it was written after the last move, since that may have raised the bid."""
    bidding = play.state.bidding
    if bidding is None or written_at >= play.table.moved_at or answer.move is None:
        return
    _, move = play.planning.split(play.game.view(play.state, seat), seat, answer.plan, text)
    state = state_when_asked(play, seat)
    lower = replace(state, bidding=replace(state.bidding, bid=bidding.bid - 1))
    if play.game.read_move(lower, seat, move) != play.game.read_move(state, seat, move):
        raise refusals.TypedTooEarly


def read_answer(play: Play, seat: Seat, text: str) -> Answer:
    """Read and check a move without making it. Raises the game's `Refusal` for one that is not legal."""
    game, plan, bidding = play.game, play.plan(seat), play.state.bidding
    if bidding and seat in bidding.rivals[1:]:  # an early answer takes the place of the last, and of its limit
        plan = withdraw(play.state, plan)
    plan, text = play.planning.split(game.view(play.state, seat), seat, plan, text)
    if not text:
        return Answer(plan)
    state = state_when_asked(play, seat)
    move = game.cheapen(state, seat, game.read_move(state, seat, text))
    game.apply(state, seat, move)
    return Answer(plan, move, game.write_move(state, move))


async def give_answer(play: Play, seat: Seat, answer: Answer) -> None:
    checks.require_running(play.table)
    if answer.move is None:
        play.change_plan(seat, answer.plan)
    else:
        forget_intent(play.table, seat)
        play.set_plan(seat, answer.plan)
        play.answer(seat, answer.move, Source.HAND)
    await play.save()


async def undo(play: Play, seat: Seat, written_at: float) -> None:
    """Take back a seat's latest answer, unless something hidden has come out since, or it came after this request."""
    checks.require_running(play.table)
    last = undoing.open_to(play.table, seat)
    if written_at < last.made_at:
        raise refusals.TypedTooEarly
    play.take_back(last)
    await play.save(Remark(what="undid" if last.move else "withdrew", who=play.table.names[seat], detail=last.move))


def confirms(change: Change, table: Table, user: str, what: str, may_confirm: bool) -> bool:
    """Whether this request confirms what the user has just asked for. If not, it is noted as their first asking."""
    user = table.account_of(user)
    intent = table.intents.pop(user, None)
    if may_confirm and intent and intent.what == what and intent.until > change.now:
        return True
    table.intents[user] = Intent(what=what, until=change.now + CONFIRM_WITHIN)
    return False


def forget_intent(table: Table, seat: Seat) -> None:
    if user := table.players[seat].user:
        table.intents.pop(user, None)
