"""Why a special rule of Power Grid refuses a move."""

from bot.games.powergrid import phrases
from bot.games.powergrid.phrases import GameNarrator
from bot.text import N_, Line, joined
from engine.powergrid import refusals
from engine.powergrid.placing import places
from engine.powergrid.queries.city_prices import jumps
from engine.refusals import Refusal
from engine.types import Seat
from render.plants.terms import fuel_amount, fuel_name
from render.powergrid.terms import local_board, market_names

MOST_CITIES_NAMED = 8


def special_refusal(narrator: GameNarrator, seat: Seat, refusal: Refusal) -> Line | None:
    return _about_plants_and_fuel(narrator, refusal) or _about_cities(narrator, seat, refusal)


def _about_plants_and_fuel(narrator: GameNarrator, refusal: Refusal) -> Line | None:
    say, view = narrator.say, narrator.view
    match refusal:
        case refusals.UraniumBanned(plant, regions):
            if not regions:
                return say("Plant {plant} burns uranium, which every region in play bans.", plant=plant)
            names = say.one_of(local_board(say.t, view.rules).region_names[region] for region in regions)
            return say(
                "Plant {plant} burns uranium. To bid for it, you need a city in {regions}.", plant=plant, regions=names
            )
        case refusals.AboveLimit(fuel, 0):
            return say(
                "{fuel}: all of it is above the price limit of Step {step}.",
                fuel=fuel_name(say.t, fuel.key),
                step=view.step,
            )
        case refusals.AboveLimit(fuel, on_sale):
            left = fuel_amount(say.t, fuel.key, on_sale)
            return say(
                "Step {step} has only {fuel} on sale. The rest is above its price limit.", step=view.step, fuel=left
            )
        case refusals.NotSold(fuel):
            return say("{fuel}: this market never sells it.", fuel=fuel_name(say.t, fuel.key))
        case refusals.WhichMarket():
            markets = market_names(say.t, view.rules)
            return say("Name the market: {markets}.", markets=say.one_of(markets))
        case refusals.DutyToPower():
            return say("You must power as many cities as your plants and fuel allow.")
        case refusals.OneToken():
            return say("On this map, a turn is for one token of fuel.")
        case refusals.OneMarket():
            return say("You may buy from only one market a round.")
        case refusals.MustPowerMost(most):
            return say("On this map you must power all that you can: {cities}.", cities=phrases.count(narrator, most))
    return None


def _about_cities(narrator: GameNarrator, seat: Seat, refusal: Refusal) -> Line | None:
    say, view = narrator.say, narrator.view
    match refusal:
        case refusals.CityClosed(city, step):
            return say("{city} is closed until Step {step}.", city=phrases.city(narrator, city), step=step)
        case refusals.ForeignStart(city):
            return say("{city} is abroad, and cannot be your first city.", city=phrases.city(narrator, city))
        case refusals.NoStartCity(city):
            starts = [it for it in view.rules.cities if view.rules.notable_cities.get(it) == "start"]
            message = N_(
                "{city} is no start city. Your first city, and all that you build in round 1, must be: {cities}."
            )
            return say(message, city=phrases.city(narrator, city), cities=_any_of(narrator, starts))
        case refusals.TwoHousesOnly():
            return say("On this map, nobody builds more than two cities in round 1.")
        case refusals.OneJump() | refusals.CannotJump() if seat in view.markers.second_networks:
            return say("You have started your second network already.")
        case refusals.CannotJump() if view.rules.second_network(view, seat) is None:
            return say("This map has no jumps. Name the city alone.")
        case refusals.CannotJump(city):
            if choices := list(jumps(view, seat)):
                return say("A second network can start only in {cities}.", cities=_any_of(narrator, choices))
            return say("You cannot start a second network in {city}.", city=phrases.city(narrator, city))
        case refusals.OneJump():
            return say("You can start a second network only once.")
        case refusals.NotOwnMark():
            mark = dict(view.markers.marked)[seat]
            return say("You have marked {city}, so you must start there.", city=phrases.city(narrator, mark))
        case refusals.MarkedByRival(city):
            return say(
                "{city} is another player's start city, and is theirs alone in Step 1.",
                city=phrases.city(narrator, city),
            )
        case refusals.OneCity():
            return say("Name just one city.")
        case refusals.CannotPlace(city):
            others = _any_of(narrator, places(view, seat)[:MOST_CITIES_NAMED])
            rule = say("The Trust needs a free city with the usual three slots, next to one of its houses.")
            advice = say("{city} cannot be chosen now. Try {cities}.", city=phrases.city(narrator, city), cities=others)
            return joined([rule, advice])
    return None


def _any_of(narrator: GameNarrator, cities: list[str]) -> Line:
    return narrator.say.one_of(phrases.city(narrator, city) for city in cities)
