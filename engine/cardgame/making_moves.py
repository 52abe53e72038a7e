"""Making a move in the Card Game."""

from engine.bidding import Auction, Bid, Pass
from engine.cardgame import auction, fuel, power, rounds, trust
from engine.cardgame.events import Event, News
from engine.cardgame.moves import Buy, Discard, Move, Power, nothing
from engine.cardgame.state import Decision, Phase, Position, State
from engine.plants.auction import at_lowest_price, has_auction_choice, least_auction_move, make_auction_move
from engine.position import decision_of
from engine.refusals import WrongDecision
from engine.types import Seat


def apply(state: State, seat: Seat, move: Move) -> tuple[State, list[Event]]:
    """The state at the next decision, and what happened on the way."""
    news: News = []
    state = _make(state, seat, cheapen(state, seat, move), news)
    if state.turn is None:
        state = rounds.end_phase(state, news)
    return state, news


def _make(state: State, seat: Seat, move: Move, news: News) -> State:
    decision = decision_of(state, seat)
    match decision, move:
        case Decision.AUCTION, Pass():
            state = make_auction_move(state, seat, move, news, auction.sell)
            return trust.take_plant(state, news)
        case Decision.AUCTION | Decision.BID, Auction() | Bid() | Pass():
            return make_auction_move(state, seat, move, news, auction.sell)
        case Decision.DISCARD, Discard():
            return auction.scrap(state, seat, move, news)
        case Decision.BUY, Buy():
            state = fuel.buy(state, seat, move, news)
            if state.trust and state.waiting:  # the Trust's turn lies between the two players'
                return trust.take_fuel(state, news)
            return state
        case Decision.POWER, Power():
            return power.power(state, seat, move, news)
    raise WrongDecision(decision)


def has_choice(state: State, seat: Seat) -> bool:
    match state.decision:
        case Decision.AUCTION | Decision.BID:
            return has_auction_choice(state, seat)
        case Decision.BUY:
            return any(card.price <= state.cash[seat] for card in fuel.buyable(state, seat))
        case Decision.POWER:
            return power.fuelled_output(state, seat) > 0
    return True


def cheapen(position: Position, seat: Seat, move: Move) -> Move:
    return at_lowest_price(position, move) if isinstance(move, Auction) else move


def least_move(position: Position) -> Move:
    if position.phase is not Phase.AUCTION:
        return nothing(position.decision)
    move = least_auction_move(position)
    if isinstance(move, Auction | Pass):
        return move
    return Discard(move.plant, move.drop)
