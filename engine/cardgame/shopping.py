"""Which cards a company would have to buy, for so much fuel or to run its plants."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain, islice, permutations

from engine.cardgame.components import FUELS, GAS, OIL
from engine.cardgame.fuel import storage, take_cards
from engine.cardgame.moves import Buy
from engine.cardgame.refusals import CrowdedOut, NoRoom, TooLittleOnSale
from engine.cardgame.state import Offer, Position
from engine.frozen import put
from engine.plants.catalogue import plant_sets
from engine.plants.storage import FuelCounts, Storage, minus
from engine.types import Seat

ORDERS_TRIED = 720
SCARCE_UNIT = 3
"""The price put on a unit that is not on sale."""


@lru_cache(maxsize=8192)
def _cover(cards: tuple[Offer, ...], units: int) -> tuple[Offer, ...] | None:
    """The cheapest cards with at least so many units. At one price, more units are better."""
    if units <= 0 or not cards:
        return () if units <= 0 else None
    rest = _cover(cards[1:], units - cards[0].amount)
    others = _cover(cards[1:], units)
    if rest is None or others is None:
        return others if rest is None else (cards[0], *rest)
    return min(
        (cards[0], *rest), others, key=lambda it: (sum([card.price for card in it]), -sum([card.amount for card in it]))
    )


@lru_cache(maxsize=256)
def _by_fuel(on_sale: tuple[Offer, ...]) -> tuple[tuple[Offer, ...], ...]:
    """Small cards first, so that a large one does not take up the room for them."""
    ordered = sorted(on_sale, key=lambda card: card.amount)
    return tuple(tuple(card for card in ordered if card.fuel == fuel) for fuel in range(len(FUELS)))


def cheapest_cards(position: Position, wanted: FuelCounts) -> Buy:
    cards: tuple[Offer, ...] = ()
    for fuel, on_sale in enumerate(_by_fuel(position.on_sale)):
        if (chosen := _cover(on_sale, wanted[fuel])) is None:
            raise TooLittleOnSale(fuel, wanted[fuel], sum(card.amount for card in on_sale))
        cards += chosen
    return Buy(cards)


def for_units(position: Position, seat: Seat, wanted: FuelCounts) -> Buy:
    """The cheapest cards that add this much fuel, which must fit."""
    store, stock = storage(position, seat), position.companies[seat].fuel
    for fuel, units in enumerate(wanted):
        if units and units > (room := store.room(stock, fuel)):
            raise NoRoom(fuel, units, max(0, room))
        stock = put(stock, fuel, stock[fuel] + units)
    cards = cheapest_cards(position, wanted).cards
    shared = tuple(card for card in cards if card.fuel in (GAS, OIL))
    for order in islice(permutations(shared), ORDERS_TRIED):  # gas and oil may each take the other's room
        rest = iter(order)
        move = Buy(tuple(next(rest) if card in shared else card for card in cards))
        if fits(position, seat, move) and min(minus(take_cards(position, seat, move.cards)[1].kept, wanted)) >= 0:
            return move
    raise CrowdedOut


def replacement_price(position: Position, burnt: FuelCounts) -> int:
    return pricer(position.on_sale)(burnt)


@lru_cache(maxsize=32)
def pricer(on_sale: tuple[Offer, ...]) -> Callable[[FuelCounts], int]:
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
    company, cheapest, price = position.companies[seat], dict[tuple[int, ...], Buy](), pricer(position.on_sale)
    market, store, stock = _by_fuel(position.on_sale), storage(position, seat), company.fuel
    for plants in plant_sets(company.plants):
        for lack in sorted(position.catalogue.lacks(plants, stock), key=price):
            if budget is not None and price(lack) > budget:
                break
            covers = [_cover(cards, units) for cards, units in zip(market, lack, strict=True) if units]
            if None not in covers and _fits(store, stock, move := Buy(tuple(chain(*filter(None, covers))))):
                cheapest[plants] = move
                break
    return cheapest


def best_basket(position: Position, seat: Seat) -> tuple[tuple[int, ...], Buy]:
    """The plants that earn the most beyond what their fuel costs. In the final round, they earn points."""
    worth = position.setup.figures.elektro_a_point if position.is_final else 1
    options = baskets(position, seat, position.cash[seat]).items()
    return max(options, key=lambda it: (worth * position.catalogue.output(it[0]) - it[1].price, -it[1].price))
