"""Buying resource cards on the Card Game's board page."""

from collections import Counter

from bot.games.cardgame.button_codes import basket_of, move_code
from bot.games.cardgame.phrases import GameNarrator
from bot.games.drafts import NOTHING, figure, nothing_or_back, total_and_left
from bot.games.presenter import Draft
from bot.sheets import Item, Sheet, Spot, Tap
from engine.cardgame.components import FUELS
from engine.cardgame.fuel import buyable, storage, take_cards
from engine.cardgame.moves import Buy
from engine.cardgame.power import fuelled_output
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Offer, View
from engine.frozen import dropped
from engine.types import Seat
from render import areas
from render.cardgame import terms


def buying(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view
    if code is None:
        move = best_basket(view, seat).move
    else:
        move = basket_of(view, code[1:]) if code.startswith("$") else Buy()
    after, _ = take_cards(view, seat, move.cards)
    earnings = figure(say("Output"), fuelled_output(after, seat), fuelled_output(view, seat))
    sheet = Sheet(
        title=str(say("Buy fuel")),
        note=str(say("Filled in to earn the most") if code is None and move.cards else say("Tap cards to take them")),
        items=[_item(narrator, seat, move, index) for index in range(len(move.cards))],
        figures=[*total_and_left(narrator, seat, move.price), earnings],
        other=nothing_or_back(say, say("Nothing"), code) if move.cards or code == NOTHING else None,
        spots=_cards(narrator, seat, move, buyable(after, seat)),
        focus="fuel",
    )
    if not move.cards:
        return Draft(sheet, say("Buy nothing"), NOTHING)
    return Draft(sheet, say("Buy for {price}", price=move.price), move_code(view, move))


def _with_cards(view: View, cards: tuple[Offer, ...]) -> Tap:
    return Tap.drafting(move_code(view, Buy(cards)))


def _item(narrator: GameNarrator, seat: Seat, move: Buy, index: int) -> Item:
    say, view, card = narrator.say, narrator.view, move.cards[index]
    before, _ = take_cards(view, seat, move.cards[:index])
    room = storage(before, seat).room(before.companies[seat].fuel, card.fuel)
    return Item(
        terms.card_fuel(say.t, card),
        str(say("room for {n}", n=room)) if room < card.amount else "",
        str(card.price),
        icon=FUELS[card.fuel],
        remove=_with_cards(view, dropped(move.cards, card)),
    )


def _cards(narrator: GameNarrator, seat: Seat, move: Buy, on_offer: list[Offer]) -> dict[str, Spot]:
    """A spot on each card on sale. Of equal cards, the first ones count as those chosen."""
    view = narrator.view
    still_chosen = Counter(move.cards)
    places: Counter[int] = Counter()
    spots = {}
    for card in view.on_sale:
        area = areas.resource_card(card.price, places[card.price])
        places[card.price] += 1
        label = terms.card_text(narrator.say.t, card)
        if still_chosen[card] > 0:
            still_chosen[card] -= 1
            spots[area] = Spot(label, _with_cards(view, dropped(move.cards, card)), "chosen")
        elif card in on_offer and move.price + card.price <= view.own_cash(seat):
            spots[area] = Spot(label, _with_cards(view, (*move.cards, card)))
        else:
            spots[area] = Spot(label, None, "off")
    return spots
