"""The Card Game in chat."""

from functools import partial

from bot.games import moves
from bot.games.cardgame import lookups, news, planning, prompts, reasons, refusals, rulebook, warnings
from bot.games.cardgame.button_codes import expand_code, move_code
from bot.games.cardgame.lessons import LESSONS
from bot.games.cardgame.page import PAGE
from bot.games.lobby import describe_set, describe_switches, press_switch, switch_buttons, switch_words
from bot.games.plants.phrases import lot_name
from bot.games.plants.planning import INVITATIONS
from bot.games.presenter import MapPicture, Panel, Presenter
from bot.text import N_
from engine.cardgame import game
from engine.cardgame.events import Event, FinalCardDrawn, FinalRoundBegan, TrustTook
from engine.cardgame.moves import Move
from engine.cardgame.plans import Plan
from engine.cardgame.state import Decision, State, View
from engine.plants.events import Sold
from render import cardgame as pictures
from render.plants.terms import phase_name

_SWITCHES = ("renovation", "hidden-cash")

CARD_GAME = Presenter[State, View, Move, Event, Plan](
    game=game.CARD_GAME,
    title=N_("The Card Game"),
    aliases=(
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
    option_words=partial(switch_words, _SWITCHES),
    press_option=partial(press_switch, _SWITCHES),
    refuse_options=lambda say, refusal: Panel([refusals.WORDING.unreadable(say, refusal)]),
    pictures={"board": pictures.BOARD, "market": pictures.MARKET, "result": pictures.RESULT},
    map=MapPicture("market", N_("Market")),
    heading=lookups.heading,
    phase_name=phase_name,
    narrate=news.narrate,
    headlines=(Sold, TrustTook, FinalCardDrawn, FinalRoundBegan),
    prompt=prompts.prompt,
    awaited=refusals.WORDING.waiting,
    lessons=LESSONS,
    receipt=prompts.receipt,
    lot_name=lot_name,
    result=lookups.result,
    panels=prompts.PANELS,
    baskets=(Decision.BUY,),
    code=lambda view, seat, move: move_code(view, move),
    expand_code=expand_code,
    refuse=refusals.refuse,
    warn=warnings.warn,
    complete=prompts.complete,
    plan_sections=planning.PLAN_SECTIONS,
    lot_words=planning.LOT_WORDS,
    invitations=INVITATIONS,
    standings=lookups.standings,
    company=lookups.company,
    cost=lookups.cost,
    reason=reasons.say_reason,
    rules=rulebook.rules,
    page=PAGE,
)
