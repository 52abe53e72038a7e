"""Making a move in Power Grid. The figures that a game is played by are in `ruleset.py`."""

from engine.bidding import Auction, Bid, Pass
from engine.plants.auction import Discard, at_lowest_price, has_auction_choice, least_auction_move, make_auction_move
from engine.plants.running import Power
from engine.position import decision_of
from engine.powergrid import auction, building, fuel, power, rounds
from engine.powergrid.events import Event, News
from engine.powergrid.moves import Build, Buy, Move, nothing
from engine.powergrid.queries.city_prices import cheapest_order, cheapest_sites
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.state import Decision, Phase, Position, State
from engine.refusals import WrongDecision
from engine.types import Seat


def apply(state: State, seat: Seat, move: Move) -> tuple[State, list[Event]]:
    """The state at the next decision, and what happened on the way."""
    news: News = []
    state = _make(state, seat, move, news)
    if state.turn is None:
        state = rounds.end_phase(state, news)
    return state, news


def _make(state: State, seat: Seat, move: Move, news: News) -> State:
    decision = decision_of(state, seat)
    match decision, move:
        case Decision.AUCTION | Decision.BID, Auction() | Bid() | Pass():
            return make_auction_move(state, seat, move, news, auction.sell)
        case Decision.DISCARD, Discard():
            return auction.scrap(state, seat, move, news)
        case Decision.BUY, Buy():
            return fuel.buy(state, seat, move.fuel, news)
        case Decision.BUILD, Build():
            return building.build(state, seat, move.cities, news)
        case Decision.POWER, Power():
            return power.power(state, seat, move, news)
    raise WrongDecision(decision)


def has_choice(state: State, seat: Seat) -> bool:
    match state.decision:
        case Decision.AUCTION | Decision.BID:
            return has_auction_choice(state, seat)
        case Decision.BUY:
            return any(prices[0] <= state.cash[seat] for prices in fuel.buyable(state, seat).values())
        case Decision.BUILD:
            return _can_afford_a_city(state, seat)
        case Decision.POWER:
            return fuelled_capacity(state, seat) > 0
    return True


def _can_afford_a_city(state: State, seat: Seat) -> bool:
    cheapest = next(cheapest_sites(state, seat), None)
    if cheapest is None:
        return False
    _, price = cheapest
    return price <= state.cash[seat]


def cheapen(position: Position, seat: Seat, move: Move) -> Move:
    """The last buyer pays a plant's lowest bid, and cities are built in the order that costs least."""
    match decision_of(position, seat), move:
        case Decision.AUCTION, Auction():
            return at_lowest_price(position, move)
        case Decision.BUILD, Build(cities):
            return Build(cheapest_order(position, seat, cities))
    return move


def least_move(position: Position) -> Move:
    return least_auction_move(position) if position.phase is Phase.AUCTION else nothing(position.decision)
