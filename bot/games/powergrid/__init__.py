"""Power Grid in chat."""

from functools import partial

from bot.games import moves
from bot.games.planning import plan_panel
from bot.games.plants import auction
from bot.games.plants.planning import OFFERS
from bot.games.powergrid import advice, completion, lobby, lookups, news, planning, prompts, refusals, rulebook
from bot.games.powergrid.button_codes import expand_code, move_code
from bot.games.presenter import BoardPicture, Presenter
from bot.text import N_
from engine.powergrid import game
from engine.powergrid.events import Event
from engine.powergrid.moves import Move
from engine.powergrid.plans.orders import Plan
from engine.powergrid.state import Phase, State, View
from render import powergrid as pictures

POWER_GRID = Presenter[State, View, Move, Event, Plan](
    game=game.POWER_GRID,
    title=N_("Power Grid"),
    aliases=("pg", "funkenschlag", "энергосеть", "电力公司"),
    moves=(moves.AUCTION, moves.BID, moves.PASS, moves.DISCARD, moves.BUY, moves.BUILD, moves.POWER),
    describe_options=lobby.describe,
    option_buttons=lobby.buttons,
    press_option=lobby.press,
    refuse_options=refusals.refuse_options,
    pictures={"map": pictures.MAP, "market": pictures.MARKET, "result": pictures.RESULT, "replay": pictures.REPLAY},
    posted=lambda view: ("map", "market", "result") if view.phase is Phase.OVER else ("map", "market"),
    board=BoardPicture("map", N_("Map")),
    animation="replay",
    heading=lookups.heading,
    narrate=news.narrate,
    prompt=prompts.prompt,
    awaited=refusals.WORDING.waiting,
    explain=rulebook.explain,
    result=lookups.result,
    panels=prompts.PANELS,
    code=lambda view, seat, move: move_code(view, move),
    expand_code=expand_code,
    refuse=refusals.refuse,
    warn=advice.warn,
    complete=completion.complete,
    press_key=auction.press_key,
    plan_panel=partial(plan_panel, planning.PLAN_SECTIONS),
    offers=OFFERS | {"build": N_("Plan your building now?")},
    standings=lookups.standings,
    company=lookups.company,
    cost=lookups.cost,
    reason=advice.reason,
    rules=rulebook.rules,
)
