"""Power Grid in chat."""

from bot.games import moves
from bot.games.plants.phrases import lot_name
from bot.games.plants.planning import INVITATIONS
from bot.games.powergrid import (
    completion,
    lobby,
    lookups,
    news,
    planning,
    prompts,
    reasons,
    refusals,
    rulebook,
    warnings,
)
from bot.games.powergrid.button_codes import expand_code, move_code
from bot.games.powergrid.lessons import LESSONS
from bot.games.powergrid.page import PAGE
from bot.games.presenter import MapPicture, Presenter
from bot.text import N_
from engine.plants.events import Sold
from engine.powergrid import game
from engine.powergrid.events import Event, Step2Drawn, Step3Drawn, StepBegan, TrustTook
from engine.powergrid.moves import Move
from engine.powergrid.plans.orders import Plan
from engine.powergrid.state import Decision, State, View
from render import powergrid as pictures
from render.plants.terms import phase_name

POWER_GRID = Presenter[State, View, Move, Event, Plan](
    game=game.POWER_GRID,
    title=N_("Power Grid"),
    aliases=("pg",),
    moves=(moves.AUCTION, moves.BID, moves.PASS, moves.DISCARD, moves.BUY, moves.BUILD, moves.POWER),
    describe_options=lobby.describe,
    map_name=lobby.map_name,
    pick_out_maps=lobby.pick_out_maps,
    option_buttons=lobby.buttons,
    option_words=lobby.words,
    press_option=lobby.press,
    refuse_options=refusals.refuse_options,
    pictures={
        "board": pictures.BOARD,
        "map": pictures.MAP,
        "market": pictures.MARKET,
        "result": pictures.RESULT,
        "replay": pictures.REPLAY,
    },
    map=MapPicture("map", N_("Map")),
    preview=pictures.PREVIEW,
    animation="replay",
    heading=lookups.heading,
    phase_name=phase_name,
    narrate=news.narrate,
    headlines=(Sold, TrustTook, Step2Drawn, Step3Drawn, StepBegan),
    prompt=prompts.prompt,
    awaited=refusals.WORDING.waiting,
    lessons=LESSONS,
    receipt=prompts.receipt,
    lot_name=lot_name,
    result=lookups.result,
    panels=prompts.PANELS,
    baskets=(Decision.BUY, Decision.BUILD),
    code=lambda view, seat, move: move_code(view, move),
    expand_code=expand_code,
    refuse=refusals.refuse,
    warn=warnings.warn,
    complete=completion.complete,
    plan_sections=planning.PLAN_SECTIONS,
    lot_words=planning.LOT_WORDS,
    invitations=INVITATIONS | {"build": N_("Plan your building now?")},
    standings=lookups.standings,
    company=lookups.company,
    cost=lookups.cost,
    reason=reasons.say_reason,
    rules=rulebook.rules,
    page=PAGE,
)
