"""Phase 2: plants are auctioned."""

from engine.bidding import Ring
from engine.frozen import replace
from engine.game import Seat
from engine.powergrid import plant_market
from engine.powergrid.components import NO_FUEL, storage
from engine.powergrid.events import Declined, Dropped, News, Opened, Raised, Scrapped, Sold
from engine.powergrid.moves import Discard
from engine.powergrid.refusals import JustBought, MustBuyPlant, NotOnOffer, NotOwned, WhichFuel, WrongDrop
from engine.powergrid.state import Company, State, put
from engine.refusals import BidTooLow, CannotAfford
from engine.storage import Stock, minus


def open_auction(state: State, seat: Seat, plant: int, bid: int, news: News) -> State:
    if plant not in state.offer:
        raise NotOnOffer(plant, state.offer)
    if bid < plant:
        raise BidTooLow(bid, minimum=plant)
    news.append(Opened(seat, plant, bid))
    return _go_round(state, Ring.opened(plant, bid, seat, state.waiting), news)


def decline(state: State, seat: Seat, news: News) -> State:
    if state.round == 1:
        raise MustBuyPlant
    news.append(Declined(seat))
    return state.next_turn()


def raise_bid(state: State, ring: Ring, bid: int, news: News) -> State:
    news.append(Raised(ring.rivals[0], bid))
    return _go_round(state, ring.raised(bid), news)


def drop_out(state: State, ring: Ring, news: News) -> State:
    news.append(Dropped(ring.rivals[0]))
    return _go_round(state, ring.dropped(), news)


def _go_round(state: State, ring: Ring, news: News) -> State:
    if ring.bid > state.cash[ring.leader]:
        raise CannotAfford(ring.bid, state.cash[ring.leader])
    return replace(state, ring=ring) if ring.rivals else _sell(state, ring.leader, ring.lot, ring.bid, news)


def _sell(state: State, buyer: Seat, plant: int, price: int, news: News) -> State:
    """The last bidder pays and takes the plant, and a card is drawn at once."""
    news.append(Sold(buyer, plant, price))
    company = state.companies[buyer]
    state = replace(
        state,
        cash=state.cash_after(buyer, price),
        companies=put(state.companies, buyer, replace(company, plants=(*company.plants, plant))),
        market=tuple(number for number in state.market if number != plant),
        waiting=tuple(seat for seat in state.waiting if seat != buyer),
        scrapping=buyer if len(company.plants) == state.setup.limits.plant_limit else None,
        ring=None,
        plant_sold=True,
    )
    return plant_market.refill(state, news)


def scrap(state: State, seat: Seat, move: Discard, news: News) -> State:
    """A buyer over the limit scraps an older plant, and keeps all the fuel that the others can store."""
    company = state.companies[seat]
    older = tuple(sorted(company.plants[:-1]))
    if move.plant == company.plants[-1]:
        raise JustBought(move.plant, older)
    if move.plant not in older:
        raise NotOwned(move.plant, older)
    lost = _chosen_loss(company, move)
    news.append(Scrapped(seat, move.plant, lost))
    company = replace(company, plants=without(company.plants, move.plant), fuel=minus(company.fuel, lost))
    return replace(state, companies=put(state.companies, seat, company), scrapping=None)


def without(plants: tuple[int, ...], plant: int) -> tuple[int, ...]:
    return tuple(number for number in plants if number != plant)


def discards(company: Company, plant: int) -> dict[Discard, Stock]:
    """Each way to scrap a plant, with the fuel that it loses."""
    losses = storage(without(company.plants, plant)).losses(company.fuel)
    return {Discard(plant, _coal_and_oil(loss) if len(losses) > 1 else None): loss for loss in losses}


def _chosen_loss(company: Company, move: Discard) -> Stock:
    ways = discards(company, move.plant)
    if move in ways:
        return ways[move]
    if move.drop is None:
        raise WhichFuel(tuple(ways))
    for loss in ways.values():
        if move.drop in (loss, _coal_and_oil(loss)):
            return loss
    raise WrongDrop(move.plant, tuple(ways.values()))


def _coal_and_oil(stock: Stock) -> Stock:
    return stock[:2] + NO_FUEL[2:]
