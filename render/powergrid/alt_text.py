"""Each picture's facts as text, for alt text and for those who play without pictures."""

from collections import Counter

from engine.powergrid.components import FIGURES, FUEL_KEYS, FUELS
from engine.powergrid.fuel import token_prices
from engine.powergrid.state import View
from engine.types import Seat
from render.plants.terms import city_count, describe_plant_market, fuel_name, plants_text, stock_text
from render.powergrid import terms
from render.powergrid.map import fresh_houses, viewer_prices
from render.powergrid.result import figures_by_round, outcome
from render.powergrid.terms import local_board
from render.result import describe_growth
from render.scene import Scene
from render.terms import cash_of, comma, seat_title, to_act


def describe_map(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    board, regions = local_board(t, view.setup.map), view.setup.regions
    lines = [
        t.gettext("Map of {map}. {heading}.").format(map=board.name, heading=terms.heading(t, view)),
        t.gettext("Regions in play: {regions}.").format(
            regions=comma(t).join(board.region_names[it] for it in regions)
        ),
    ]
    fresh = fresh_houses(scene)
    for seat in view.order:
        owned = view.companies[seat].cities
        names = [
            (t.gettext("{city} (new)") if (city, seat) in fresh else "{city}").format(city=board.city_names[city])
            for city in owned
        ]
        line = t.gettext("{player}, {count}: {cities}.") if owned else t.gettext("{player} has no cities.")
        lines.append(
            line.format(player=scene.names[seat], count=city_count(t, len(owned)), cities=comma(t).join(names))
        )
    if prices := viewer_prices(scene):
        listed = comma(t).join(f"{board.city_names[city]} {price}" for city, price in prices.items())
        lines.append(t.gettext("Your prices, route included: {prices}.").format(prices=listed))
    return lines + [_city(scene, city) for city in sorted(view.setup.routes)]


def _city(scene: Scene[View], city: str) -> str:
    view, t = scene.view, scene.t
    names, owners = local_board(t, view.setup.map).city_names, view.houses.get(city, ())
    facts = [scene.names[seat] for seat in owners]
    slots = " / ".join(map(str, FIGURES.slot_prices[len(owners) : view.step]))
    facts.append(t.gettext("open at {prices}").format(prices=slots) if slots else t.gettext("full"))
    links = [
        link for link in local_board(t, view.setup.map).connections_in(view.setup.regions) if city in (link.a, link.b)
    ]
    costs = [f"{names[link.b if link.a == city else link.a]} {link.cost}" for link in links]
    line = t.gettext("{city}: {slots}. Connections: {costs}.")
    return line.format(city=names[city], slots=comma(t).join(facts), costs=comma(t).join(costs))


def describe_market(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = [t.gettext("Market. {heading}.").format(heading=terms.heading(t, view))]
    lines += [*to_act(scene, terms.task(t, view)), *describe_plant_market(scene)]
    for fuel, refill in zip(FUELS, view.setup.limits.refill[view.step - 1], strict=True):
        groups = Counter(token_prices(view.fuel_market, fuel)).items()
        tokens = comma(t).join(t.gettext("{n} at {price}").format(n=count, price=price) for price, count in groups)
        line = t.gettext("{fuel}: {tokens}. Next refill {refill}.")
        lines.append(line.format(fuel=fuel_name(t, fuel.key), tokens=tokens or t.gettext("sold out"), refill=refill))
    lines += [f"{place}. {describe_company(scene, seat)}" for place, seat in enumerate(view.order, 1)]
    lines += [f"{terms.deck(t, view)}.", "{} {}.".format(*terms.countdown(t, view))]
    return [*lines, t.gettext("The game ends at {cities}.").format(cities=city_count(t, view.setup.end_cities))]


def describe_company(scene: Scene[View], seat: Seat) -> str:
    view, t = scene.view, scene.t
    company = view.companies[seat]
    return t.gettext("{player}: {cash}, {cities}, capacity {capacity}. Plants: {plants}. Stored: {fuel}.").format(
        player=seat_title(scene, seat),
        cash=cash_of(t, view, seat),
        cities=city_count(t, len(company.cities)),
        capacity=company.capacity,
        plants=plants_text(t, view, sorted(company.plants)),
        fuel=stock_text(t, FUEL_KEYS, company.fuel),
    )


def describe_result(scene: Scene[View]) -> list[str]:
    view, t, final = scene.view, scene.t, outcome(scene)
    title = t.ngettext("Result on {map}, after {n} round.", "Result on {map}, after {n} rounds.", view.round)
    return [title.format(map=final.title, n=view.round), *describe_places(scene), *describe_growth(scene, final)]


def describe_places(scene: Scene[View]) -> list[str]:
    t, final = scene.t, outcome(scene)
    line = t.gettext("{player} powers {powered} of {cities}, with {cash} Elektro")
    powered, money, cities = final.result.figures.values()
    return [
        final.place(
            t,
            seat,
            line.format(
                player=scene.names[seat], powered=powered[seat], cities=city_count(t, cities[seat]), cash=money[seat]
            ),
        )
        for seat in final.result.ranking
    ]


def describe_replay(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines, names = [t.gettext("The map, round by round.")], local_board(t, view.setup.map).city_names
    for number in range(view.round):
        built = []
        for seat, company in enumerate(view.companies):
            counts = [0, *(cities for cities, *_ in figures_by_round(view, seat))]
            if cities := company.cities[counts[number] : counts[number + 1]]:
                built.append(f"{scene.names[seat]}: {comma(t).join(names[it] for it in cities)}")
        line = t.gettext("Round {round}. {built}.")
        lines.append(line.format(round=number + 1, built="; ".join(built) or t.gettext("Nothing was built")))
    return lines
