"""Each picture's facts as text, for alt text and for those who play without pictures."""

from collections import Counter

from engine.game import Seat
from engine.powergrid.components import FIGURES, FUELS
from engine.powergrid.fuel import token_prices
from engine.powergrid.rounds import result
from engine.powergrid.state import View
from render.powergrid import terms
from render.powergrid.map import fresh_houses, viewer_prices
from render.powergrid.result import deciders, history
from render.scene import Scene


def describe_map(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    board, regions = view.setup.board, view.setup.regions
    lines = [
        t.gettext("Map of {map}. {heading}.").format(map=board.name, heading=terms.heading(t, view)),
        t.gettext("Regions in play: {regions}.").format(regions=", ".join(board.region_names[it] for it in regions)),
    ]
    fresh = fresh_houses(scene)
    for seat in view.order:
        owned = view.companies[seat].cities
        names = [
            (t.gettext("{city} (new)") if (city, seat) in fresh else "{city}").format(city=board.city_names[city])
            for city in owned
        ]
        line = t.gettext("{player}, {count}: {cities}.") if owned else t.gettext("{player} has no cities.")
        lines.append(line.format(player=scene.names[seat], count=terms.cities(t, len(owned)), cities=", ".join(names)))
    if prices := viewer_prices(scene):
        listed = ", ".join(f"{board.city_names[city]} {price}" for city, price in prices.items())
        lines.append(t.gettext("Your prices, route included: {prices}.").format(prices=listed))
    return lines + [_city(scene, city) for city in sorted(view.setup.routes)]


def _city(scene: Scene[View], city: str) -> str:
    view, t = scene.view, scene.t
    names, owners = view.setup.board.city_names, view.houses.get(city, ())
    facts = [scene.names[seat] for seat in owners]
    slots = " / ".join(map(str, FIGURES.slot_prices[len(owners) : view.step]))
    facts.append(t.gettext("open at {prices}").format(prices=slots) if slots else t.gettext("full"))
    links = [link for link in view.setup.board.connections_in(view.setup.regions) if city in (link.a, link.b)]
    costs = [f"{names[link.b if link.a == city else link.a]} {link.cost}" for link in links]
    line = t.gettext("{city}: {slots}. Connections: {costs}.")
    return line.format(city=names[city], slots=", ".join(facts), costs=", ".join(costs))


def describe_market(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = [t.gettext("Market. {heading}.").format(heading=terms.heading(t, view))]
    if view.turn is not None:
        lines.append(
            t.gettext("{player} to act: {task}.").format(player=scene.names[view.turn], task=terms.task(t, view))
        )
    if ring := view.ring:
        line = t.gettext("Plant {plant} is being auctioned: {player} leads at {bid}.")
        lines.append(line.format(plant=ring.lot, player=scene.names[ring.leader], bid=ring.bid))
    lines.append(t.gettext("On offer: {plants}.").format(plants=_plants(scene, view.offer)))
    if view.future:
        lines.append(t.gettext("Future: {plants}.").format(plants=_plants(scene, view.future)))
    for fuel, refill in zip(FUELS, view.setup.limits.refill[view.step - 1], strict=True):
        groups = Counter(token_prices(view.fuel_market, fuel)).items()
        tokens = ", ".join(t.gettext("{n} at {price}").format(n=count, price=price) for price, count in groups)
        line = t.gettext("{fuel}: {tokens}. Next refill {refill}.")
        lines.append(
            line.format(fuel=terms.fuel_name(t, fuel.key), tokens=tokens or t.gettext("sold out"), refill=refill)
        )
    lines += [f"{place}. {describe_company(scene, seat)}" for place, seat in enumerate(view.order, 1)]
    lines += [f"{terms.deck(t, view)}.", "{} {}.".format(*terms.countdown(t, view))]
    return [*lines, t.gettext("The game ends at {cities}.").format(cities=terms.cities(t, view.setup.end_cities))]


def describe_company(scene: Scene[View], seat: Seat) -> str:
    view, t = scene.view, scene.t
    company, cash, standing = view.companies[seat], view.cash[seat], terms.standing(t, view, seat)
    return t.gettext("{player}: {cash}, {cities}, capacity {capacity}. Plants: {plants}. Stored: {fuel}.").format(
        player=f"{scene.names[seat]} ({standing})" if standing else scene.names[seat],
        cash=t.gettext("cash hidden") if cash is None else t.gettext("{n} Elektro").format(n=cash),
        cities=terms.cities(t, len(company.cities)),
        capacity=company.capacity,
        plants=_plants(scene, company.plants),
        fuel=terms.stock(t, company.fuel),
    )


def _plants(scene: Scene[View], plants: tuple[int, ...]) -> str:
    return ", ".join(terms.plant(scene.t, number) for number in sorted(plants)) or scene.t.gettext("none")


def describe_result(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    outcome = result(view)
    assert outcome
    title = t.ngettext("Result on {map}, after {n} round.", "Result on {map}, after {n} rounds.", view.round)
    lines = [title.format(map=view.setup.board.name, n=view.round)]
    lines += [describe_place(scene, seat) for seat in outcome.ranking]
    for seat in outcome.ranking:
        columns = zip(*history(view, seat), strict=True)
        cities, capacity, income = (", ".join(str(it) for it in column if it is not None) for column in columns)
        line = t.gettext("{player}, round by round. Cities: {cities}. Capacity: {capacity}. Income: {income}.")
        lines.append(line.format(player=scene.names[seat], cities=cities, capacity=capacity, income=income))
    return lines


def describe_place(scene: Scene[View], seat: Seat) -> str:
    t, outcome = scene.t, result(scene.view)
    assert outcome
    line = t.gettext("{place}. {player} powers {powered} of {cities}, with {cash} Elektro").format(
        place=outcome.places[seat],
        player=scene.names[seat],
        powered=outcome.figures["powered"][seat],
        cities=terms.cities(t, outcome.figures["cities"][seat]),
        cash=outcome.figures["money"][seat],
    )
    note = terms.tie_break(t, deciders(outcome).get(seat, "powered"))
    return f"{line} ({note})." if note else f"{line}."


def describe_replay(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = [t.gettext("The map, round by round.")]
    for number in range(view.round):
        built = []
        for seat, company in enumerate(view.companies):
            counts = [0, *(cities for cities, *_ in history(view, seat))]
            if cities := company.cities[counts[number] : counts[number + 1]]:
                built.append(f"{scene.names[seat]}: {', '.join(view.setup.board.city_names[it] for it in cities)}")
        line = t.gettext("Round {round}. {built}.")
        lines.append(line.format(round=number + 1, built="; ".join(built) or t.gettext("Nothing was built")))
    return lines
