"""The Card Game, as its host sees it."""

from functools import partial

from engine.cardgame import making_moves, plans, reading, rounds, setup
from engine.cardgame.components import NEWEST_REVISION, figures_of
from engine.cardgame.events import EVENT_TAGS, Dealt, Event, FinalCardDrawn
from engine.cardgame.moves import Move, write_move
from engine.cardgame.plans import Plan
from engine.cardgame.robot import planner
from engine.cardgame.robot.hard import STRATEGIES
from engine.cardgame.sheet import SHEET
from engine.cardgame.state import State, View, view
from engine.codec import Codec
from engine.game import Game
from engine.notation.options import read_switches
from engine.plans.planning import Planning
from engine.plans.reading import split_secret
from engine.plants.events import Drawn
from engine.plants.orders import auction_winner

PLANNING = Planning[State, View, Move, Event, Plan](
    plans=Codec({"Plan": Plan}),
    current=Plan.current,
    read=plans.read,
    split=split_secret,
    check=plans.check,
    follow=plans.follow,
    usual=plans.USUAL,
    suggest=plans.suggest,
    advice=planner.advice,
    next_to_plan=plans.next_to_plan,
    auction_winner=auction_winner,
    cautious=planner.cautious,
    answer=planner.answer,
    orders=planner.orders,
)

CARD_GAME = Game[State, View, Move, Event, Plan](
    id="cardgame",
    newest_revision=NEWEST_REVISION,
    states=Codec({"State": State}),
    views=Codec({"View": View}),
    events=Codec(EVENT_TAGS),
    sheet=SHEET,
    options_model=setup.Options,
    read_options=partial(read_switches, setup.Options, setup.SWITCHES),
    options=lambda state: state.setup.options,
    player_counts=lambda options: list(figures_of(NEWEST_REVISION).players),
    start=setup.start,
    has_choice=making_moves.has_choice,
    least_move=making_moves.least_move,
    read_move=reading.read_move,
    write_move=write_move,
    apply=making_moves.apply,
    cheapen=making_moves.cheapen,
    reveals=lambda event: isinstance(event, Drawn | FinalCardDrawn | Dealt),
    view=view,
    strategies=STRATEGIES,
    result=rounds.result,
    planning=PLANNING,
    restart=lambda state: setup.opening(state.setup, state.chance),
    forget_unreached=setup.forget_unreached,
    read_setup=setup.read_setup,
    write_setup=setup.write_setup,
    position=setup.position,
)
