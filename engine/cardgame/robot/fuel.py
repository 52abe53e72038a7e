"""What a robot buys and burns."""

from engine.cardgame.fuel import buyable, storage, take_cards
from engine.cardgame.moves import Buy, Move
from engine.cardgame.power import runs
from engine.cardgame.shopping import best_basket, pricer
from engine.cardgame.state import View
from engine.types import Seat

BARGAIN = 1.0
"""The price of a unit at which fuel is stored for later."""
LAST_CHANCE = 2.5
"""The same, in the round before the final one."""


def buy(view: View, seat: Seat) -> Buy:
    """Fuel for this round, and then bargains, from the cash that the next plant will not need."""
    move, is_last_chance = best_basket(view, seat)[1], view.last_round == view.round + 1
    after, _ = take_cards(view, seat, move.cards)
    while not view.is_final:
        store, stock = storage(after, seat), after.companies[seat].fuel
        affordable = [card for card in buyable(after, seat) if move.price + card.price <= view.own_cash(seat)]
        prices = {card: card.price / min(card.amount, store.room(stock, card.fuel)) for card in affordable}
        card = min(prices, key=prices.__getitem__, default=None)
        if card is None or prices[card] > (LAST_CHANCE if is_last_chance else BARGAIN):
            break
        move, (after, _) = Buy((*move.cards, card)), take_cards(after, seat, (card,))
    return move


def power(view: View, seat: Seat) -> Move:
    """The most income, less most of what the fuel would cost to replace."""
    price = pricer(view.on_sale)
    return max(runs(view, seat), key=lambda run: run.income - 0.7 * price(run.burnt)).move
