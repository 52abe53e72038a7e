"""The pages of a plan for fuel, building and power."""

from functools import partial

from bot.games.panels import figures, in_rows, purse, turning
from bot.games.planning import PlanStep, budgeted, caps
from bot.games.plants.planning import AUCTION_STEP, describe_fuel, describe_power, fuel_page, power_page
from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.actions import cities_of, city_code, move_button, wishes_in
from bot.games.powergrid.phrases import Tale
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


def _describe_building(tale: Tale, plan: Plan) -> list[Line]:
    say, order = tale.say, plan.build
    if order is None:
        return []
    what = joined((say.one_of(phrases.city(tale, it) for it in wish) for wish in order.wishes), "; ")
    if order.cheapest:
        message = N_("at most the cheapest {cities}") if order.or_fewer else N_("the cheapest {cities}")
        what = say(message, cities=phrases.count(tale, order.cheapest))
    return [say("Building: {what}.", what=budgeted(say, what if what.spans else say("nothing"), order.budget))]


def _fuel(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    view, price = tale.view, partial(fuel_price, tale.view.fuel_market)
    enough = baskets(view, seat, None).get(tuple(sorted(view.companies[seat].plants)), NO_FUEL)
    return fuel_page(tale, seat, rest, price(enough), price, lambda basket: fuel.adders(tale, seat, basket, "?fuel "))


def _build(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    """`3` is the cheapest three. `0.ab-c` is page 0 of the cities, with a, and b or else c, chosen."""
    say, view = tale.say, tale.view
    if rest.isdecimal():
        price = building.cheapest_total(view, seat, int(rest))
        question = say(
            "The cheapest {cities} cost {price} now. How much may they cost by your turn?",
            cities=phrases.count(tale, int(rest)),
            price=price,
        )
        return Panel(
            [question],
            [
                *caps(tale, f"!build cheapest {rest}", price),
                [Choice(say("As many as I can afford"), f"!build at most {rest}")],
            ],
        )
    first, _, letters = (rest or "0.").partition(".")
    [start] = figures(first, 1)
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
            say("+{item} ({price})", item=phrases.city(tale, city), price=price),
            f"?build 0.{letters}{city_code(view, [city])}",
        )
        for city, price in sites[start : start + CITIES_A_PAGE]
        if len(letters) < MOST_LETTERS
    ]
    more = turning(say("More cities…"), start, CITIES_A_PAGE, len(sites), lambda it: f"?build {it}.{letters}")
    if not wishes:
        counts = [
            Choice(say("Cheapest {n}", n=n), f"?build {n}", primary=True)
            for n in range(1, 7)
            if view.companies[seat].cities
        ]
        rows = [*in_rows(counts, 3), *in_rows(choices, 2), [*more, Choice(say("Build nothing"), "!build nothing")]]
        return Panel([say("Build the cheapest cities, or name them?"), *purse(tale, seat)], rows)
    if is_fallback:
        return Panel(
            [say("Which city, if {city} is taken or too dear?", city=phrases.city(tale, wishes[-1][-1]))],
            [*in_rows(choices, 2), more],
        )
    price, what = (
        building.total(view, seat, favourites),
        joined((say.one_of(phrases.city(tale, it) for it in wish) for wish in wishes), "; "),
    )
    question = say("Chosen: {what}, now {price}. How much may it cost by your turn?", what=what, price=price)
    fallback = [Choice(say("Add a fallback…"), f"?build 0.{letters}-")] * (len(letters) + 1 < MOST_LETTERS)
    return Panel([question], [*caps(tale, f"!@{letters}", price), *in_rows(choices, 2), [*more, *fallback]])


def _power(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    options = sorted(runs(tale.view.companies[seat]), key=lambda run: (-run.income, sum(run.burnt)))[
        : power.RUNS_A_PAGE
    ]
    return power_page(tale, (move_button(tale.view, power.describe(tale, run), run.move) for run in options))


PLAN_STEPS = {
    "auction": AUCTION_STEP,
    "fuel": PlanStep(N_("Fuel…"), lambda tale, plan: describe_fuel(tale, plan.fuel), _fuel),
    "build": PlanStep(N_("Building…"), _describe_building, _build),
    "power": PlanStep(N_("Power…"), lambda tale, plan: describe_power(tale, plan.power), _power),
}
