"""What every game's plan pages share: the first page, and the buttons that cap a price.

A page's address holds all that has been chosen on it, so that half an order is never stored, and never runs.
"""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Any, NamedTuple

from bot.actions import MakeMove, ShowPage
from bot.games.panels import cash_lines, in_rows
from bot.games.presenter import Choice, Narrator, Panel, PlanPanel, Rows
from bot.text import N_, Bold, Line, Translator, line
from engine.plans.orders import Budget, Orders, PhaseOver
from engine.position import Position
from engine.types import Seat

NAME_A_LIMIT = N_("Name a secret limit, in case you are outbid?")
_OFFERED_PAGES = {"limit": "auction", "opening": "auction all", "scrap": "auction all"}
"""The page that an invitation to plan opens, where that is not the page of the same name."""
_AMOUNTS_TO_KEEP = (10, 30)


class PlanSection(NamedTuple):
    """The part of a plan that is about one phase."""

    title: str
    describe: Callable[[Narrator[Any], Any], list[Line]]
    """The plan's orders for this phase, in words."""
    page: PlanPanel[Any, Any]


def plan_panel(
    sections: Mapping[str, PlanSection], narrator: Narrator[Position], seat: Seat, plan: Orders, page: str
) -> Panel:
    """A page of the phase that the address starts with, or else the plan's first page."""
    phase, _, rest = _OFFERED_PAGES.get(page, page).partition(" ")
    if phase not in sections:
        return _first_page(sections, narrator, seat, plan)
    if not narrator.view.is_ahead(seat, phase):
        raise PhaseOver(phase)
    shown = sections[phase].page(narrator, seat, plan, rest)
    last_row = []
    if plan.covers(phase):
        last_row.append(Choice(narrator.say("Withdraw"), MakeMove(f"clear {phase}")))
    last_row.append(Choice(narrator.say("Back"), ShowPage()))
    return Panel(shown.lines, [*shown.rows, last_row])


def _first_page(sections: Mapping[str, PlanSection], narrator: Narrator[Position], seat: Seat, plan: Orders) -> Panel:
    say, view = narrator.say, narrator.view
    ahead = {phase: section for phase, section in sections.items() if view.is_ahead(seat, phase)}
    orders = [order for section in ahead.values() for order in section.describe(narrator, plan)]
    lines = [line(Bold(str(say("Your plan for round {round}", round=view.round))))]
    last_row = []
    if orders:
        lines += orders
        last_row.append(Choice(say("Withdraw all"), MakeMove("clear")))
    elif ahead:
        lines.append(say("Nothing is planned yet."))
    else:
        lines.append(say("Nothing is left for you to decide this round."))
    lines += cash_lines(narrator, seat)
    phase_buttons = [Choice(say(section.title), ShowPage(phase)) for phase, section in ahead.items()]
    return Panel(lines, [*in_rows(phase_buttons, 2), last_row])


def budgeted(say: Translator, what: Line, budget: Budget) -> Line:
    if budget.most is not None:
        what = say("{what}, for up to {most}", what=what, most=budget.most)
    return say("{what}, keeping {keep}", what=what, keep=budget.keep) if budget.keep else what


def caps(narrator: Narrator[Position], order: str, price: int) -> Rows:
    """Buttons that save an order: at today's price, with some slack, keeping some cash, or at any price."""
    say = narrator.say
    limits = dict.fromkeys((price, ceil(price * 1.25), ceil(price * 1.5) + 2))
    capped = [Choice(say("Up to {most}", most=most), MakeMove(f"{order} max {most}"), primary=True) for most in limits]
    keeping = [Choice(say("Keeping {keep}", keep=keep), MakeMove(f"{order} keep {keep}")) for keep in _AMOUNTS_TO_KEEP]
    return [capped, [*keeping, Choice(say("At any price"), MakeMove(order))]]
