"""Making a move."""

from engine.frozen import replace
from engine.game import Ask, Seat
from engine.powergrid import auction, building, fuel, power, rounds
from engine.powergrid.events import Event, News
from engine.powergrid.moves import Auction, Bid, Build, Buy, Discard, Move, Pass, Power, nothing
from engine.powergrid.state import Decision, Position, State
from engine.refusals import GameOver, OutOfTurn, WrongDecision


def apply(state: State, seat: Seat, move: Move) -> tuple[State, list[Event]]:
    """The state at the next decision, and what happened on the way."""
    news: News = []
    state = _make(state, seat, move, news)
    if state.turn is None:
        state = rounds.end_phase(state, news)
    return state, news


def _make(state: State, seat: Seat, move: Move, news: News) -> State:
    match decision := decision_of(state, seat), move:
        case Decision.BID, Bid() if state.ring:
            return auction.raise_bid(state, state.ring, move.amount, news)
        case Decision.BID, Pass() if state.ring:
            return auction.drop_out(state, state.ring, news)
        case Decision.AUCTION, Auction():
            return auction.open_auction(state, seat, move.plant, move.bid, news)
        case Decision.AUCTION, Pass():
            return auction.decline(state, seat, news)
        case Decision.DISCARD, Discard():
            return auction.scrap(state, seat, move, news)
        case Decision.BUY, Buy():
            return fuel.buy(state, seat, move.fuel, news)
        case Decision.BUILD, Build():
            return building.build(state, seat, move.cities, news)
        case Decision.POWER, Power():
            return power.power(state, seat, move, news)
    raise WrongDecision(decision)


def decision_of(position: Position, seat: Seat) -> Decision:
    """What this seat is asked. Refuses any other seat."""
    turn, decision = position.turn, position.decision
    if turn is None or decision is None:
        raise GameOver
    if seat != turn:
        raise OutOfTurn(turn)
    return decision


def asks(state: State) -> tuple[Ask, ...]:
    """Beside the seat whose turn it is: the other bidders, or everyone who has yet to power, if they have a choice."""
    if (turn := state.turn) is None:
        return ()
    others = [seat for seat in _may_answer(state)[1:] if _has_choice(state, seat)]
    decision = decision_of(state, turn)
    return (Ask(decision, (turn, *others), f"{state.round} {decision} {state.ring.lot if state.ring else ''}"),)


def _may_answer(position: Position) -> tuple[Seat, ...]:
    if position.ring:
        return position.ring.rivals
    if position.decision is Decision.POWER:
        return position.waiting
    return () if position.turn is None else (position.turn,)


def early(state: State, seat: Seat) -> State | None:
    """As if it were this seat's turn, to read and check an answer that will have to wait."""
    seats = _may_answer(state)
    if seat not in seats:
        return None
    if seat == state.turn:
        return state
    first = (seat, *(other for other in seats if other != seat))
    return replace(state, ring=replace(state.ring, rivals=first)) if state.ring else replace(state, waiting=first)


def forced_move(state: State) -> tuple[Seat, Move] | None:
    seat = state.turn
    return None if seat is None or _has_choice(state, seat) else (seat, nothing(state.decision))


def _has_choice(state: State, seat: Seat) -> bool:
    match state.decision:
        case Decision.AUCTION:
            prices = list(state.offer)
        case Decision.BID if state.ring:
            prices = [state.ring.bid + 1]
        case Decision.BUY:
            prices = [tokens[0] for tokens in fuel.buyable(state, seat).values()]
        case Decision.BUILD:
            prices = list(building.site_prices(state, seat).values())
        case Decision.POWER:
            return power.fuelled_capacity(state.companies[seat]) > 0
        case _:
            return True
    return any(price <= state.cash[seat] for price in prices)


def cheapen(position: Position, seat: Seat, move: Move) -> Move:
    """The last buyer pays a plant's number, and cities are built in the order that costs least."""
    match decision_of(position, seat), move:
        case Decision.AUCTION, Auction(plant, bid) if len(position.waiting) == 1:
            return Auction(plant, min(plant, bid))
        case Decision.BUILD, Build(cities):
            return Build(building.cheapest_order(position, seat, cities))
    return move
