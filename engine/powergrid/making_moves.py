"""Making a move in Power Grid. The figures that a game is played by are in `ruleset.py`."""

from engine.bidding import Auction, Bid, Pass
from engine.plants.auction import Discard, at_lowest_price, has_auction_choice, least_auction_move, make_auction_move
from engine.plants.running import Power
from engine.position import decision_of
from engine.powergrid import auction, building, fuel, placing, power, rounds
from engine.powergrid.events import Event, News
from engine.powergrid.moves import Build, Buy, Move, Place, nothing
from engine.powergrid.queries.city_prices import cheapest_order, cheapest_quote, cheapest_sites, jumps
from engine.powergrid.queries.plant_runs import fuelled_capacity, least_fuel_run, runs
from engine.powergrid.shopping import buying
from engine.powergrid.state import Decision, Phase, Position, State
from engine.refusals import WrongDecision
from engine.types import Seat


def apply(state: State, seat: Seat, move: Move) -> tuple[State, list[Event]]:
    """The state at the next decision, and what happened on the way."""
    news: News = []
    state = state.rules.after_move(_make(state, seat, move, news), news)
    if state.turn is None:
        state = rounds.end_phase(state, news)
    return state, news


def _make(state: State, seat: Seat, move: Move, news: News) -> State:
    decision = decision_of(state, seat)
    match decision, move:
        case Decision.AUCTION, Pass():
            return state.rules.after_decline(make_auction_move(state, seat, move, news, auction.sell), news)
        case Decision.AUCTION | Decision.BID, Auction() | Bid() | Pass():
            return make_auction_move(state, seat, move, news, auction.sell)
        case Decision.DISCARD, Discard():
            return auction.scrap(state, seat, move, news)
        case Decision.BUY, Buy():
            return fuel.buy(state, seat, move, news)
        case Decision.BUILD, Build():
            return building.build(state, seat, move, news)
        case Decision.POWER, Power():
            return power.power(state, seat, move, news)
        case Decision.PLACE, Place():
            return placing.place(state, seat, move.city, news)
    raise WrongDecision(decision)


def has_choice(state: State, seat: Seat) -> bool:
    match state.decision:
        case Decision.AUCTION | Decision.BID:
            return has_auction_choice(state, seat)
        case Decision.BUY:
            price = fuel.lowest_token_price(state, seat)
            return price is not None and price <= state.cash[seat]
        case Decision.BUILD:
            return _can_afford_a_city(state, seat) or any(it <= state.cash[seat] for it in jumps(state, seat).values())
        case Decision.POWER if state.rules.must_power_most:
            return len(runs(state, seat)) > 1
        case Decision.POWER:
            return fuelled_capacity(state, seat) > 0
        case Decision.PLACE:
            return len(placing.places(state, seat)) > 1
    return True


def _can_afford_a_city(state: State, seat: Seat) -> bool:
    cheapest = next(cheapest_sites(state, seat), None)
    if cheapest is None:
        return False
    _, price = cheapest
    return price <= state.cash[seat]


def cheapen(position: Position, seat: Seat, move: Move) -> Move:
    """The last buyer pays the lowest bid, fuel comes from the cheaper market, and cities go in their best order."""
    match decision_of(position, seat), move:
        case Decision.AUCTION, Auction():
            return at_lowest_price(position, move)
        case Decision.BUY, Buy(basket, None) if position.rules.market_names:
            return buying(position, seat, basket)
        case Decision.BUILD, Build(cities, jump) if position.rules.second_network(position, seat):
            return cheapest_quote(position, seat, cities, jump).move  # which names a jump that goes without saying
        case Decision.BUILD, Build(cities, jump):
            return Build(cheapest_order(position, seat, cities, jump), jump)
    return move


def least_move(position: Position) -> Move:
    match position.decision:
        case Decision.PLACE:
            return Place(placing.places(position, position.placing[0])[0])
        case Decision.POWER if position.rules.must_power_most:
            return least_fuel_run(position, position.waiting[0]).move
    return least_auction_move(position) if position.phase is Phase.AUCTION else nothing(position.decision)
