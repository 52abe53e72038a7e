"""The plant auction. Each game adds what follows a sale."""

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
    """Of the hybrids' fuels, what is given up, where there is a choice."""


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
            bidding = bidding.answered(move, news)
        case _:
            raise WrongDecision(decision_of(state, seat))
    cash = state.cash_after(bidding.leader, bidding.bid)
    if bidding.rivals:
        return replace(state, bidding=bidding)
    news.append(sale := Sold(bidding.leader, bidding.lot, bidding.bid))
    state = replace(
        state,
        cash=cash,
        market=dropped(state.market, sale.plant),
        waiting=dropped(state.waiting, sale.seat),
        scrapping=sale.seat if len(state.companies[sale.seat].plants) == state.plant_limit else None,
        bidding=None,
    )
    return sell(state, sale, news)


def at_lowest_price(position: PlantPosition, move: Auction) -> Auction:
    """The last buyer has nobody to outbid."""
    return Auction(move.lot, min(move.bid, position.lowest_bid(move.lot))) if len(position.waiting) == 1 else move


def least_auction_move(state: PlantPosition) -> Auction | Pass | Discard:
    """Everyone who can must buy a plant in round 1, and one too many must go."""
    if (seat := state.scrapping) is not None:
        return next(iter(discards(state, seat, min(state.companies[seat].plants[:-1]))))
    plants = state.affordable(state.waiting[0]) if state.must_open and not state.bidding else []
    return Auction(plants[0], state.lowest_bid(plants[0])) if plants else Pass()


def has_auction_choice(state: PlantPosition, seat: Seat) -> bool:
    return state.bidding.bid < state.own_cash(seat) if state.bidding else bool(state.affordable(seat))


def scrap(state: F, seat: Seat, move: Discard, news: list[Any]) -> tuple[F, FuelCounts]:
    """A buyer over the limit gives up an older plant. Returns the fuel that the others cannot store, too."""
    plants = state.companies[seat].plants
    older = tuple(sorted(plants[:-1]))
    if move.plant == plants[-1]:
        raise JustBought(move.plant, older)
    if move.plant not in older:
        raise NotOwned(move.plant, older)
    lost = _chosen_loss(state, seat, Discard(move.plant, move.drop))
    news.append(Scrapped(seat, move.plant, lost))
    if renovation := state.renovation:
        news.append(Renovated(seat, renovation.payout))
        state = replace(
            state, cash=state.cash_after(seat, -renovation.payout), renovation=replace(renovation, is_used=True)
        )
    return replace(state, scrapping=None), lost


def discards(position: PlantPosition, seat: Seat, plant: int) -> dict[Discard, FuelCounts]:
    """Each way to scrap a plant, with the fuel that it loses."""
    company, catalogue = position.companies[seat], position.catalogue
    losses = catalogue.storage(dropped(company.plants, plant)).losses(company.fuel)
    return {Discard(plant, _shared_part(catalogue, loss) if len(losses) > 1 else None): loss for loss in losses}


def _chosen_loss(position: PlantPosition, seat: Seat, move: Discard) -> FuelCounts:
    ways = discards(position, seat, move.plant)
    if move in ways:
        return ways[move]
    if move.drop is None:
        raise WhichFuel(tuple(ways))
    for loss in ways.values():
        if move.drop in (loss, _shared_part(position.catalogue, loss)):
            return loss
    raise WrongDrop(move.plant, tuple(ways.values()))


def _shared_part(catalogue: Catalogue, stock: FuelCounts) -> FuelCounts:
    return catalogue.mix(*(stock[fuel] for fuel in catalogue.hybrid_fuels))


def write_discard(position: PlantPosition, move: Discard) -> str:
    drop = f" drop {position.catalogue.written(move.drop)}" if move.drop and any(move.drop) else ""
    return f"discard {position.label(move.plant)}{drop}"
