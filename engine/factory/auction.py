"""Factory Manager's phase 1: workers are bid for the turn-order tiles."""

from random import Random

from engine.bidding import Auction, Bid, Bidding, Pass
from engine.factory.events import News, Offered, TurnedUp, Won
from engine.factory.state import Phase, State
from engine.frozen import dropped, replace
from engine.position import decision_of, open_bidding
from engine.records.record import RecordError
from engine.refusals import MustOpen, WrongDecision
from engine.types import Seat


def turn_up(state: State, news: News) -> State:
    """Turn up a tile for each player, from those that nobody holds. The holder of the highest old tile opens."""
    chance, players = state.chance, state.setup.players
    held = {factory.turn_tile for factory in state.factories}
    stack = [tile for tile in state.setup.limits.turn_tiles if tile not in held]
    if state.round <= len(chance.turn_tiles):
        tiles = chance.turn_tiles[state.round - 1]
        if len(set(tiles).intersection(stack)) != players or len(tiles) != players:
            raise RecordError.saying(
                "turn_tiles: round {round} turns up {count} of {tiles}",
                round=state.round,
                count=players,
                tiles=", ".join(map(str, stack)),
            )
    else:
        random = Random(f"round {state.round} of {chance.seed}")
        tiles = tuple(sorted(random.sample(stack, players)))
        chance = replace(chance, turn_tiles=(*chance.turn_tiles, tiles))
    news.append(TurnedUp(state.round, tiles))
    return replace(state, phase=Phase.AUCTION, waiting=state.order[::-1], turn_tiles=tiles, chance=chance)


def make_auction_move(state: State, seat: Seat, move: Auction | Bid | Pass, news: News) -> State:
    """Open an auction, raise, or drop out."""
    match state.bidding, move:
        case None, Pass():
            raise MustOpen
        case None, Auction(tile, bid):
            bidding = open_bidding(state, seat, tile, bid)
            if bidding.rivals:
                news.append(Offered(seat, tile, bid))
        case Bidding() as bidding, Bid() | Pass():
            bidding = bidding.answered(move, news)
        case _:
            raise WrongDecision(decision_of(state, seat))
    state.check_bid(bidding.leader, bidding.bid)
    if bidding.rivals:
        return replace(state, bidding=bidding)
    return _award(state, bidding, news)


def _award(state: State, bidding: Bidding, news: News) -> State:
    """The last bidder left commits the workers that they bid, and takes the tile."""
    news.append(Won(bidding.leader, bidding.lot, bidding.bid))
    factory = replace(state.factories[bidding.leader], turn_tile=bidding.lot, committed=bidding.bid)
    return replace(
        state.with_factory(bidding.leader, factory),
        bidding=None,
        turn_tiles=dropped(state.turn_tiles, bidding.lot),
        waiting=dropped(state.waiting, bidding.leader),
    )
