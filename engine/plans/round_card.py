"""Filling in a round card: a plan for the whole round, which does nothing until its player accepts it."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from engine.frozen import replace
from engine.plans.orders import AuctionOrder, Orders, new_lots
from engine.plans.wishes import with_wishes
from engine.position import Position
from engine.types import Seat

P = TypeVar("P", bound=Orders)


def phases_ahead(view: Position, seat: Seat) -> list[str]:
    return [phase for phase in view.PHASES if view.is_ahead(seat, phase)]


def filled_in(view: Position, seat: Seat, card: P, usual: P, suggested: Mapping[int, int], live: Collection[str]) -> P:
    """The card with the player's usual order for each phase that has none, except those that they play live."""
    for phase in phases_ahead(view, seat):
        if phase in live:
            continue
        if phase == "auction":
            order = _with_current_wishes(view, seat, card.auction, suggested)
            order = _with_usual_habits(order, usual.auction)
            if order.is_suggested and order.asks_above is None:
                order = replace(order, asks_above=card.too_small(view, seat) or None)
            card = card.with_auction_order(order)
        elif not card.covers(phase):
            card = card.with_order_of(usual, phase)
    return card


def _with_current_wishes(view: Position, seat: Seat, order: AuctionOrder, suggested: Mapping[int, int]) -> AuctionOrder:
    """The player's own order, which has now seen the lots in sight, or else the suggested wishes."""
    if order.is_suggested or not (order.openings or order.declines or order.passes_rest):
        answered = order.limits.keys() - set(order.openings)
        wishes = {lot: limit for lot, limit in suggested.items() if lot not in answered}
        return replace(with_wishes(view, seat, order, wishes), is_suggested=True)
    return replace(order, seen=view.in_sight) if new_lots(view, seat, order, view.in_sight) else order


def _with_usual_habits(order: AuctionOrder, usual: AuctionOrder) -> AuctionOrder:
    if order.asks_above is None:
        order = replace(order, asks_above=usual.asks_above)
    return replace(order, scrap=usual.scrap) if order.scrap is None else order


def with_usual(view: Position, seat: Seat, plan: P, usual: P, live: Collection[str]) -> P:
    """The plan with the usual orders that it lacks. Its wishes stay as they are, since no card has shown any."""
    filled = filled_in(view, seat, plan, usual, {}, live)
    return filled.with_auction_order(_with_usual_habits(plan.auction, usual.auction))


def as_accepted(card: P) -> P:
    return card.with_auction_order(replace(card.auction, is_suggested=False))


def remembered(view: Position, usual: P, before: P, after: P) -> P:
    """The usual orders, with each intent that the player has just chosen."""
    habits, old, new = usual.auction, before.auction, after.auction
    if new.asks_above not in (None, old.asks_above):
        habits = replace(habits, asks_above=new.asks_above)
    if new.scrap != old.scrap and isinstance(new.scrap, str):
        habits = replace(habits, scrap=new.scrap)
    usual = usual.with_auction_order(habits)
    for phase in view.PHASES[1:]:
        if after.is_intent(phase) and not after.agrees_with(before, phase):
            usual = usual.with_order_of(after, phase)
    return usual


def kept_in_step(view: Position, card: P, before: P, after: P) -> P:
    """A card that is not accepted yet, with whatever has just changed in the plan that is in force."""
    for phase in view.PHASES[1:]:
        if not after.agrees_with(before, phase):
            card = card.with_order_of(after, phase)
    return card.with_auction_order(_auction_in_step(card.auction, before.auction, after.auction))


def _auction_in_step(order: AuctionOrder, old: AuctionOrder, new: AuctionOrder) -> AuctionOrder:
    scrap = order.scrap if new.scrap == old.scrap else new.scrap
    asks_above = order.asks_above if new.asks_above == old.asks_above else new.asks_above
    has_other_wishes = (new.openings, new.declines, new.passes_rest) != (old.openings, old.declines, old.passes_rest)
    if has_other_wishes:
        if order.is_suggested:  # what was filled in with the wishes goes with them
            asks_above = new.asks_above
        return replace(new, scrap=scrap, asks_above=asks_above)
    withdrawn = old.limits.keys() - new.limits.keys()
    given = {lot: limit for lot, limit in new.limits.items() if (lot, limit) not in old.limits.items()}
    limits = {lot: limit for lot, limit in order.limits.items() if lot not in withdrawn} | given
    openings = order.openings
    if order.is_suggested:  # so that the next suggestion leaves these limits alone
        openings = tuple(lot for lot in openings if lot not in given)
    return replace(order, openings=openings, limits=limits, bid=new.bid, scrap=scrap, asks_above=asks_above)
