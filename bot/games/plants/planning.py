"""The pages of a plan that both plant games share: the auction, fuel and power."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from bot.actions import MakeMove, ShowPage
from bot.games.panels import cash_lines, in_rows, page_of_amounts, read_numbers, ticked
from bot.games.planning import HOW_MUCH_MAY_IT_COST, NAME_A_LIMIT, budget_rows, budgeted, keeping_labels, settings_row
from bot.games.plants.phrases import PlantNarrator, say_fuel, say_offered, say_plant, say_plants, shorten_fuels
from bot.games.plants.wishes import describe_scrapping, describe_wishes
from bot.games.presenter import Choice, Panel, PlanSection, Rows
from bot.games.wishes import LIMITS_A_ROW
from bot.text import N_, Line, line
from engine.plans.orders import AuctionOrder, Orders
from engine.plants.orders import FuelOrder
from engine.plants.running import Power, write_power
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed
from engine.types import Seat

SPARE_PRICES = (1, 2, 3)
AMOUNTS_TO_KEEP = (0, 10, 20)
MOST_OPENINGS = 5
"""The most plants to open that a button's code lists. The latest are kept."""
INVITATIONS = {
    "opening": N_("Choose now which plant you will open?"),
    "limit": NAME_A_LIMIT,
    "scrap": N_("Choose now which plant to scrap, if you win?"),
    "fuel": N_("Plan your fuel now?"),
}


def _describe_auction(narrator: PlantNarrator, seat: Seat, plan: Orders) -> list[Line]:
    say, view, order = narrator.say, narrator.view, plan.auction
    limits = {plant: limit for plant, limit in order.limits.items() if view.may_come_up(plant)}
    lines = []
    if order.seen is not None:
        lines += describe_wishes(narrator, seat, order)
        limits = {plant: limit for plant, limit in limits.items() if limit and plant not in order.openings}
    elif order.openings:
        message = N_("Open {plants}, or else pass.") if order.declines else N_("Open {plants}, or else ask me.")
        lines.append(say(message, plants=say.one_of(view.labels(order.openings))))
    elif order.declines:
        lines.append(say("Open no auction."))
    for plant, limit in limits.items():
        if limit:
            lines.append(say("Bid up to {limit} for plant {plant}.", limit=limit, plant=view.label(plant)))
    if order.bid:
        plant, bid = order.bid
        if view.may_come_up(plant):
            lines.append(say("Bid {bid} for plant {plant}.", plant=view.label(plant), bid=bid))
    if passes := [plant for plant, limit in limits.items() if limit == 0]:
        lines.append(say("Pass on {plants}.", plants=say.all_of(view.labels(passes))))
    if order.passes_rest and order.seen is None:
        lines.append(say("Pass on every other plant."))
    return lines + describe_scrapping(narrator, seat, order)


def _auction_page(narrator: PlantNarrator, seat: Seat, plan: Orders, rest: str) -> Panel:
    """The market (`all`), or one plant's limits (`25`, or `25 40 1` for those from 40, with "Open it myself" ticked).

    Without a page, a seat that leads the bidding and has no limit yet is shown that plant.
    """
    bidding, order = narrator.view.bidding, plan.auction
    if not rest and bidding and bidding.leader == seat and bidding.lot not in order.limits:
        rest = str(bidding.lot)
    if rest in ("", "all"):
        return _market_page(narrator, seat, plan)
    plant, *others = read_numbers(rest, 1, 3)
    first, opens = others or (0, 0)
    return _limit_page(narrator, seat, order, plant, first, opens=opens != 0)


def _market_page(narrator: PlantNarrator, seat: Seat, plan: Orders) -> Panel:
    say, view, order = narrator.say, narrator.view, plan.auction
    plants = [Choice(say_offered(narrator, plant), ShowPage(f"auction {plant}")) for plant in view.market]
    rows = [*in_rows(plants, 2), [Choice(say("Pass on the others"), MakeMove("pass others"))]]
    if not view.must_open:
        passes = []
        if order.openings:
            passes.append(Choice(say("If none is left, pass"), MakeMove(f"{_opening(narrator, order.openings)} pass")))
        passes.append(Choice(say("Pass this round"), MakeMove("pass")))
        rows.append(passes)
    owned = view.labels(sorted(view.companies[seat].plants))
    if len(owned) >= view.plant_limit:
        rows.append([Choice(say("Scrap {plant}", plant=label), MakeMove(f"scrap {label}")) for label in owned])
    return Panel(
        [*_describe_auction(narrator, seat, plan), say("Choose a plant, to open it or to set a limit on it.")], rows
    )


def _opening(narrator: PlantNarrator, plants: Sequence[int]) -> str:
    """The order to open the first of these plants that is on offer, as it is typed."""
    labels = narrator.view.labels(plants[-MOST_OPENINGS:])
    return f"auction {' '.join(labels)}"


def _limit_page(narrator: PlantNarrator, seat: Seat, order: AuctionOrder, plant: int, first: int, opens: bool) -> Panel:
    """The limits for a plant from `first` up. With `opens`, they also order the plant to be opened."""
    say, view = narrator.say, narrator.view
    cash = view.own_cash(seat)
    if plant not in view.catalogue.plants:
        raise Malformed("button")
    high_bid = view.bidding.bid if view.bidding and view.bidding.lot == plant else None
    lowest = view.lowest_bid(plant) if high_bid is None else high_bid + 1
    first = max(first, lowest)

    def address(start: int, opens: bool) -> str:
        return f"auction {plant} {start} {1 if opens else 0}"

    top_row = []
    if high_bid is None:
        top_row.append(Choice(ticked(say, say("Open it myself"), opens), ShowPage(address(first, not opens))))
    top_row.append(Choice(say("Pass on it"), MakeMove(f"pass {view.label(plant)}")))
    top_row.append(Choice(say("Other plants"), ShowPage("auction all")))

    if opens:
        others = [other for other in order.openings if other != plant]
        command = f"{_opening(narrator, [*others, plant])} max"
    else:
        command = f"limit {view.label(plant)}"
    amounts, last_row = page_of_amounts(say, first, lowest, cash, lambda start: address(start, opens))
    limits = [Choice(line(limit), MakeMove(f"{command} {limit}")) for limit in amounts]

    question = say("How high will you go for plant {plant}?", plant=say_plant(narrator, plant))
    return Panel([question, *cash_lines(narrator, seat)], [top_row, *in_rows(limits, LIMITS_A_ROW), last_row])


def none_adds_enough(narrator: PlantNarrator, seat: Seat) -> Line:
    return narrator.say("None on offer adds enough at a price that you can pay.")


def auction_section(why_none: Callable[[Any, Seat], Line]) -> PlanSection:
    """`why_none` says why no plant is filled in on a card."""

    def describe(narrator: PlantNarrator, seat: Seat, plan: Orders) -> list[Line]:
        lines, order = _describe_auction(narrator, seat, plan), plan.auction
        if order.is_suggested and not order.openings and seat in narrator.view.waiting:
            lines.insert(1, why_none(narrator, seat))
        return lines

    return PlanSection(N_("Auction…"), describe, _auction_page)


def describe_fuel(narrator: PlantNarrator, order: FuelOrder | None) -> list[Line]:
    return [narrator.say("Fuel: {what}.", what=say_fuel_order(narrator, order))] if order else []


def say_fuel_order(narrator: PlantNarrator, order: FuelOrder) -> Line:
    say = narrator.say
    if order.as_needed:
        what = _say_needed(narrator)
    elif order.basket is None:
        what = say("enough to run every plant")
    else:
        what = line(say_fuel(narrator, order.basket))
    if order.spare_price:
        what = say("{what}, and spares that cost {price} or less", what=what, price=order.spare_price)
    return budgeted(say, what, order.budget)


def _say_needed(narrator: PlantNarrator) -> Line:
    if narrator.view.catalogue.gives == "cities":
        return narrator.say("for the cities that I can reach")
    return narrator.say("for the plants that earn more than it costs")


def _needed_fuel_page(narrator: PlantNarrator, order: FuelOrder | None) -> Panel:
    say = narrator.say
    is_chosen = order is not None and order.as_needed
    spare_price = order.spare_price if order and is_chosen else 0
    keep = order.budget.keep if order and is_chosen else 0
    prices = {0: say("No spares")} | {price: say("Spares up to {price}", price=price) for price in SPARE_PRICES}
    spares = settings_row(
        say, prices, spare_price if is_chosen else None, lambda it: f"buy needed keep {keep} spare {it}"
    )
    keeping = settings_row(
        say,
        keeping_labels(say, AMOUNTS_TO_KEEP),
        keep if is_chosen else None,
        lambda it: f"buy needed keep {it} spare {spare_price}",
    )
    lines = [
        say("Fuel: {what}.", what=_say_needed(narrator)),
        say("Add cheap spares for the next round, or keep some cash?"),
    ]
    return Panel(lines, [*in_rows(spares, 2), keeping])


def fuel_page(
    narrator: PlantNarrator,
    seat: Seat,
    order: FuelOrder | None,
    rest: str,
    enough: int,
    price: Callable[[FuelCounts], int],
    adders: Callable[[FuelCounts], Rows],
) -> Panel:
    """A page for planning fuel: the empty basket, a basket such as `2.0.1.0`, `needed` or `enough`.

    `enough` is what fuel for every plant costs now, `price` what a basket costs, and `adders` gives the buttons that
    add to a basket.
    """
    say, catalogue = narrator.say, narrator.view.catalogue
    if rest == "needed":
        return _needed_fuel_page(narrator, order)
    if rest == "enough":
        question = say("Enough to run every plant costs {price} now. How much may it cost by your turn?", price=enough)
        return Panel([question], budget_rows(narrator, "buy enough", enough))
    basket = read_numbers(rest, len(catalogue.fuels)) if rest else (0,) * len(catalogue.fuels)
    if not any(basket):
        rows = [
            [Choice(say("What I need…"), ShowPage("fuel needed"), primary=True)],
            [Choice(say("Enough to run everything…"), ShowPage("fuel enough"))],
            *adders(basket),
            [Choice(say("Buy nothing"), MakeMove("buy nothing"))],
        ]
        plants = say_plants(narrator, narrator.view.companies[seat].plants)
        return Panel([say("Your plants: {plants}.", plants=plants), say("Which fuel will you buy?")], rows)
    question = say(HOW_MUCH_MAY_IT_COST, what=say_fuel(narrator, basket), price=price(basket))
    code = shorten_fuels(f"buy {catalogue.written(basket)}")
    return Panel([question], [*budget_rows(narrator, code, price(basket)), *adders(basket)])


def describe_power(narrator: PlantNarrator, order: Power | str | None) -> list[Line]:
    say = narrator.say
    if order is None:
        return []
    if isinstance(order, Power):
        what = line(say.typed(write_power(narrator.view, order)))
    elif order == "ask":
        what = say("ask me")
    elif order == "net":
        what = say("the most income, less what the fuel costs")
    else:
        what = say("the most income")
    return [say("Power: {what}.", what=what)]


def power_page(narrator: PlantNarrator, runs: Iterable[Choice]) -> Panel:
    say = narrator.say
    general = [
        Choice(say("The most income"), MakeMove("power all"), primary=True),
        Choice(say("Ask me"), MakeMove("power ask")),
    ]
    return Panel([say("Which plants will you run?")], [general, *in_rows(runs, 1)])
