"""The pages of a plan for fuel and power."""

from functools import partial

from bot.games.cardgame.actions import Tale
from bot.games.cardgame.power import RUNS_A_PAGE, run_button
from bot.games.planning import PlanStep
from bot.games.plants.planning import AUCTION_STEP, describe_fuel, describe_power, fuel_page, power_page
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, line
from engine.cardgame.components import FUELS
from engine.cardgame.fuel import storage
from engine.cardgame.plans import Plan
from engine.cardgame.power import runs
from engine.cardgame.shopping import replacement_price
from engine.frozen import put
from engine.plants.storage import Stock, plus
from engine.types import Seat
from render.plants.terms import fuel_amount


def _fuel(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    view, company = tale.view, tale.view.companies[seat]

    def adders(basket: Stock) -> Rows:
        store, stock, rows = storage(view, seat), plus(company.fuel, basket), []
        for fuel, kind in enumerate(FUELS):
            pages = {
                n: ".".join(map(str, put(basket, fuel, basket[fuel] + n)))
                for n in range(1, min(3, store.room(stock, fuel)) + 1)
            }
            rows.append([Choice(line("+", fuel_amount(tale.say.t, kind, n)), f"?fuel {it}") for n, it in pages.items()])
        return rows

    enough = min(replacement_price(view, lack) for lack in view.catalogue.lacks(company.plants, company.fuel))
    return fuel_page(tale, seat, rest, enough, partial(replacement_price, view), adders)


def _power(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    return power_page(tale, (run_button(tale, run) for run in runs(tale.view, seat)[:RUNS_A_PAGE]))


PLAN_STEPS = {
    "auction": AUCTION_STEP,
    "fuel": PlanStep(N_("Fuel…"), lambda tale, plan: describe_fuel(tale, plan.fuel), _fuel),
    "power": PlanStep(N_("Power…"), lambda tale, plan: describe_power(tale, plan.power), _power),
}
