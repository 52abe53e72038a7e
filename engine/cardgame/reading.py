"""Reading the Card Game's moves."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from engine.bidding import Auction
from engine.cardgame.components import FUELS, label, number_of
from engine.cardgame.moves import Buy, Discard, Move, Power, nothing
from engine.cardgame.power import best_run
from engine.cardgame.refusals import WhichMove
from engine.cardgame.shopping import best_basket, fits, for_every_plant, for_units, for_what_pays, replacement_price
from engine.cardgame.state import Decision, Offer, Position
from engine.frozen import replace
from engine.notation.reading import EVERYTHING, LINKS, MONEY, after_verb, read_bid, read_opening
from engine.notation.words import Words, by_word, cut, numbers, read_number, split_words, without, word_set
from engine.plans.budgets import check_limits, read_budget, spell_max, with_plain_limits
from engine.plans.orders import Budget
from engine.plans.reading import FILLERS, WORDS_FOR_NOTHING
from engine.plants.orders import ENOUGH, FuelOrder, read_fuel_order, read_needed_fuel
from engine.plants.reading import read_amounts, read_discard, read_running
from engine.plants.refusals import WhichPlant
from engine.plants.storage import FuelCounts
from engine.position import decision_of
from engine.refusals import Illegal, Malformed
from engine.types import Seat

_VERBS = by_word(
    {
        Decision.AUCTION: "auction offer open take",
        Decision.BID: "bid raise",
        Decision.DISCARD: "discard scrap demolish",
        Decision.BUY: "buy purchase",
        Decision.POWER: "power run",
    }
)
_PRICED = word_set("at from")
_CARDS = word_set("card cards column the")


def spell_at(text: str) -> str:
    """The text with the word "at" for an `@` before a price, which would be lost as punctuation."""
    return re.sub(r"@(?=\s*\d)", " at ", text)


def read_move(position: Position, seat: Seat, text: str) -> Move:
    asked = decision_of(position, seat)
    if asked is Decision.BUY:
        text = spell_max(text)
    words = after_verb(spell_at(text), _VERBS, asked)
    if words is None:
        return nothing(asked)
    readings = list(dict.fromkeys(_readings(position, seat, _READERS[asked], words)))
    possible = [move for move in readings if _is_possible(position, seat, move)]
    if len(possible) > 1:
        raise WhichMove(tuple(possible))
    if possible:
        return possible[0]
    return readings[-1]  # the rules will refuse it, and say why


def _readings(
    position: Position, seat: Seat, read: Callable[[Position, Seat, Words], Move], words: Words
) -> list[Move]:
    """The moves that the words could mean: one for each plant that shares a number typed without its letter."""
    try:
        return [read(position, seat, words)]
    except WhichPlant as which:
        plants = which.plants
    names = [split_words(label(plant)) for plant in plants]  # each is a number and a letter
    index = next(
        index
        for index, word in enumerate(words)
        if read_number(word) == number_of(plants[0]) and words[index : index + 2] not in names
    )
    readings = []
    refusals = []
    for name in names:
        try:
            readings += _readings(position, seat, read, [*words[:index], *name, *words[index + 1 :]])
        except Illegal as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return readings


def _is_possible(position: Position, seat: Seat, move: Move) -> bool:
    if isinstance(move, Auction):
        return move.lot in position.offer and position.lowest_bid(move.lot) <= move.bid <= position.own_cash(seat)
    if isinstance(move, Discard):
        return move.plant in position.older_plants(seat)
    return True


def _chosen_cards(verb: str, words: Words) -> tuple[Words, tuple[int, ...]]:
    """The words before "from cards 2 2", and the numbers of those held cards."""
    words, chosen = cut(words, word_set("from"))
    card_numbers = numbers(verb, without(chosen or [], _CARDS | LINKS))
    return words, tuple(sorted(card_numbers))


def _discard(position: Position, seat: Seat, words: Words) -> Discard:
    words, cards = _chosen_cards("discard", words)
    move = read_discard(position, seat, words)
    return Discard(move.plant, move.drop, cards)


def read_power(position: Position, seat: Seat, words: Words) -> Power:
    def best(head: Words) -> tuple[int, ...] | None:
        return None if without(head, EVERYTHING) else best_run(position, seat).move.plants

    words, cards = _chosen_cards("power", words)
    move = read_running(position, seat, words, best, partial(replacement_price, position))
    return Power(move.plants, move.mix, cards)


def read_purchase(position: Position, seat: Seat, words: Words) -> Buy:
    """Read what to buy. An amount with a price names a card; without one, it is a card or just so many units.

    `for` gives the most that it may all cost, as `max` does.
    """
    if "needed" in words:
        return for_what_pays(position, seat, read_needed_fuel("buy", words))
    words, budget = _goods_and_budget("buy", words)
    move = _purchase(position, seat, words)
    check_limits(position.cash[seat], move.price, budget)
    return move


def read_purchase_order(position: Position, words: Words) -> FuelOrder:
    """Read what a plan is to buy. The cards on sale will change, so named cards become their units, at their price."""
    if "needed" in words:
        return read_needed_fuel("plan buy", words)
    words, budget = _goods_and_budget("plan buy", words)
    if _PRICED.isdisjoint(words):
        return replace(read_fuel_order(position, "plan buy", words), budget=budget)
    items = _items(words)
    price = _named_cards(position, items).price
    most = price if budget.most is None else min(price, budget.most)
    return FuelOrder(_units(items), replace(budget, most=most))


def _goods_and_budget(verb: str, words: Words) -> tuple[Words, Budget]:
    if "cards" in words:
        raise Malformed(verb, "cards")  # "2 coal cards" may be two cards, or one with 2
    words = with_plain_limits(without(words, MONEY | _CARDS))
    for index, (word, following) in enumerate(pairwise(words)):
        if word == "for" and read_number(following) is not None:
            words[index] = "max"
    words, budget = read_budget(verb, words)
    return without(words, FILLERS - _PRICED), budget


class _Item(NamedTuple):
    """A part of a purchase as it was typed, such as "3 coal at 2" or "3 coal"."""

    amount: int
    fuel: int
    price: int | None = None


def _purchase(position: Position, seat: Seat, words: Words) -> Buy:
    if "enough" in words:
        return best_basket(position, seat).move
    if without(words, word_set("fuel")) and ENOUGH.issuperset(words):
        return for_every_plant(position, seat)
    if words in WORDS_FOR_NOTHING:
        return Buy()
    for word in words:
        if word in EVERYTHING or word == "fuel":
            raise Malformed("buy", word)
    items = _items(words)
    as_cards = _named_cards(position, items)
    if any(item.price is not None for item in items):
        return as_cards
    cards_are_legal = Counter(as_cards.cards) <= Counter(position.on_sale) and fits(position, seat, as_cards)
    try:
        as_units = for_units(position, seat, _units(items))
    except Illegal:
        if cards_are_legal:
            return as_cards
        raise
    if cards_are_legal and as_units.price < as_cards.price:
        raise WhichMove((as_units, as_cards))
    return as_units


def _units(items: list[_Item]) -> FuelCounts:
    return tuple(sum(item.amount for item in items if item.fuel == fuel) for fuel in range(len(FUELS)))


def _items(words: Words) -> list[_Item]:
    """The items of a purchase. A price belongs to the amount just before it."""
    amounts, after_at = cut(words, _PRICED)
    items = [_Item(amount, fuel) for amount, fuel in read_amounts(FUELS, "buy", amounts)]
    if after_at is None:
        return items
    if not after_at:
        raise Malformed("buy")
    [price] = numbers("buy", after_at[:1])
    items[-1] = items[-1]._replace(price=price)
    if rest := without(after_at[1:], LINKS):
        items += _items(rest)
    return items


def _named_cards(position: Position, items: list[_Item]) -> Buy:
    """The items as cards. One without a price is the cheapest of its kind that is left, or has price 0 if none is."""
    left = Counter(position.on_sale) - Counter(Offer(price, fuel, amount) for amount, fuel, price in items if price)
    cards = []
    for amount, fuel, price in items:
        if amount == 0:
            continue
        if price is None:
            prices = [card.price for card in left.elements() if card.fuel == fuel and card.amount == amount]
            price = min(prices, default=0)
            left[Offer(price, fuel, amount)] -= 1
        cards.append(Offer(price, fuel, amount))
    return Buy(tuple(cards))


_READERS: dict[Decision, Callable[[Position, Seat, Words], Move]] = {
    Decision.AUCTION: read_opening,
    Decision.BID: read_bid,
    Decision.DISCARD: _discard,
    Decision.BUY: read_purchase,
    Decision.POWER: read_power,
}
