"""Which resource cards a company in the Card Game would have to buy, for so much fuel or to run its plants."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import islice, permutations
from typing import NamedTuple

from engine.cardgame.components import FUELS, GAS, OIL
from engine.cardgame.fuel import buyable, storage, take_cards
from engine.cardgame.moves import Buy
from engine.cardgame.refusals import CrowdedOut, NoRoom, TooLittleOnSale
from engine.cardgame.state import Offer, Position
from engine.frozen import put
from engine.plants.catalogue import plant_sets
from engine.plants.orders import CannotFuelAll, FuelOrder
from engine.plants.storage import FuelCounts, Storage, minus
from engine.types import Seat

MOST_PERMUTATIONS = 720
"""How many ways to arrange a purchase's gas and oil cards are tried: every way, for up to six cards."""
SCARCE_UNIT = 3
"""The price put on a unit that is not on sale."""


class Basket(NamedTuple):
    """A choice of plants, and the purchase that lets them run."""

    plants: tuple[int, ...]
    move: Buy


@lru_cache(maxsize=8192)
def _cover(cards: tuple[Offer, ...], units: int) -> tuple[Offer, ...] | None:
    """The cheapest of these cards that hold at least so many units, if any do. At one price, more units are better."""
    if units <= 0:
        return ()
    if not cards:
        return None
    first, others = cards[0], cards[1:]
    rest = _cover(others, units - first.amount)
    if rest is None:
        return None
    with_first = (first, *rest)
    without_first = _cover(others, units)
    if without_first is None:
        return with_first
    return min(with_first, without_first, key=_cheap_then_large)


def _cheap_then_large(cards: tuple[Offer, ...]) -> tuple[int, int]:
    price = sum([card.price for card in cards])
    units = sum([card.amount for card in cards])
    return price, -units


@lru_cache(maxsize=256)
def _by_fuel(on_sale: tuple[Offer, ...]) -> tuple[tuple[Offer, ...], ...]:
    """Each fuel's cards. Small cards come first, so that a large one does not take up the room for them."""
    piles: list[list[Offer]] = [[] for _ in FUELS]
    for card in sorted(on_sale, key=lambda card: card.amount):
        piles[card.fuel].append(card)
    return tuple(map(tuple, piles))


def cheapest_cards(position: Position, wanted: FuelCounts) -> Buy:
    cards: tuple[Offer, ...] = ()
    for fuel, on_sale in enumerate(_by_fuel(position.on_sale)):
        if (chosen := _cover(on_sale, wanted[fuel])) is None:
            raise TooLittleOnSale(fuel, wanted[fuel], sum(card.amount for card in on_sale))
        cards += chosen
    return Buy(cards)


def for_units(position: Position, seat: Seat, wanted: FuelCounts) -> Buy:
    """The cheapest cards that add this much fuel, which must fit."""
    check_room(position, seat, wanted)
    cards = cheapest_cards(position, wanted).cards
    # A card of gas may take the hybrids' room that was wanted for oil, or the other way round, so their order matters.
    gas_and_oil = [card for card in cards if card.fuel in (GAS, OIL)]
    for permutation in islice(permutations(gas_and_oil), MOST_PERMUTATIONS):
        reordered = iter(permutation)
        move = Buy(tuple(next(reordered) if card in gas_and_oil else card for card in cards))
        if fits(position, seat, move):
            _, bought = take_cards(position, seat, move.cards)
            if min(minus(bought.kept, wanted)) >= 0:
                return move
    raise CrowdedOut


def check_room(position: Position, seat: Seat, wanted: FuelCounts) -> None:
    store = storage(position, seat)
    stock = position.companies[seat].fuel
    for fuel, units in enumerate(wanted):
        room = max(0, store.room(stock, fuel))
        if units > room:
            raise NoRoom(fuel, units, room)
        stock = put(stock, fuel, stock[fuel] + units)


def replacement_price(position: Position, burnt: FuelCounts) -> int:
    """What it would cost to buy this much fuel now."""
    return pricer(position.on_sale)(burnt)


@lru_cache(maxsize=32)
def pricer(on_sale: tuple[Offer, ...]) -> Callable[[FuelCounts], int]:
    """The function that gives the price of so much fuel among these cards."""
    market = _by_fuel(on_sale)

    @cache
    def price(burnt: FuelCounts) -> int:
        return sum([_price(cards, units) for cards, units in zip(market, burnt, strict=True) if units])

    return price


@lru_cache(maxsize=8192)
def _price(cards: tuple[Offer, ...], units: int) -> int:
    chosen = _cover(cards, units)
    return SCARCE_UNIT * units if chosen is None else Buy(chosen).price


def fits(position: Position, seat: Seat, move: Buy) -> bool:
    """Whether there is room for a unit of each card when its turn comes."""
    return _fits(storage(position, seat), position.companies[seat].fuel, move)


def _fits(store: Storage, stock: FuelCounts, move: Buy) -> bool:
    for card in move.cards:
        if (room := store.room(stock, card.fuel)) < 1:
            return False
        stock = put(stock, card.fuel, stock[card.fuel] + min(room, card.amount))
    return True


def baskets(position: Position, seat: Seat, budget: int | None) -> dict[tuple[int, ...], Buy]:
    """For each choice of plants that can be fuelled within the budget, the cheapest purchase that lets them run."""
    catalogue, company, on_sale = position.catalogue, position.companies[seat], position.on_sale
    price = pricer(on_sale)
    market = _by_fuel(on_sale)
    store = storage(position, seat)
    stock = company.fuel
    cheapest = {}
    for plants in plant_sets(company.plants):
        for lack in sorted(catalogue.lacks(plants, stock), key=price):
            if budget is not None and price(lack) > budget:
                break
            move = _cover_each_fuel(market, lack)
            if move is not None and _fits(store, stock, move):
                cheapest[plants] = move
                break
    return cheapest


def for_every_plant(position: Position, seat: Seat) -> Buy:
    """The cheapest purchase that lets every plant run, at any price."""
    every_plant = tuple(sorted(position.companies[seat].plants))
    move = baskets(position, seat, budget=None).get(every_plant)
    if move is None:
        raise CannotFuelAll
    return move


def _cover_each_fuel(market: tuple[tuple[Offer, ...], ...], wanted: FuelCounts) -> Buy | None:
    """The cheapest cards with this much fuel, or `None` if too little is on sale."""
    cards: tuple[Offer, ...] = ()
    for on_sale, units in zip(market, wanted, strict=True):
        if units:
            chosen = _cover(on_sale, units)
            if chosen is None:
                return None
            cards += chosen
    return Buy(cards)


def for_what_pays(position: Position, seat: Seat, order: FuelOrder) -> Buy:
    """Fuel for the plants that earn more than it costs, and cheap spares, as far as the order's budget goes."""
    cash = position.cash[seat]
    if cash is None:
        return best_basket(position, seat, order.budget.most).move
    budget = order.budget.spendable(cash)
    move = best_basket(position, seat, budget).move
    return with_spares(position, seat, move, budget, order.spare_price)


def with_spares(position: Position, seat: Seat, move: Buy, budget: int, highest_price: float) -> Buy:
    """The purchase with more cards, for as long as room and budget last and a unit costs no more than this."""
    if position.is_final:
        return move
    after, _ = take_cards(position, seat, move.cards)
    while card := _best_bargain(after, seat, budget - move.price, highest_price):
        move = Buy((*move.cards, card))
        after, _ = take_cards(after, seat, (card,))
    return move


def _best_bargain(position: Position, seat: Seat, cash: int, highest_price: float) -> Offer | None:
    """The affordable card that costs least for each unit that fits, unless even that is above the highest price."""
    store = storage(position, seat)
    stock = position.companies[seat].fuel

    def unit_price(card: Offer) -> float:
        return card.price / min(card.amount, store.room(stock, card.fuel))

    bargains = [card for card in buyable(position, seat) if card.price <= cash and unit_price(card) <= highest_price]
    return min(bargains, key=unit_price, default=None)


def best_basket(position: Position, seat: Seat, budget: int | None = None) -> Basket:
    """The plants that earn the most beyond what their fuel costs. In the final round, they earn points."""
    catalogue = position.catalogue
    worth_of_output = position.setup.figures.elektro_a_point if position.is_final else 1
    options = baskets(position, seat, position.cash[seat] if budget is None else budget)

    def profit_then_cheapness(plants: tuple[int, ...]) -> tuple[int, int]:
        price = options[plants].price
        return worth_of_output * catalogue.output(plants) - price, -price

    best = max(options, key=profit_then_cheapness)
    return Basket(best, options[best])
