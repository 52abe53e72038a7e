"""A person's orders: those that count at once, and those that wait on their round card until it is accepted."""

from contextlib import suppress
from typing import Any

from bot.documents.round_card import LONGEST_NOTE, Usual
from bot.tables import calls, refusals, turns, usual
from bot.tables.play import Play
from engine.frozen import replace
from engine.plans.round_card import as_accepted, filled_in, phases_ahead, with_usual
from engine.refusals import Malformed, Refusal
from engine.types import Seat


def require_this_round(play: Play, written_at: float) -> None:
    if written_at < play.table.round_began_at:
        raise refusals.TypedTooEarly


async def give_orders(play: Play, seat: Seat, text: str, written_at: float, as_usual: bool = False) -> None:
    """Put orders into force, and onto a card that waits. With `as_usual`, the seat's usual fills any gaps.

    Raises the game's `Refusal` for an order that cannot be read, or can no longer work.
    """
    view, stored, before = play.view(seat), play.table.card_of(seat), play.plan(seat)
    plan = _read_in_time(play, seat, text, written_at) if text else before
    stored.usual = usual.after_change(play, stored.usual, before, plan)
    if stored.edited_usual:
        stored.edited_usual = usual.after_change(play, stored.edited_usual, before, plan)
    if as_usual:
        plan = with_usual(view, seat, plan, usual.orders_of(play, stored.usual), stored.usual.asked_live)
    _check(play, seat, before, plan)
    if as_usual or plan.auction.declines:
        _mark_accepted(play, seat)
    draft = play.draft(seat)
    play.change_plan(seat, plan)
    if text and draft and not draft.auction.is_suggested and play.draft(seat):  # `want also` adds to its wishes too
        with suppress(Refusal):
            wishes = play.planning.read(view, seat, draft, text).auction
            play.set_draft(seat, play.draft(seat).with_auction_order(wishes))
    await play.save()


def _read_in_time(play: Play, seat: Seat, text: str, written_at: float) -> Any:
    """The seat's plan with these orders. One that names no lot counts only for the auction in which it was written."""
    view = play.view(seat)
    plan = play.planning.read(view, seat, play.plan(seat), text)
    if view.bidding:
        try:
            play.planning.read(replace(view, bidding=None), seat, play.plan(seat), text)
        except Malformed:  # it does not name its lot
            turns.require_asked_by(play.table, seat, written_at)
        except Refusal:
            pass
    return plan


def could_work(play: Play, seat: Seat, plan: Any, text: str) -> bool:
    """Whether these orders would be taken, on top of a plan."""
    try:
        _check(play, seat, plan, play.planning.read(play.view(seat), seat, plan, text))
    except Refusal:
        return False
    return True


def open_card(play: Play, seat: Seat) -> Any:
    """The seat's card, filled in and up to date. It is stored, since what is accepted must be what was shown."""
    draft = play.draft(seat)
    if draft is None:
        discard_changes(play, seat)  # those of an earlier round
    card = _filled(play, seat, draft or play.plan(seat), _usual_on_card(play, seat))
    play.set_draft(seat, card)
    return card


def is_edited(play: Play, seat: Seat) -> bool:
    """Whether the card differs from a freshly filled one."""
    return bool(play.draft(seat) != _filled(play, seat, play.plan(seat), play.table.card_of(seat).usual))


def edit_card(play: Play, seat: Seat, text: str) -> None:
    """Put orders on the card. A phase that is cleared is asked live: once the card is accepted, in later rounds too."""
    view = play.view(seat)
    before = play.draft(seat) or open_card(play, seat)
    after = play.planning.read(view, seat, before, text)
    _check(play, seat, before, after)
    cleared = [phase for phase in view.PHASES if before.covers(phase) and not after.covers(phase)]
    play.table.card_of(seat).edited_usual = usual.after_change(play, _usual_on_card(play, seat), before, after, cleared)
    play.set_draft(seat, after)


def take_advice(play: Play, seat: Seat) -> bool:
    """Put the robot's orders on the card, except for phases that are asked live. Returns whether it had any."""
    if not play.table.hints:
        raise refusals.HintsAreOff
    view, card = play.view(seat), open_card(play, seat)
    live = _usual_on_card(play, seat).asked_live
    advice = [order for phase, its in play.planning.advice(view, seat).items() if phase not in live for order in its]
    for order in advice:
        card = play.planning.read(view, seat, card, order)
    play.set_draft(seat, card)
    return bool(advice)


def discard_changes(play: Play, seat: Seat) -> None:
    stored = play.table.card_of(seat)
    stored.draft = None
    stored.edited_usual = None


async def accept_card(play: Play, seat: Seat, version: int | None) -> None:
    """Put the card into force as it was last shown. `version` is that of the card on which a button was pressed."""
    card = play.draft(seat)
    if card is None or version not in (None, play.table.card_of(seat).version):
        raise refusals.CardNotSeen
    _check(play, seat, play.plan(seat), card)
    play.table.card_of(seat).usual = _usual_on_card(play, seat)
    discard_changes(play, seat)
    _mark_accepted(play, seat)
    await _put_into_force(play, seat, as_accepted(card))


async def play_live(play: Play, seat: Seat) -> None:
    """Withdraw every order for this round."""
    discard_changes(play, seat)
    calls.mark_answered(play.change, play.table, seat)
    await _put_into_force(play, seat, play.planning.current(play.state, None))


def set_note(play: Play, seat: Seat, note: str) -> None:
    if len(note) > LONGEST_NOTE:
        raise refusals.NoteTooLong(len(note), LONGEST_NOTE)
    play.table.card_of(seat).note = note


async def _put_into_force(play: Play, seat: Seat, plan: Any) -> None:
    play.change_plan(seat, plan)
    await play.save()


def _mark_accepted(play: Play, seat: Seat) -> None:
    stored = play.table.card_of(seat)
    stored.played = [move for move in stored.played if move.round == play.state.round]
    stored.last_accepted = play.state.round
    calls.mark_answered(play.change, play.table, seat)


def _usual_on_card(play: Play, seat: Seat) -> Usual:
    stored = play.table.card_of(seat)
    return stored.edited_usual or stored.usual


def _filled(play: Play, seat: Seat, plan: Any, its_usual: Usual) -> Any:
    view = play.view(seat)
    suggested = play.planning.suggest(view, seat) if view.is_ahead(seat, "auction") else {}
    return filled_in(view, seat, plan, usual.orders_of(play, its_usual), suggested, its_usual.asked_live)


def _check(play: Play, seat: Seat, before: Any, after: Any) -> None:
    view = play.view(seat)
    for phase in phases_ahead(view, seat):
        if not after.agrees_with(before, phase):
            play.planning.check(view, seat, after, phase)
