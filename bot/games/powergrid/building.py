"""Power Grid's prompt for building, and its basket of cities."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.actions import ShowPage
from bot.games.panels import cash_lines, in_rows, next_page_button, read_numbers
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import cities_of, city_code, move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import Line, joined, line
from engine.powergrid.moves import Build
from engine.powergrid.plans.building import quote_for
from engine.powergrid.plans.orders import BuildOrder
from engine.powergrid.queries.cheapest_cities import cheapest_cities
from engine.powergrid.queries.city_prices import cheapest_quote, sites
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.state import View
from engine.types import Seat

SITES_A_PAGE = 10
SITES_IN_TEXT = 6
HOMES_IN_TEXT = 3
NEIGHBOURS = 2
CHOSEN_SHOWN = 6
BUNDLES = 3
NAMES_ON_A_BUTTON = 3


class Addition(NamedTuple):
    """A city that could join the basket, and what it would add to the total."""

    city: str
    price: int


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    owned = len(view.companies[seat].cities)
    additions = _additions(view, seat, ())
    question = joined([say("{who}, build in cities.", who=who), *cash_lines(narrator, seat)])
    nothing = move_button(view, say("Build nothing"), Build())
    if not additions:  # with hidden cash, even someone who can afford no city is asked
        return Panel([question], [[nothing]])
    lines = [
        question,
        say(
            "You own {cities}, and have fuel to power {n}.",
            cities=phrases.count(narrator, owned),
            n=fuelled_capacity(view, seat),
        ),
        _cheapest_line(narrator, additions) if owned else _first_city_line(narrator, additions),
        say(
            "You build once this round: + collects several cities first. Or type /build {city}",
            city=phrases.city(narrator, additions[0].city),
        ),
    ]
    rows = [
        *in_rows(_bundle_buttons(narrator, seat), 1),
        *_addition_rows(narrator, additions, (), 0),
        [*_more_button(narrator, additions, (), 0), nothing],
    ]
    return Panel(lines, rows)


def _cheapest_line(narrator: GameNarrator, additions: list[Addition]) -> Line:
    return narrator.say("Cheapest: {prices}.", prices=phrases.priced(narrator, additions[:SITES_IN_TEXT]))


def _first_city_line(narrator: GameNarrator, additions: list[Addition]) -> Line:
    homes = []
    for city, _ in additions[:HOMES_IN_TEXT]:
        neighbours = phrases.priced(narrator, _neighbours(narrator.view, city).items())
        homes.append(line(phrases.city(narrator, city), " (", neighbours, ")"))
    return narrator.say(
        "Your first city costs {price}. These have cheap connections: {cities}.",
        price=additions[0].price,
        cities=narrator.say.listed(homes),
    )


def _additions(view: View, seat: Seat, chosen: tuple[str, ...]) -> list[Addition]:
    """Each affordable city that could join the basket, cheapest first."""
    cash = view.cash[seat]
    before = cheapest_quote(view, seat, chosen).total
    is_first_city = not chosen and not view.companies[seat].cities
    additions = []
    for city in sites(view, seat, chosen):
        total = cheapest_quote(view, seat, (*chosen, city)).total
        if cash is None or total <= cash:
            additions.append(Addition(city, total - before))

    def rank(addition: Addition) -> tuple[int, int, str]:
        # First cities mostly cost the same, so those with cheap connections come first.
        connections = sum(_neighbours(view, addition.city).values()) if is_first_city else 0
        return addition.price, connections, addition.city

    return sorted(additions, key=rank)


def _neighbours(view: View, city: str) -> dict[str, int]:
    """The nearest cities that are not full, with the cost of the route to each."""
    routes = view.rules.routes[city]
    others = [other for other in routes if other != city and slots(view, other).next_price is not None]
    nearest = sorted(others, key=routes.__getitem__)[:NEIGHBOURS]
    return {other: routes[other] for other in nearest}


def _bundle_buttons(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """Buttons for the cheapest few cities: as many as can be powered, which is likely, and the counts nearest that."""
    view = narrator.view
    owned = len(view.companies[seat].cities)
    if not owned:
        return []
    wanted = max(1, fuelled_capacity(view, seat) - owned)
    most = len(quote_for(view, seat, BuildOrder(cheapest=wanted + BUNDLES - 1, or_fewer=True)).cities)
    nearest = sorted(range(1, most + 1), key=lambda size: abs(size - wanted))[:BUNDLES]
    return [
        _bundle_button(narrator, seat, cheapest_cities(view, seat, size).cities, primary=size == nearest[0])
        for size in sorted(nearest)
    ]


def _bundle_button(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...], primary: bool) -> Choice:
    say = narrator.say
    price = cheapest_quote(narrator.view, seat, cities).total
    if len(cities) > NAMES_ON_A_BUTTON:
        label = say("Build the {n} cheapest cities ({price})", n=len(cities), price=price)
    else:
        names = say.listed(phrases.city(narrator, city) for city in cities)
        label = say("Build {cities} ({price})", cities=names, price=price)
    return _build_button(narrator, seat, cities, label, primary)


def _build_button(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...], label: Line, primary: bool) -> Choice:
    """A button that builds these cities, and says so if that ends the game."""
    view = narrator.view
    if milestones(view).would_end_game(len(view.companies[seat].cities) + len(cities)):
        label = narrator.say("{purchase}: ends the game", purchase=label)
    return move_button(view, label, Build(cities), primary)


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The basket. The page `10.ab` has the cities a and b chosen, and lists further cities from number 10."""
    say, view = narrator.say, narrator.view
    number, _, code = page.partition(".")
    chosen = cities_of(view, code)
    [start] = read_numbers(number, 1)
    additions = _additions(view, seat, chosen)
    rows = [
        *_addition_rows(narrator, additions, chosen, start),
        [*_more_button(narrator, additions, chosen, start), Choice(say("Start again"), ShowPage())],
    ]
    if not chosen:
        return Panel([say("Choose a city."), *cash_lines(narrator, seat)], rows)
    summary, label = _summary_and_label(narrator, seat, chosen)
    confirm = _build_button(narrator, seat, chosen, label, primary=True)
    removers = [_remove_button(narrator, chosen, city) for city in chosen[-CHOSEN_SHOWN:]]
    return Panel([summary], [[confirm], *in_rows(removers, 3), *rows])


def _summary_and_label(narrator: GameNarrator, seat: Seat, chosen: tuple[str, ...]) -> tuple[Line, Line]:
    """The basket in a sentence, and on the button that builds it."""
    say, view = narrator.say, narrator.view
    price = cheapest_quote(view, seat, chosen).total
    cities = phrases.cities(narrator, chosen)
    in_short = cities if len(chosen) == 1 else phrases.count(narrator, len(chosen))
    label = say("Build {cities} ({price})", cities=in_short, price=price)
    cash = view.cash[seat]
    if cash is None:
        return say("Chosen: {cities}, for {price}.", cities=cities, price=price), label
    summary = say("For {price}, leaving {left}: {cities}.", cities=cities, price=price, left=cash - price)
    return summary, say("{purchase}, {left} left", purchase=label, left=cash - price)


def _remove_button(narrator: GameNarrator, chosen: tuple[str, ...], city: str) -> Choice:
    others = [other for other in chosen if other != city]
    label = narrator.say("✓ {city}", city=phrases.city(narrator, city))
    return Choice(label, ShowPage(_page(narrator.view, others, 0)))


def _addition_rows(
    narrator: GameNarrator, additions: list[Addition], chosen: tuple[str, ...], start: int
) -> list[Sequence[Choice]]:
    choices = []
    for city, price in additions[start : start + SITES_A_PAGE]:
        label = narrator.say("+{item} ({price})", item=phrases.city(narrator, city), price=price)
        choices.append(Choice(label, ShowPage(_page(narrator.view, (*chosen, city), 0))))
    return in_rows(choices, 2)


def _more_button(
    narrator: GameNarrator, additions: list[Addition], chosen: tuple[str, ...], start: int
) -> list[Choice]:
    page_from = partial(_page, narrator.view, chosen)
    return next_page_button(narrator.say("More cities…"), start, SITES_A_PAGE, len(additions), page_from)


def _page(view: View, chosen: Sequence[str], start: int) -> str:
    """The address of a basket's page. An empty basket at its start is the prompt itself."""
    return f"{start}.{city_code(view, chosen)}" if chosen or start else ""
