"""Plans in Factory Manager: orders for a seat's coming decisions in this round, and the moves that they make."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from engine.factory import energy, stocking
from engine.factory.baskets import paying_baskets
from engine.factory.components import KINDS
from engine.factory.moves import Move, Run, Shop, Stock
from engine.factory.reading import SHOPPING, read_run, read_shop
from engine.factory.running import all_off, freeing, most_profitable, shifts
from engine.factory.shopping import checkout, demolishing_first, with_all_in_reach
from engine.factory.state import Decision, Phase, Position, View
from engine.factory.tile_names import counted, keep_commas
from engine.frozen import replace
from engine.notation.words import Words, by_word, without
from engine.plans.budgets import read_budget
from engine.plans.orders import ANY_PRICE, Budget, Orders, check_budget, follow_auction, next_in_auction
from engine.plans.reading import FILLERS, read_auction_order, read_orders, read_simultaneous_order
from engine.plans.wishes import lots_in_reach, lowest_limit, read_wishes
from engine.refusals import Malformed
from engine.types import Seat

_PHASE_OF_VERB = dict.fromkeys([*SHOPPING, "shop"], "shop") | by_word(
    {"auction": "auction open offer take limit limits bid raise pass want", "stock": "stock pick", "run": "run power"}
)

RunOrder: TypeAlias = Run | int | Literal["most", "ask"]
"""A move, a number of workers to keep free, the most profit, or a wish to be asked."""


@dataclass(frozen=True)
class ShopOrder:
    move: Shop
    budget: Budget = ANY_PRICE


@dataclass(frozen=True)
class Plan(Orders):
    stock: tuple[int, ...] | stocking.Purpose | None = None
    """The columns to pick from, the most wanted first, or what they are for. As many are used as there are workers."""
    shop: ShopOrder | Literal["best"] | None = None
    """`best` is the basket that would earn the most beyond its price, by the end of the game."""
    run: RunOrder | None = None


USUAL = Plan(round=0, stock="growth", run="most")
"""Shopping is asked live, since the market is not known until everyone has stocked it."""


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    shopping: Words = []

    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match _PHASE_OF_VERB[verb]:
            case "auction" if verb == "want":
                return read_wishes(view, seat, plan, words)
            case "auction":
                return read_auction_order(view, seat, plan, verb, words)
            case "stock":
                return replace(plan, stock=_read_columns(words))
            case "shop" if verb in ("buy", "shop") and words == ["best"]:
                return replace(plan, shop="best")
            case "shop":
                shopping.extend([verb, *words])  # between semicolons too, it is all one turn
                return replace(plan, shop=_read_shop_order(view, seat, shopping))
        return replace(plan, run=_read_run_order(view, seat, words))

    return read_orders(view, seat, plan, keep_commas(text), _PHASE_OF_VERB, take)


def _read_columns(words: Words) -> tuple[int, ...] | stocking.Purpose:
    for purpose in stocking.COLUMNS_FOR:
        if without(words, FILLERS) == [purpose]:
            return purpose
    named = counted("plan stock", words)
    if any(mention.price is not None for mention in named):
        raise Malformed("plan stock")
    return tuple(mention.kind for mention in named)


def _read_shop_order(view: View, seat: Seat, words: Words) -> ShopOrder:
    """Read a turn with its budget. It is refused if even the best market and a free staff would not allow it."""
    words, budget = read_budget("buy", words)
    may_be_on_sale = view.market
    if view.phase in (Phase.AUCTION, Phase.STOCK):
        may_be_on_sale += view.supply
    move = read_shop(view.factories[seat], may_be_on_sale, without(words, FILLERS))
    trial = replace(demolishing_first(view, seat, move), extend=True)
    checkout(with_all_in_reach(view, seat), seat, trial)
    return ShopOrder(move, budget)


def _read_run_order(view: View, seat: Seat, words: Words) -> RunOrder:
    counts = [int(word) for word in words if word.isdecimal()]
    if "free" in words and len(counts) == 1:
        return counts[0]
    if words in (["all"], ["everything"]):
        return Run()
    return read_simultaneous_order(words, all_off(view.factories[seat]), partial(read_run, view, seat))


def next_to_plan(position: Position, seat: Seat, plan: Plan) -> str | None:
    """The order that a seat could usefully leave now. Shopping is offered only once the market is complete."""
    if position.is_ahead(seat, "auction"):
        return next_in_auction(position, seat, plan.auction)
    if position.is_ahead(seat, "stock"):
        return None if plan.stock else "stock"
    if position.is_ahead(seat, "shop"):
        return "shop" if position.phase is Phase.SHOP and not plan.shop else None
    if position.is_ahead(seat, "run") and plan.run is None and not position.is_final:
        return "run"
    return None


def follow(view: View, seat: Seat, plan: Plan, automatic: bool) -> Move | None:
    """The move that a plan makes now, or `None` if the seat must be asked."""
    match view.decision:
        case Decision.AUCTION | Decision.BID:
            return follow_auction(view, seat, plan.auction)
        case Decision.STOCK if plan.stock:
            return _follow_stock(view, seat, plan.stock)
        case Decision.SHOP if plan.shop == "best":
            return next((basket.move for basket in paying_baskets(view, seat)), Shop())
        case Decision.SHOP if isinstance(plan.shop, ShopOrder):
            move = demolishing_first(view, seat, plan.shop.move)
            check_budget(view.own_cash(seat), checkout(view, seat, move).price, plan.shop.budget)
            return move
        case Decision.RUN:
            return _follow_run(view, seat, plan.run, automatic)
    return None


def _follow_stock(view: View, seat: Seat, order: tuple[int, ...] | stocking.Purpose) -> Stock:
    """Where a purpose's columns run out, the others are used too."""
    count = stocking.quota(view, seat).fewest
    if isinstance(order, tuple):
        return stocking.by_columns(view, order[:count])
    tiles = stocking.going_round(view, seat, stocking.COLUMNS_FOR[order])
    return Stock(tiles if len(tiles) == count else stocking.going_round(view, seat, range(len(KINDS))))


def suggest(view: View, seat: Seat) -> dict[int, int]:
    """Every turn-order tile that can be had for no worker, the earliest to shop first."""
    return {tile: 0 for tile in lots_in_reach(view, seat) if lowest_limit(view, seat, tile) == 0}


def check(view: View, seat: Seat, plan: Plan, phase: str) -> None:
    """Refuses an order that can no longer work. Its tiles were checked when it was read."""
    if phase == "stock" and plan.stock and not view.is_ahead(seat, "auction"):
        _follow_stock(view, seat, plan.stock)
    elif phase == "shop" and isinstance(plan.shop, ShopOrder) and view.phase is Phase.SHOP:
        follow(replace(view, waiting=(seat,)), seat, plan, automatic=False)
    elif phase == "run" and isinstance(plan.run, int) and not view.is_ahead(seat, "shop"):
        freeing(view, seat, plan.run)


def _follow_run(view: View, seat: Seat, order: RunOrder | None, automatic: bool) -> Run | None:
    match order:
        case Run():
            return order
        case int():
            return freeing(view, seat, order)
        case "most":
            return most_profitable(view, seat)
        case None if automatic:
            return _obvious_run(view, seat)
    return None


def _obvious_run(view: View, seat: Seat) -> Run | None:
    """The last round's choice, if one is best at any energy price. Free workers are of no use by then."""
    if not view.is_final:
        return None
    factory, figures = view.factories[seat], view.setup.figures
    lowest, _, highest = energy.outlook(view)
    best_if_cheap = shifts(view, factory, lowest)[0]
    best_if_dear = shifts(view, factory, highest)[0]
    if best_if_cheap.totals.profit(figures, lowest) == best_if_dear.totals.profit(figures, lowest):
        return best_if_dear.move
    return None
