"""The prompt for building, and its basket of cities."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from bot.actions import ShowPage
from bot.games.panels import cash_lines, in_rows, next_page_button, read_numbers
from bot.games.powergrid import phrases
from bot.games.powergrid.actions import cities_of, city_code, move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import Line, joined, line
from engine.powergrid.building import building_prices, cheapest_order, cheapest_sites, site_prices
from engine.powergrid.moves import Build
from engine.powergrid.power import fuelled_capacity
from engine.powergrid.state import View
from engine.types import Seat

SITES_A_PAGE = 10
NAMED_IN_TEXT = 6
CHOSEN_SHOWN = 6
BUNDLES = 3


def total(view: View, seat: Seat, cities: tuple[str, ...]) -> int:
    return sum(building_prices(view, seat, cheapest_order(view, seat, cities)))


def cheapest_total(view: View, seat: Seat, count: int) -> int:
    return total(view, seat, tuple(city for city, _ in islice(cheapest_sites(view, seat), count)))


def _neighbours(view: View, city: str) -> list[tuple[str, int]]:
    """The two nearest open cities, with their routes."""
    routes = view.setup.routes[city].items()
    return sorted(
        (it for it in routes if it[0] != city and len(view.houses.get(it[0], ())) < view.step), key=lambda it: it[1]
    )[:2]


def _ending(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...], label: Line) -> Line:
    view = narrator.view
    ends = view.most_cities < view.setup.end_cities <= len(view.companies[seat].cities) + len(cities)
    return narrator.say("{purchase}: ends the game", purchase=label) if ends else label


def _additions(view: View, seat: Seat, chosen: tuple[str, ...]) -> list[tuple[str, int]]:
    """Each city that could join the basket, with what it would add to the total. Cheapest first."""
    cash, before = view.cash[seat], total(view, seat, chosen)
    totals = sorted((total(view, seat, (*chosen, city)), city) for city in site_prices(view, seat, chosen))
    if not chosen and not view.companies[seat].cities:
        totals.sort(key=lambda site: (site[0], sum(cost for _, cost in _neighbours(view, site[1]))))
    return [(city, price - before) for price, city in totals if cash is None or price <= cash]


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view, company = narrator.say, narrator.view, narrator.view.companies[seat]
    sites, powerable = _additions(view, seat, ()), fuelled_capacity(company)
    lines = [
        joined([say("{who}, build in cities.", who=who), *cash_lines(narrator, seat)]),
        say(
            "You own {cities}, and have fuel to power {n}.",
            cities=phrases.count(narrator, len(company.cities)),
            n=powerable,
        ),
    ]
    if company.cities:
        lines.append(say("Cheapest: {prices}.", prices=phrases.priced(narrator, sites[:NAMED_IN_TEXT])))
    else:
        hubs = say.listed(
            (
                line(phrases.city(narrator, city), " (", phrases.priced(narrator, _neighbours(view, city)), ")")
                for city, _ in sites[:3]
            )
        )
        lines.append(
            say(
                "Your first city costs {price}. These have cheap connections: {cities}.", price=sites[0][1], cities=hubs
            )
        )
    lines.append(
        say(
            "You build once this round: + collects several cities first. Or type /build {city}",
            city=phrases.city(narrator, sites[0][0]),
        )
    )
    bundles = [[_build_button(narrator, seat, cities, is_likely)] for cities, is_likely in _bundles(view, seat)]
    nothing = move_button(view, say("Build nothing"), Build())
    return Panel(lines, [*bundles, *_site_rows(narrator, sites, (), 0), [*_turning(narrator, sites, (), 0), nothing]])


def _bundles(view: View, seat: Seat) -> list[tuple[tuple[str, ...], bool]]:
    """The cheapest few cities: as many as can be powered, which is the likely wish, and the counts nearest to that."""
    company, cash = view.companies[seat], view.cash[seat]
    if not company.cities:
        return []
    wanted = max(1, fuelled_capacity(company) - len(company.cities))
    cheapest = tuple(city for city, _ in islice(cheapest_sites(view, seat), wanted + BUNDLES - 1))
    sizes = [n for n in range(1, len(cheapest) + 1) if cash is None or total(view, seat, cheapest[:n]) <= cash]
    nearest = sorted(sizes, key=lambda size: abs(size - wanted))[:BUNDLES]
    return [(cheapest[:size], size == nearest[0]) for size in sorted(nearest)]


def _build_button(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...], primary: bool) -> Choice:
    say, price = narrator.say, total(narrator.view, seat, cities)
    label = say("Build {cities} ({price})", cities=say.listed(phrases.city(narrator, it) for it in cities), price=price)
    if len(cities) > 3:
        label = say("Build the {n} cheapest cities ({price})", n=len(cities), price=price)
    return move_button(narrator.view, _ending(narrator, seat, cities, label), Build(cities), primary)


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    say, view = narrator.say, narrator.view
    first, _, code = page.partition(".")
    chosen, [start] = cities_of(view, code), read_numbers(first, 1)
    sites, price, cash = _additions(view, seat, chosen), total(view, seat, chosen), view.cash[seat]
    rows = [
        *_site_rows(narrator, sites, chosen, start),
        [*_turning(narrator, sites, chosen, start), Choice(say("Start again"), ShowPage())],
    ]
    if not chosen:
        return Panel([say("Choose a city."), *cash_lines(narrator, seat)], rows)
    cities = phrases.cities(narrator, chosen)
    label = say(
        "Build {cities} ({price})",
        cities=cities if len(chosen) == 1 else phrases.count(narrator, len(chosen)),
        price=price,
    )
    summary = say("Chosen: {cities}, for {price}.", cities=cities, price=price)
    if cash is not None:
        label = say("{purchase}, {left} left", purchase=label, left=cash - price)
        summary = say("For {price}, leaving {left}: {cities}.", cities=cities, price=price, left=cash - price)
    removers = [
        Choice(
            say("✓ {city}", city=phrases.city(narrator, city)),
            ShowPage(_page(view, [it for it in chosen if it != city], 0)),
        )
        for city in chosen[-CHOSEN_SHOWN:]
    ]
    return Panel(
        [summary],
        [
            [move_button(view, _ending(narrator, seat, chosen, label), Build(chosen), primary=True)],
            *in_rows(removers, 3),
            *rows,
        ],
    )


def _page(view: View, chosen: Sequence[str], start: int) -> str:
    return f"{start}.{city_code(view, chosen)}" if chosen or start else ""


def _site_rows(
    narrator: GameNarrator, sites: list[tuple[str, int]], chosen: tuple[str, ...], start: int
) -> list[Sequence[Choice]]:
    choices = [
        Choice(
            narrator.say("+{item} ({price})", item=phrases.city(narrator, city), price=price),
            ShowPage(_page(narrator.view, (*chosen, city), 0)),
        )
        for city, price in sites[start : start + SITES_A_PAGE]
    ]
    return in_rows(choices, 2)


def _turning(narrator: GameNarrator, sites: list[tuple[str, int]], chosen: tuple[str, ...], start: int) -> list[Choice]:
    return next_page_button(
        narrator.say("More cities…"), start, SITES_A_PAGE, len(sites), partial(_page, narrator.view, chosen)
    )
