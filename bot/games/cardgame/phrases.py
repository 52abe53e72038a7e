"""Small pieces of the Card Game's sentences, about resource cards."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.games.presenter import Narrator
from bot.text import Line, line
from engine.cardgame.components import FUELS
from engine.cardgame.state import Held, Offer, View
from render.cardgame import terms
from render.plants.terms import fuel_amount

GameNarrator: TypeAlias = Narrator[View]


def say_cards(narrator: GameNarrator, cards: Iterable[Offer]) -> Line:
    return narrator.say.listed(terms.card_text(narrator.say.t, card) for card in cards)


def say_held(narrator: GameNarrator, card: Held) -> Line:
    fuel = fuel_amount(narrator.say.t, FUELS[card.fuel], card.left)
    if not card.is_standard:
        return narrator.say("{fuel}, a single", fuel=fuel)
    if card.left < card.printed:
        return narrator.say("{fuel} left of {n}", fuel=fuel, n=card.printed)
    return line(fuel)
