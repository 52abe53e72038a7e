"""Power Grid's prompt for fuel, and its basket. The basket lives in the buttons, so nothing is stored."""

from bot.actions import ShowPage
from bot.games.panels import cash_lines, read_numbers
from bot.games.plants.phrases import say_fuel, say_plants
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import Line, joined, line
from engine.frozen import put
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUELS, NO_FUEL, Fuel
from engine.powergrid.fuel import buyable
from engine.powergrid.moves import Buy, write_move
from engine.powergrid.queries.fuel_prices import fuel_price, stalls
from engine.powergrid.shopping import Purchase, fits, for_own_cities, purchases
from engine.powergrid.state import View
from engine.types import Seat
from render.plants.terms import fuel_amount, fuel_name

PRICES_SHOWN = 6
ADDERS_A_FUEL = 3


def likely_purchase(view: View, seat: Seat) -> Purchase:
    """The cheapest purchase that fuels as much capacity as the seat can afford."""
    return max(purchases(view, seat, view.cash[seat]), key=lambda purchase: (purchase.capacity, -purchase.price))


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    company = view.companies[seat]
    owned = phrases.count(narrator, len(company.cities))
    lines = [
        joined([say("{who}, buy fuel.", who=who), *cash_lines(narrator, seat)]),
        say("Your plants: {plants}.", plants=say_plants(narrator, company.plants)),
        say("You own {cities}, and store {fuel}.", cities=owned, fuel=say_fuel(narrator, company.fuel)),
        say("Prices, token by token: {prices}.", prices=_token_prices(narrator, seat)),
    ]
    offers = []

    likely = likely_purchase(view, seat)
    runs_every_plant = len(likely.plants) == len(company.plants)
    if any(likely.basket):
        advice, label = _likely_advice_and_label(narrator, likely, runs_every_plant)
        lines.append(advice)
        offers.append(move_button(view, label, Buy(likely.basket), primary=True))
    elif runs_every_plant:
        lines.append(say("You can already run every plant. Stock up with /buy, or /pass"))
    else:
        lines.append(say("Stock up with /buy, or /pass"))

    thrifty = for_own_cities(view, seat, view.cash[seat])
    if any(thrifty.basket) and thrifty.price < likely.price:
        price = thrifty.price
        command = _command(narrator, thrifty)
        lines.append(say("Just for your {cities}, for {price}: {command}", cities=owned, price=price, command=command))
        label = say("Just for my {cities} ({price})", cities=owned, price=price)
        offers.append(move_button(view, label, Buy(thrifty.basket)))

    nothing = move_button(view, say("Buy nothing"), Buy(), primary=not offers)
    return Panel(lines, [*([offer] for offer in offers), *adders(narrator, seat, NO_FUEL), [nothing]])


def _likely_advice_and_label(narrator: GameNarrator, likely: Purchase, runs_every_plant: bool) -> tuple[Line, Line]:
    """The likely purchase in a sentence, and on its button."""
    say, price = narrator.say, likely.price
    command = _command(narrator, likely)
    if runs_every_plant:
        advice = say("To run every plant, for {price}: {command}", price=price, command=command)
        return advice, say("Fuel for all plants ({price})", price=price)
    plants = say.all_of(likely.plants)
    advice = say("To run no. {plants}, for {price}: {command}", plants=plants, price=price, command=command)
    return advice, say("Fuel for no. {plants} ({price})", plants=plants, price=price)


def _command(narrator: GameNarrator, purchase: Purchase) -> str:
    return narrator.say.typed("/" + write_move(narrator.view, Buy(purchase.basket)))


def _token_prices(narrator: GameNarrator, seat: Seat) -> Line:
    say = narrator.say
    by_fuel = [
        line(fuel_name(say.t, fuel.key), " ", say.listed(prices[:PRICES_SHOWN]))
        for fuel, prices in buyable(narrator.view, seat).items()
    ]
    return joined(by_fuel, "; ")


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The basket. The page `3.2.0.0` holds 3 coal and 2 oil."""
    say, view = narrator.say, narrator.view
    basket = read_numbers(page, len(FUELS))
    price = fuel_price(stalls(view), basket)
    fuel = say_fuel(narrator, basket)
    label = say("Buy {fuel} ({price})", fuel=fuel, price=price)
    cash = view.cash[seat]
    if cash is None:
        summary = say("Chosen: {fuel}, for {price}.", fuel=fuel, price=price)
    else:
        label = say("{purchase}, {left} left", purchase=label, left=cash - price)
        summary = say("Chosen: {fuel}, for {price}. That leaves {left}.", fuel=fuel, price=price, left=cash - price)
    confirm = move_button(view, label, Buy(basket), primary=True)
    return Panel([summary], [[confirm], *adders(narrator, seat, basket), [Choice(say("Start again"), ShowPage())]])


def adders(narrator: GameNarrator, seat: Seat, basket: FuelCounts, page: str = "") -> list[list[Choice]]:
    """For each fuel, a row of buttons that add to the basket. Their pages' addresses start with `page`."""
    rows = []
    for fuel in FUELS:
        amounts = _increments(narrator.view, seat, basket, fuel)
        rows.append([_adder(narrator, basket, fuel, amount, page) for amount in amounts])
    return rows


def _increments(view: View, seat: Seat, basket: FuelCounts, fuel: Fuel) -> list[int]:
    """The amounts to offer: one token, a run's worth and all that fits, or else other small amounts."""
    room = 0
    while fits(view, seat, put(basket, fuel, basket[fuel] + room + 1), view.cash[seat]):
        room += 1
    named, mixed = view.catalogue.consumption(view.companies[seat].plants)
    one_run = named[fuel] or mixed
    by_preference = dict.fromkeys((1, one_run, room, 2, 3))
    fitting = [amount for amount in by_preference if 0 < amount <= room]
    return sorted(fitting[:ADDERS_A_FUEL])


def _adder(narrator: GameNarrator, basket: FuelCounts, fuel: Fuel, amount: int, page: str) -> Choice:
    say = narrator.say
    market = stalls(narrator.view)
    larger = put(basket, fuel, basket[fuel] + amount)
    price = fuel_price(market, larger) - fuel_price(market, basket)
    label = say("+{item} ({price})", item=fuel_amount(say.t, fuel.key, amount), price=price)
    return Choice(label, ShowPage(page + ".".join(map(str, larger))))
