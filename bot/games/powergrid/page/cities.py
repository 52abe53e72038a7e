"""Tapping cities on Power Grid's board page: to build in them, and to place a house or a mark."""

from collections.abc import Sequence
from contextlib import suppress

from bot.actions import MakeMove
from bot.games.drafts import NOTHING, drafting, figure, nothing_or_back, total_and_left
from bot.games.powergrid import phrases
from bot.games.powergrid.building import affordable_additions, is_last_round, likely_answers, with_consequence
from bot.games.powergrid.button_codes import build_of, cities_of, city_code, move_code
from bot.games.powergrid.page.routes import cheapest_path
from bot.games.powergrid.phrases import GameNarrator
from bot.games.powergrid.refusals import refuse
from bot.games.presenter import Choice, Draft
from bot.sheets import Figure, Item, Sheet, Spot, Tap
from bot.text import Line
from engine.frozen import dropped
from engine.powergrid.moves import Build, Place
from engine.powergrid.placing import places
from engine.powergrid.plans.orders import Plan
from engine.powergrid.queries.city_prices import Quote, cheapest_quote, sites
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.queries.plant_runs import fuelled_capacity, income_lost_after
from engine.powergrid.refusals import CannotAffordCities
from engine.powergrid.state import View
from engine.refusals import Illegal
from engine.types import Seat
from render import areas

MAP_SECTION = "map"
WHY_NOT = "?"
"""In a draft's code, it comes before a city that was tapped and cannot be added."""


def placing(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view
    chosen = cities_of(view, code.removeprefix("@")) if code else ()
    spots = {}
    for city in places(view, seat):
        name = phrases.city(narrator, city)
        if city in chosen:
            spots[areas.city(city)] = Spot(name, Tap.drafting(None), "chosen")
        else:
            spots[areas.city(city)] = Spot(name, Tap.drafting(move_code(view, Place(city))), tag="+")
    sheet = Sheet(title=str(say("Choose a city")), spots=spots, focus=MAP_SECTION)
    if not chosen:
        return Draft(sheet, say("Tap a city"))
    return Draft(sheet, say("Choose {city}", city=phrases.cities(narrator, chosen)), code)


def building(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view
    code, _, refused = (code or "").partition(WHY_NOT)
    wanted = build_of(view, code[1:]) if code.startswith("@") else Build()
    basket, reasons = _what_can_stay(narrator, seat, wanted)
    for city in cities_of(view, refused):
        reasons += _why_not(narrator, seat, Build((*basket.cities, city), basket.jump))
    bill = cheapest_quote(view, seat, basket.cities, basket.jump)
    paths = _paths(view, seat, bill)
    builds_nothing = bool(code) and not wanted.cities
    sheet = Sheet(
        title=str(say("Build in cities")),
        warnings=list(map(str, reasons)),
        items=[_item(narrator, basket, bill, city, paths[city]) for city in bill.cities],
        figures=[*total_and_left(narrator, seat, bill.total), _income(narrator, seat, bill)] if bill.cities else [],
        other=drafting(say("Clear"), None)
        if bill.cities
        else nothing_or_back(say, say("Nothing"), NOTHING if builds_nothing else None),
        spots=_spots(narrator, seat, basket, bill),
        routes=[list(map(areas.city, path)) for path in paths.values() if path],
        focus=MAP_SECTION,
    )
    second_networks = _second_networks(narrator, seat, basket)
    if bill.cities:
        whole = move_code(view, basket)
        label = say("Build {cities} for {price}", cities=phrases.count(narrator, len(bill.cities)), price=bill.total)
        label = with_consequence(narrator, seat, bill.cities, label)
        return Draft(sheet, label, whole, [second_networks], f"{whole} max {bill.total}")
    offers = [likely_answers(narrator, seat), second_networks] if view.phase == "build" else []
    if not builds_nothing:
        return Draft(sheet, say("Tap a city"), offers=offers)
    return Draft(sheet, say("Build nothing"), NOTHING, offers)


def planned(view: View, plan: Plan) -> str | None:
    """The code of the cities that a plan names, without their fallbacks."""
    if plan.build is None or not plan.build.wishes:
        return None
    return move_code(view, Build(tuple(favourite for favourite, *_ in plan.build.wishes), plan.build.jump))


def _what_can_stay(narrator: GameNarrator, seat: Seat, wanted: Build) -> tuple[Build, list[Line]]:
    """The draft without the cities that can no longer be built, and why each of those goes."""
    with suppress(Illegal):
        cheapest_quote(narrator.view, seat, wanted.cities, wanted.jump)
        return wanted, []
    kept, reasons = Build(), []
    for city in wanted.cities:
        larger = Build((*kept.cities, city), city if city == wanted.jump else kept.jump)
        try:
            cheapest_quote(narrator.view, seat, larger.cities, larger.jump)
        except Illegal as refusal:
            reasons.append(refuse(narrator, seat, refusal).lines[0])
        else:
            kept = larger
    return kept, reasons


def _why_not(narrator: GameNarrator, seat: Seat, move: Build) -> Sequence[Line]:
    """The chat's refusal of this move, if it has one."""
    cash = narrator.view.own_cash(seat)
    try:
        bill = cheapest_quote(narrator.view, seat, move.cities, move.jump)
    except Illegal as refusal:
        return refuse(narrator, seat, refusal).lines
    return refuse(narrator, seat, CannotAffordCities(bill.items, cash)).lines if bill.total > cash else []


def _paths(view: View, seat: Seat, bill: Quote) -> dict[str, list[str]]:
    network = view.companies[seat].cities
    paths = {}
    for city, price in bill.items:
        paths[city] = (
            [] if city == bill.jump else cheapest_path(view.rules, network, city, price - _slot_price(view, city))
        )
        network += (city,)
    return paths


def _slot_price(view: View, city: str) -> int:
    return slots(view, city).next_price or 0


def _without(view: View, basket: Build, city: str) -> Tap:
    others = Build(dropped(basket.cities, city), None if city == basket.jump else basket.jump)
    return Tap.drafting(move_code(view, others) if others.cities else None)


def _item(narrator: GameNarrator, basket: Build, bill: Quote, city: str, path: list[str]) -> Item:
    say, view = narrator.say, narrator.view
    price, slot = dict(bill.items)[city], _slot_price(view, city)
    if path:
        start = phrases.city(narrator, path[0])
        note = say("{slot} for the slot + {route} from {city}", slot=slot, route=price - slot, city=start)
    elif price > slot:
        note = say("{slot} for the slot + {route} to get there", slot=slot, route=price - slot)
    else:
        note = say("{slot} for the slot", slot=slot)
    name = phrases.built(narrator, [city], bill.jump)
    number = bill.cities.index(city) + 1
    return Item(str(name), str(note), str(price), number=number, remove=_without(view, basket, city))


def _spots(narrator: GameNarrator, seat: Seat, basket: Build, bill: Quote) -> dict[str, Spot]:
    """The chosen cities, and then each open one with what it would add to the bill, the cheapest first.

    A tap on a city that cannot be added says why.
    """
    view = narrator.view
    spots = {
        areas.city(city): Spot(phrases.city(narrator, city), _without(view, basket, city), "chosen", number=number)
        for number, city in enumerate(bill.cities, 1)
    }
    chosen = move_code(view, basket) if basket.cities else ""

    def asking_why(city: str) -> Tap:
        return Tap.drafting(f"{chosen}{WHY_NOT}{city_code(view, [city])}")

    larger = {city: Build((*basket.cities, city), basket.jump) for city in sites(view, seat, basket.cities)}
    totals = {city: cheapest_quote(view, seat, it.cities, it.jump).total for city, it in larger.items()}
    for city in sorted(totals, key=totals.__getitem__):
        name, price = phrases.city(narrator, city), str(totals[city] - bill.total)
        if totals[city] <= view.own_cash(seat):
            spots[areas.city(city)] = Spot(name, Tap.drafting(move_code(view, larger[city])), tag=price)
        else:
            spots[areas.city(city)] = Spot(name, asking_why(city), "dear", price)
    for city in view.rules.cities:
        spot = Spot(phrases.city(narrator, city), asking_why(city), "full")
        if slots(view, city).next_price is not None:  # the picture's price of that slot would look like an offer
            spot = spot._replace(style="closed")
        spots.setdefault(areas.city(city), spot)
    return spots


def _second_networks(narrator: GameNarrator, seat: Seat, basket: Build) -> list[Choice]:
    choices = []
    for city, price, is_jump in affordable_additions(narrator.view, seat, basket):
        if is_jump:
            label = narrator.say("+{item} ({price})", item=phrases.built(narrator, [city], city), price=price)
            choices.append(Choice(label, MakeMove(move_code(narrator.view, Build((*basket.cities, city), city)))))
    return choices


def _income(narrator: GameNarrator, seat: Seat, bill: Quote) -> Figure:
    """The income before and after building. In the last round none is paid, so it is the cities powered."""
    say, view = narrator.say, narrator.view
    owned, capacity = len(view.companies[seat].cities), fuelled_capacity(view, seat)
    before, after = min(owned, capacity), min(owned + len(bill.cities), capacity)
    if is_last_round(view, seat, bill.cities):
        return figure(say("Powered"), after, before)

    def income(powered: int, built: tuple[str, ...]) -> int:
        return max(0, view.rules.income(powered) - income_lost_after(view, seat, built))

    return figure(say("Income"), income(after, bill.cities), income(before, ()))
