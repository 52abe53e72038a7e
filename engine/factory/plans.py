"""Orders for a seat's coming decisions in this round, and the moves that they make."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from engine.factory import energy, stocking
from engine.factory.components import Tiles
from engine.factory.moves import Move, Run, Shop
from engine.factory.naming import counted, marked
from engine.factory.reading import SHOPPING, read_run, read_shop
from engine.factory.running import all_off, freeing, shifts
from engine.factory.shopping import checkout, demolishing_first, with_all_in_reach
from engine.factory.state import Decision, Phase, Position, View
from engine.frozen import replace
from engine.notation.words import Words, by_word
from engine.plans.orders import ANY_PRICE, Budget, Orders, check_budget, follow_auction, next_in_auction
from engine.plans.reading import read_auction_order, read_budget, read_orders, read_simultaneous_order
from engine.refusals import Malformed
from engine.types import Seat

_STEPS = dict.fromkeys([*SHOPPING, "shop"], "shop") | by_word(
    {"auction": "auction open offer take limit limits bid pass", "stock": "stock pick", "run": "run power"}
)


@dataclass(frozen=True)
class ShopOrder:
    move: Shop
    budget: Budget = ANY_PRICE


@dataclass(frozen=True)
class Plan(Orders):
    stock: tuple[int, ...] | None = None
    """Columns, the most wanted first. As many are used as there are workers."""
    shop: ShopOrder | None = None
    run: Run | int | Literal["most", "ask"] | None = None
    """A number is of workers to keep free."""


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    shopping: Words = []

    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match _STEPS[verb]:
            case "auction":
                return read_auction_order(view, seat, plan, verb, words)
            case "stock":
                named = counted("plan stock", words)
                if any(mention.price is not None for mention in named):
                    raise Malformed("plan stock")
                return replace(plan, stock=tuple(mention.kind for mention in named))
            case "shop":
                shopping.extend([verb, *words])  # between semicolons too, it is all one turn
                rest, budget = read_budget("buy", shopping)
                move = read_shop(view.factories[seat], view.market + _coming(view), rest)
                checkout(with_all_in_reach(view, seat), seat, replace(demolishing_first(view, seat, move), extend=True))
                return replace(plan, shop=ShopOrder(move, budget))
        return replace(plan, run=_run(view, seat, words))

    return read_orders(view, seat, plan, marked(text), _STEPS, take)


def _coming(view: View) -> Tiles:
    return view.supply if view.phase in (Phase.AUCTION, Phase.STOCK) else ()


def _run(view: View, seat: Seat, words: Words) -> Run | int | Literal["most", "ask"]:
    if "free" in words and len(counts := [int(word) for word in words if word.isdecimal()]) == 1:
        return counts[0]
    return (
        Run()
        if words == ["all"]
        else read_simultaneous_order(words, all_off(view.factories[seat]), partial(read_run, view, seat))
    )


def next_to_plan(position: Position, seat: Seat, plan: Plan) -> str | None:
    """Shopping is offered once the market is complete."""
    if position.is_ahead(seat, "auction"):
        return next_in_auction(position, seat, plan.auction)
    if position.is_ahead(seat, "stock"):
        return None if plan.stock else "stock"
    if position.is_ahead(seat, "shop"):
        return "shop" if position.phase is Phase.SHOP and not plan.shop else None
    return "run" if position.is_ahead(seat, "run") and plan.run is None and not position.is_final else None


def follow(view: View, seat: Seat, plan: Plan, automatic: bool) -> Move | None:
    match view.decision, plan.run:
        case Decision.AUCTION | Decision.BID, _:
            return follow_auction(view, seat, plan.auction)
        case Decision.STOCK, _ if plan.stock:
            return stocking.by_columns(view, plan.stock[: stocking.quota(view, seat)[0]])
        case Decision.SHOP, _ if plan.shop:
            move = demolishing_first(view, seat, plan.shop.move)
            check_budget(view.own_cash(seat), checkout(view, seat, move).price, plan.shop.budget)
            return move
        case Decision.RUN, Run() as move:
            return move
        case Decision.RUN, int() | "most" as wanted:
            return freeing(view, seat, wanted if isinstance(wanted, int) else 1)
        case Decision.RUN, None if automatic:
            return obvious_run(view, seat)
    return None


def obvious_run(view: View, seat: Seat) -> Run | None:
    """In the last round free workers are of no use, so a choice that is best at any price is the choice."""
    lowest, _, highest = energy.outlook(view)
    cheap, dear = (shifts(view, view.factories[seat], price)[0] for price in (lowest, highest))
    return (
        dear.move
        if view.is_final
        and cheap.totals.profit(view.setup.figures, lowest) == dear.totals.profit(view.setup.figures, lowest)
        else None
    )
