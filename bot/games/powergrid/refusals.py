"""Why a Power Grid move or option was refused, with the figures."""

from collections.abc import Sequence
from itertools import accumulate

from bot.games.panels import back_button
from bot.games.plants.refusals import ASKED, AWAITED, NO_SUCH_FUEL, USAGE, no_room, refuse_plants, sold_out
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button
from bot.games.powergrid.lobby import lobby_board
from bot.games.powergrid.phrases import GameNarrator
from bot.games.powergrid.special_refusals import special_refusal
from bot.games.presenter import Panel
from bot.games.refusals import Wording
from bot.text import N_, Line, Translator, joined
from engine import refusals as common
from engine.plants.refusals import NotOwned
from engine.powergrid import refusals
from engine.powergrid.board import MAPS
from engine.powergrid.moves import Build, write_move
from engine.powergrid.options import regions_needed
from engine.powergrid.plans import orders
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.state import Decision
from engine.types import Seat

WORDING = Wording(
    usage=USAGE
    | {
        "buy": N_("Give a whole amount for each fuel: /buy 3 coal 2 oil"),
        "build": N_("Name the cities: /build Essen, Münster"),
        "power": N_("Name plants or a count: /power all, /power 8 10, /power 21 on oil, or /power 5 cities"),
        "plan": N_(
            "An order starts with want, ask, auction, limit, pass, scrap, buy, build, power or clear. "
            "/plan shows buttons."
        ),
        "plan build": N_(
            "Such as: /plan build Essen or Kassel, Münster max 40; /plan build cheapest 2 keep 10; "
            "or /plan build powered keep 10 extra 2 keep 45"
        ),
    },
    unknown={
        "city": (N_("There is no city “{word}” in this game."), N_("/map shows them all.")),
        "fuel": (NO_SUCH_FUEL, N_("The fuels are coal, oil, garbage and uranium.")),
        "option": (
            N_("There is no game, map, region or option “{word}”."),
            N_("Options… in the lobby shows them all."),
        ),
    },
    asked=ASKED
    | {
        "place": N_("Not now: you are asked to name a city, with /build"),
        "build": N_("Not now: you are asked to /build or /pass"),
        "power": N_("Not now: you are asked to /power your cities."),
    },
    awaited=AWAITED
    | {
        "place": N_("Waiting for {player} to choose a city."),
        "build": N_("Waiting for {player} to build."),
        "power": N_("Waiting for {player} to power cities."),
    },
)


def refuse(narrator: GameNarrator, seat: Seat, refusal: common.Refusal) -> Panel:
    if isinstance(refusal, refusals.WhichCity):
        return _which_city(narrator, refusal.readings)
    reason = (
        _about_fuel(narrator, refusal)
        or _about_building(narrator, seat, refusal)
        or _about_power(narrator, seat, refusal)
        or special_refusal(narrator, seat, refusal)
    )
    return Panel([reason]) if reason else refuse_plants(WORDING, narrator, seat, refusal)


def _which_city(narrator: GameNarrator, readings: Sequence[Build]) -> Panel:
    say, view = narrator.say, narrator.view
    commands = say.one_of(say.typed(f"/{write_move(view, move)}") for move in readings)
    rows = []
    for move in readings:
        label = say("Build {cities}", cities=phrases.cities(narrator, move.cities))
        rows.append([move_button(view, label, move)])
    return Panel([say("Which city do you mean?"), commands], [*rows, [back_button(say)]])


def _about_fuel(narrator: GameNarrator, refusal: common.Refusal) -> Line | None:
    say = narrator.say
    match refusal:
        case refusals.SoldOut(fuel, wanted, on_sale):
            return sold_out(narrator, fuel, wanted, on_sale)
        case refusals.NoRoom(fuel, wanted, room):
            parts = [no_room(narrator, fuel, wanted, room)]
            if room > 0:
                parts.append(say("Each stores twice what it burns."))
            return joined(parts)
        case refusals.NoSharedRoom(wanted, room):
            return say("Your plants have room for {room} of that coal and oil together, not {n}.", room=room, n=wanted)
    return None


def _about_building(narrator: GameNarrator, seat: Seat, refusal: common.Refusal) -> Line | None:
    say = narrator.say
    match refusal:
        case refusals.CannotAffordCities():
            return _cannot_afford_cities(narrator, seat, refusal)
        case refusals.NotInPlay(city):
            return say("{city} is outside the regions in play.", city=phrases.city(narrator, city))
        case refusals.AlreadyThere(city):
            return say("You already have a house in {city}.", city=phrases.city(narrator, city))
        case refusals.NamedTwice(city):
            return say("You named {city} twice. Nobody builds twice in one city.", city=phrases.city(narrator, city))
        case refusals.CityFull(city, step):
            owners = say.all_of(phrases.holder(narrator, holder) for holder in slots(narrator.view, city).holders)
            return say(
                "{city} is full in Step {step}: it is held by {owners}.",
                city=phrases.city(narrator, city),
                step=step,
                owners=owners,
            )
        case refusals.CityLimit(limit, owned):
            return say("Nobody may own more than {limit} cities in this game, and you own {n}.", limit=limit, n=owned)
        case orders.NeedsFirstCity():
            return say("Every first city costs the same, so name yours.")
        case orders.TooFewCities(wanted, available):
            cities = phrases.count(narrator, wanted)
            return say("You wanted {cities}, and only {n} can be built.", cities=cities, n=available)
        case orders.WouldLose():
            return say("It would end the game while a rival stands higher.")
    return None


def _cannot_afford_cities(narrator: GameNarrator, seat: Seat, refusal: refusals.CannotAffordCities) -> Line:
    say, prices = narrator.say, refusal.prices
    totals = list(accumulate(price for _, price in prices))
    parts = [WORDING.common(narrator, seat, common.CannotAfford(totals[-1], refusal.cash))]
    if len(prices) > 1:
        parts.append(say("In order: {prices}.", prices=phrases.priced(narrator, prices)))
    affordable = len([total for total in totals if total <= refusal.cash])
    is_cash_shown = narrator.view.cash[seat] is not None
    if affordable and is_cash_shown:
        cities = phrases.cities(narrator, (city for city, _ in prices[:affordable]))
        parts.append(say("You can afford {cities}, for {price}.", cities=cities, price=totals[affordable - 1]))
    return joined(parts)


def _about_power(narrator: GameNarrator, seat: Seat, refusal: common.Refusal) -> Line | None:
    say = narrator.say
    match refusal:
        case NotOwned(plant) if plant in narrator.view.companies[seat].mines:
            return say("{plant} is a mine. It sells by itself, and cannot be run or scrapped.", plant=plant)
        case NotOwned(plant, owned) if narrator.view.decision is Decision.POWER:
            return say(
                "You have no plant {plant}; yours: {plants}. For a count of cities, type /power {plant} cities",
                plant=plant,
                plants=say.all_of(owned),
            )
        case refusals.CannotPower(wanted, most):
            return say("You can power at most {cities}, not {n}.", cities=phrases.count(narrator, most), n=wanted)
    return None


def refuse_options(say: Translator, refusal: common.Refusal) -> Panel:
    match refusal:
        case refusals.RegionCount(chosen):
            sizes = say.one_of(sorted(set(regions_needed().values())))
            reason = say("Choose {sizes} regions, not {n}; or none, for a random set.", sizes=sizes, n=chosen)
            return Panel([reason])
        case refusals.RegionsApart(map_id, regions):
            names = say.all_of(lobby_board(say, map_id).region_names[region] for region in regions)
            return Panel([say("{regions} do not form one connected area.", regions=names)])
        case refusals.NeedsEdition():
            return Panel([say("Marked starts are an option of Recharged. Choose that edition, or turn them off.")])
        case refusals.NeedsStep2(map_id):
            message = N_("{map} has no first game: its own rules bring Step 2, and a first game is played without.")
            return Panel([say(message, map=lobby_board(say, map_id).name)])
        case common.Malformed():
            return Panel([WORDING.unreadable(say, refusal)])
    example = say(
        "The options are recharged or classic, a map, first-game, hidden-cash, renovation, marked-starts and regions: "
        "/new recharged usa regions=northwest,midwest,south"
    )
    if isinstance(refusal, refusals.UnknownOption):
        on_map = lobby_board(say, refusal.map)
        its_regions = say(
            "Regions of {map}: {regions}.", map=on_map.name, regions=say.listed(on_map.region_names.values())
        )
        maps = say("Maps: {maps}.", maps=say.listed(lobby_board(say, map_id).name for map_id in MAPS))
        return Panel([WORDING.unreadable(say, refusal), example, maps, its_regions])
    return Panel([WORDING.unreadable(say, refusal), example])
