"""Small pieces of sentences about plants and fuel, and short codes for buttons, in both plant games."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from bot.games.presenter import Narrator
from bot.text import Field, Line, Translator, line
from engine.plants.position import PlantPosition
from engine.plants.renovation import Payout
from engine.plants.storage import FuelCounts
from engine.types import Seat
from render.plants.terms import plant_text, plants_text, stock_text

PlantNarrator: TypeAlias = Narrator[PlantPosition]

_SHORT = {" coal": "c", " oil": "o", " garbage": "g", " gas": "g", " uranium": "u"}


def say_fuel(narrator: PlantNarrator, stock: FuelCounts) -> str:
    return stock_text(narrator.say.t, narrator.view.catalogue.fuels, stock)


def say_plant(narrator: PlantNarrator, key: int) -> str:
    return plant_text(narrator.say.t, narrator.view, key)


def lot_name(narrator: PlantNarrator, key: int) -> Line:
    return narrator.say("plant {plant}", plant=narrator.view.label(key))


def say_plants(narrator: PlantNarrator, keys: Iterable[int]) -> str:
    return plants_text(narrator.say.t, narrator.view, sorted(keys))


def say_offered(narrator: PlantNarrator, key: int) -> Line:
    """A plant in the market, with its lowest bid if that is not its number."""
    card = say_plant(narrator, key)
    price = narrator.view.lowest_bid(key)
    if price == narrator.view.catalogue.plants[key].number:
        return line(card)
    return narrator.say("{plant}, from {price}", plant=card, price=price)


def payouts_text(say: Translator, payouts: Iterable[Payout]) -> Line:
    return say.listed(say("{first} (later {later})", first=first, later=later) for first, later in payouts)


def shorten_fuels(move: str) -> str:
    """A move's code, with a letter for each fuel. Posted buttons rely on these codes, so they never change."""
    for word, letter in _SHORT.items():
        move = move.replace(word, letter)
    return move


def unfuelled_question(narrator: PlantNarrator, plants: Sequence[int], extra: Field, price: int) -> Line:
    return narrator.say.plural(
        "That leaves plant {plants} without fuel. {fuel} more would cost {price}.",
        "That leaves plants {plants} without fuel. {fuel} more would cost {price}.",
        len(plants),
        plants=narrator.say.all_of(narrator.view.labels(plants)),
        fuel=extra,
        price=price,
    )


def say_run(narrator: PlantNarrator, plants: Sequence[int], burnt: FuelCounts, income: int) -> Line:
    say = narrator.say
    if not plants:
        return say("Run nothing (+{income})", income=income)
    labels = say.listed(narrator.view.labels(plants))
    return say("Run {plants} on {fuel} (+{income})", plants=labels, fuel=say_fuel(narrator, burnt), income=income)


def basket_words(narrator: PlantNarrator, seat: Seat, fuel: Field, price: int) -> tuple[Line, Line]:
    """A basket of fuel in a sentence, and on the button that buys it."""
    say, cash = narrator.say, narrator.view.cash[seat]
    label = say("Buy {fuel} ({price})", fuel=fuel, price=price)
    if cash is None:
        return say("Chosen: {fuel}, for {price}.", fuel=fuel, price=price), label
    left = cash - price
    summary = say("Chosen: {fuel}, for {price}. That leaves {left}.", fuel=fuel, price=price, left=left)
    return summary, say("{purchase}, {left} left", purchase=label, left=left)
