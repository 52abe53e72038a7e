"""Reading `max 20` and `keep 10`, and holding a price against them. Plans, moves and `/cost` share this."""

import re

from engine.notation.words import Words, cut, numbers, without, word_set
from engine.plans.orders import Budget, check_budget
from engine.refusals import Malformed

_AT_MOST_SIGN = re.compile(r"(?:<=?|≤)(?=\s*\d)(?![^<]*>)")
"""Only before a number, and not the first of two brackets, as in `<3 coal>`."""
_PLAIN_WORDS = {"upto": "max", "maximum": "max", "limit": "max", "keeping": "keep", "leave": "keep", "leaving": "keep"}
_AROUND_AMOUNT = word_set("elektro total price cash the my of at for")


def spell_max(text: str) -> str:
    """The text with the word "max" for `<`, `<=` and `≤`, which would be lost as punctuation."""
    return _AT_MOST_SIGN.sub(" max ", text)


def with_plain_limits(words: Words) -> Words:
    """The words with `max` and `keep` in place of every other way to say them."""
    plain: Words = []
    for word in words:
        if word == "to" and plain[-1:] == ["up"]:
            plain[-1] = "max"
        else:
            plain.append(_PLAIN_WORDS.get(word, word))
    return plain


def read_budget(verb: str, words: Words) -> tuple[Words, Budget]:
    """The words without `max 30` and `keep 10`, and the budget that these set."""
    most, words = _take_amount(verb, with_plain_limits(words), "max")
    keep, words = _take_amount(verb, words, "keep")
    return words, Budget(most, keep or 0)


def _take_amount(verb: str, words: Words, marker: str) -> tuple[int | None, Words]:
    """The number that follows a marker, if the marker is there, and the other words."""
    before, after = cut(words, frozenset({marker}))
    if after is None:
        return None, words
    figures = without(after, _AROUND_AMOUNT)
    if not figures:
        raise Malformed(verb, marker)
    [amount] = numbers(verb, figures[:1])
    return amount, before + after[after.index(figures[0]) + 1 :]


def check_limits(cash: int | None, price: int, budget: Budget) -> None:
    """Refuse a price that breaks the budget, whether or not it can be paid. Hidden cash counts as plenty."""
    check_budget(price + budget.keep if cash is None else max(cash, price), price, budget)
