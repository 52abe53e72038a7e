"""Power Grid, as its host sees it."""

from engine.codec import Codec
from engine.game import Game
from engine.plans.planning import Planning
from engine.plants.events import Drawn
from engine.plants.orders import auction_winner
from engine.powergrid import making_moves, options, reading, recording, rounds, setup
from engine.powergrid.components import NEWEST_REVISION, SHEET
from engine.powergrid.events import EVENT_TAGS, Event, Step2Drawn, Step3Drawn
from engine.powergrid.moves import Move, write_move
from engine.powergrid.plans import checking, following, orders
from engine.powergrid.plans import reading as plan_reading
from engine.powergrid.plans.orders import Plan
from engine.powergrid.robot import planner
from engine.powergrid.robot.hard import STRATEGIES
from engine.powergrid.state import State, View, view

PLANNING = Planning[State, View, Move, Event, Plan](
    plans=Codec({"Plan": Plan}),
    current=Plan.current,
    read=plan_reading.read,
    split=plan_reading.split_order,
    check=checking.check,
    follow=following.follow,
    merged=following.merged,
    usual=orders.USUAL,
    suggest=following.suggest,
    advice=planner.advice,
    next_to_plan=orders.next_to_plan,
    auction_winner=auction_winner,
    cautious=planner.cautious,
    answer=planner.answer,
    orders=planner.orders,
)


POWER_GRID = Game[State, View, Move, Event, Plan](
    id="powergrid",
    newest_revision=NEWEST_REVISION,
    states=Codec({"State": State}),
    views=Codec({"View": View}),
    events=Codec(EVENT_TAGS),
    sheet=SHEET,
    carried_over=("edition", "map"),
    options_model=options.Options,
    read_options=options.read_options,
    options=lambda state: state.setup.options,
    player_counts=options.player_counts,
    start=setup.start,
    has_choice=making_moves.has_choice,
    least_move=making_moves.least_move,
    read_move=reading.read_move,
    write_move=write_move,
    apply=making_moves.apply,
    cheapen=making_moves.cheapen,
    reveals=lambda event: isinstance(event, Drawn | Step2Drawn | Step3Drawn),
    view=view,
    strategies=STRATEGIES,
    result=rounds.result,
    planning=PLANNING,
    restart=lambda state: setup.opening(state.setup, state.chance),
    forget_unreached=setup.forget_unreached,
    read_setup=recording.read_setup,
    write_setup=recording.write_setup,
    position=recording.position,
)
