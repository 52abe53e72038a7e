"""What could be added to a Factory Manager basket, what each addition would earn, and a few baskets that pay."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.factory.components import SOLITARY, STORAGE, of_kind
from engine.factory.mistakes import best_shift
from engine.factory.moves import Shop, ShopAction
from engine.factory.running import profit_factor, profit_range
from engine.factory.shopping import checkout, seasonal_fee
from engine.factory.state import Factory, View
from engine.frozen import replace
from engine.refusals import Illegal
from engine.types import Seat


class Basket(NamedTuple):
    move: Shop
    price: int
    profit: int
    """What the factory would then earn this round, at the expected energy price."""


def priced(view: View, seat: Seat, move: Shop) -> Basket:
    profit = profit_range(view, best_shift(view, seat, move).totals).expected
    return Basket(move, checkout(view, seat, move).price, profit)


def may_afford(view: View, seat: Seat, price: int) -> bool:
    """Where cash is hidden, the buttons must not give it away, so every price counts as affordable."""
    cash = view.cash[seat]
    return cash is None or price <= cash


def additions(view: View, seat: Seat, move: Shop, actions: Iterable[ShopAction]) -> Iterator[tuple[ShopAction, Basket]]:
    """Each of these actions that is legal and affordable after a turn so far, with the larger basket."""
    factory = checkout(view, seat, move).factory
    for action in actions:
        with suppress(Illegal):
            larger = priced(view, seat, _making_room(view, seat, move, factory, action))
            if may_afford(view, seat, larger.price):
                yield action, larger


def _making_room(view: View, seat: Seat, move: Shop, factory: Factory, action: ShopAction) -> Shop:
    """The turn with the action, and with what it takes to find its tile a space. `factory` is as the turn leaves it."""
    verb, tile = action
    if tile.kind in SOLITARY:
        installed = of_kind(factory.floor, tile.kind)
        if verb == "buy" and installed and installed[0] in view.factories[seat].floor:
            return move.then("demolish", installed[0]).then(verb, tile)
    elif verb in ("buy", "install") and factory.empty_spaces(view.setup.figures) == 0:
        return replace(move.then(verb, tile), extend=True)
    return move.then(verb, tile)


def paying_baskets(view: View, seat: Seat) -> list[Basket]:
    """Baskets that would earn back their price by the end of the game at this round's profit, the best first.

    They are one tile, or storage and one other tile, and then whatever adds most to the best of those. Each hires the
    seasonal workers that pay.
    """
    figures = view.setup.figures
    nothing = priced(view, seat, Shop())
    rounds_left = range(view.round, figures.rounds + 1)
    payouts = sum(profit_factor(figures, number) for number in rounds_left) / profit_factor(figures, view.round)

    def worth(basket: Basket) -> float:
        later_wages = basket.move.hire * seasonal_fee(view, seat) * (len(rounds_left) - 1)
        return (basket.profit - nothing.profit) * payouts - basket.price - later_wages

    def with_best_hire(basket: Basket) -> Basket:
        hires = [priced(view, seat, replace(basket.move, hire=count)) for count in range(figures.seasonal_workers + 1)]
        return max((it for it in hires if may_afford(view, seat, it.price)), key=worth)

    def with_one_more(basket: Basket) -> list[Basket]:
        move = replace(basket.move, hire=0)
        on_sale = [ShopAction("buy", tile) for tile in dict.fromkeys(checkout(view, seat, move).market)]
        larger = [it for _, it in additions(view, seat, move, on_sale)]
        return list(map(with_best_hire, [*larger, *_in_place_of_old_tiles(view, seat, move, on_sale)]))

    found = [with_best_hire(nothing), *with_one_more(nothing)]
    for single in [it for it in found if of_kind(it.move.tiles_to("buy"), STORAGE)]:
        found += with_one_more(single)
    best = max(found, key=worth)
    while better := [it for it in with_one_more(best) if worth(it) > worth(best)]:
        best = max(better, key=worth)
        found.append(best)
    best_of_each_size = {len(it.move.tiles_to("buy")): it for it in sorted(found, key=worth) if worth(it) > 0}
    baskets = sorted(best_of_each_size.values(), key=worth, reverse=True)
    return [it for it in baskets if not any(other.profit >= it.profit and other.price < it.price for other in baskets)]


def _in_place_of_old_tiles(view: View, seat: Seat, move: Shop, purchases: Sequence[ShopAction]) -> Iterator[Basket]:
    """In a full hall, each purchase after demolishing a starting tile of its kind, which saves extending."""
    figures = view.setup.figures
    factory = checkout(view, seat, move).factory
    if factory.empty_spaces(figures) > 0:
        return
    for old in dict.fromkeys(tile for tile in figures.starting_set if tile in factory.floor):
        of_its_kind = [action for action in purchases if action.tile.kind == old.kind]
        with suppress(Illegal):
            yield from (basket for _, basket in additions(view, seat, move.then("demolish", old), of_its_kind))
