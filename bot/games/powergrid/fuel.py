"""The prompt for fuel, and its basket. The basket lives in the buttons, so nothing is stored until it is bought."""

from bot.actions import ShowPage
from bot.games.panels import cash_lines, read_numbers
from bot.games.plants.phrases import say_fuel, say_plants
from bot.games.powergrid import phrases
from bot.games.powergrid.actions import move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import N_, Field, Line, joined, line
from engine.frozen import put
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUELS, NO_FUEL, Fuel, capacity, consumption
from engine.powergrid.fuel import buyable, fuel_price
from engine.powergrid.moves import Buy, write_move
from engine.powergrid.shopping import baskets, fits, for_own_cities
from engine.types import Seat
from render.plants.terms import fuel_amount, fuel_name

_FUEL_FOR_ALL = N_("Fuel for all plants ({price})"), N_("To run every plant, for {price}: {command}")
_FUEL_FOR_SOME = N_("Fuel for no. {plants} ({price})"), N_("To run no. {plants}, for {price}: {command}")


def likely_purchase(narrator: GameNarrator, seat: Seat) -> tuple[tuple[int, ...], FuelCounts]:
    """The most capacity that can be fuelled, and the cheapest basket that does it."""
    view = narrator.view
    options = baskets(view, seat, view.cash[seat]).items()
    return max(options, key=lambda option: (capacity(option[0]), -fuel_price(view.fuel_market, option[1])))


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view, company = narrator.say, narrator.view, narrator.view.companies[seat]
    plants, basket = likely_purchase(narrator, seat)
    price = fuel_price(view.fuel_market, basket)
    lines = [
        joined([say("{who}, buy fuel.", who=who), *cash_lines(narrator, seat)]),
        say("Your plants: {plants}.", plants=say_plants(narrator, company.plants)),
        say(
            "You own {cities}, and store {fuel}.",
            cities=phrases.count(narrator, len(company.cities)),
            fuel=say_fuel(narrator, company.fuel),
        ),
        say("Prices, token by token: {prices}.", prices=token_prices(narrator, seat)),
    ]
    is_all = len(plants) == len(company.plants)
    likely = []
    if any(basket):
        facts: dict[str, Field] = {"plants": say.all_of(plants), "price": price}
        label, advice = _FUEL_FOR_ALL if is_all else _FUEL_FOR_SOME
        likely = [move_button(view, say(label, **facts), Buy(basket), primary=True)]
        lines.append(say(advice, command=say.typed("/" + write_move(view, Buy(basket))), **facts))
    elif is_all:
        lines.append(say("You can already run every plant. Stock up with /buy, or /pass"))
    else:
        lines.append(say("Stock up with /buy, or /pass"))
    thrifty, owned = for_own_cities(view, seat, view.cash[seat]), phrases.count(narrator, len(company.cities))
    if any(thrifty) and (less := fuel_price(view.fuel_market, thrifty)) < price:
        likely.append(move_button(view, say("Just for my {cities} ({price})", cities=owned, price=less), Buy(thrifty)))
        lines.append(
            say(
                "Just for your {cities}, for {price}: {command}",
                cities=owned,
                price=less,
                command=say.typed("/" + write_move(view, Buy(thrifty))),
            )
        )
    nothing = move_button(view, say("Buy nothing"), Buy(), primary=not likely)
    return Panel(lines, [*([it] for it in likely), *adders(narrator, seat, NO_FUEL), [nothing]])


def token_prices(narrator: GameNarrator, seat: Seat) -> Line:
    offers = buyable(narrator.view, seat).items()
    return joined(
        (line(fuel_name(narrator.say.t, it.key), " ", narrator.say.listed(prices[:6])) for it, prices in offers), "; "
    )


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    say, view = narrator.say, narrator.view
    basket = read_numbers(page, len(FUELS))
    price, cash, fuel = fuel_price(view.fuel_market, basket), view.cash[seat], say_fuel(narrator, basket)
    label = say("Buy {fuel} ({price})", fuel=fuel, price=price)
    summary = say("Chosen: {fuel}, for {price}.", fuel=fuel, price=price)
    if cash is not None:
        label = say("{purchase}, {left} left", purchase=label, left=cash - price)
        summary = say("Chosen: {fuel}, for {price}. That leaves {left}.", fuel=fuel, price=price, left=cash - price)
    confirm = move_button(view, label, Buy(basket), primary=True)
    return Panel([summary], [[confirm], *adders(narrator, seat, basket), [Choice(say("Start again"), ShowPage())]])


def adders(narrator: GameNarrator, seat: Seat, basket: FuelCounts, page: str = "") -> list[list[Choice]]:
    view, rows = narrator.view, []
    for fuel in FUELS:
        room = 0
        while fits(view, seat, put(basket, fuel, basket[fuel] + room + 1), view.cash[seat]):
            room += 1
        rows.append([_adder(narrator, basket, fuel, amount, page) for amount in _steps(narrator, seat, fuel, room)])
    return rows


def _steps(narrator: GameNarrator, seat: Seat, fuel: Fuel, room: int) -> list[int]:
    """One token, a run's worth, and all that fits; or else small amounts."""
    named, mixed = consumption(narrator.view.companies[seat].plants)
    wanted = dict.fromkeys((1, named[fuel] or mixed, room, 2, 3))
    return sorted([amount for amount in wanted if 0 < amount <= room][:3])


def _adder(narrator: GameNarrator, basket: FuelCounts, fuel: Fuel, amount: int, page: str) -> Choice:
    market, larger = narrator.view.fuel_market, put(basket, fuel, basket[fuel] + amount)
    tokens = fuel_amount(narrator.say.t, fuel.key, amount)
    label = narrator.say(
        "+{item} ({price})", item=tokens, price=fuel_price(market, larger) - fuel_price(market, basket)
    )
    return Choice(label, ShowPage(page + ".".join(map(str, larger))))
