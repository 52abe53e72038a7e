"""A plan's orders for plants and their fuel, in Power Grid and its Card Game."""

from dataclasses import dataclass
from typing import TypeVar

from engine.frozen import replace
from engine.notation.reading import read_lots
from engine.notation.words import Words, by_word, without, word_set
from engine.plans.budgets import read_budget
from engine.plans.orders import ANY_PRICE, AuctionOrder, Budget, Orders, next_in_auction
from engine.plans.reading import FILLERS, WORDS_FOR_NOTHING, read_auction_order
from engine.plants.events import Sold
from engine.plants.position import PlantPosition
from engine.plants.reading import read_fuel
from engine.plants.refusals import NotOwned
from engine.plants.storage import FuelCounts
from engine.refusals import Illegal, Malformed
from engine.types import Seat

P = TypeVar("P", bound=Orders)

ENOUGH = word_set("enough all everything to run fuel")
"""The words that ask for enough fuel to run every plant."""


@dataclass(frozen=True)
class FuelOrder:
    basket: FuelCounts | None
    """The fuel to buy, or `None` for enough to run every plant."""
    budget: Budget = ANY_PRICE


class CannotFuelAll(Illegal):
    """The market has too little for an order of enough fuel for every plant."""


def auction_winner(event: object) -> Seat | None:
    """The seat that won an auction, if that is what this event says."""
    return event.seat if isinstance(event, Sold) else None


PHASE_BY_VERB = by_word(
    {
        "auction": "auction open offer take limit limits bid raise pass scrap discard demolish",
        "fuel": "buy purchase fuel",
        "power": "power run",
    }
)


def next_to_plan_in_auction(position: PlantPosition, seat: Seat, order: AuctionOrder) -> str | None:
    """What the seat should plan next in the auction phase: "opening", "limit", "scrap", or nothing."""
    if part := next_in_auction(position, seat, order):
        return part
    bidding = position.bidding
    if not bidding:
        return None
    will_pass = order.limits.get(bidding.lot) == 0
    may_win = bidding.leader == seat or (seat in bidding.rivals and not will_pass)
    is_full = len(position.companies[seat].plants) == position.plant_limit
    return "scrap" if may_win and is_full and order.scrap is None else None


def read_plant_order(view: PlantPosition, seat: Seat, plan: P, verb: str, words: Words) -> P:
    """The plan with one more order for the auction phase."""
    if verb not in ("scrap", "discard", "demolish"):
        return read_auction_order(view, seat, plan, verb, words)
    owned = view.companies[seat].plants
    plants = read_lots(view, "plan auction", without(words, FILLERS), owned)
    if len(plants) != 1:
        raise Malformed("plan auction")
    if plants[0] not in owned:
        raise NotOwned(plants[0], tuple(sorted(owned)))
    return plan.with_auction_order(replace(plan.auction, scrap=plants[0]))


def read_fuel_order(position: PlantPosition, verb: str, words: Words) -> FuelOrder:
    words, budget = read_budget(verb, words)
    words = without(words, FILLERS)
    if words in WORDS_FOR_NOTHING:
        return FuelOrder((0,) * len(position.catalogue.fuels))
    if words and ENOUGH.issuperset(words):
        return FuelOrder(None, budget)
    return FuelOrder(read_fuel(position.catalogue.fuels, verb, words), budget)
