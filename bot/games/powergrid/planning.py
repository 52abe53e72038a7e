"""A seat's plan in words, and the pages that fill it in by tapping.

A page's address holds all that has been chosen on it, so that half an order is never stored, and never runs.
"""

from collections.abc import Callable
from math import ceil

from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.actions import cities_of, city_code, figures, in_rows, move_button, wishes_in
from bot.games.powergrid.phrases import Tale
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Bold, Line, Voice, joined, line
from engine.game import Seat
from engine.powergrid.building import site_prices
from engine.powergrid.components import NO_FUEL, PLANTS
from engine.powergrid.fuel import fuel_price
from engine.powergrid.moves import Buy, Power, write_move
from engine.powergrid.plans.orders import STEPS, AuctionOrder, Budget, NoSuchPlant, Plan, StepOver, is_ahead
from engine.powergrid.power import runs
from engine.powergrid.shopping import baskets

LIMITS_A_PAGE = 15
CITIES_A_PAGE = 10
MOST_LETTERS = 20

_OFFERS = {
    "opening": N_("Choose now which plant you will open?"),
    "limit": N_("Name a secret limit, in case you are outbid?"),
    "scrap": N_("Choose now which plant to scrap, if you win?"),
    "fuel": N_("Plan your fuel now?"),
    "build": N_("Plan your building now?"),
}
_OFFERED_PAGES = {"limit": "auction", "opening": "auction all", "scrap": "auction all"}
_TITLES = {"auction": N_("Auction…"), "fuel": N_("Fuel…"), "build": N_("Building…"), "power": N_("Power…")}


def offer(say: Voice, step: str) -> Line:
    return say(_OFFERS[step])


def panel(tale: Tale, seat: Seat, plan: Plan, page: str) -> Panel:
    step, _, rest = _OFFERED_PAGES.get(page, page).partition(" ")
    if step not in STEPS:
        return _home(tale, seat, plan)
    if not is_ahead(tale.view, seat, step):
        raise StepOver(step)
    shown = _PAGES[step](tale, seat, plan, rest)
    leaving = [Choice(tale.say("Withdraw"), f"!clear {step}")] * plan.covers(step) + [Choice(tale.say("Back"), "?")]
    return Panel(shown.lines, [*shown.rows, leaving])


def _home(tale: Tale, seat: Seat, plan: Plan) -> Panel:
    say, view = tale.say, tale.view
    ahead = [step for step in STEPS if is_ahead(view, seat, step)]
    orders = [it for step in ahead for it in _describe(tale, plan, step)]
    empty = say("Nothing is planned yet.") if ahead else say("Nothing is left for you to decide this round.")
    lines = [line(Bold(str(say("Your plan for round {round}", round=view.round)))), *(orders or [empty])]
    steps = in_rows((Choice(say(_TITLES[step]), f"?{step}") for step in ahead), 2)
    return Panel([*lines, *phrases.purse(tale, seat)], [*steps, [Choice(say("Withdraw all"), "!clear")] * bool(orders)])


def _describe(tale: Tale, plan: Plan, step: str) -> list[Line]:
    say = tale.say
    if step == "auction":
        return _describe_auction(tale, plan.auction)
    if step == "fuel" and plan.fuel:
        what = say("enough to run every plant") if plan.fuel.basket is None else phrases.fuel(tale, plan.fuel.basket)
        return [say("Fuel: {what}.", what=_budgeted(say, line(what), plan.fuel.budget))]
    if step == "build" and (order := plan.build):
        what = joined((say.one_of(phrases.city(tale, it) for it in wish) for wish in order.wishes), "; ")
        if order.cheapest:
            message = N_("at most the cheapest {cities}") if order.or_fewer else N_("the cheapest {cities}")
            what = say(message, cities=phrases.count(tale, order.cheapest))
        return [say("Building: {what}.", what=_budgeted(say, what if what.spans else say("nothing"), order.budget))]
    if step == "power" and plan.power:
        what = line(write_move(tale.view, plan.power)) if isinstance(plan.power, Power) else say("the most income")
        return [say("Power: {what}.", what=say("ask me") if plan.power == "ask" else what)]
    return []


def _describe_auction(tale: Tale, order: AuctionOrder) -> list[Line]:
    say, lines = tale.say, []
    owned = {plant for company in tale.view.companies for plant in company.plants}
    limits = {plant: limit for plant, limit in order.limits.items() if plant not in owned}
    if order.openings:
        message = N_("Open {plants}, or else pass.") if order.declines else N_("Open {plants}, or else ask me.")
        lines.append(say(message, plants=say.one_of(order.openings)))
    elif order.declines:
        lines.append(say("Open no auction."))
    lines += [
        say("Bid up to {limit} for plant {plant}.", limit=limit, plant=plant)
        for plant, limit in limits.items()
        if limit
    ]
    if order.bid and order.bid[0] not in owned:
        lines.append(say("Bid {bid} for plant {plant}.", plant=order.bid[0], bid=order.bid[1]))
    if passes := [plant for plant, limit in limits.items() if limit == 0]:
        lines.append(say("Pass on {plants}.", plants=say.all_of(passes)))
    lines += [say("Pass on every other plant.")] * order.passes_rest
    return lines + ([say("If need be, scrap plant {plant}.", plant=order.scrap)] if order.scrap else [])


def _budgeted(say: Voice, what: Line, budget: Budget) -> Line:
    if budget.most is not None:
        what = say("{what}, for up to {most}", what=what, most=budget.most)
    return say("{what}, keeping {keep}", what=what, keep=budget.keep) if budget.keep else what


def _auction(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    say, view, order = tale.say, tale.view, plan.auction
    if not rest and view.ring and view.ring.leader == seat and view.ring.lot not in order.limits:
        rest = str(view.ring.lot)
    if rest not in ("", "all"):
        return _plant(tale, seat, order, *figures(rest, 1, 3))
    owned = view.companies[seat].plants
    rows = [
        *in_rows((Choice(line(phrases.plant(tale, plant)), f"?auction {plant}") for plant in view.market), 2),
        [Choice(say("Pass on the others"), "!pass others")],
    ]
    if view.round > 1:
        otherwise = f"!auction {' '.join(map(str, order.openings))} pass"
        rows.append(
            [Choice(say("If none is left, pass"), otherwise)] * bool(order.openings)
            + [Choice(say("Pass this round"), "!pass")]
        )
    if len(owned) >= view.setup.limits.plant_limit:
        rows.append([Choice(say("Scrap {plant}", plant=plant), f"!scrap {plant}") for plant in sorted(owned)])
    return Panel([*_describe_auction(tale, order), say("Choose a plant, to open it or to set a limit on it.")], rows)


def _plant(tale: Tale, seat: Seat, order: AuctionOrder, plant: int, first: int = 0, opens: int = 0) -> Panel:
    say, view, cash = tale.say, tale.view, tale.view.cash[seat] or 0
    if plant not in PLANTS:
        raise NoSuchPlant(plant)
    is_up = view.ring is not None and view.ring.lot == plant
    lowest = view.ring.bid + 1 if view.ring and is_up else plant
    first = max(first, lowest)
    earlier = [it for it in order.openings if it != plant][-4:]
    start = f"auction {' '.join(map(str, [*earlier, plant]))} max" if opens else f"limit {plant}"
    keys = [Choice(line(limit), f"!{start} {limit}") for limit in range(first, min(first + LIMITS_A_PAGE, cash + 1))]
    turning = [Choice(say("Lower"), f"?auction {plant} {first - LIMITS_A_PAGE} {opens}")] * (first > lowest)
    turning += [Choice(say("Higher"), f"?auction {plant} {first + LIMITS_A_PAGE} {opens}")] * (
        first + LIMITS_A_PAGE <= cash
    )
    toggle = Choice(
        say("✓ Open it myself") if opens else say("Open it myself"), f"?auction {plant} {first} {int(not opens)}"
    )
    modes = [toggle] * (not is_up) + [
        Choice(say("Pass on it"), f"!pass {plant}"),
        Choice(say("Other plants"), "?auction all"),
    ]
    question = say("How high will you go for plant {plant}?", plant=phrases.plant(tale, plant))
    return Panel([question, *phrases.purse(tale, seat)], [modes, *in_rows(keys, 5), turning])


def _caps(tale: Tale, order: str, price: int) -> Rows:
    """Ways to save an order: at today's price, with some slack, or at any price."""
    caps = dict.fromkeys((price, ceil(price * 1.25), ceil(price * 1.5) + 2))
    capped = [Choice(tale.say("Up to {most}", most=most), f"{order} max {most}", primary=True) for most in caps]
    keeping = [Choice(tale.say("Keeping {keep}", keep=keep), f"{order} keep {keep}") for keep in (10, 30)]
    return [capped, [*keeping, Choice(tale.say("At any price"), order)]]


def _fuel(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    say, view = tale.say, tale.view
    enough = baskets(view, seat, None).get(tuple(sorted(view.companies[seat].plants)))
    if rest == "enough":
        price = fuel_price(view.fuel_market, enough or NO_FUEL)
        question = say("Enough to run every plant costs {price} now. How much may it cost by your turn?", price=price)
        return Panel([question], _caps(tale, "!buy enough", price))
    basket = figures(rest, len(NO_FUEL)) if rest else NO_FUEL
    adders = fuel.adders(tale, seat, basket, "?fuel ")
    if not any(basket):
        rows = [
            [Choice(say("Enough to run everything…"), "?fuel enough", primary=True)],
            *adders,
            [Choice(say("Buy nothing"), "!buy nothing")],
        ]
        return Panel([say("Your plants: {plants}.", plants=phrases.plants(tale, view.companies[seat].plants))], rows)
    price = fuel_price(view.fuel_market, basket)
    question = say(
        "Chosen: {what}, now {price}. How much may it cost by your turn?", what=phrases.fuel(tale, basket), price=price
    )
    return Panel([question], [*_caps(tale, move_button(view, line(), Buy(basket)).action, price), *adders])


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
                *_caps(tale, f"!build cheapest {rest}", price),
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
    following = start + CITIES_A_PAGE if start + CITIES_A_PAGE < len(sites) else 0
    turning = [Choice(say("More cities…"), f"?build {following}.{letters}")] * (len(sites) > CITIES_A_PAGE)
    if not wishes:
        counts = [
            Choice(say("Cheapest {n}", n=n), f"?build {n}", primary=True)
            for n in range(1, 7)
            if view.companies[seat].cities
        ]
        rows = [*in_rows(counts, 3), *in_rows(choices, 2), [*turning, Choice(say("Build nothing"), "!build nothing")]]
        return Panel([say("Build the cheapest cities, or name them?"), *phrases.purse(tale, seat)], rows)
    if is_fallback:
        return Panel(
            [say("Which city, if {city} is taken or too dear?", city=phrases.city(tale, wishes[-1][-1]))],
            [*in_rows(choices, 2), turning],
        )
    price, what = (
        building.total(view, seat, favourites),
        joined((say.one_of(phrases.city(tale, it) for it in wish) for wish in wishes), "; "),
    )
    question = say("Chosen: {what}, now {price}. How much may it cost by your turn?", what=what, price=price)
    fallback = [Choice(say("Add a fallback…"), f"?build 0.{letters}-")] * (len(letters) + 1 < MOST_LETTERS)
    return Panel([question], [*_caps(tale, f"!@{letters}", price), *in_rows(choices, 2), [*turning, *fallback]])


def _power(tale: Tale, seat: Seat, plan: Plan, rest: str) -> Panel:
    say, view = tale.say, tale.view
    options = sorted(runs(view.companies[seat]), key=lambda run: (-run.income, sum(run.burnt)))[: power.RUNS_A_PAGE]
    rows = [
        [Choice(say("The most income"), "!power all", primary=True), Choice(say("Ask me"), "!power ask")],
        *in_rows((move_button(view, power.describe(tale, run), run.move) for run in options), 1),
    ]
    return Panel([say("Which plants will you run?")], rows)


_PAGES: dict[str, Callable[[Tale, Seat, Plan, str], Panel]] = {
    "auction": _auction,
    "fuel": _fuel,
    "build": _build,
    "power": _power,
}
