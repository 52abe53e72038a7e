"""What every game's plan pages share: the list of phases, and the buttons that cap a price.

A page's address holds all that has been chosen on it, so that half an order is never stored, and never runs.
"""

from collections.abc import Callable, Iterable, Mapping
from math import ceil

from bot.actions import MakeMove, ShowPage
from bot.games.panels import back_button, in_rows, ticked
from bot.games.presenter import Choice, Narrator, Panel, PlanSection, Rows
from bot.text import N_, Line, Translator
from engine.plans.orders import Budget, Orders, PhaseOver
from engine.plans.round_card import phases_ahead
from engine.position import Position
from engine.types import Seat

NAME_A_LIMIT = N_("Name a secret limit, in case you are outbid?")
HOW_MUCH_MAY_IT_COST = N_("Chosen: {what}, now {price}. How much may it cost by your turn?")
_OFFERED_PAGES = {"limit": "auction", "opening": "auction all", "scrap": "auction all"}
"""The page that an invitation to plan opens, where that is not the page of the same name."""
_AMOUNTS_TO_KEEP = (10, 30)
_MARGINS = ((1, 0), (1.25, 0), (1.5, 2))
"""The price limits that are offered, each as a factor on today's price and an amount on top."""


def plan_panel(
    sections: Mapping[str, PlanSection], narrator: Narrator[Position], seat: Seat, plan: Orders, page: str
) -> Panel:
    """A page whose orders count at once: one of the phase that the address starts with, or else a list of phases."""
    say = narrator.say
    phase, _, rest = _OFFERED_PAGES.get(page, page).partition(" ")
    if phase not in sections:
        is_blank = plan == type(plan)(plan.round)
        withdraw = [] if is_blank else [Choice(say("Withdraw all"), MakeMove("clear"))]
        orders = [
            order for it in phases_ahead(narrator.view, seat) for order in sections[it].describe(narrator, seat, plan)
        ]
        return Panel(orders or [say("Nothing is planned yet.")], [*phase_buttons(sections, narrator, seat), withdraw])
    if not narrator.view.is_ahead(seat, phase):
        raise PhaseOver(phase)
    shown = sections[phase].page(narrator, seat, plan, rest)
    return with_way_back(say, shown, phase, say("Withdraw") if plan.covers(phase) else None)


def phase_buttons(sections: Mapping[str, PlanSection], narrator: Narrator[Position], seat: Seat) -> Rows:
    ahead = phases_ahead(narrator.view, seat)
    return in_rows((Choice(narrator.say(sections[phase].title), ShowPage(phase)) for phase in ahead), 2)


def with_way_back(say: Translator, page: Panel, phase: str, clearing: Line | None) -> Panel:
    """A phase's page with a last row: a button labelled `clearing` that clears its orders, if given, and Back."""
    clear = [Choice(clearing, MakeMove(f"clear {phase}"))] if clearing else []
    return Panel(page.lines, [*page.rows, [*clear, back_button(say)]])


def budgeted(say: Translator, what: Line, budget: Budget) -> Line:
    if budget.most is not None:
        what = say("{what}, for up to {most}", what=what, most=budget.most)
    return say("{what}, keeping {keep}", what=what, keep=budget.keep) if budget.keep else what


def settings_row(
    say: Translator, labels: Mapping[int, Line], current: int | None, order: Callable[[int], str]
) -> list[Choice]:
    """A button for each value of one figure in an order. That of its current value is ticked."""
    return [Choice(ticked(say, label, value == current), MakeMove(order(value))) for value, label in labels.items()]


def keeping_labels(say: Translator, amounts: Iterable[int]) -> dict[int, Line]:
    return {keep: say("Keeping {keep}", keep=keep) for keep in amounts}


def budget_rows(narrator: Narrator[Position], order: str, price: int) -> Rows:
    """Buttons that save an order: at today's price, with some slack, keeping some cash, or at any price."""
    say = narrator.say
    limits = dict.fromkeys(ceil(price * factor) + extra for factor, extra in _MARGINS)
    capped = [Choice(say("Up to {most}", most=most), MakeMove(f"{order} max {most}"), primary=True) for most in limits]
    keeping = [Choice(say("Keeping {keep}", keep=keep), MakeMove(f"{order} keep {keep}")) for keep in _AMOUNTS_TO_KEEP]
    return [capped, [*keeping, Choice(say("At any price"), MakeMove(order))]]
