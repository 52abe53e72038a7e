"""The pages of a plan that concern plants."""

from collections.abc import Callable, Iterable

from bot.actions import MakeMove, ShowPage
from bot.games.lobby import ticked
from bot.games.panels import cash_lines, in_rows, read_numbers
from bot.games.planning import NAME_A_LIMIT, PlanSection, budgeted, caps
from bot.games.plants.phrases import PlantNarrator, say_fuel, say_offered, say_plant, say_plants, short
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, line
from engine.plans.orders import AuctionOrder, Orders
from engine.plants.orders import FuelOrder
from engine.plants.running import Power, write_power
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed
from engine.types import Seat

LIMITS_A_PAGE = 15
OFFERS = {
    "opening": N_("Choose now which plant you will open?"),
    "limit": NAME_A_LIMIT,
    "scrap": N_("Choose now which plant to scrap, if you win?"),
    "fuel": N_("Plan your fuel now?"),
}


def _describe_auction(narrator: PlantNarrator, plan: Orders) -> list[Line]:
    say, view, order, lines = narrator.say, narrator.view, plan.auction, []
    limits = {view.label(plant): limit for plant, limit in order.limits.items() if view.may_come_up(plant)}
    if order.openings:
        message = N_("Open {plants}, or else pass.") if order.declines else N_("Open {plants}, or else ask me.")
        lines.append(say(message, plants=say.one_of(view.labels(order.openings))))
    elif order.declines:
        lines.append(say("Open no auction."))
    lines += [
        say("Bid up to {limit} for plant {plant}.", limit=limit, plant=it) for it, limit in limits.items() if limit
    ]
    if order.bid and view.may_come_up(order.bid[0]):
        lines.append(say("Bid {bid} for plant {plant}.", plant=view.label(order.bid[0]), bid=order.bid[1]))
    if passes := [plant for plant, limit in limits.items() if limit == 0]:
        lines.append(say("Pass on {plants}.", plants=say.all_of(passes)))
    lines += [say("Pass on every other plant.")] * order.passes_rest
    return lines + ([say("If need be, scrap plant {plant}.", plant=view.label(order.scrap))] if order.scrap else [])


def _auction(narrator: PlantNarrator, seat: Seat, plan: Orders, rest: str) -> Panel:
    say, view, order = narrator.say, narrator.view, plan.auction
    if not rest and view.bidding and view.bidding.leader == seat and view.bidding.lot not in order.limits:
        rest = str(view.bidding.lot)
    if rest not in ("", "all"):
        return _plant(narrator, seat, order, *read_numbers(rest, 1, 3))
    owned = view.companies[seat].plants
    rows = [
        *in_rows((Choice(say_offered(narrator, plant), ShowPage(f"auction {plant}")) for plant in view.market), 2),
        [Choice(say("Pass on the others"), MakeMove("pass others"))],
    ]
    if not view.must_open:
        otherwise = Choice(
            say("If none is left, pass"), MakeMove(f"auction {' '.join(view.labels(order.openings[-5:]))} pass")
        )
        rows.append([otherwise] * bool(order.openings) + [Choice(say("Pass this round"), MakeMove("pass"))])
    if len(owned) >= view.plant_limit:
        rows.append(
            [Choice(say("Scrap {plant}", plant=it), MakeMove(f"scrap {it}")) for it in view.labels(sorted(owned))]
        )
    return Panel([*_describe_auction(narrator, plan), say("Choose a plant, to open it or to set a limit on it.")], rows)


def _plant(
    narrator: PlantNarrator, seat: Seat, order: AuctionOrder, plant: int, first: int = 0, opens: int = 0
) -> Panel:
    say, view, cash = narrator.say, narrator.view, narrator.view.own_cash(seat)
    if plant not in view.catalogue.plants:
        raise Malformed("button")
    is_up = view.bidding is not None and view.bidding.lot == plant
    lowest = view.bidding.bid + 1 if view.bidding and is_up else view.lowest_bid(plant)
    first = max(first, lowest)
    openings = view.labels([*[it for it in order.openings if it != plant][-4:], plant])
    start = f"auction {' '.join(openings)} max" if opens else f"limit {openings[-1]}"
    keys = [
        Choice(line(limit), MakeMove(f"{start} {limit}"))
        for limit in range(first, min(first + LIMITS_A_PAGE, cash + 1))
    ]
    turning = [Choice(say("Lower"), ShowPage(f"auction {plant} {max(0, first - LIMITS_A_PAGE)} {opens}"))] * (
        first > lowest
    )
    turning += [Choice(say("Higher"), ShowPage(f"auction {plant} {first + LIMITS_A_PAGE} {opens}"))] * (
        first + LIMITS_A_PAGE <= cash
    )
    toggle = Choice(
        ticked(say, say("Open it myself"), bool(opens)), ShowPage(f"auction {plant} {first} {int(not opens)}")
    )
    others = [
        Choice(say("Pass on it"), MakeMove(f"pass {openings[-1]}")),
        Choice(say("Other plants"), ShowPage("auction all")),
    ]
    question = say("How high will you go for plant {plant}?", plant=say_plant(narrator, plant))
    return Panel([question, *cash_lines(narrator, seat)], [[toggle] * (not is_up) + others, *in_rows(keys, 5), turning])


AUCTION_SECTION = PlanSection(N_("Auction…"), _describe_auction, _auction)


def describe_fuel(narrator: PlantNarrator, order: FuelOrder | None) -> list[Line]:
    if order is None:
        return []
    what = narrator.say("enough to run every plant") if order.basket is None else say_fuel(narrator, order.basket)
    return [narrator.say("Fuel: {what}.", what=budgeted(narrator.say, line(what), order.budget))]


def fuel_page(
    narrator: PlantNarrator,
    seat: Seat,
    rest: str,
    enough: int,
    price: Callable[[FuelCounts], int],
    adders: Callable[[FuelCounts], Rows],
) -> Panel:
    """`enough` is what fuel for every plant costs now."""
    say, catalogue = narrator.say, narrator.view.catalogue
    if rest == "enough":
        question = say("Enough to run every plant costs {price} now. How much may it cost by your turn?", price=enough)
        return Panel([question], caps(narrator, "buy enough", enough))
    basket = read_numbers(rest, len(catalogue.fuels)) if rest else (0,) * len(catalogue.fuels)
    if not any(basket):
        rows = [
            [Choice(say("Enough to run everything…"), ShowPage("fuel enough"), primary=True)],
            *adders(basket),
            [Choice(say("Buy nothing"), MakeMove("buy nothing"))],
        ]
        return Panel(
            [say("Your plants: {plants}.", plants=say_plants(narrator, narrator.view.companies[seat].plants))], rows
        )
    message = N_("Chosen: {what}, now {price}. How much may it cost by your turn?")
    question = say(message, what=say_fuel(narrator, basket), price=price(basket))
    return Panel(
        [question], [*caps(narrator, short(f"buy {catalogue.written(basket)}"), price(basket)), *adders(basket)]
    )


def describe_power(narrator: PlantNarrator, order: Power | str | None) -> list[Line]:
    say = narrator.say
    what = line(say.typed(write_power(narrator.view, order))) if isinstance(order, Power) else say("the most income")
    return [say("Power: {what}.", what=say("ask me") if order == "ask" else what)] if order else []


def power_page(narrator: PlantNarrator, runs: Iterable[Choice]) -> Panel:
    say = narrator.say
    general = [
        Choice(say("The most income"), MakeMove("power all"), primary=True),
        Choice(say("Ask me"), MakeMove("power ask")),
    ]
    return Panel([say("Which plants will you run?")], [general, *in_rows(runs, 1)])
