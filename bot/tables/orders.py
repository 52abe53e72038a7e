"""A person's orders: those that count at once, and those that wait on their round card until it is accepted."""

import json
from typing import Any
from zlib import crc32

from bot.documents.round_card import LONGEST_NOTE
from bot.documents.stored import load_value
from bot.tables import calls, refusals, turns
from bot.tables.play import Play
from engine.frozen import replace
from engine.plans.round_card import as_accepted, filled_in, phases_ahead, remembered
from engine.refusals import Malformed, Refusal
from engine.types import Seat


def read_orders(play: Play, seat: Seat, text: str, written_at: float) -> Any:
    """The seat's plan with these orders. They count for the round, and the auction, in which they were written."""
    if written_at < play.table.round_began_at:
        raise refusals.TypedTooEarly
    view = play.game.view(play.state, seat)
    plan = play.planning.read(view, seat, play.plan(seat), text)
    if view.bidding:
        try:
            play.planning.read(replace(view, bidding=None), seat, play.plan(seat), text)
        except Malformed:  # it does not name its lot
            turns.require_asked_by(play.table, seat, written_at)
        except Refusal:
            pass
    return plan


async def give_orders(play: Play, seat: Seat, plan: Any) -> None:
    """Put a changed plan into force. Raises the game's `Refusal` for a new order that can no longer work."""
    _check(play, seat, play.plan(seat), plan)
    _remember(play, seat, play.plan(seat), plan)
    await _put_into_force(play, seat, plan)


def could_work(play: Play, seat: Seat, plan: Any, text: str) -> bool:
    """Whether these orders would be taken, on top of a plan."""
    try:
        _check(play, seat, plan, play.planning.read(play.view(seat), seat, plan, text))
    except Refusal:
        return False
    return True


def with_usual(play: Play, seat: Seat, plan: Any) -> Any:
    """The plan with the seat's usual orders for whatever follows the auction. No lot is filled in unseen."""
    filled = _filled(play, seat, plan)
    if filled.auction.is_suggested:
        return filled.with_auction_order(replace(plan.auction, scrap=filled.auction.scrap))
    return filled


def open_card(play: Play, seat: Seat) -> Any:
    """The seat's card, filled in and up to date. It is stored, since what is accepted must be what was shown."""
    card = _filled(play, seat, play.draft(seat) or play.plan(seat))
    play.set_draft(seat, card)
    return card


def is_edited(play: Play, seat: Seat) -> bool:
    """Whether the card differs from a freshly filled one."""
    return bool(play.draft(seat) != _filled(play, seat, play.plan(seat)))


def mark_of(play: Play, card: Any) -> str:
    """A short sign of all that a card holds, by which a button tells whether that has changed."""
    return f"{crc32(json.dumps(play.planning.plans.dump(card), sort_keys=True).encode()):08x}"


def edit_card(play: Play, seat: Seat, text: str) -> None:
    """Put orders on the card. A phase whose orders are cleared is asked live, in later rounds too."""
    view = play.view(seat)
    before = play.draft(seat) or open_card(play, seat)
    after = play.planning.read(view, seat, before, text)
    _check(play, seat, before, after)
    _remember(play, seat, before, after)
    cleared = [phase for phase in view.PHASES if before.covers(phase) and not after.covers(phase)]
    play.table.card_of(seat).asked_live += cleared
    play.set_draft(seat, after)


def take_advice(play: Play, seat: Seat) -> bool:
    """Put the robot's orders on the card, except for phases that are asked live. Returns whether it had any."""
    if not play.table.hints:
        raise refusals.HintsAreOff
    view, card = play.view(seat), open_card(play, seat)
    live = play.table.card_of(seat).asked_live
    advice = [order for phase, its in play.planning.advice(view, seat).items() if phase not in live for order in its]
    for order in advice:
        card = play.planning.read(view, seat, card, order)
    play.set_draft(seat, card)
    return bool(advice)


def discard_changes(play: Play, seat: Seat) -> None:
    play.table.card_of(seat).draft = None


async def accept_card(play: Play, seat: Seat, mark: str | None) -> None:
    """Put the card into force as it was last shown. `mark` is that of the card on which a button was pressed."""
    card = play.draft(seat)
    if card is None or mark not in (None, mark_of(play, card)):
        raise refusals.CardNotSeen
    _check(play, seat, play.plan(seat), card)
    stored = play.table.card_of(seat)
    stored.played = []
    stored.last_accepted = play.state.round
    discard_changes(play, seat)
    calls.mark_answered(play.change, play.table, seat)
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


def _filled(play: Play, seat: Seat, plan: Any) -> Any:
    view = play.view(seat)
    suggested = play.planning.suggest(view, seat) if view.is_ahead(seat, "auction") else {}
    return filled_in(view, seat, plan, _usual(play, seat), suggested, play.table.card_of(seat).asked_live)


def _usual(play: Play, seat: Seat) -> Any:
    stored = play.table.card_of(seat).usual
    return load_value(play.planning.plans, stored, "round card") if stored else play.planning.usual


def _check(play: Play, seat: Seat, before: Any, after: Any) -> None:
    view = play.view(seat)
    for phase in phases_ahead(view, seat):
        if not after.agrees_with(before, phase):
            play.planning.check(view, seat, after, phase)


def _remember(play: Play, seat: Seat, before: Any, after: Any) -> None:
    """An intent becomes the seat's usual order, and its phase is filled in again from now on."""
    card, usual = play.table.card_of(seat), _usual(play, seat)
    if (changed := remembered(play.state, usual, before, after)) != usual:
        card.usual = play.planning.plans.dump(changed)
    has_wishes = after.auction.seen is not None
    card.asked_live = [it for it in card.asked_live if not (has_wishes if it == "auction" else after.is_intent(it))]
