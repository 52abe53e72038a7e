"""The facts of each Power Grid picture as text, for alt text and for those who play without pictures."""

from collections import Counter
from collections.abc import Sequence
from gettext import NullTranslations

from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.queries.fuel_prices import export_price, markets
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.state import TRUST, View
from engine.types import Seat
from render.plants.terms import city_count, describe_plant_market, fuel_name, plants_text, stock_text
from render.powergrid import terms
from render.powergrid.map import fresh_houses, viewer_prices
from render.powergrid.result import history_of, outcome
from render.powergrid.terms import local_board
from render.punctuation import comma, labelled, semicolon, sentence, spaced
from render.result import describe_growth
from render.scene import Scene
from render.terms import cash_of, seat_title, to_act
from render.turn import has_ended

LONGEST_BOARD = 2300
"""A text-only chat gets the board in one message, which is cut a little after so many characters."""
NEXT_PRICES = 3


def describe_board(scene: Scene[View]) -> list[str]:
    lines = _board(scene, is_brief=False)
    return lines if len("\n".join(lines)) <= LONGEST_BOARD else _board(scene, is_brief=True)


def _board(scene: Scene[View], is_brief: bool) -> list[str]:
    view, t = scene.view, scene.t
    return [
        t.gettext("Board. {heading}.").format(heading=terms.heading(t, view, scene.is_over)),
        *to_act(scene, terms.task(t, view)),
        *describe_plant_market(scene),
        *(spaced(_fuel_market(scene, market, is_brief=True)) for market in range(len(markets(view)))),
        _countdown(scene),
        *(f"{place}. {describe_company(scene, seat, is_brief)}" for place, seat in enumerate(terms.order(view), 1)),
        *(_network(scene, seat) for seat in terms.order(view) if terms.company_of(view, seat).cities),
        *_marks(scene),
        sentence(scene.t, terms.deck(scene)),
    ]


def describe_map(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    board = local_board(t, view.rules)
    regions = comma(t).join(board.region_names[region] for region in view.rules.regions)
    lines = [
        t.gettext("Map of {map}. {heading}.").format(map=board.name, heading=terms.heading(t, view, scene.is_over)),
        t.gettext("Regions in play: {regions}.").format(regions=regions),
    ]
    lines += [*(_network(scene, seat) for seat in terms.order(view)), *_marks(scene)]
    if prices := viewer_prices(scene):
        listed = comma(t).join(f"{board.city_names[city]} {price}" for city, price in prices.items())
        lines.append(t.gettext("Your prices, route included: {prices}.").format(prices=listed))
    return lines + [_city(scene, city) for city in sorted(view.rules.cities)]


def _network(scene: Scene[View], seat: Seat) -> str:
    view, t = scene.view, scene.t
    owned, player = terms.company_of(view, seat).cities, terms.holder_name(scene, seat)
    if not owned:
        return t.gettext("{player} has no cities.").format(player=player)
    names = local_board(t, view.rules).city_names
    fresh = fresh_houses(scene.view, scene.seen)
    cities = [
        t.gettext("{city} (new)").format(city=names[city]) if (city, seat) in fresh else names[city] for city in owned
    ]
    line = t.gettext("{player}, {count}: {cities}.")
    return line.format(player=player, count=city_count(t, len(owned)), cities=comma(t).join(cities))


def _marks(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    names = local_board(t, view.rules).city_names
    return [
        t.gettext("{player} will start in {city}.").format(player=scene.names[seat], city=names[city])
        for seat, city in terms.marked_starts(view)
    ]


def _city(scene: Scene[View], city: str) -> str:
    view, t = scene.view, scene.t
    board = local_board(t, view.rules)
    city_slots = slots(view, city)
    facts = [terms.holder_name(scene, seat) for seat in city_slots.holders]
    if city_slots.free_prices:
        facts.append(t.gettext("open at {prices}").format(prices=" / ".join(map(str, city_slots.free_prices))))
    else:
        facts.append(t.gettext("full") if city_slots.holders else t.gettext("Not open yet"))
    if city in view.rules.notable_cities:
        facts.append(terms.notable_kinds(t)[view.rules.notable_cities[city]])
    costs = []
    for link in board.connections_in(view.rules.regions):
        if city in (link.a, link.b):
            neighbour = link.b if link.a == city else link.a
            costs.append(f"{board.city_names[neighbour]} {link.cost}")
    line = t.gettext("{city}: {slots}. Connections: {costs}.")
    return line.format(city=board.city_names[city], slots=comma(t).join(facts), costs=comma(t).join(costs))


def describe_market(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = [
        t.gettext("Market. {heading}.").format(heading=terms.heading(t, view, scene.is_over)),
        *to_act(scene, terms.task(t, view)),
        *describe_plant_market(scene),
        *(line for market in range(len(markets(view))) for line in _fuel_market(scene, market, is_brief=False)),
        *(f"{place}. {describe_company(scene, seat)}" for place, seat in enumerate(terms.order(view), 1)),
        sentence(scene.t, terms.deck(scene)),
        _countdown(scene),
    ]
    if not has_ended(scene):
        lines.append(t.gettext("The game ends at {cities}.").format(cities=city_count(t, milestones(view).end)))
    return lines


def _countdown(scene: Scene[View]) -> str:
    headline, rest = terms.countdown(scene.t, scene.view, scene.is_over)
    return spaced([headline, sentence(scene.t, rest)])


def _fuel_market(scene: Scene[View], market: int, is_brief: bool) -> list[str]:
    """A sentence for each fuel. In brief, it has only the lowest prices, and no refill."""
    view, t = scene.view, scene.t
    lines = [sentence(t, terms.market_name(t, view.rules, market))] if view.rules.market_names else []
    for stall, refill in zip(markets(view)[market], view.rules.refills(view)[market], strict=True):
        if not stall.spaces:
            continue
        lowest = sorted(set(stall.prices))[: NEXT_PRICES if is_brief else None]
        tokens = _tokens(t, [price for price in stall.prices if price in lowest])
        if stall.held_back and not stall.prices:
            tokens = t.gettext("none within the price limit")
        if is_brief or has_ended(scene):
            line = t.gettext("{fuel}: {tokens}.")
        else:
            line = t.gettext("{fuel}: {tokens}. Next refill {refill}.")
        lines.append(line.format(fuel=fuel_name(t, stall.fuel.key), tokens=tokens, refill=refill))
    if view.rules.export_prices:
        lines.append(t.gettext("The export market pays {n} for each unit mined.").format(n=export_price(view)))
    return lines


def _tokens(t: NullTranslations, prices: Sequence[int]) -> str:
    counted = [t.gettext("{n} at {price}").format(n=count, price=price) for price, count in Counter(prices).items()]
    return comma(t).join(counted) or t.gettext("sold out")


def describe_company(scene: Scene[View], seat: Seat, is_brief: bool = False) -> str:
    """A company's figures, plants and fuel. In brief, its plants are only numbers."""
    view, t = scene.view, scene.t
    company = terms.company_of(view, seat)
    plants = sorted(company.plants + company.mines)
    if seat == TRUST:
        line = t.gettext("The Trust. Plants: {plants}. Stored: {fuel}.")
        return line.format(plants=plants_text(t, view, plants), fuel=stock_text(t, FUEL_KEYS, company.fuel))
    return t.gettext("{player}: {cash}, {cities}, capacity {capacity}. Plants: {plants}. Stored: {fuel}.").format(
        player=seat_title(scene, seat),
        cash=cash_of(t, view, seat),
        cities=city_count(t, len(company.cities)),
        capacity=view.capacity(seat),
        plants=comma(t).join(view.labels(plants)) if is_brief and plants else plants_text(t, view, plants),
        fuel=stock_text(t, FUEL_KEYS, company.fuel),
    )


def describe_result(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    final = outcome(scene)
    title = t.ngettext("Result on {map}, after {n} round.", "Result on {map}, after {n} rounds.", view.round)
    return [title.format(map=final.title, n=view.round), *describe_places(scene), *describe_growth(scene, final)]


def describe_places(scene: Scene[View]) -> list[str]:
    t = scene.t
    final = outcome(scene)
    figures = final.result.figures
    places = []
    for seat in final.result.ranking:
        standing = t.gettext("{player} powers {powered} of {cities}, with {cash} Elektro").format(
            player=scene.names[seat],
            powered=figures["powered"][seat],
            cities=city_count(t, figures["cities"][seat]),
            cash=figures["money"][seat],
        )
        places.append(final.place(t, seat, standing))
    return places


def describe_replay(scene: Scene[View]) -> list[str]:
    rounds = range(1, scene.view.round + 1)
    return [scene.t.gettext("The map, round by round."), *(_built_in_round(scene, number) for number in rounds)]


def _built_in_round(scene: Scene[View], number: int) -> str:
    view, t = scene.view, scene.t
    names = local_board(t, view.rules).city_names
    built = []
    for seat, company in enumerate(view.companies):
        owned_after_round = [0, *history_of(view, seat).cities]
        if cities := company.cities[owned_after_round[number - 1] : owned_after_round[number]]:
            built.append(labelled(t, scene.names[seat], comma(t).join(names[city] for city in cities)))
    line = t.gettext("Round {round}. {built}.")
    return line.format(round=number, built=semicolon(t).join(built) or t.gettext("Nothing was built"))
