"""Power Grid, as its host sees it."""

from typing import get_args

from engine.codec import Codec
from engine.game import Game
from engine.powergrid import options, reading, robot, rounds, rules, setup
from engine.powergrid.events import Drawn, Event, Step3Drawn
from engine.powergrid.moves import Move, write_move
from engine.powergrid.state import State, View, view

POWER_GRID = Game[State, Move, View, Event](
    id="powergrid",
    states=Codec(State),
    views=Codec(View),
    events=Codec(*get_args(Event)),
    read_options=options.read_options,
    player_counts=options.player_counts,
    start=setup.start,
    asks=rules.asks,
    read_move=reading.read_move,
    write_move=write_move,
    apply=rules.apply,
    cheapen=rules.cheapen,
    forced_move=rules.forced_move,
    reveals=lambda event: isinstance(event, Drawn | Step3Drawn),
    view=view,
    robots={"normal": robot.decide},
    round=lambda state: state.round,
    result=rounds.result,
    read_setup=setup.read_setup,
    write_setup=setup.write_setup,
    position=setup.position,
)
