"""Small pieces of sentences, and short codes for buttons."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from bot.games.presenter import Telling
from bot.text import Field, Line, Voice, line
from engine.plants.position import Floor
from engine.plants.renovation import Payout
from engine.plants.storage import Stock
from render.plants.terms import plant_text, plants_text, stock_text

PlantTale: TypeAlias = Telling[Floor]

_SHORT = {" coal": "c", " oil": "o", " garbage": "g", " gas": "g", " uranium": "u"}


def say_fuel(tale: PlantTale, stock: Stock) -> str:
    return stock_text(tale.say.t, tale.view.catalogue.fuels, stock)


def say_plant(tale: PlantTale, key: int) -> str:
    return plant_text(tale.say.t, tale.view, key)


def say_plants(tale: PlantTale, keys: Iterable[int]) -> str:
    return plants_text(tale.say.t, tale.view, sorted(keys))


def say_offered(tale: PlantTale, key: int) -> Line:
    """With its lowest bid, where that is not its number."""
    price, card = tale.view.lowest_bid(key), say_plant(tale, key)
    return (
        line(card)
        if price == tale.view.catalogue.plants[key].number
        else tale.say("{plant}, from {price}", plant=card, price=price)
    )


def payouts_text(say: Voice, payouts: Iterable[Payout]) -> Line:
    return say.listed(say("{first} (later {later})", first=it.first, later=it.later) for it in payouts)


def short(move: str) -> str:
    """Posted buttons rely on these codes, so they never change."""
    for word, letter in _SHORT.items():
        move = move.replace(word, letter)
    return move


def unfuelled_question(tale: PlantTale, plants: Sequence[int], extra: Field, price: int) -> Line:
    return tale.say.plural(
        "That leaves plant {plants} without fuel. {fuel} more would cost {price}.",
        "That leaves plants {plants} without fuel. {fuel} more would cost {price}.",
        len(plants),
        plants=tale.say.all_of(tale.view.labels(plants)),
        fuel=extra,
        price=price,
    )
