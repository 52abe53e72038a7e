"""The plant auction of Power Grid and its Card Game. Each game adds what follows a sale."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from engine.bidding import Auction, Bid, Bidding, Pass
from engine.frozen import dropped, replace
from engine.plants.catalogue import Catalogue
from engine.plants.events import Declined, Opened, Renovated, Scrapped, Sold
from engine.plants.position import PlantPosition
from engine.plants.refusals import JustBought, NotOwned, WhichFuel, WrongDrop
from engine.plants.storage import FuelCounts
from engine.position import decision_of, open_bidding
from engine.refusals import MustOpen, WrongDecision
from engine.types import Seat

F = TypeVar("F", bound=PlantPosition)


@dataclass(frozen=True)
class Discard:
    plant: int
    drop: FuelCounts | None = None
    """How much of each hybrid fuel is given up, where there is a choice."""


def make_auction_move(
    state: F, seat: Seat, move: Auction | Bid | Pass, news: list[Any], sell: Callable[[F, Sold, list[Any]], F]
) -> F:
    """Open, decline, raise or drop out. The last bidder left pays, and `sell` hands the plant over."""
    match state.bidding, move:
        case None, Pass():
            if state.must_open and state.affordable(seat):
                raise MustOpen
            news.append(Declined(seat))
            return state.next_turn()
        case None, Auction(plant, bid):
            bidding = open_bidding(state, seat, plant, bid)
            news.append(Opened(seat, plant, bid))
        case Bidding() as bidding, Bid() | Pass():
            if isinstance(move, Bid):
                state.check_lot(seat, bidding.lot)
            bidding = bidding.answered(move, news)
        case _:
            raise WrongDecision(decision_of(state, seat))
    cash = state.cash_after(bidding.leader, bidding.bid)  # refuses a bid that the leader could not pay
    if bidding.rivals:
        return replace(state, bidding=bidding)
    sale = Sold(bidding.leader, bidding.lot, bidding.bid)
    news.append(sale)
    must_scrap = state.must_scrap_for(sale.seat, sale.plant)
    state = replace(
        state,
        cash=cash,
        market=dropped(state.market, sale.plant),
        waiting=dropped(state.waiting, sale.seat),
        scrapping=sale.seat if must_scrap else None,
        bidding=None,
    )
    return sell(state, sale, news)


def at_lowest_price(position: PlantPosition, move: Auction) -> Auction:
    """The same opening at the plant's lowest bid, if the opener is the last buyer and so has nobody to outbid."""
    if len(position.waiting) == 1:
        return Auction(move.lot, min(move.bid, position.lowest_bid(move.lot)))
    return move


def least_auction_move(state: PlantPosition) -> Auction | Pass | Discard:
    """A pass, except that everyone who can must buy a plant in round 1, and one plant too many must go."""
    if state.scrapping is not None:
        lowest_older = min(state.older_plants(state.scrapping))
        return first_discard(state, state.scrapping, lowest_older)
    if state.must_open and not state.bidding:
        plants = state.affordable(state.waiting[0])
        if plants:
            return Auction(plants[0], state.lowest_bid(plants[0]))
    return Pass()


def has_auction_choice(state: PlantPosition, seat: Seat) -> bool:
    if state.bidding:
        return state.bidding.bid < state.own_cash(seat) and not state.why_barred(seat, state.bidding.lot)
    cash = state.own_cash(seat)
    return any(state.lowest_bid(plant) <= cash and not state.why_barred(seat, plant) for plant in state.offer)


def scrap(state: F, seat: Seat, move: Discard, news: list[Any]) -> tuple[F, FuelCounts]:
    """A buyer over the limit gives up an older plant. Also returns the fuel that its other plants cannot store."""
    plants = state.companies[seat].plants
    older = tuple(sorted(state.older_plants(seat)))
    if move.plant == plants[-1]:
        raise JustBought(move.plant, older)
    if move.plant not in older:
        raise NotOwned(move.plant, older)
    lost = _chosen_loss(state, seat, Discard(move.plant, move.drop))  # a game's own move may have more fields
    news.append(Scrapped(seat, move.plant, lost))
    if renovation := state.renovation:
        news.append(Renovated(seat, renovation.payout))
        cash = state.cash_after(seat, -renovation.payout)
        state = replace(state, cash=cash, renovation=replace(renovation, is_used=True))
    return replace(state, scrapping=None), lost


def discards(position: PlantPosition, seat: Seat, plant: int) -> dict[Discard, FuelCounts]:
    """Each way to scrap a plant, with the fuel that it loses."""
    company, catalogue = position.companies[seat], position.catalogue
    losses = catalogue.storage(dropped(company.plants, plant)).losses(company.fuel)
    if len(losses) == 1:
        return {Discard(plant): losses[0]}
    return {Discard(plant, _hybrid_fuels_only(catalogue, loss)): loss for loss in losses}


def first_discard(position: PlantPosition, seat: Seat, plant: int) -> Discard:
    """A legal way to scrap a plant, where it does not matter which fuel is lost."""
    return next(iter(discards(position, seat, plant)))


def cheapest_discard(position: PlantPosition, seat: Seat, plant: int, price: Callable[[FuelCounts], int]) -> Discard:
    """The way to scrap a plant that loses the cheapest fuel."""
    losses = discards(position, seat, plant)
    return min(losses, key=lambda move: price(losses[move]))


def _chosen_loss(position: PlantPosition, seat: Seat, move: Discard) -> FuelCounts:
    ways = discards(position, seat, move.plant)
    if move in ways:
        return ways[move]
    if move.drop is None:
        raise WhichFuel(tuple(ways))
    for loss in ways.values():
        if move.drop in (loss, _hybrid_fuels_only(position.catalogue, loss)):
            return loss
    raise WrongDrop(move.plant, tuple(ways.values()))


def _hybrid_fuels_only(catalogue: Catalogue, stock: FuelCounts) -> FuelCounts:
    first, second = catalogue.hybrid_fuels
    return catalogue.mix(stock[first], stock[second])


def write_discard(position: PlantPosition, move: Discard) -> str:
    drop = f" drop {position.catalogue.written(move.drop)}" if move.drop and any(move.drop) else ""
    return f"discard {position.label(move.plant)}{drop}"
