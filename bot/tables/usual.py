"""A person's usual orders at a table, which their round card is filled in with."""

from collections.abc import Sequence
from typing import Any

from bot.documents.round_card import Usual
from bot.documents.stored import load_value
from bot.tables.play import Play
from engine.plans.round_card import remembered


def orders_of(play: Play, usual: Usual) -> Any:
    return load_value(play.planning.plans, usual.orders, "round card") if usual.orders else play.planning.usual


def after_change(play: Play, usual: Usual, before: Any, after: Any, cleared: Sequence[str] = ()) -> Usual:
    """The usual after a change to a plan. A new intent joins it, and the cleared phases are asked live."""
    orders = remembered(play.state, orders_of(play, usual), before, after)

    def is_filled_again(phase: str) -> bool:
        return after.auction.seen is not None if phase == "auction" else bool(after.is_intent(phase))

    return Usual(
        orders=None if orders == play.planning.usual else play.planning.plans.dump(orders),
        asked_live=[phase for phase in dict.fromkeys([*usual.asked_live, *cleared]) if not is_filled_again(phase)],
    )
