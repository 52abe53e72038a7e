"""Making a move in Factory Manager, and what happens between the phases."""

from engine.bidding import Auction, Bid, Pass
from engine.factory import auction, energy, running, shopping, stocking
from engine.factory.components import added
from engine.factory.events import Event, News, Paid, PriceSet, Ranked
from engine.factory.moves import Move, Run, Shop, Stock
from engine.factory.state import Decision, Phase, Position, RoundSummary, State
from engine.frozen import replace
from engine.position import decision_of
from engine.refusals import WrongDecision
from engine.types import Result, Seat


def apply(state: State, seat: Seat, move: Move) -> tuple[State, list[Event]]:
    """The state at the next decision, and what happened on the way."""
    news: News = []
    state = _make(state, seat, move, news)
    if state.turn is None:
        state = _end_phase(state, news)
    return state, news


def _make(state: State, seat: Seat, move: Move, news: News) -> State:
    decision = decision_of(state, seat)
    match decision, move:
        case Decision.AUCTION | Decision.BID, Auction() | Bid() | Pass():
            return auction.make_auction_move(state, seat, move, news)
        case Decision.STOCK, Stock():
            return stocking.stock(state, seat, move, news)
        case Decision.SHOP, Shop():
            return shopping.shop(state, seat, move, news)
        case Decision.RUN, Run():
            return running.run(state, seat, move, news)
    raise WrongDecision(decision)


def _end_phase(state: State, news: News) -> State:
    match state.phase:
        case Phase.AUCTION:
            order = tuple(sorted(state.order, key=lambda seat: state.factories[seat].turn_tile))
            news.append(Ranked(state.round, order))
            return replace(state, phase=Phase.STOCK, order=order, waiting=order)
        case Phase.STOCK:
            return replace(state, phase=Phase.SHOP, waiting=state.order)
        case Phase.SHOP:
            supply = added(state.supply, *state.market)
            return replace(state, phase=Phase.RUN, waiting=state.order, supply=supply, market=())
    return _end_round(state, news)


def _end_round(state: State, news: News) -> State:
    """Turn up the round's energy tile, pay the profits at the new price, and begin the next round if there is one."""
    state = replace(state, energy_seen=state.chance.energy[: state.round])
    news.append(PriceSet(state.energy_seen[-1], energy.price(state)))
    state = _pay_profits(state, news)
    if state.is_final:
        return replace(state, phase=Phase.OVER)
    return auction.turn_up(replace(state, round=state.round + 1), news)


def _pay_profits(state: State, news: News) -> State:
    """Pay each factory's profit. The last round's counts double, and a loss takes no more than the cash."""
    price = energy.price(state)
    factor = running.profit_factor(state.setup.figures, state.round)
    factories = []
    cash = []
    profits = []
    for seat, factory in enumerate(state.factories):
        sums = running.totals(factory.floor, factory.off)
        profit = factor * int(sums.profit(state.setup.figures, price))
        summary = RoundSummary(sums.production, sums.storage, sums.energy, profit)
        factories.append(replace(factory, history=(*factory.history, summary)))
        cash.append(max(0, state.cash[seat] + profit))
        profits.append(profit)
    news.append(Paid(tuple(profits), state.is_final))
    return replace(state, factories=tuple(factories), cash=tuple(cash))


def has_choice(state: State, seat: Seat) -> bool:
    match state.decision:
        case Decision.AUCTION:
            return len(state.offer) > 1 or state.highest_bid(seat) > 0
        case Decision.BID if state.bidding:
            return state.highest_bid(seat) > state.bidding.bid
        case Decision.STOCK:
            return stocking.has_choice(state, seat)
        case Decision.RUN:
            return running.has_choice(state, seat)
    return True


def least_move(position: Position) -> Move:
    """The least that the rules let the seat to move do."""
    seat = position.turn or 0
    match position.decision:
        case Decision.AUCTION:
            return Auction(position.offer[0], 0)
        case Decision.STOCK:
            return Stock(position.supply[: stocking.quota(position, seat).fewest])
        case Decision.SHOP:
            return Shop()
        case Decision.RUN:
            return running.all_off(position.factories[seat])
    return Pass()


def cheapen(position: Position, seat: Seat, move: Move) -> Move:
    return shopping.demolishing_first(position, seat, move) if isinstance(move, Shop) else move


def result(position: Position) -> Result | None:
    """The most cash wins. Ties go to the last round's profit, and are then shared."""
    if position.phase is not Phase.OVER:
        return None
    money = tuple(map(position.own_cash, range(len(position.factories))))
    last_profits = tuple(factory.history[-1].profit for factory in position.factories)
    return Result({"money": money, "profit": last_profits})
