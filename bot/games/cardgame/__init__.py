"""The Card Game in chat."""

from functools import partial

from bot.games import moves
from bot.games.cardgame import advice, lookups, news, planning, prompts, refusals, rulebook
from bot.games.cardgame.button_codes import expand_code, move_code
from bot.games.lobby import describe_set, describe_switches, press_switch, switch_buttons
from bot.games.planning import plan_panel
from bot.games.plants import auction
from bot.games.plants.planning import OFFERS
from bot.games.presenter import BoardPicture, Panel, Presenter
from bot.text import N_
from engine.cardgame import game
from engine.cardgame.events import Event
from engine.cardgame.moves import Move
from engine.cardgame.plans import Plan
from engine.cardgame.state import State, View
from render import cardgame as pictures

_SWITCHES = ("renovation", "hidden-cash")

CARD_GAME = Presenter[State, View, Move, Event, Plan](
    game=game.CARD_GAME,
    title=N_("The Card Game"),
    aliases=(
        "карточная игра",
        "карточная",
        "jocul de cărți",
        "卡牌版",
        "card",
        "cards",
        "the card game",
        "power grid card game",
        "power grid the card game",
    ),
    moves=(moves.AUCTION, moves.BID, moves.PASS, moves.DISCARD, moves.BUY, moves.POWER),
    describe_options=lambda say, options: [
        describe_set(say, options, rulebook.STAND_IN),
        *describe_switches(say, options),
    ],
    option_buttons=partial(switch_buttons, _SWITCHES),
    press_option=partial(press_switch, _SWITCHES),
    refuse_options=lambda say, refusal: Panel([refusals.WORDING.unreadable(say, refusal)]),
    pictures={"market": pictures.MARKET, "result": pictures.RESULT},
    posted=lambda view: ("market",) if view.turn is not None else ("market", "result"),
    board=BoardPicture("market", N_("Market")),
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
    complete=prompts.complete,
    press_key=auction.press_key,
    plan_panel=partial(plan_panel, planning.PLAN_SECTIONS),
    offers=OFFERS,
    standings=lookups.standings,
    company=lookups.company,
    cost=lookups.cost,
    reason=advice.reason,
    rules=rulebook.rules,
)
