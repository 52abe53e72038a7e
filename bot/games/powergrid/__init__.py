"""Power Grid in chat."""

from bot.games.powergrid import advice, auction, completion, lobby, lookups, news, planning, prompts, refusals, rulebook
from bot.games.powergrid.actions import spell
from bot.games.presenter import MoveCommand, Presenter
from bot.text import N_
from engine.powergrid import game
from engine.powergrid.state import Phase
from render import powergrid as pictures

MOVES = (
    MoveCommand(
        "auction",
        N_("Put a plant up for auction"),
        ("plant", N_("Its number; and a higher bid or a secret limit: 25 27, or 25 max 35")),
        aliases=("take",),
    ),
    MoveCommand("bid", N_("Raise the bid"), ("amount", N_("Such as: 31, +1, or a secret limit: max 35"))),
    MoveCommand(
        "pass",
        N_("Nothing for me in this decision"),
        ("what", N_("Nothing is needed here")),
        ("fold",),
        stands_alone=True,
    ),
    MoveCommand("discard", N_("Scrap a plant"), ("plant", N_("Its number")), aliases=("scrap",)),
    MoveCommand("buy", N_("Buy fuel"), ("fuel", N_("Such as: 3 coal 2 oil"))),
    MoveCommand("build", N_("Connect cities"), ("cities", N_("Such as: Essen, Münster"))),
    MoveCommand(
        "power",
        N_("Run plants, for the most income unless you name them"),
        ("plants", N_("Such as: all; 8 10; 21 on oil; or 5 cities")),
        stands_alone=True,
    ),
)

POWER_GRID = Presenter(
    game=game.POWER_GRID,
    title=N_("Power Grid"),
    aliases=("pg", "funkenschlag"),
    moves=MOVES,
    describe_options=lobby.describe,
    option_buttons=lobby.buttons,
    press_option=lobby.press,
    refuse_options=refusals.refuse_options,
    pictures={"map": pictures.MAP, "market": pictures.MARKET, "result": pictures.RESULT, "replay": pictures.REPLAY},
    posted=lambda view: ("map", "market", "result") if view.phase is Phase.OVER else ("map", "market"),
    animation="replay",
    chapter=lambda view: f"{view.round} {view.phase}",
    heading=lookups.heading,
    narrate=news.narrate,
    prompt=prompts.prompt,
    awaited=prompts.awaited,
    explain=rulebook.explain,
    result=lookups.result,
    panel=prompts.panel,
    spell=spell,
    refuse=refusals.refuse,
    warn=advice.warn,
    complete=completion.complete,
    press_key=auction.press_key,
    plan_panel=planning.panel,
    offer=planning.offer,
    standings=lookups.standings,
    company=lookups.company,
    cost=lookups.cost,
    hint=advice.hint,
    rules=rulebook.rules,
)
