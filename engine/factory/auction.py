"""Phase 1: workers are bid for the turn-order tiles."""

from random import Random

from engine.bidding import Auction, Bid, Bidding, Pass
from engine.factory.events import News, Offered, TurnedUp, Won
from engine.factory.refusals import TooFewWorkers
from engine.factory.state import Phase, State
from engine.frozen import dropped, replace
from engine.position import decision_of, open_bidding
from engine.records.record import RecordError
from engine.refusals import MustOpen, WrongDecision
from engine.types import Seat


def turn_up(state: State, news: News) -> State:
    """The stack is every tile that nobody holds. The holder of the highest opens."""
    limits, chance, players = state.setup.limits, state.chance, state.setup.players
    stack = sorted({*limits.starting, *limits.stack} - {factory.turn_tile for factory in state.factories})
    if state.round <= len(chance.turn_tiles):
        tiles = chance.turn_tiles[state.round - 1]
        if len(set(tiles).intersection(stack)) != players or len(tiles) != players:
            raise RecordError(f"turn_tiles: round {state.round} turns up {players} of {', '.join(map(str, stack))}")
    else:
        tiles = tuple(sorted(Random(f"round {state.round} of {chance.seed}").sample(stack, players)))
        chance = replace(chance, turn_tiles=(*chance.turn_tiles, tiles))
    news.append(TurnedUp(state.round, tiles))
    return replace(state, phase=Phase.AUCTION, waiting=state.order[::-1], turn_tiles=tiles, chance=chance)


def make_auction_move(state: State, seat: Seat, move: Auction | Bid | Pass, news: News) -> State:
    """Open, raise or drop out. The last bidder left commits their workers, and takes the tile."""
    match state.bidding, move:
        case None, Pass():
            raise MustOpen
        case None, Auction(tile, bid):
            bidding = open_bidding(state, seat, tile, bid)
            news += [Offered(seat, tile, bid)] * bool(bidding.rivals)
        case Bidding() as bidding, Bid() | Pass():
            bidding = bidding.answered(move, news)
        case _:
            raise WrongDecision(decision_of(state, seat))
    if bidding.bid > state.highest_bid(bidding.leader):
        raise TooFewWorkers(bidding.bid, state.highest_bid(bidding.leader))
    if bidding.rivals:
        return replace(state, bidding=bidding)
    news.append(Won(bidding.leader, bidding.lot, bidding.bid))
    state = state.with_factory(
        bidding.leader, replace(state.factories[bidding.leader], turn_tile=bidding.lot, committed=bidding.bid)
    )
    return replace(
        state,
        bidding=None,
        turn_tiles=dropped(state.turn_tiles, bidding.lot),
        waiting=dropped(state.waiting, bidding.leader),
    )
