"""The pages of a plan for fuel, building and power."""

from functools import partial

from bot.actions import MakeMove, ShowPage
from bot.games.panels import cash_lines, in_rows, next_page_button, read_numbers
from bot.games.planning import PlanSection, budgeted, caps
from bot.games.plants.planning import AUCTION_SECTION, describe_fuel, describe_power, fuel_page, power_page
from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.actions import cities_of, city_code, move_button, wishes_in
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined
from engine.powergrid.building import site_prices
from engine.powergrid.components import NO_FUEL
from engine.powergrid.fuel import fuel_price
from engine.powergrid.plans.orders import Plan
from engine.powergrid.power import runs
from engine.powergrid.shopping import baskets
from engine.types import Seat

CITIES_A_PAGE = 10
MOST_LETTERS = 20


def _describe_building(narrator: GameNarrator, plan: Plan) -> list[Line]:
    say, order = narrator.say, plan.build
    if order is None:
        return []
    what = joined((say.one_of(phrases.city(narrator, it) for it in wish) for wish in order.wishes), "; ")
    if order.cheapest:
        message = N_("at most the cheapest {cities}") if order.or_fewer else N_("the cheapest {cities}")
        what = say(message, cities=phrases.count(narrator, order.cheapest))
    return [say("Building: {what}.", what=budgeted(say, what if what.spans else say("nothing"), order.budget))]


def _fuel(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    view, price = narrator.view, partial(fuel_price, narrator.view.fuel_market)
    enough = baskets(view, seat, None).get(tuple(sorted(view.companies[seat].plants)), NO_FUEL)
    return fuel_page(
        narrator, seat, rest, price(enough), price, lambda basket: fuel.adders(narrator, seat, basket, "fuel ")
    )


def _build(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    """`3` is the cheapest three. `0.ab-c` is page 0 of the cities, with a, and b or else c, chosen."""
    say, view = narrator.say, narrator.view
    if rest.isdecimal():
        price = building.cheapest_total(view, seat, int(rest))
        question = say(
            "The cheapest {cities} cost {price} now. How much may they cost by your turn?",
            cities=phrases.count(narrator, int(rest)),
            price=price,
        )
        return Panel(
            [question],
            [
                *caps(narrator, f"build cheapest {rest}", price),
                [Choice(say("As many as I can afford"), MakeMove(f"build at most {rest}"))],
            ],
        )
    first, _, letters = (rest or "0.").partition(".")
    [start] = read_numbers(first, 1)
    wishes = [cities_of(view, wish.replace("-", "")) for wish in wishes_in(letters)]
    favourites, named = tuple(wish[0] for wish in wishes), {city for wish in wishes for city in wish}
    is_fallback = letters.endswith("-")
    building.total(view, seat, favourites)  # refuses a city that has been taken since
    sites = [
        it
        for it in site_prices(view, seat, favourites[:-1] if is_fallback else favourites).items()
        if it[0] not in named
    ]
    choices = [
        Choice(
            say("+{item} ({price})", item=phrases.city(narrator, city), price=price),
            ShowPage(f"build 0.{letters}{city_code(view, [city])}"),
        )
        for city, price in sites[start : start + CITIES_A_PAGE]
        if len(letters) < MOST_LETTERS
    ]
    more = next_page_button(say("More cities…"), start, CITIES_A_PAGE, len(sites), lambda it: f"build {it}.{letters}")
    if not wishes:
        counts = [
            Choice(say("Cheapest {n}", n=n), ShowPage(f"build {n}"), primary=True)
            for n in range(1, 7)
            if view.companies[seat].cities
        ]
        rows = [
            *in_rows(counts, 3),
            *in_rows(choices, 2),
            [*more, Choice(say("Build nothing"), MakeMove("build nothing"))],
        ]
        return Panel([say("Build the cheapest cities, or name them?"), *cash_lines(narrator, seat)], rows)
    if is_fallback:
        return Panel(
            [say("Which city, if {city} is taken or too dear?", city=phrases.city(narrator, wishes[-1][-1]))],
            [*in_rows(choices, 2), more],
        )
    price, what = (
        building.total(view, seat, favourites),
        joined((say.one_of(phrases.city(narrator, it) for it in wish) for wish in wishes), "; "),
    )
    question = say("Chosen: {what}, now {price}. How much may it cost by your turn?", what=what, price=price)
    fallback = [Choice(say("Add a fallback…"), ShowPage(f"build 0.{letters}-"))] * (len(letters) + 1 < MOST_LETTERS)
    return Panel([question], [*caps(narrator, f"@{letters}", price), *in_rows(choices, 2), [*more, *fallback]])


def _power(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    options = sorted(runs(narrator.view.companies[seat]), key=lambda run: (-run.income, sum(run.burnt)))[
        : power.RUNS_A_PAGE
    ]
    return power_page(
        narrator, (move_button(narrator.view, power.describe(narrator, run), run.move) for run in options)
    )


PLAN_SECTIONS = {
    "auction": AUCTION_SECTION,
    "fuel": PlanSection(N_("Fuel…"), lambda narrator, plan: describe_fuel(narrator, plan.fuel), _fuel),
    "build": PlanSection(N_("Building…"), _describe_building, _build),
    "power": PlanSection(N_("Power…"), lambda narrator, plan: describe_power(narrator, plan.power), _power),
}
