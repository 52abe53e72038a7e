"""The pages of a plan for fuel and power."""

from functools import partial

from bot.actions import ShowPage
from bot.games.cardgame.actions import GameNarrator
from bot.games.cardgame.power import RUNS_A_PAGE, run_button
from bot.games.planning import PlanSection
from bot.games.plants.planning import AUCTION_SECTION, describe_fuel, describe_power, fuel_page, power_page
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, line
from engine.cardgame.components import FUELS
from engine.cardgame.fuel import storage
from engine.cardgame.plans import Plan
from engine.cardgame.power import runs
from engine.cardgame.shopping import replacement_price
from engine.frozen import put
from engine.plants.storage import FuelCounts, plus
from engine.types import Seat
from render.plants.terms import fuel_amount


def _fuel(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    view, company = narrator.view, narrator.view.companies[seat]

    def adders(basket: FuelCounts) -> Rows:
        store, stock, rows = storage(view, seat), plus(company.fuel, basket), []
        for fuel, kind in enumerate(FUELS):
            pages = {
                n: ".".join(map(str, put(basket, fuel, basket[fuel] + n)))
                for n in range(1, min(3, store.room(stock, fuel)) + 1)
            }
            rows.append(
                [
                    Choice(line("+", fuel_amount(narrator.say.t, kind, n)), ShowPage(f"fuel {it}"))
                    for n, it in pages.items()
                ]
            )
        return rows

    enough = min(replacement_price(view, lack) for lack in view.catalogue.lacks(company.plants, company.fuel))
    return fuel_page(narrator, seat, rest, enough, partial(replacement_price, view), adders)


def _power(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    return power_page(narrator, (run_button(narrator, run) for run in runs(narrator.view, seat)[:RUNS_A_PAGE]))


PLAN_SECTIONS = {
    "auction": AUCTION_SECTION,
    "fuel": PlanSection(N_("Fuel…"), lambda narrator, plan: describe_fuel(narrator, plan.fuel), _fuel),
    "power": PlanSection(N_("Power…"), lambda narrator, plan: describe_power(narrator, plan.power), _power),
}
