"""What Power Grid players can look up: the standings, their own company, prices and the result."""

from itertools import dropwhile

from bot.games.panels import announce_result, cash_lines
from bot.games.plants.phrases import say_fuel, say_plant
from bot.games.powergrid import phrases
from bot.games.powergrid.fuel import PRICES_SHOWN, in_market
from bot.games.powergrid.phrases import GameNarrator
from bot.text import Bold, Line, Quoted, joined, line
from engine.notation.words import Words, read_number, split_words
from engine.plans.budgets import check_limits, read_budget, spell_max
from engine.plants.orders import ENOUGH
from engine.plants.reading import fuel_words
from engine.powergrid import rounds
from engine.powergrid.city_names import with_names_joined, without_prices
from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.fuel import check_room
from engine.powergrid.plans.building import is_count, quote_for, read_build_order
from engine.powergrid.plans.fuel import read_order
from engine.powergrid.queries.city_prices import jumps, sites
from engine.powergrid.queries.fuel_prices import markets, sale_of
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.refusals import NoRoom, NoSharedRoom
from engine.powergrid.shopping import basket_for
from engine.types import Seat
from render.plants.terms import fuel_name
from render.powergrid import alt_text, terms
from render.punctuation import spaced

END_IS_NEAR = 3
"""The heading counts down once someone lacks no more than this many cities to end the game."""
CHEAPEST_SHOWN = 10


def heading(narrator: GameNarrator) -> Line:
    """The round, Step and phase, with a warning once the end is near."""
    view = narrator.view
    title = Bold(terms.heading(narrator.say.t, view))
    if view.turn is not None and milestones(view).cities_to_end <= END_IS_NEAR:
        return line(title, f" · {_countdown(narrator)}")
    return line(title)


def standings(narrator: GameNarrator) -> list[Line]:
    companies = [line(Quoted(alt_text.describe_company(narrator.scene, seat))) for seat in terms.order(narrator.view)]
    return [*companies, narrator.say.sentence(_countdown(narrator))]


def _countdown(narrator: GameNarrator) -> str:
    return spaced(terms.countdown(narrator.say.t, narrator.view))


def result(narrator: GameNarrator) -> list[Line]:
    say, view = narrator.say, narrator.view
    outcome = rounds.result(view)
    assert outcome
    reason = say("Someone has reached {n} cities, so the most cities powered now wins.", n=milestones(view).end)
    return [heading(narrator), *announce_result(narrator, outcome, reason, alt_text.describe_places(narrator.scene))]


def company(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """A seat's holdings, short enough for a pop-up, which holds 200 characters."""
    say, view = narrator.say, narrator.view
    own = view.companies[seat]
    cities = phrases.count(narrator, len(own.cities))
    plants = [line(say_plant(narrator, plant)) for plant in sorted(own.plants + own.mines)]
    return [
        *cash_lines(narrator, seat),
        say("{cities}; fuel to power {n}.", cities=cities, n=fuelled_capacity(view, seat)),
        say("Stored: {fuel}.", fuel=say_fuel(narrator, own.fuel)),
        *(plants or [say("No plants yet.")]),
    ]


def cost(narrator: GameNarrator, seat: Seat, text: str) -> list[Line]:
    """The answer to `/cost`: the price of the cities or the fuel named, or else the cheapest of both."""
    view = narrator.view
    typed = with_names_joined(view.rules, split_words(spell_max(without_prices(view.rules, text))))
    words = list(dropwhile(lambda word: word in ("buy", "build"), typed))
    if not words:
        return [*_fuel_prices(narrator, seat), _cheapest_cities(narrator, seat), *_second_network(narrator, seat)]
    if words == ["fuel"] or (len(words) == 1 and words[0] in fuel_words(FUEL_KEYS)):
        return _fuel_prices(narrator, seat)
    if "build" not in typed and _is_about_fuel(words):
        return [_cost_of_fuel(narrator, seat, words)]
    return [_cost_of_cities(narrator, seat, words)]


def _is_about_fuel(words: Words) -> bool:
    """Whether the words hold an amount or a fuel. Single letters do not count, since they also end names of cities."""
    wanted, _ = read_budget("buy", words)
    if is_count(wanted):
        return False
    names = {*fuel_words(FUEL_KEYS), *ENOUGH} - {"to"}
    return any(read_number(word) is not None or (len(word) > 1 and word in names) for word in wanted)


def _fuel_prices(narrator: GameNarrator, seat: Seat) -> list[Line]:
    say = narrator.say
    lines = []
    for index, market in enumerate(markets(narrator.view, seat)):
        for stall in market:
            if not stall.spaces:
                continue
            none = say("none within the price limit") if stall.held_back else say("sold out")
            prices = say.listed(stall.prices[:PRICES_SHOWN]) if stall.prices else none
            lines.append(in_market(narrator, index, say.labelled(fuel_name(say.t, stall.fuel.key), prices)))
    return lines


def _cheapest_cities(narrator: GameNarrator, seat: Seat) -> Line:
    cheapest = list(sites(narrator.view, seat).items())[:CHEAPEST_SHOWN]
    if not cheapest:
        return narrator.say("No city is open to you now.")
    return narrator.say("Cheapest: {prices}.", prices=phrases.priced(narrator, cheapest))


def _second_network(narrator: GameNarrator, seat: Seat) -> list[Line]:
    prices = phrases.priced(narrator, jumps(narrator.view, seat).items())
    return [narrator.say("A second network: {prices}.", prices=prices)] if prices.spans else []


def _cost_of_fuel(narrator: GameNarrator, seat: Seat, words: Words) -> Line:
    say, view = narrator.say, narrator.view
    order = read_order(view, "buy", words)
    basket = basket_for(view, seat, order)
    price, market = sale_of(view, seat, basket, order.market)
    check_limits(view.cash[seat], price, order.budget)
    parts = [say("{what} would cost {price}.", what=phrases.purchase(narrator, basket, market), price=price)]
    parts += cash_lines(narrator, seat)
    try:
        check_room(view, seat, basket)
    except (NoRoom, NoSharedRoom):
        parts.append(say("Your plants have no room for all of it."))
    return joined(parts)


def _cost_of_cities(narrator: GameNarrator, seat: Seat, words: Words) -> Line:
    say, view = narrator.say, narrator.view
    order = read_build_order(view, seat, "build", words)
    bill = quote_for(view, seat, order)
    check_limits(view.cash[seat], bill.total, order.budget)
    what = phrases.built(narrator, bill.cities, bill.jump) if bill.cities else say("nothing")
    parts = [say("{what} would cost {price}.", what=what, price=bill.total)]
    if len(bill.cities) > 1:
        parts.append(say("In order: {prices}.", prices=phrases.priced(narrator, bill.items)))
    return joined([*parts, *cash_lines(narrator, seat)])
