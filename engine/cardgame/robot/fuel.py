"""What the Card Game's normal robot buys and burns."""

from engine.cardgame.fuel import buyable, storage, take_cards
from engine.cardgame.moves import Buy, Move
from engine.cardgame.power import runs
from engine.cardgame.shopping import best_basket, pricer
from engine.cardgame.state import Offer, View
from engine.types import Seat

BARGAIN = 1.0
"""The highest price of a unit at which fuel is stored for later."""
LAST_CHANCE = 2.5
"""The highest price of a unit at which fuel is stored for the final round, in the round before it."""
FUEL_WORTH = 0.7
"""The share of its replacement price that burnt fuel is counted at."""


def buy(view: View, seat: Seat) -> Buy:
    """Fuel for this round, and then bargains for as long as cash and room last."""
    move = best_basket(view, seat).move
    if view.is_final:
        return move
    highest_price = LAST_CHANCE if view.last_round == view.round + 1 else BARGAIN
    after, _ = take_cards(view, seat, move.cards)
    while card := _best_bargain(after, seat, view.own_cash(seat) - move.price, highest_price):
        move = Buy((*move.cards, card))
        after, _ = take_cards(after, seat, (card,))
    return move


def _best_bargain(view: View, seat: Seat, cash: int, highest_price: float) -> Offer | None:
    """The affordable card that costs least for each unit that fits, unless even that is above the highest price."""
    store = storage(view, seat)
    stock = view.companies[seat].fuel

    def unit_price(card: Offer) -> float:
        return card.price / min(card.amount, store.room(stock, card.fuel))

    bargains = [card for card in buyable(view, seat) if card.price <= cash and unit_price(card) <= highest_price]
    return min(bargains, key=unit_price, default=None)


def power(view: View, seat: Seat) -> Move:
    """The run with the most income, less most of what its fuel would cost to replace."""
    price = pricer(view.on_sale)
    return max(runs(view, seat), key=lambda run: run.income - FUEL_WORTH * price(run.burnt)).move
