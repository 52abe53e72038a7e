"""The Card Game's terms, shared by its pictures, their alt text and the chat."""

from collections.abc import Iterable
from gettext import NullTranslations
from itertools import groupby

from engine.cardgame.components import FUELS
from engine.cardgame.state import Offer, View
from engine.types import Seat
from render.plants.terms import fuel_amount, phase_name, plant_task
from render.punctuation import comma, spaced


def heading(t: NullTranslations, view: View, is_over: bool = False) -> str:
    text = t.gettext("Round {round} · {phase}")
    if view.is_final:
        text = t.gettext("Round {round}, the final one · {phase}")
    return text.format(round=view.round, phase=phase_name(t, "over" if is_over else view.phase))


def task(t: NullTranslations, view: View) -> str:
    """What the player to act must do, in a few words."""
    return plant_task(t, view) or t.gettext("Run plants")


def card_fuel(t: NullTranslations, card: Offer) -> str:
    return fuel_amount(t, FUELS[card.fuel], card.amount)


def card_text(t: NullTranslations, card: Offer) -> str:
    return t.gettext("{fuel} at {price}").format(fuel=card_fuel(t, card), price=card.price)


def columns(t: NullTranslations, cards: Iterable[Offer]) -> list[str]:
    """A sentence for each price among these cards."""
    sentences = []
    for price, column in groupby(cards, lambda card: card.price):
        listed = comma(t).join(card_fuel(t, card) for card in column)
        sentences.append(t.gettext("At {price}: {cards}.").format(price=price, cards=listed))
    return sentences


def deck(t: NullTranslations, view: View) -> str:
    cards = t.ngettext("{n} card in the deck", "{n} cards in the deck", view.cards_left).format(n=view.cards_left)
    if view.top_card is None or view.cards_above_final == 0:
        return cards
    if view.top_card == "small":
        return t.gettext("{cards} · a small plant on top").format(cards=cards)
    return t.gettext("{cards} · a large plant on top").format(cards=cards)


def resource_deck(t: NullTranslations, view: View) -> str:
    text = t.gettext("{left} in the deck · {discarded} discarded")
    return text.format(left=len(view.resource_pool), discarded=len(view.discards))


def countdown(t: NullTranslations, view: View, is_over: bool = False) -> tuple[str, str]:
    """How near the end is: a headline, and the rest of its sentence."""
    if is_over or view.turn is None:
        return t.gettext("Game over"), t.gettext("after round {round}").format(round=view.round)
    if view.is_final:
        return t.gettext("Scoring follows"), t.gettext("once everyone has bought fuel")
    if view.cards_above_final is None:
        return t.gettext("The next round"), t.gettext("is the final one")
    left = view.cards_above_final
    if left == 0:
        return t.gettext("The next card"), t.gettext("is the final-round card")
    headline = t.ngettext("{n} more plant", "{n} more plants", left).format(n=left)
    return headline, t.gettext("above the final-round card")


def countdown_text(t: NullTranslations, view: View, is_over: bool = False) -> str:
    headline, rest = countdown(t, view, is_over)
    return spaced([headline, rest])


def places(view: View) -> list[Seat | None]:
    """The turn order, with `None` for the Trust."""
    if view.trust:
        first, *others = view.order
        return [first, None, *others]
    return list(view.order)
