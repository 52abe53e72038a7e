"""The game's figures, on request."""

from bot.games.panels import announce_result, purse
from bot.games.plants.phrases import say_fuel, say_plant
from bot.games.powergrid import building, phrases
from bot.games.powergrid.phrases import Tale
from bot.text import Bold, Line, Quoted, joined, line
from engine.notation import words as lexis
from engine.plants.reading import read_fuel
from engine.powergrid import reading, rounds
from engine.powergrid.building import building_prices, cheapest_order, site_prices
from engine.powergrid.components import FUEL_KEYS, FUELS
from engine.powergrid.fuel import check_room, fuel_price, token_prices
from engine.powergrid.power import fuelled_capacity
from engine.powergrid.refusals import NoRoom, NoSharedRoom
from engine.types import Seat
from render.plants.terms import fuel_name
from render.powergrid import alt_text, terms

END_IS_NEAR = 3
CHEAPEST_SHOWN = 10


def heading(tale: Tale) -> Line:
    """With a warning, once the end is near."""
    view, title = tale.view, Bold(terms.heading(tale.say.t, tale.view))
    is_near = view.turn is not None and view.setup.end_cities - view.most_cities <= END_IS_NEAR
    return line(title, " · {} {}".format(*terms.countdown(tale.say.t, view))) if is_near else line(title)


def standings(tale: Tale) -> list[Line]:
    companies = [line(Quoted(alt_text.describe_company(tale.scene, seat))) for seat in tale.view.order]
    return [*companies, line("{} {}.".format(*terms.countdown(tale.say.t, tale.view)))]


def result(tale: Tale) -> list[Line]:
    outcome = rounds.result(tale.view)
    assert outcome
    reason = tale.say(
        "Someone has reached {n} cities, so the most cities powered now wins.", n=tale.view.setup.end_cities
    )
    return [heading(tale), *announce_result(tale, outcome, reason, alt_text.describe_places(tale.scene))]


def company(tale: Tale, seat: Seat) -> list[Line]:
    """Short enough for a pop-up, which holds 200 characters."""
    say, own = tale.say, tale.view.companies[seat]
    cities = say("{cities}; fuel to power {n}.", cities=phrases.count(tale, len(own.cities)), n=fuelled_capacity(own))
    plants = [line(say_plant(tale, plant)) for plant in sorted(own.plants)] or [say("No plants yet.")]
    return [*purse(tale, seat), cities, say("Stored: {fuel}.", fuel=say_fuel(tale, own.fuel)), *plants]


def cost(tale: Tale, seat: Seat, text: str) -> list[Line]:
    say, view = tale.say, tale.view
    words = [word for word in lexis.split(text) if word not in ("buy", "build")]
    if not any(map(reading.is_about_fuel, words)):
        return _city_costs(tale, seat, words) if words else [*_fuel_prices(tale), *_cheapest_cities(tale, seat)]
    if len(words) == 1 and words[0].isalpha():
        return _fuel_prices(tale)
    basket = read_fuel(FUEL_KEYS, "buy", words)
    price = fuel_price(view.fuel_market, basket)
    lines = [
        say("{what} would cost {price}.", what=say_fuel(tale, basket), price=price),
        *purse(tale, seat),
    ]
    try:
        check_room(view.companies[seat], basket)
    except (NoRoom, NoSharedRoom):
        lines.append(say("Your plants have no room for all of it."))
    return [joined(lines)]


def _fuel_prices(tale: Tale) -> list[Line]:
    lines = []
    for fuel in FUELS:
        prices = token_prices(tale.view.fuel_market, fuel)[:6]
        name = fuel_name(tale.say.t, fuel.key)
        lines.append(line(name, ": ", tale.say.listed(prices) if prices else tale.say("sold out")))
    return lines


def _cheapest_cities(tale: Tale, seat: Seat) -> list[Line]:
    sites = list(site_prices(tale.view, seat).items())[:CHEAPEST_SHOWN]
    if not sites:
        return [tale.say("No city is open to you now.")]
    return [tale.say("Cheapest: {prices}.", prices=phrases.priced(tale, sites))]


def _city_costs(tale: Tale, seat: Seat, words: list[str]) -> list[Line]:
    say, view = tale.say, tale.view
    cities = cheapest_order(view, seat, reading.read_cities(view, words))
    parts = [
        say("{what} would cost {price}.", what=phrases.cities(tale, cities), price=building.total(view, seat, cities))
    ]
    if len(cities) > 1:
        prices = zip(cities, building_prices(view, seat, cities), strict=True)
        parts.append(say("In order: {prices}.", prices=phrases.priced(tale, prices)))
    return [joined([*parts, *purse(tale, seat)])]
