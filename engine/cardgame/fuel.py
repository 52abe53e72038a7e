"""The Card Game's phase 2: buying resource cards, and using up the fuel on them."""

from collections.abc import Iterable
from typing import TypeVar

from engine.cardgame.components import FUELS, NO_FUEL, Card
from engine.cardgame.events import Bought, News
from engine.cardgame.moves import Buy
from engine.cardgame.refusals import NoRoom, NotOnSale, WrongCard
from engine.cardgame.state import PRICES, SINGLE_PRICE, Company, Held, Offer, Position, State
from engine.frozen import dropped, put, replace
from engine.plants.catalogue import RUNS_STORED
from engine.plants.storage import FuelCounts, Storage, minus
from engine.types import Seat

P = TypeVar("P", bound=Position)


def buy(state: State, seat: Seat, move: Buy, news: News) -> State:
    state, bought = take_cards(state, seat, move.cards)
    news.append(bought)
    return replace(state, cash=state.cash_after(seat, move.price), waiting=state.waiting[1:])


def storage(position: Position, owner: Seat | None) -> Storage:
    """The room up to which fuel may be bought: two runs, but one in the final round and for the Trust."""
    runs = 1 if owner is None or position.is_final else RUNS_STORED
    return position.catalogue.storage(company_of(position, owner).plants, runs)


def company_of(position: Position, owner: Seat | None) -> Company:
    """A seat's company, or the Trust for `None`."""
    company = position.trust if owner is None else position.companies[owner]
    assert company, "only a game for two has a Trust"
    return company


def _with_cards(position: P, owner: Seat | None, cards: Iterable[Held]) -> P:
    company = replace(company_of(position, owner), cards=tuple(sorted(cards)))
    if owner is None:
        return replace(position, trust=company)
    return replace(position, companies=put(position.companies, owner, company))


def take_cards(position: P, owner: Seat | None, cards: tuple[Offer, ...]) -> tuple[P, Bought]:
    """Take cards one at a time, without paying. The taker keeps what fits, and singles come on sale for the rest."""
    store = storage(position, owner)
    total_kept = list(NO_FUEL)
    total_spilt = list(NO_FUEL)
    for card in cards:
        if card not in position.on_sale:
            raise NotOnSale(card)
        company = company_of(position, owner)
        room = store.room(company.fuel, card.fuel)
        if room < 1:
            raise NoRoom(card.fuel, card.amount, 0)
        kept = min(card.amount, room)
        total_kept[card.fuel] += kept
        if kept < card.amount:
            spilt = min(card.amount - kept, single_supply(position)[card.fuel])
            total_spilt[card.fuel] += spilt
            position = _add_singles(position, card.fuel, spilt)
        held = Held(card.fuel, is_standard=card.price != SINGLE_PRICE, left=kept, printed=card.amount)
        position = _with_cards(position, owner, (*company.cards, held))
        position = _take_off_sale(position, card)
    return position, Bought(owner, cards, tuple(total_kept), tuple(total_spilt))


def _add_singles(position: P, fuel: int, count: int) -> P:
    return replace(position, singles=put(position.singles, fuel, position.singles[fuel] + count))


def _take_off_sale(position: P, card: Offer) -> P:
    if card.price == SINGLE_PRICE:
        return _add_singles(position, card.fuel, -1)
    index = PRICES.index(card.price)
    column = dropped(position.columns[index], Card(card.fuel, card.amount))
    return replace(position, columns=put(position.columns, index, column))


def single_supply(position: Position) -> FuelCounts:
    """The singles of each fuel that are neither on sale nor in a hand."""
    supply = list(minus(position.setup.figures.singles, position.singles))
    for company in position.companies_and_trust:
        for card in company.cards:
            if not card.is_standard:
                supply[card.fuel] -= 1
    return tuple(supply)


def use_up(position: P, owner: Seat | None, fuel: FuelCounts, chosen: tuple[int, ...] = ()) -> P:
    """Take fuel off a company's cards: the chosen ones first, and then singles and the emptiest cards."""
    cards = company_of(position, owner).cards
    wanted = list(fuel)
    left = [card.left for card in cards]
    for number in chosen:
        if not 1 <= number <= len(cards):
            raise WrongCard(number)
        index = number - 1
        if not left[index] or not wanted[cards[index].fuel]:
            raise WrongCard(number)
        left[index] -= 1
        wanted[cards[index].fuel] -= 1
    kept = []
    emptied = []
    for card, units in zip(cards, left, strict=True):
        taken = min(units, wanted[card.fuel])
        wanted[card.fuel] -= taken
        if taken < units:
            kept.append(card._replace(left=units - taken))
        elif card.is_standard:
            emptied.append(Card(card.fuel, card.printed))
    position = _with_cards(position, owner, kept)
    return replace(position, discards=(*position.discards, *emptied))


def buyable(position: Position, seat: Seat) -> list[Offer]:
    """The cards on sale of which the seat has room for a unit."""
    store = storage(position, seat)
    stock = position.companies[seat].fuel
    has_room = [store.room(stock, fuel) > 0 for fuel in range(len(FUELS))]
    return [card for card in position.on_sale if has_room[card.fuel]]
