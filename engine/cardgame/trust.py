"""The Trust: the third company in a game for two. It has no money, and makes no choices."""

from itertools import chain

from engine.cardgame.events import News, TrustTook
from engine.cardgame.fuel import company_of, storage, take_cards
from engine.cardgame.plant_market import after_taking
from engine.cardgame.state import Offer, Position, State
from engine.frozen import dropped, replace


def take_plant(state: State, news: News) -> State:
    """Once a round it takes the highest plant on offer. Its fourth pushes out its oldest."""
    if not (state.trust and state.trust_waits):
        return state
    if not state.offer:
        return replace(state, trust_waits=False)
    plant, owned = state.offer[-1], state.trust.plants
    is_full = len(owned) == state.plant_limit
    news.append(TrustTook(plant, owned[0] if is_full else None))
    trust = replace(state.trust, plants=(*owned[is_full:], plant))
    return after_taking(
        replace(state, trust=trust, trust_waits=False, market=dropped(state.market, plant)), plant, news
    )


def take_fuel(state: State, news: News) -> State:
    """Enough for one run of each plant, the cheapest cards first, and for its hybrids last."""
    cards: tuple[Offer, ...] = ()
    while card := _next_card(take_cards(state, None, cards)[0]):
        cards += (card,)
    state, taken = take_cards(state, None, cards)
    news.append(taken)
    return state


def _next_card(position: Position) -> Offer | None:
    store, stock = storage(position, None), company_of(position, None).fuel
    for_own = (card for card in position.on_sale if stock[card.fuel] < store.own[card.fuel])
    for_hybrids = (card for card in position.on_sale if store.room(stock, card.fuel) > 0)
    return next(chain(for_own, for_hybrids), None)
