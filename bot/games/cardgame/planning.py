"""The pages on which a player of the Card Game plans fuel and power."""

from functools import partial

from bot.actions import ShowPage
from bot.games.cardgame.phrases import GameNarrator
from bot.games.cardgame.power import RUNS_A_PAGE, run_button
from bot.games.plants.planning import (
    auction_section,
    describe_fuel,
    describe_power,
    fuel_page,
    none_adds_enough,
    power_page,
)
from bot.games.plants.wishes import lot_words
from bot.games.presenter import Choice, Panel, PlanSection, Rows
from bot.text import N_, line
from engine.cardgame.components import CARD_AMOUNTS, FUELS
from engine.cardgame.fuel import storage
from engine.cardgame.plans import Plan
from engine.cardgame.power import runs
from engine.cardgame.shopping import replacement_price
from engine.frozen import put
from engine.plants.storage import FuelCounts, plus
from engine.types import Seat
from render.plants.terms import fuel_amount


def _fuel(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    view = narrator.view
    company = view.companies[seat]
    price = partial(replacement_price, view)
    price_of_enough = min(map(price, view.catalogue.lacks(company.plants, company.fuel)))
    return fuel_page(narrator, seat, plan.fuel, rest, price_of_enough, price, partial(_unit_rows, narrator, seat))


def _unit_rows(narrator: GameNarrator, seat: Seat, basket: FuelCounts) -> Rows:
    """For each fuel, a row of buttons that add units to the basket, as far as they fit."""
    store = storage(narrator.view, seat)
    stock = plus(narrator.view.companies[seat].fuel, basket)
    rows = []
    for fuel, kind in enumerate(FUELS):
        row = []
        for units in CARD_AMOUNTS:
            if units <= store.room(stock, fuel):
                fuller = put(basket, fuel, basket[fuel] + units)
                page = "fuel " + ".".join(map(str, fuller))
                row.append(Choice(line("+", fuel_amount(narrator.say.t, kind, units)), ShowPage(page)))
        rows.append(row)
    return rows


def _power(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    best_runs = runs(narrator.view, seat)[:RUNS_A_PAGE]
    return power_page(narrator, [run_button(narrator, run) for run in best_runs])


LOT_WORDS = lot_words(N_("Filled in: the largest that you can afford, at the lowest bid plus half the income gained."))

PLAN_SECTIONS = {
    "auction": auction_section(none_adds_enough),
    "fuel": PlanSection(N_("Fuel…"), lambda narrator, seat, plan: describe_fuel(narrator, plan.fuel), _fuel),
    "power": PlanSection(N_("Power…"), lambda narrator, seat, plan: describe_power(narrator, plan.power), _power),
}
