"""The game's figures, on request."""

from bot.games.panels import announce_result, cash_lines
from bot.games.plants.phrases import say_fuel, say_plant
from bot.games.powergrid import building, phrases
from bot.games.powergrid.phrases import GameNarrator
from bot.text import Bold, Line, Quoted, joined, line
from engine.notation.words import split_words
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


def heading(narrator: GameNarrator) -> Line:
    """With a warning, once the end is near."""
    view, title = narrator.view, Bold(terms.heading(narrator.say.t, narrator.view))
    is_near = view.turn is not None and view.setup.end_cities - view.most_cities <= END_IS_NEAR
    return line(title, " · {} {}".format(*terms.countdown(narrator.say.t, view))) if is_near else line(title)


def standings(narrator: GameNarrator) -> list[Line]:
    companies = [line(Quoted(alt_text.describe_company(narrator.scene, seat))) for seat in narrator.view.order]
    return [*companies, line("{} {}.".format(*terms.countdown(narrator.say.t, narrator.view)))]


def result(narrator: GameNarrator) -> list[Line]:
    outcome = rounds.result(narrator.view)
    assert outcome
    reason = narrator.say(
        "Someone has reached {n} cities, so the most cities powered now wins.", n=narrator.view.setup.end_cities
    )
    return [heading(narrator), *announce_result(narrator, outcome, reason, alt_text.describe_places(narrator.scene))]


def company(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """Short enough for a pop-up, which holds 200 characters."""
    say, own = narrator.say, narrator.view.companies[seat]
    cities = say(
        "{cities}; fuel to power {n}.", cities=phrases.count(narrator, len(own.cities)), n=fuelled_capacity(own)
    )
    plants = [line(say_plant(narrator, plant)) for plant in sorted(own.plants)] or [say("No plants yet.")]
    return [*cash_lines(narrator, seat), cities, say("Stored: {fuel}.", fuel=say_fuel(narrator, own.fuel)), *plants]


def cost(narrator: GameNarrator, seat: Seat, text: str) -> list[Line]:
    say, view = narrator.say, narrator.view
    words = [word for word in split_words(text) if word not in ("buy", "build")]
    if not any(map(reading.is_about_fuel, words)):
        return (
            _city_costs(narrator, seat, words)
            if words
            else [*_fuel_prices(narrator), *_cheapest_cities(narrator, seat)]
        )
    if len(words) == 1 and words[0].isalpha():
        return _fuel_prices(narrator)
    basket = read_fuel(FUEL_KEYS, "buy", words)
    price = fuel_price(view.fuel_market, basket)
    lines = [
        say("{what} would cost {price}.", what=say_fuel(narrator, basket), price=price),
        *cash_lines(narrator, seat),
    ]
    try:
        check_room(view.companies[seat], basket)
    except (NoRoom, NoSharedRoom):
        lines.append(say("Your plants have no room for all of it."))
    return [joined(lines)]


def _fuel_prices(narrator: GameNarrator) -> list[Line]:
    lines = []
    for fuel in FUELS:
        prices = token_prices(narrator.view.fuel_market, fuel)[:6]
        name = fuel_name(narrator.say.t, fuel.key)
        lines.append(line(name, ": ", narrator.say.listed(prices) if prices else narrator.say("sold out")))
    return lines


def _cheapest_cities(narrator: GameNarrator, seat: Seat) -> list[Line]:
    sites = list(site_prices(narrator.view, seat).items())[:CHEAPEST_SHOWN]
    if not sites:
        return [narrator.say("No city is open to you now.")]
    return [narrator.say("Cheapest: {prices}.", prices=phrases.priced(narrator, sites))]


def _city_costs(narrator: GameNarrator, seat: Seat, words: list[str]) -> list[Line]:
    say, view = narrator.say, narrator.view
    cities = cheapest_order(view, seat, reading.read_cities(view, words))
    parts = [
        say(
            "{what} would cost {price}.",
            what=phrases.cities(narrator, cities),
            price=building.total(view, seat, cities),
        )
    ]
    if len(cities) > 1:
        prices = zip(cities, building_prices(view, seat, cities), strict=True)
        parts.append(say("In order: {prices}.", prices=phrases.priced(narrator, prices)))
    return [joined([*parts, *cash_lines(narrator, seat)])]
