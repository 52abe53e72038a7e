"""A plan's orders for plants and their fuel, in Power Grid and its Card Game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from engine.frozen import dropped, replace
from engine.notation.reading import read_lots
from engine.notation.words import Words, by_word, cut, numbers, without, word_set
from engine.plans.budgets import read_budget, with_plain_limits
from engine.plans.orders import ANY_PRICE, AuctionOrder, Budget, Orders, next_in_auction
from engine.plans.reading import FILLERS, WORDS_FOR_NOTHING, read_auction_order
from engine.plans.wishes import lots_in_reach, lowest_limit, read_asking, read_wishes
from engine.plants.auction import Discard, cheapest_discard
from engine.plants.events import Sold
from engine.plants.position import PlantPosition
from engine.plants.reading import read_fuel
from engine.plants.refusals import NotOwned
from engine.plants.running import Power, check_plants, fuel_burnt
from engine.plants.storage import FuelCounts
from engine.refusals import Illegal, Malformed
from engine.types import Seat

P = TypeVar("P", bound=Orders)

MOST_SUGGESTED = 3
LEAST_GAIN = 2
"""What a suggested plant must add, if it replaces another or takes the last free place."""
_AROUND_NEEDED = FILLERS | word_set("needed as what is fuel and + with")
ENOUGH = word_set("enough all everything to run fuel")
"""The words that ask for enough fuel to run every plant."""


@dataclass(frozen=True)
class FuelOrder:
    basket: FuelCounts | None
    """The fuel to buy, or `None` for as much as the plants need."""
    budget: Budget = ANY_PRICE
    as_needed: bool = False
    """Whether to fuel only the plants that are of use, as far as the budget goes. Otherwise every plant is fuelled."""
    spare_price: int = 0
    """The highest price at which a unit is added for the next round."""
    market: int | None = None
    """The market to buy from, where there are several. By default it is the cheapest."""

    @property
    def is_intent(self) -> bool:
        return self.basket is None and self.budget.most is None and self.market is None


class CannotFuelAll(Illegal):
    """The market has too little for an order of enough fuel for every plant."""


def auction_winner(event: object) -> Seat | None:
    """The seat that won an auction, if that is what this event says."""
    return event.seat if isinstance(event, Sold) else None


PHASE_BY_VERB = by_word(
    {
        "auction": "auction open offer take limit limits bid raise pass scrap discard demolish want ask",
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
    is_full = position.must_scrap_for(seat, bidding.lot)
    return "scrap" if may_win and is_full and order.scrap is None else None


def read_plant_order(view: PlantPosition, seat: Seat, plan: P, verb: str, words: Words) -> P:
    """The plan with one more order for the auction phase."""
    if verb == "want":
        return read_wishes(view, seat, plan, words)
    if verb == "ask":
        return read_asking(plan, words)
    if verb not in ("scrap", "discard", "demolish"):
        return read_auction_order(view, seat, plan, verb, words)
    match without(words, FILLERS | {"me"}):
        case ["weakest"]:
            return plan.with_auction_order(replace(plan.auction, scrap="weakest"))
        case ["ask"]:
            return plan.with_auction_order(replace(plan.auction, scrap="ask"))
    owned = view.companies[seat].plants
    plants = read_lots(view, "plan auction", without(words, FILLERS), owned)
    if len(plants) != 1:
        raise Malformed("plan auction")
    if plants[0] not in owned:
        raise NotOwned(plants[0], tuple(sorted(owned)))
    return plan.with_auction_order(replace(plan.auction, scrap=plants[0]))


def read_fuel_order(position: PlantPosition, verb: str, words: Words) -> FuelOrder:
    if "needed" in words:
        return read_needed_fuel(verb, words)
    words, budget = read_budget(verb, words)
    words = without(words, FILLERS)
    if words in WORDS_FOR_NOTHING:
        return FuelOrder((0,) * len(position.catalogue.fuels))
    if words and ENOUGH.issuperset(words):
        return FuelOrder(None, budget)
    return FuelOrder(read_fuel(position.catalogue.fuels, verb, words), budget)


def read_needed_fuel(verb: str, words: Words) -> FuelOrder:
    """Read `needed`, perhaps with a budget, and then with `spare 2` for spares that cost no more than 2."""
    words, spares = cut(words, word_set("spare spares"))
    words, budget = read_budget(verb, words)
    if unread := without(words, _AROUND_NEEDED):
        raise Malformed(verb, unread[0])
    if spares is None:
        return FuelOrder(None, budget, as_needed=True)
    prices = numbers(verb, without(with_plain_limits(spares), FILLERS | word_set("max or less")))
    if len(prices) != 1:
        raise Malformed(verb)
    return FuelOrder(None, budget, as_needed=True, spare_price=prices[0])


def weakest(position: PlantPosition, plants: tuple[int, ...]) -> int:
    """The plant with the least output. Of several, the one that burns the most, and then the lowest."""
    cards = position.catalogue.plants
    return min(plants, key=lambda plant: (cards[plant].output, -cards[plant].amount, plant))


def follow_scrap(
    view: PlantPosition, seat: Seat, order: AuctionOrder, price: Callable[[FuelCounts], int]
) -> Discard | None:
    """Where scrapping the weakest plant leaves a choice, it loses the fuel that is cheapest."""
    if order.scrap == "weakest":
        return cheapest_discard(view, seat, weakest(view, view.older_plants(seat)), price)
    return Discard(order.scrap) if isinstance(order.scrap, int) else None


def too_small_to_suggest(view: PlantPosition, seat: Seat, least_gain: int = LEAST_GAIN) -> int:
    """The largest output of a plant that would add too little to be filled in."""
    owned = view.companies[seat].plants
    free_places = view.plant_limit - len(owned)
    if free_places > 1:
        return 0
    scrapped = 0 if free_places == 1 else view.catalogue.plants[weakest(view, owned)].output
    return scrapped + least_gain - 1


def plants_that_add_most(
    view: PlantPosition,
    seat: Seat,
    price: Callable[[FuelCounts], int],
    premium: Callable[[int], int],
    least_gain: int = LEAST_GAIN,
) -> dict[int, int]:
    """The few plants on offer that would add the most output, the cheaper first, each with a limit.

    That is its lowest bid and the premium for the output that it adds, as far as cash is left to fuel every plant.
    In round 1, where everyone must buy, all the plants in sight are listed.
    """
    company = view.companies[seat]
    is_full = len(company.plants) >= view.plant_limit
    kept = dropped(company.plants, weakest(view, company.plants)) if is_full else company.plants
    limits = {}
    for plant in sorted(lots_in_reach(view, seat), key=lambda it: (-view.output_of(it), view.lowest_bid(it))):
        gain = view.catalogue.output((*kept, plant)) - view.catalogue.output(company.plants)
        fuel = min(map(price, view.catalogue.lacks((*kept, plant), company.fuel)))
        limit = min(view.lowest_bid(plant) + premium(gain), view.own_cash(seat) - fuel)
        is_worth_it = gain > 0 and view.output_of(plant) > too_small_to_suggest(view, seat, least_gain)
        if is_worth_it and limit >= lowest_limit(view, seat, plant):
            limits[plant] = limit
    if view.must_open:
        return limits
    on_offer = [plant for plant in limits if plant in view.offer]
    return {plant: limits[plant] for plant in on_offer[:MOST_SUGGESTED]}


def most_cash(view: PlantPosition, seat: Seat) -> int:
    """The most that a seat could have for fuel and cities. Only Renovation pays before those."""
    if view.renovation and view.is_ahead(seat, "auction"):
        return view.own_cash(seat) + view.renovation.payout
    return view.own_cash(seat)


def check_plants_to_run(view: PlantPosition, seat: Seat, order: Power | str | None) -> None:
    """Refuses an order to run plants that the seat can no longer come by, or no longer fuel."""
    if not isinstance(order, Power) or view.is_ahead(seat, "auction"):
        return
    if view.is_ahead(seat, "fuel"):
        check_plants(view.companies[seat], order.plants)
    else:
        fuel_burnt(view.catalogue, view.companies[seat], order)
