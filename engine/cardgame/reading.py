"""Reading the Card Game's moves."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.bidding import Auction
from engine.cardgame.components import FUELS, label
from engine.cardgame.moves import Buy, Discard, Move, Power, nothing
from engine.cardgame.power import runs
from engine.cardgame.refusals import WhichMove
from engine.cardgame.shopping import best_basket, fits, for_units, replacement_price
from engine.cardgame.state import Decision, Offer, Position
from engine.notation.reading import EVERYTHING, LINKS, MONEY, after_verb, read_bid, read_opening
from engine.notation.words import Words, by_word, cut, numbers, read_number, split_words, without, word_set
from engine.plans.orders import Budget, OverBudget
from engine.plants.reading import read_amounts, read_discard, read_running
from engine.plants.refusals import WhichPlant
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
    return re.sub(r"@(?=\s*\d)", " at ", text)


def read_move(position: Position, seat: Seat, text: str) -> Move:
    asked = decision_of(position, seat)
    if (words := after_verb(spell_at(text), _VERBS, asked)) is None:
        return nothing(asked)
    readings = list(dict.fromkeys(_readings(position, seat, _READERS[asked], words)))
    readings = [move for move in readings if _is_possible(position, seat, move)] or readings[-1:]
    if len(readings) > 1:
        raise WhichMove(tuple(readings))
    return readings[0]


def _readings(
    position: Position, seat: Seat, read: Callable[[Position, Seat, Words], Move], words: Words
) -> list[Move]:
    """One for each plant that a repeated number could mean."""
    try:
        return [read(position, seat, words)]
    except WhichPlant as which:
        names = [split_words(label(plant)) for plant in which.plants]
    readings, faults = [], []
    bare = (
        at for at, word in enumerate(words) if str(read_number(word)) == names[0][0] and words[at : at + 2] not in names
    )
    at = next(bare)
    for name in names:
        try:
            readings += _readings(position, seat, read, [*words[:at], *name, *words[at + 1 :]])
        except Illegal as fault:
            faults.append(fault)
    if not readings:
        raise faults[0]
    return readings


def _is_possible(position: Position, seat: Seat, move: Move) -> bool:
    if isinstance(move, Auction):
        return move.lot in position.offer and position.lowest_bid(move.lot) <= move.bid <= position.own_cash(seat)
    return not isinstance(move, Discard) or move.plant in position.companies[seat].plants[:-1]


def _chosen_cards(verb: str, words: Words) -> tuple[Words, tuple[int, ...]]:
    words, chosen = cut(words, frozenset({"from"}))
    return words, tuple(sorted(numbers(verb, without(chosen or [], _CARDS | LINKS))))


def _discard(position: Position, seat: Seat, words: Words) -> Discard:
    words, cards = _chosen_cards("discard", words)
    move = read_discard(position, seat, words)
    return Discard(move.plant, move.drop, cards)


def read_power(position: Position, seat: Seat, words: Words) -> Power:
    def best(head: Words) -> tuple[int, ...] | None:
        return None if without(head, EVERYTHING) else runs(position, seat)[0].move.plants

    words, cards = _chosen_cards("power", words)
    move = read_running(position, seat, words, best, partial(replacement_price, position))
    return Power(move.plants, move.mix, cards)


def read_purchase(position: Position, seat: Seat, words: Words) -> Buy:
    """With its column, an amount names a card. Without, it may be a card, or just so many units.

    `for` and `max` give the most that it may all cost.
    """
    words, total = cut(without(words, MONEY), word_set("for max"))
    if total is not None and len(total) != 1:
        raise Malformed("buy")
    if counted := [word for word in words if word == "cards"]:
        raise Malformed("buy", counted[0])  # "2 coal cards" may be two cards, or one with 2
    move = best_basket(position, seat)[1] if "enough" in words else _purchase(position, seat, without(words, _CARDS))
    if total and move.price > (most := numbers("buy", total)[0]):
        raise OverBudget(move.price, Budget(most))
    return move


def _purchase(position: Position, seat: Seat, words: Words) -> Buy:
    if vague := [word for word in words if word in EVERYTHING | {"fuel"}]:
        raise Malformed("buy", vague[0])
    items = _items(words)
    named = _named_cards(position, items)
    if any(price is not None for _, _, price in items):
        return named
    wanted = tuple(sum(amount for amount, its, _ in items if its == fuel) for fuel in range(len(FUELS)))
    is_legal = not Counter(named.cards) - Counter(position.on_sale) and fits(position, seat, named)
    try:
        units = for_units(position, seat, wanted)
    except Illegal:
        if is_legal:
            return named
        raise
    if is_legal and units.price < named.price:
        raise WhichMove((units, named))
    return units


def _items(words: Words) -> list[tuple[int, int, int | None]]:
    """Amount, fuel and price."""
    items: list[tuple[int, int, int | None]] = []
    rest: Words | None = words
    while rest or not items:
        head, rest = cut(rest or [], _PRICED)
        *earlier, last = [(amount, fuel, None) for amount, fuel in read_amounts(FUELS, "buy", head)]
        if rest is not None and not rest:
            raise Malformed("buy")
        items += [*earlier, (*last[:2], numbers("buy", rest[:1])[0] if rest else None)]
        rest = without((rest or [])[1:], LINKS)
    return items


def _named_cards(position: Position, items: list[tuple[int, int, int | None]]) -> Buy:
    """A card without a price is the cheapest of its kind that is left."""
    left = Counter(position.on_sale) - Counter(Offer(price, fuel, amount) for amount, fuel, price in items if price)
    cards = []
    for amount, fuel, price in items:
        alike = [card for card in +left if card[1:] == (fuel, amount)]
        card = min(alike) if price is None and alike else Offer(price or 0, fuel, amount)
        left[card] -= price is None
        cards += [card] * (amount > 0)
    return Buy(tuple(cards))


_READERS: dict[Decision, Callable[[Position, Seat, Words], Move]] = {
    Decision.AUCTION: read_opening,
    Decision.BID: read_bid,
    Decision.DISCARD: _discard,
    Decision.BUY: read_purchase,
    Decision.POWER: read_power,
}
