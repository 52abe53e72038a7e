"""Power Grid, as its host sees it."""

from collections.abc import Sequence
from typing import get_args

from engine.codec import Codec
from engine.frozen import replace
from engine.game import Game, Seat
from engine.planning import Planning
from engine.powergrid import options, reading, robot, rounds, rules, setup
from engine.powergrid.events import Drawn, Event, Forced, Step3Drawn
from engine.powergrid.moves import Move, write_move
from engine.powergrid.plans import following, orders
from engine.powergrid.plans import reading as plan_reading
from engine.powergrid.plans.orders import Plan
from engine.powergrid.robot import planner
from engine.powergrid.state import State, View, view

PLANNING = Planning[Plan](
    plans=Codec(Plan),
    current=orders.current,
    read=plan_reading.read,
    split=plan_reading.split,
    follow=following.follow,
    early=rules.early,
    hold=orders.hold,
    withdraw=orders.withdraw,
    next_step=orders.next_step,
    winner=orders.winner,
    cautious=planner.cautious,
    answer=planner.answer,
    orders=planner.orders,
)


def _rewind(state: State, moves: Sequence[tuple[Seat, str]]) -> State:
    """A shuffle that is taken back is forgotten, since the deck may hold other plants when it comes again."""
    state = setup.opening(state.setup, state.chance)
    for seat, move in moves:
        state, _ = rules.apply(state, seat, reading.read_move(state, seat, move))
    return state if state.step3_drawn else replace(state, chance=replace(state.chance, step3_deck=None))


POWER_GRID = Game[State, Move, View, Event](
    id="powergrid",
    states=Codec(State),
    views=Codec(View),
    events=Codec(*get_args(Event)),
    read_options=options.read_options,
    player_counts=options.player_counts,
    start=setup.start,
    turn=lambda state: state.turn,
    asks=rules.asks,
    read_move=reading.read_move,
    write_move=write_move,
    apply=rules.apply,
    cheapen=rules.cheapen,
    forced_move=rules.forced_move,
    forced_event=Forced,
    reveals=lambda event: isinstance(event, Drawn | Step3Drawn),
    view=view,
    robots={"normal": robot.decide},
    round=lambda state: state.round,
    result=rounds.result,
    planning=PLANNING,
    rewind=_rewind,
    read_setup=setup.read_setup,
    write_setup=setup.write_setup,
    position=setup.position,
)
