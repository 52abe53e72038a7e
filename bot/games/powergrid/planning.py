"""The pages of a Power Grid plan for fuel and power, and the list of all its sections."""

from functools import partial

from bot.actions import MakeMove, ShowPage
from bot.games.panels import read_numbers, ticked
from bot.games.planning import HOW_MUCH_MAY_IT_COST, budget_rows
from bot.games.plants.planning import (
    auction_section,
    describe_fuel,
    describe_power,
    fuel_page,
    none_adds_enough,
    power_page,
    say_fuel_order,
)
from bot.games.plants.wishes import lot_words
from bot.games.powergrid import fuel, phrases, planned_building, power
from bot.games.powergrid.button_codes import move_button, move_code
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel, PlanSection
from bot.text import N_, Line
from engine.powergrid.components import FUELS
from engine.powergrid.moves import Buy
from engine.powergrid.plans.orders import Plan
from engine.powergrid.plans.outlook import has_capacity_to_spare
from engine.powergrid.queries.fuel_prices import basket_price, markets, price_if_on_sale
from engine.powergrid.queries.plant_runs import runs_by_income
from engine.powergrid.shopping import for_all_plants
from engine.refusals import Malformed
from engine.types import Seat
from render.powergrid.terms import market_name


def _why_no_plant(narrator: GameNarrator, seat: Seat) -> Line:
    view = narrator.view
    if not has_capacity_to_spare(view, seat):
        return none_adds_enough(narrator, seat)
    owned = phrases.count(narrator, len(view.companies[seat].cities))
    return narrator.say("You own {cities}, and can already power {n}.", cities=owned, n=view.capacity(seat))


def _describe_fuel(narrator: GameNarrator, seat: Seat, plan: Plan) -> list[Line]:
    say, order = narrator.say, plan.fuel
    if order is None or order.market is None:
        return describe_fuel(narrator, order)
    market = market_name(say.t, narrator.view.rules, order.market)
    return [say("Fuel, from the {market} only: {what}.", market=market, what=say_fuel_order(narrator, order))]


def _fuel(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    """On a map with several markets, the page `2.0.1.0 1` is for that basket from the second of them."""
    if narrator.view.rules.market_names and page[:1].isdecimal():
        return _basket_and_market(narrator, seat, page)
    enough = for_all_plants(narrator.view, seat)
    price_of = partial(basket_price, narrator.view, seat)
    adders = partial(fuel.adders, narrator, seat, page="fuel ")
    return fuel_page(narrator, seat, plan.fuel, page, enough.price if enough else 0, price_of, adders)


def _basket_and_market(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    say, view = narrator.say, narrator.view
    address, _, number = page.partition(" ")
    basket = read_numbers(address, len(FUELS))
    chosen = read_numbers(number, 1)[0] if number else None
    if chosen is not None and chosen >= len(markets(view)):
        raise Malformed("button")
    sources = [Choice(ticked(say, say("The cheaper market"), chosen is None), ShowPage(f"fuel {address}"))]
    for market, stalls in enumerate(markets(view, seat)):
        if (its_price := price_if_on_sale(stalls, basket)) is not None:
            label = say.noted(market_name(say.t, view.rules, market), its_price)
            sources.append(Choice(ticked(say, label, market == chosen), ShowPage(f"fuel {address} {market}")))
    price = basket_price(view, seat, basket, chosen)
    question = say(HOW_MUCH_MAY_IT_COST, what=phrases.purchase(narrator, basket, chosen), price=price)
    order = move_code(view, Buy(basket, chosen))
    adders = fuel.adders(narrator, seat, basket, "fuel ", chosen)
    return Panel([question], [sources, *budget_rows(narrator, order, price), *adders])


def _power(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    view = narrator.view
    best = runs_by_income(view, seat)[: power.RUNS_A_PAGE]
    net = Choice(narrator.say("The most income, less the fuel"), MakeMove("power net"))
    return power_page(narrator, [net, *(move_button(view, power.describe(narrator, run), run.move) for run in best)])


LOT_WORDS = lot_words(N_("Filled in: the largest that you can afford, at the lowest bid plus 2 for each city gained."))

PLAN_SECTIONS = {
    "auction": auction_section(_why_no_plant),
    "fuel": PlanSection(N_("Fuel…"), _describe_fuel, _fuel),
    "build": PlanSection(N_("Building…"), planned_building.describe, planned_building.panel),
    "power": PlanSection(N_("Power…"), lambda narrator, seat, plan: describe_power(narrator, plan.power), _power),
}
