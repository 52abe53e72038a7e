"""Power Grid's prompt for building, and its basket of cities."""

from functools import partial
from typing import NamedTuple

from bot.actions import ShowPage
from bot.games.panels import cash_lines, choose_button, in_rows, menu, next_page_button, read_numbers
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import build_of, city_code, move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel, Tickable
from bot.text import Line, joined
from engine.frozen import dropped
from engine.powergrid.board import NO_ROUTE
from engine.powergrid.moves import Build
from engine.powergrid.plans.building import quote_for
from engine.powergrid.plans.orders import BuildOrder
from engine.powergrid.queries.cheapest_cities import cheapest_cities
from engine.powergrid.queries.city_prices import cheapest_quote, jumps, sites
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import causes_blackout, fuelled_capacity, income_lost_after
from engine.powergrid.state import View
from engine.refusals import Illegal
from engine.types import Seat

FEWEST_SITES_A_PAGE = 6
NEIGHBOURS = 2
"""How many of a city's nearest neighbours are named with it."""
BUNDLES = 3
"""How many whole answers a prompt offers."""
NAMES_ON_A_BUTTON = 3
MOST_STARTS_NAMED = 6


class Addition(NamedTuple):
    """A city that could join the basket, and what it would add to the total."""

    city: str
    price: int
    is_jump: bool = False


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    owned = len(view.companies[seat].cities)
    offers = likely_answers(narrator, seat)
    nothing = move_button(view, say("Build nothing"), Build(), primary=not any(offer.primary for offer in offers))
    if owned:
        cities = phrases.count(narrator, owned)
        standing = say("You own {cities}, and have fuel to power {n}.", cities=cities, n=fuelled_capacity(view, seat))
    elif 0 < len(starts := sites(view, seat)) <= MOST_STARTS_NAMED:
        names = say.one_of(phrases.city(narrator, city) for city in starts)
        standing = say(
            "You may start in {cities}, and have fuel to power {n}.", cities=names, n=fuelled_capacity(view, seat)
        )
    else:
        standing = say("You may start in any free city, and have fuel to power {n}.", n=fuelled_capacity(view, seat))
    question = joined([say("{who}, build in cities.", who=who), *cash_lines(narrator, seat), standing])
    lines = [question]
    if milestones(view).is_end_reached:
        lines.append(say("This is the last round. Whoever can power the most cities wins."))
    if income_lost_after(view, seat, ()):
        lines.append(say("There is a blackout this round."))
    if jumps(view, seat):
        lines.append(say("Choose… also offers your second network."))
    elif not affordable_additions(view, seat, Build()):  # with hidden cash, such a player is still asked
        return Panel(lines, [[nothing]])
    return Panel(lines, [*in_rows(offers, 1), [choose_button(say), nothing]])


def likely_answers(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """The likely answers. A first city is offered in different regions, with as many neighbours as can be powered."""
    view = narrator.view
    if view.companies[seat].cities:
        return _bundle_buttons(narrator, seat)
    regions = {city.id: city.region for city in view.rules.board.cities}
    homes: dict[str, str] = {}
    for addition in affordable_additions(view, seat, Build()):
        homes.setdefault(regions[addition.city], addition.city)
    starts: dict[frozenset[str], tuple[str, ...]] = {}
    for home in list(homes.values())[:BUNDLES]:
        cities = _start_from(view, seat, home)
        starts.setdefault(frozenset(cities), cities)
    return [_bundle_button(narrator, seat, cities, primary=True) for cities in starts.values()]


def _start_from(view: View, seat: Seat, home: str) -> tuple[str, ...]:
    cities: tuple[str, ...] = (home,)
    while len(cities) < fuelled_capacity(view, seat) and (additions := affordable_additions(view, seat, Build(cities))):
        connected = [addition.city for addition in additions if not addition.is_jump]
        if not connected:
            break
        cities += (connected[0],)
    return cities


def affordable_additions(view: View, seat: Seat, basket: Build) -> list[Addition]:
    """Each affordable city that could join the basket, cheapest first. A second network is offered where it saves."""
    cash, chosen = view.cash[seat], basket.cities
    before = _price(view, seat, basket)
    is_first_city = not chosen and not view.companies[seat].cities
    totals = {city: _price(view, seat, Build((*chosen, city), basket.jump)) for city in sites(view, seat, chosen)}
    additions = [Addition(city, total - before) for city, total in totals.items()]
    if not basket.jump:
        for city in jumps(view, seat, chosen):
            total = _price(view, seat, Build((*chosen, city), city))
            if total < totals[city]:
                additions.append(Addition(city, total - before, is_jump=True))
    additions = [addition for addition in additions if cash is None or before + addition.price <= cash]

    def rank(addition: Addition) -> tuple[int, int, str]:
        # First cities mostly cost the same, so those with cheap connections come first.
        connections = sum(_neighbours(view, addition.city).values()) if is_first_city else 0
        return addition.price, connections, addition.city

    return sorted(additions, key=rank)


def _price(view: View, seat: Seat, basket: Build) -> int:
    return cheapest_quote(view, seat, basket.cities, basket.jump).total


def _neighbours(view: View, city: str) -> dict[str, int]:
    """The nearest cities that are not full, with the cost of the route to each."""
    routes = view.rules.routes[city]
    others = [
        other for other in routes if other != city and routes[other] < NO_ROUTE and slots(view, other).free_prices
    ]
    nearest = sorted(others, key=routes.__getitem__)[:NEIGHBOURS]
    return {other: routes[other] for other in nearest}


def _bundle_buttons(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """Buttons for the cheapest few cities: first as many as can be powered, and then the counts nearest that."""
    view = narrator.view
    can_power = fuelled_capacity(view, seat) - len(view.companies[seat].cities)
    wanted = max(1, can_power)
    # In the last round, a city that cannot be powered only costs the cash that breaks a tie.
    largest = can_power if milestones(view).is_end_reached else wanted + BUNDLES - 1
    if largest <= 0:
        return []
    most = len(quote_for(view, seat, BuildOrder(cheapest=largest, or_fewer=True)).cities)
    sizes = sorted(range(1, most + 1), key=lambda size: abs(size - wanted))[:BUNDLES]
    return [
        _bundle_button(
            narrator, seat, cheapest_cities(view, seat, size).cities, primary=size == sizes[0] and can_power > 0
        )
        for size in sizes
    ]


def _bundle_button(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...], primary: bool) -> Choice:
    say, view = narrator.say, narrator.view
    if len(cities) <= NAMES_ON_A_BUTTON:
        names = say.listed(phrases.city(narrator, city) for city in cities)
    elif view.companies[seat].cities:
        names = say("The {n} cheapest cities", n=len(cities))
    else:
        names = say("{city} and {n} more", city=phrases.city(narrator, cities[0]), n=len(cities) - 1)
    label = narrator.say.noted(names, cheapest_quote(view, seat, cities).total)
    owned, capacity = len(view.companies[seat].cities), fuelled_capacity(view, seat)
    gain = view.rules.income(min(owned + len(cities), capacity)) - view.rules.income(min(owned, capacity))
    if gain and not is_last_round(view, seat, cities) and not income_lost_after(view, seat, cities):
        label = say("{purchase}: +{n} income", purchase=label, n=gain)
    return _build_button(narrator, seat, Build(cities), label, primary)


def is_last_round(view: View, seat: Seat, cities: tuple[str, ...]) -> bool:
    """Whether the game ends with this round, once the seat has built these cities."""
    return milestones(view).is_end_reached or _ends_game(view, seat, cities)


def _ends_game(view: View, seat: Seat, cities: tuple[str, ...]) -> bool:
    return milestones(view).would_end_game(len(view.companies[seat].cities) + len(cities))


def with_consequence(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...], label: Line) -> Line:
    """The label for building these cities, which says so if that ends the game or causes a blackout."""
    if _ends_game(narrator.view, seat, cities):
        return narrator.say("{purchase}: ends the game", purchase=label)
    if causes_blackout(narrator.view, seat, cities):
        return narrator.say("{purchase}: causes a blackout", purchase=label)
    return label


def _build_button(narrator: GameNarrator, seat: Seat, move: Build, label: Line, primary: bool) -> Choice:
    view = narrator.view
    if causes_blackout(view, seat, move.cities) and not _ends_game(view, seat, move.cities):
        primary = False
    return move_button(view, with_consequence(narrator, seat, move.cities, label), move, primary)


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The basket. The page `10.ab` has the cities a and b chosen, and lists further cities from number 10."""
    say, view = narrator.say, narrator.view
    number, _, code = (page or "0.").partition(".")
    basket = build_of(view, code)
    [start] = read_numbers(number, 1)
    additions = affordable_additions(view, seat, basket)
    size = max(FEWEST_SITES_A_PAGE, narrator.menu_length - len(basket.cities))
    choices = [_remove_button(narrator, seat, basket, city) for city in basket.cities]
    choices += [_add_button(narrator, basket, addition) for addition in additions[start : start + size]]
    rows = menu(say("Choose one or several cities"), choices, 2)
    more = next_page_button(say("More cities…"), start, size, len(additions), partial(_page, view, basket))
    if not basket.cities:
        offers = [] if page else in_rows(likely_answers(narrator, seat), 1)
        lines = [joined([say("Choose a city."), *cash_lines(narrator, seat)])]
        return Panel(lines, [*offers, *rows, [*more, move_button(view, say("Build nothing"), Build())]])
    rows.append([*more, Choice(say("Start again"), ShowPage())])
    price, cash = _price(view, seat, basket), view.cash[seat]
    if cash is not None and price > cash:  # several were chosen at once
        return Panel([say("That takes {price} Elektro, and you have {cash}.", price=price, cash=cash)], rows)
    summary, label = _summary_and_label(narrator, seat, basket)
    return Panel([summary], [[_build_button(narrator, seat, basket, label, primary=True)], *rows])


def _summary_and_label(narrator: GameNarrator, seat: Seat, basket: Build) -> tuple[Line, Line]:
    """The basket in a sentence, and on the button that builds it."""
    say, view = narrator.say, narrator.view
    price = _price(view, seat, basket)
    cities = phrases.built(narrator, basket.cities, basket.jump)
    in_short = cities if len(basket.cities) == 1 else phrases.count(narrator, len(basket.cities))
    label = say("Build {cities} ({price})", cities=in_short, price=price)
    cash = view.cash[seat]
    if cash is None:
        return say("Chosen: {cities}, for {price}.", cities=cities, price=price), label
    summary = say("For {price}, leaving {left}: {cities}.", cities=cities, price=price, left=cash - price)
    return summary, say("{purchase}, {left} left", purchase=label, left=cash - price)


def _remove_button(narrator: GameNarrator, seat: Seat, basket: Build, city: str) -> Choice:
    """The button that takes a city out of the basket. Without its only possible first city, a basket starts again."""
    name = phrases.built(narrator, [city], basket.jump)
    others = Build(dropped(basket.cities, city), basket.jump)
    try:
        _price(narrator.view, seat, others)
    except Illegal:
        others = Build()
    tick = Tickable(ShowPage("0."), city_code(narrator.view, [city], basket.jump), name, is_chosen=True)
    return Choice(narrator.say("✓ {city}", city=name), ShowPage(_page(narrator.view, others, 0)), tick=tick)


def _add_button(narrator: GameNarrator, basket: Build, addition: Addition) -> Choice:
    say, view = narrator.say, narrator.view
    city, price, is_jump = addition
    jump = city if is_jump else basket.jump
    name = phrases.built(narrator, [city], jump)
    tick = Tickable(ShowPage("0."), city_code(view, [city], jump), narrator.say.noted(name, price), is_chosen=False)
    neighbours = phrases.priced(narrator, _neighbours(view, city).items())
    return Choice(
        say("+{item} ({price})", item=name, price=price),
        ShowPage(_page(view, Build((*basket.cities, city), jump), 0)),
        note=str(say("Routes from there: {cities}", cities=neighbours)) if neighbours.spans else "",
        tick=tick,
    )


def _page(view: View, basket: Build, start: int) -> str:
    """The address of a basket's page. The first has the empty name."""
    return f"{start}.{city_code(view, basket.cities, basket.jump)}" if basket.cities or start else ""
