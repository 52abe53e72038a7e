"""Factory Manager in chat."""

from functools import partial

from bot.games import moves
from bot.games.factory import lookups, news, planning, prompts, reasons, refusals, rulebook, warnings
from bot.games.factory.button_codes import expand_code, move_code
from bot.games.factory.lessons import LESSONS
from bot.games.factory.page import PAGE
from bot.games.factory.phrases import lot_name
from bot.games.lobby import press_switch, switch_buttons, switch_words
from bot.games.presenter import MapPicture, MoveCommand, Panel, Presenter
from bot.text import N_
from engine.factory import game
from engine.factory.events import Event, PriceSet, Shopped
from engine.factory.moves import Move
from engine.factory.plans import Plan
from engine.factory.state import Decision, State, View
from render import factory as pictures
from render.factory.terms import phase_name

_SWITCHES = ("first-game", "hidden-cash")
_MOVES = (
    MoveCommand(
        "stock", N_("Factory Manager: put tiles on the market"), ("tiles", N_("Such as: 2 machines, 1 storage"))
    ),
    moves.BUY,
    MoveCommand(
        "demolish",
        N_("Factory Manager: demolish, and shop in the same turn"),
        ("tiles", N_("Such as: old machine, buy machine 13")),
        aliases=("reserve", "install"),
    ),
    MoveCommand("hire", N_("Factory Manager: end your shopping with seasonal workers"), ("workers", N_("0, 1 or 2"))),
    MoveCommand(
        "run",
        N_("Factory Manager: choose what runs, for the most profit unless you say"),
        ("tiles", N_("Such as: all; all but old machine; or free 4")),
        stands_alone=True,
    ),
)

FACTORY_MANAGER = Presenter[State, View, Move, Event, Plan](
    game=game.FACTORY_MANAGER,
    title=N_("Factory Manager"),
    aliases=(
        "fm",
        "factory manager",
        "power grid factory manager",
        "fabrikmanager",
    ),
    moves=(moves.AUCTION, moves.BID, moves.PASS, *_MOVES),
    describe_options=rulebook.describe_options,
    option_buttons=partial(switch_buttons, _SWITCHES),
    option_words=partial(switch_words, _SWITCHES),
    press_option=partial(press_switch, _SWITCHES),
    refuse_options=lambda say, refusal: Panel([refusals.WORDING.unreadable(say, refusal)]),
    pictures={
        "board": pictures.BOARD,
        "market": pictures.MARKET,
        "factories": pictures.FACTORIES,
        "result": pictures.RESULT,
    },
    map=MapPicture("factories", N_("Factories")),
    heading=lookups.heading,
    phase_name=phase_name,
    narrate=news.narrate,
    headlines=(Shopped, PriceSet),
    prompt=prompts.prompt,
    awaited=refusals.WORDING.waiting,
    lessons=LESSONS,
    receipt=prompts.receipt,
    lot_name=lot_name,
    result=lookups.result,
    panels=prompts.PANELS,
    baskets=(Decision.STOCK, Decision.SHOP),
    code=move_code,
    expand_code=expand_code,
    refuse=refusals.refuse,
    warn=warnings.warn,
    complete=prompts.complete,
    plan_sections=planning.PLAN_SECTIONS,
    lot_words=planning.LOT_WORDS,
    invitations=planning.INVITATIONS,
    standings=lookups.standings,
    company=lookups.company,
    cost=lookups.cost,
    reason=reasons.say_reason,
    rules=rulebook.rules,
    page=PAGE,
)
