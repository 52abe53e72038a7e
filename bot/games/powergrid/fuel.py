"""Power Grid's prompt for fuel, and its basket. The basket lives in the buttons, so nothing is stored."""

from bot.actions import MakeMove, ShowPage
from bot.games.panels import cash_lines, choose_button, in_rows, read_numbers
from bot.games.plants.phrases import basket_words, say_fuel, say_plants
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button, purchase_code
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import Line, joined, line
from engine.frozen import put, replace
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUELS, NO_FUEL, Fuel
from engine.powergrid.fuel import buyable
from engine.powergrid.moves import Buy
from engine.powergrid.queries.fuel_prices import basket_price, markets, sale_of
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.shopping import fits, for_cities_in_reach, for_own_cities, purchases
from engine.powergrid.state import View
from engine.types import Seat
from render.plants.terms import fuel_amount, fuel_name
from render.powergrid.terms import market_name

PRICES_SHOWN = 6
ADDERS_A_FUEL = 3
ADDERS_ON_THE_PROMPT = 3
"""An adder is a button that adds some fuel to the basket."""


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    owned = phrases.count(narrator, len(view.companies[seat].cities))
    standing = say("You own {cities}, and have fuel to power {n}.", cities=owned, n=fuelled_capacity(view, seat))
    offers = likely_answers(narrator, seat)
    nothing = move_button(view, say("Buy nothing"), Buy(), primary=not any(offer.primary for offer in offers))
    question = joined([say("{who}, buy fuel.", who=who), *cash_lines(narrator, seat), standing])
    if view.rules.buys_one_token:
        lines = [question, say("A turn is for one token. Choose a whole purchase, and I take your turns.")]
        return Panel(lines, [*in_rows(offers, 1), single_tokens(narrator, seat), [choose_button(say), nothing]])
    return Panel([question], [*in_rows(offers, 1), _first_adders(narrator, seat), [choose_button(say), nothing]])


def single_tokens(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """A button for each fuel that buys one token, after which the seat is asked again."""
    say, view = narrator.say, narrator.view
    buttons = []
    for fuel, prices in buyable(view, seat).items():
        basket = put(NO_FUEL, fuel, 1)
        if fits(view, seat, basket, view.cash[seat]):
            label = say("+{item} ({price})", item=say_fuel(narrator, basket), price=prices[0])
            buttons.append(move_button(view, label, Buy(basket)))
    return buttons


def _buy_button(view: View, label: Line, basket: FuelCounts, market: int, primary: bool) -> Choice:
    return Choice(label, MakeMove(purchase_code(view, basket, market)), primary)


def _first_adders(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """A button for each fuel that begins a basket with what one run of the plants burns."""
    view = narrator.view
    buttons = []
    for fuel in FUELS:
        amount = _one_run(view, seat, fuel)
        if amount and fits(view, seat, put(NO_FUEL, fuel, amount), view.cash[seat]):
            adder = _adder(narrator, seat, NO_FUEL, fuel, amount, "")
            buttons.append(replace(adder, label=line(adder.label, "…")))
    return buttons[:ADDERS_ON_THE_PROMPT]


def likely_answers(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """The likely purchase, and then those for the cities already owned and for as many plants as can be paid for."""
    view = narrator.view
    likely = for_cities_in_reach(view, seat)
    most = max(purchases(view, seat, view.cash[seat]), key=lambda purchase: (purchase.capacity, -purchase.price))
    by_basket = {it.basket: it for it in (likely, for_own_cities(view, seat, view.cash[seat]), most) if any(it.basket)}
    choices = []
    for basket, purchase in by_basket.items():
        label = narrator.say(
            "{fuel} ({price}): enough for {cities}",
            fuel=phrases.purchase(narrator, basket, purchase.market),
            price=purchase.price,
            cities=phrases.count(narrator, fuelled_capacity(view.with_more_fuel(seat, basket), seat)),
        )
        choices.append(_buy_button(view, label, basket, purchase.market, primary=basket == likely.basket))
    return choices


def _empty_basket(narrator: GameNarrator, seat: Seat) -> Panel:
    say, view = narrator.say, narrator.view
    company = view.companies[seat]
    lines = [
        *(_token_prices(narrator, seat, market) for market in range(len(markets(view)))),
        say("Your plants: {plants}.", plants=say_plants(narrator, company.plants)),
        joined([say("You store {fuel}.", fuel=say_fuel(narrator, company.fuel)), *cash_lines(narrator, seat)]),
    ]
    nothing = move_button(view, say("Buy nothing"), Buy())
    return Panel(lines, [*in_rows(likely_answers(narrator, seat), 1), *adders(narrator, seat, NO_FUEL), [nothing]])


def _token_prices(narrator: GameNarrator, seat: Seat, market: int) -> Line:
    say = narrator.say
    by_fuel = [
        line(fuel_name(say.t, fuel.key), " ", say.listed(prices[:PRICES_SHOWN]))
        for fuel, prices in buyable(narrator.view, seat, market).items()
    ]
    prices = say.clauses(by_fuel) if by_fuel else say("sold out")
    return in_market(narrator, market, say("Prices, token by token: {prices}.", prices=prices))


def in_market(narrator: GameNarrator, market: int, text: Line) -> Line:
    """A line that starts with the name of its market, on a map that has several."""
    rules = narrator.view.rules
    return line(market_name(narrator.say.t, rules, market), " · ", text) if rules.market_names else text


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The basket. The page `3.2.0.0` holds 3 coal and 2 oil."""
    if not page:
        return _empty_basket(narrator, seat)
    say, view = narrator.say, narrator.view
    basket = read_numbers(page, len(FUELS))
    price, market = sale_of(view, seat, basket)
    summary, label = basket_words(narrator, seat, phrases.purchase(narrator, basket, market), price)
    confirm = _buy_button(view, label, basket, market, primary=True)
    powered = phrases.count(narrator, fuelled_capacity(view.with_more_fuel(seat, basket), seat))
    return Panel(
        [summary, say("You could then power {cities}.", cities=powered)],
        [
            [confirm],
            _elsewhere(narrator, seat, basket, market),
            *adders(narrator, seat, basket),
            [Choice(say("Start again"), ShowPage())],
        ],
    )


def _elsewhere(narrator: GameNarrator, seat: Seat, basket: FuelCounts, cheapest: int) -> list[Choice]:
    """A button for each dearer market that has the basket too."""
    view = narrator.view
    buttons = []
    for market in range(len(markets(view))):
        if market != cheapest and fits(view, seat, basket, view.cash[seat], market):
            fuel, price = phrases.purchase(narrator, basket, market), basket_price(view, seat, basket, market)
            label = narrator.say("Buy {fuel} ({price})", fuel=fuel, price=price)
            buttons.append(_buy_button(view, label, basket, market, primary=False))
    return buttons


def adders(
    narrator: GameNarrator, seat: Seat, basket: FuelCounts, page: str = "", market: int | None = None
) -> list[list[Choice]]:
    """For each fuel, a row of buttons that add to the basket. Their pages' addresses start with `page`.

    With a `market`, they add only what it sells, at its prices, and their addresses end with it.
    """
    rows = []
    for fuel in FUELS:
        amounts = _increments(narrator.view, seat, basket, fuel, market)
        rows.append([_adder(narrator, seat, basket, fuel, amount, page, market) for amount in amounts])
    return rows


def _increments(view: View, seat: Seat, basket: FuelCounts, fuel: Fuel, market: int | None) -> list[int]:
    """The amounts to offer: one token, a run's worth and all that fits, or else other small amounts."""
    room = 0
    while fits(view, seat, put(basket, fuel, basket[fuel] + room + 1), view.cash[seat], market):
        room += 1
    by_preference = dict.fromkeys((1, _one_run(view, seat, fuel), room, 2, 3))
    fitting = [amount for amount in by_preference if 0 < amount <= room]
    return sorted(fitting[:ADDERS_A_FUEL])


def _one_run(view: View, seat: Seat, fuel: Fuel) -> int:
    named, mixed = view.catalogue.consumption(view.companies[seat].plants)
    return named[fuel] or mixed


def _adder(
    narrator: GameNarrator,
    seat: Seat,
    basket: FuelCounts,
    fuel: Fuel,
    amount: int,
    page: str,
    market: int | None = None,
) -> Choice:
    say, view = narrator.say, narrator.view
    larger = put(basket, fuel, basket[fuel] + amount)
    price = basket_price(view, seat, larger, market) - basket_price(view, seat, basket, market)
    label = say("+{item} ({price})", item=fuel_amount(say.t, fuel.key, amount), price=price)
    address = page + ".".join(map(str, larger))
    return Choice(label, ShowPage(address if market is None else f"{address} {market}"))
