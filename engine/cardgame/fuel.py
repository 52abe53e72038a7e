"""Phase 2: resource cards are bought. And how they leave a hand again."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from engine.cardgame.components import FUELS, NO_FUEL, Card
from engine.cardgame.events import Bought, News
from engine.cardgame.moves import Buy
from engine.cardgame.refusals import NoRoom, NotOnSale, WrongCard
from engine.cardgame.state import PRICES, Company, Held, Offer, Position, State
from engine.frozen import dropped, put, replace
from engine.plants.storage import FuelCounts, Storage, minus
from engine.types import Seat

P = TypeVar("P", bound=Position)


def buy(state: State, seat: Seat, move: Buy, news: News) -> State:
    state, bought = take_cards(state, seat, move.cards)
    news.append(bought)
    return replace(state, cash=state.cash_after(seat, move.price), waiting=state.waiting[1:])


def storage(position: Position, owner: Seat | None) -> Storage:
    """Up to which fuel may be bought: two runs, but one in the final round and for the Trust."""
    runs = 1 if owner is None or position.is_final else 2
    return position.catalogue.storage(company_of(position, owner).plants, runs)


def company_of(position: Position, owner: Seat | None) -> Company:
    company = position.trust if owner is None else position.companies[owner]
    assert company, "only a game for two has a Trust"
    return company


def _with_cards(position: P, owner: Seat | None, cards: Iterable[Held]) -> P:
    company = replace(company_of(position, owner), cards=tuple(sorted(cards)))
    if owner is None:
        return replace(position, trust=company)
    return replace(position, companies=put(position.companies, owner, company))


def take_cards(position: P, owner: Seat | None, cards: tuple[Offer, ...]) -> tuple[P, Bought]:
    """One at a time. The taker keeps what fits, and singles come on sale for the rest."""
    store, before, spilt = storage(position, owner), company_of(position, owner).fuel, list(NO_FUEL)
    for card in cards:
        if card not in position.on_sale:
            raise NotOnSale(card)
        company = company_of(position, owner)
        if (room := store.room(company.fuel, card.fuel)) < 1:
            raise NoRoom(card.fuel, card.amount, 0)
        kept = min(card.amount, room)
        surplus = min(card.amount - kept, single_supply(position)[card.fuel]) if kept < card.amount else 0
        spilt[card.fuel] += surplus
        position = _with_cards(position, owner, (*company.cards, Held(card.fuel, card.price > 1, kept, card.amount)))
        position = _without(position, card, surplus)
    return position, Bought(owner, cards, minus(company_of(position, owner).fuel, before), tuple(spilt))


def _without(position: P, card: Offer, surplus: int) -> P:
    singles = put(position.singles, card.fuel, position.singles[card.fuel] + surplus - (card.price == 1))
    if card.price == 1:
        return replace(position, singles=singles)
    index = PRICES.index(card.price)
    column = dropped(position.columns[index], Card(card.fuel, card.amount))
    return replace(position, singles=singles, columns=put(position.columns, index, column))


def single_supply(position: Position) -> FuelCounts:
    companies = (*position.companies, position.trust or Company())
    held = Counter(card.fuel for company in companies for card in company.cards if not card.is_standard)
    return tuple(
        total - position.singles[fuel] - held[fuel] for fuel, total in enumerate(position.setup.figures.singles)
    )


def use_up(position: P, owner: Seat | None, fuel: FuelCounts, chosen: tuple[int, ...] = ()) -> P:
    """Units come off the chosen cards first, and then off singles and the emptiest cards."""
    cards, wanted = company_of(position, owner).cards, list(fuel)
    left = [card.left for card in cards]
    for number in chosen:
        if not 1 <= number <= len(cards) or not left[number - 1] or not wanted[cards[number - 1].fuel]:
            raise WrongCard(number)
        left[number - 1] -= 1
        wanted[cards[number - 1].fuel] -= 1
    for index, card in enumerate(cards):
        taken = min(left[index], wanted[card.fuel])
        left[index] -= taken
        wanted[card.fuel] -= taken
    after = [card._replace(left=units) for card, units in zip(cards, left, strict=True)]
    emptied = [Card(card.fuel, card.printed) for card in after if card.is_standard and not card.left]
    position = _with_cards(position, owner, (card for card in after if card.left))
    return replace(position, discards=(*position.discards, *emptied))


def buyable(position: Position, seat: Seat) -> list[Offer]:
    """The cards on sale of which the seat has room for a unit."""
    store, fuel = storage(position, seat), position.companies[seat].fuel
    has_room = [store.room(fuel, kind) > 0 for kind in range(len(FUELS))]
    return [card for card in position.on_sale if has_room[card.fuel]]
