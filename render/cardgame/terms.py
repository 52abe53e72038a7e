"""The game's terms, shared by pictures, their twins and the chat."""

from collections.abc import Iterable
from gettext import NullTranslations
from itertools import groupby

from engine.cardgame.components import FUELS
from engine.cardgame.state import Offer, View
from engine.types import Seat
from render.plants.terms import fuel_amount, phase_name, plant_task
from render.terms import comma


def heading(t: NullTranslations, view: View) -> str:
    text = (
        t.gettext("Round {round}, the final one · {phase}") if view.is_final else t.gettext("Round {round} · {phase}")
    )
    return text.format(round=view.round, phase=phase_name(t, view.phase))


def task(t: NullTranslations, view: View) -> str:
    return plant_task(t, view) or t.gettext("Run plants")


def card_text(t: NullTranslations, card: Offer) -> str:
    return t.gettext("{fuel} at {price}").format(fuel=fuel_amount(t, FUELS[card.fuel], card.amount), price=card.price)


def columns(t: NullTranslations, cards: Iterable[Offer]) -> list[str]:
    return [
        t.gettext("At {price}: {cards}.").format(
            price=price, cards=comma(t).join(fuel_amount(t, FUELS[card.fuel], card.amount) for card in column)
        )
        for price, column in groupby(cards, lambda card: card.price)
    ]


def deck(t: NullTranslations, view: View) -> str:
    cards = t.ngettext("{n} card in the deck", "{n} cards in the deck", view.cards_left).format(n=view.cards_left)
    if view.top_card is None or view.cards_above_final == 0:
        return cards
    is_small = view.top_card == "small"
    top = t.gettext("{cards} · a small plant on top") if is_small else t.gettext("{cards} · a large plant on top")
    return top.format(cards=cards)


def resource_deck(t: NullTranslations, view: View) -> str:
    text = t.gettext("{left} in the deck · {discarded} discarded")
    return text.format(left=len(view.resource_pool), discarded=len(view.discards))


def countdown(t: NullTranslations, view: View) -> tuple[str, str]:
    """How near the end is: a headline, and the rest of its sentence."""
    if view.turn is None:
        return t.gettext("Game over"), t.gettext("after round {round}").format(round=view.round)
    if view.is_final:
        return t.gettext("Scoring follows"), t.gettext("once everyone has bought fuel")
    if view.cards_above_final is None:
        return t.gettext("The next round"), t.gettext("is the final one")
    left = view.cards_above_final
    return t.ngettext("{n} more plant", "{n} more plants", left).format(n=left), t.gettext("above the final-round card")


def places(view: View) -> list[Seat | None]:
    """The turn order, with `None` for the Trust."""
    return [view.order[0], *[None] * bool(view.trust), *view.order[1:]]
