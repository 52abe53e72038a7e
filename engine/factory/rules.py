"""Making a move, and what happens between the phases."""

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
    return _end_phase(state, news) if state.turn is None else state, news


def _make(state: State, seat: Seat, move: Move, news: News) -> State:
    match decision := decision_of(state, seat), move:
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
            return replace(
                state, phase=Phase.RUN, waiting=state.order, supply=added(state.supply, *state.market), market=()
            )
    state = _pay_profits(replace(state, energy_seen=state.chance.energy[: state.round]), news)
    return (
        replace(state, phase=Phase.OVER)
        if state.is_final
        else auction.turn_up(replace(state, round=state.round + 1), news)
    )


def _pay_profits(state: State, news: News) -> State:
    """At the price just set. The last round's count double, and a loss takes no more than the cash."""
    price, sums = energy.price(state), [running.totals(factory.floor, factory.off) for factory in state.factories]
    summaries = [
        RoundSummary(*it[:3], int(it.profit(state.setup.figures, price)) * (2 if state.is_final else 1)) for it in sums
    ]
    news += [PriceSet(state.energy_seen[-1], price), Paid(tuple(it.profit for it in summaries), state.is_final)]
    return replace(
        state,
        factories=tuple(
            replace(factory, history=(*factory.history, it))
            for factory, it in zip(state.factories, summaries, strict=True)
        ),
        cash=tuple(max(0, cash + it.profit) for cash, it in zip(state.cash, summaries, strict=True)),
    )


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
            return Stock(position.supply[: stocking.quota(position, seat)[0]])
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
    return Result({"money": money, "profit": tuple(factory.history[-1].profit for factory in position.factories)})
