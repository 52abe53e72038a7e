"""The frame of a seat's plan: its first page, and the ways to cap a price.

A page's address holds all that has been chosen on it, so that half an order is never stored, and never runs.
"""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Any, NamedTuple

from bot.actions import MakeMove, ShowPage
from bot.games.panels import cash_lines, in_rows
from bot.games.presenter import Choice, Narrator, Panel, Rows
from bot.text import N_, Bold, Line, Translator, line
from engine.plans.orders import Budget, Orders, PhaseOver
from engine.position import Position
from engine.types import Seat

_OFFERED_PAGES = {"limit": "auction", "opening": "auction all", "scrap": "auction all"}
NAME_A_LIMIT = N_("Name a secret limit, in case you are outbid?")


class PlanSection(NamedTuple):
    title: str
    describe: Callable[[Any, Any], list[Line]]
    """The plan's orders for this step, in words."""
    page: Callable[[Any, Seat, Any, str], Panel]


def plan_panel(
    steps: Mapping[str, PlanSection], narrator: Narrator[Position], seat: Seat, plan: Orders, page: str
) -> Panel:
    step, _, rest = _OFFERED_PAGES.get(page, page).partition(" ")
    if step not in steps:
        return _home(steps, narrator, seat, plan)
    if not narrator.view.is_ahead(seat, step):
        raise PhaseOver(step)
    shown = steps[step].page(narrator, seat, plan, rest)
    leaving = [Choice(narrator.say("Withdraw"), MakeMove(f"clear {step}"))] * plan.covers(step) + [
        Choice(narrator.say("Back"), ShowPage())
    ]
    return Panel(shown.lines, [*shown.rows, leaving])


def _home(steps: Mapping[str, PlanSection], narrator: Narrator[Position], seat: Seat, plan: Orders) -> Panel:
    say, view = narrator.say, narrator.view
    ahead = {name: step for name, step in steps.items() if view.is_ahead(seat, name)}
    orders = [it for step in ahead.values() for it in step.describe(narrator, plan)]
    empty = say("Nothing is planned yet.") if ahead else say("Nothing is left for you to decide this round.")
    lines = [line(Bold(str(say("Your plan for round {round}", round=view.round)))), *(orders or [empty])]
    rows = in_rows((Choice(say(step.title), ShowPage(name)) for name, step in ahead.items()), 2)
    return Panel(
        [*lines, *cash_lines(narrator, seat)], [*rows, [Choice(say("Withdraw all"), MakeMove("clear"))] * bool(orders)]
    )


def budgeted(say: Translator, what: Line, budget: Budget) -> Line:
    if budget.most is not None:
        what = say("{what}, for up to {most}", what=what, most=budget.most)
    return say("{what}, keeping {keep}", what=what, keep=budget.keep) if budget.keep else what


def caps(narrator: Narrator[Any], order: str, price: int) -> Rows:
    """Ways to save an order: at today's price, with some slack, or at any price."""
    caps = dict.fromkeys((price, ceil(price * 1.25), ceil(price * 1.5) + 2))
    capped = [
        Choice(narrator.say("Up to {most}", most=most), MakeMove(f"{order} max {most}"), primary=True) for most in caps
    ]
    keeping = [Choice(narrator.say("Keeping {keep}", keep=keep), MakeMove(f"{order} keep {keep}")) for keep in (10, 30)]
    return [capped, [*keeping, Choice(narrator.say("At any price"), MakeMove(order))]]
