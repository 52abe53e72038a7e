"""The Card Game's Trust: the third company in a game for two. It has no money, and makes no choices."""

from itertools import chain

from engine.cardgame.events import News, TrustTook
from engine.cardgame.fuel import company_of, storage, take_cards
from engine.cardgame.plant_market import after_taking
from engine.cardgame.state import Offer, Position, State
from engine.frozen import dropped, replace


def take_plant(state: State, news: News) -> State:
    """Once a round the Trust takes the highest plant on offer. One beyond the limit pushes out its oldest."""
    if not (state.trust and state.trust_waits):
        return state
    if not state.offer:
        return replace(state, trust_waits=False)
    plant = state.offer[-1]
    owned = [*state.trust.plants, plant]
    scrapped = owned.pop(0) if len(owned) > state.plant_limit else None
    news.append(TrustTook(plant, scrapped))
    trust = replace(state.trust, plants=tuple(owned))
    state = replace(state, trust=trust, trust_waits=False, market=dropped(state.market, plant))
    return after_taking(state, plant, news)


def take_fuel(state: State, news: News) -> State:
    """The Trust takes fuel for one run of each plant: the cheapest cards first, and for its hybrids last."""
    cards = []
    trial = state
    while card := _next_card(trial):
        cards.append(card)
        trial, _ = take_cards(trial, None, (card,))
    state, taken = take_cards(state, None, tuple(cards))
    news.append(taken)
    return state


def _next_card(position: Position) -> Offer | None:
    store = storage(position, None)
    stock = company_of(position, None).fuel
    for_own = (card for card in position.on_sale if stock[card.fuel] < store.own[card.fuel])
    for_hybrids = (card for card in position.on_sale if store.room(stock, card.fuel) > 0)
    return next(chain(for_own, for_hybrids), None)
