"""Why a move was not made, with the figures."""

from itertools import accumulate

from bot.games.powergrid import auction, phrases, prompts
from bot.games.powergrid.actions import move_button
from bot.games.powergrid.phrases import Tale
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, Quoted, Voice, joined, line, shorten
from engine import refusals as common
from engine.game import Seat
from engine.powergrid import refusals
from engine.powergrid.board import MAPS, board
from engine.powergrid.components import FIGURES
from engine.powergrid.moves import Build, write_move
from engine.powergrid.plans import orders
from engine.powergrid.state import Decision
from render.powergrid import terms

_USAGE = {
    "auction": N_("Name one plant, and your bid if it is higher: /auction 25, or /auction 25 27"),
    "bid": N_("Name one whole amount: /bid 31, /bid +1, or a secret limit: /bid max 35"),
    "pass": N_("Send /pass by itself."),
    "discard": N_("Name one plant: /discard 4, or /discard 12 drop 1 coal 1 oil"),
    "buy": N_("Give a whole amount for each fuel: /buy 3 coal 2 oil"),
    "build": N_("Name the cities: /build Essen, Münster"),
    "power": N_("Name plants or a count: /power all, /power 8 10, /power 21 on oil, or /power 5 cities"),
}
_PLAN_USAGE = {
    "plan": N_("An order starts with auction, limit, pass, scrap, buy, build, power or clear. /plan shows buttons."),
    "plan auction": N_("Such as: /plan auction 25 max 31, 26 or pass; /plan limit 25 31; /plan pass; /plan scrap 4"),
    "plan buy": N_("Such as: /plan buy 3 coal max 12, or /plan buy enough max 20"),
    "plan build": N_("Such as: /plan build Essen or Kassel, Münster max 40; or /plan build cheapest 2 keep 10"),
}
_UNKNOWN = {
    "city": (N_("There is no city “{word}” in this game."), N_("/map shows them all.")),
    "fuel": (N_("There is no fuel “{word}”."), N_("The fuels are coal, oil, garbage and uranium.")),
    "option": (N_("There is no game, map, region or option “{word}”."), N_("The maps are Germany and USA.")),
}
_ASKED = {
    Decision.AUCTION: N_("Not now: you are asked to choose a plant, with /auction"),
    Decision.BID: N_("Not now: you are asked to /bid or /pass"),
    Decision.DISCARD: N_("Not now: you must first scrap a plant, with /discard"),
    Decision.BUY: N_("Not now: you are asked to /buy fuel or /pass"),
    Decision.BUILD: N_("Not now: you are asked to /build or /pass"),
    Decision.POWER: N_("Not now: you are asked to /power your cities."),
}


def refuse(tale: Tale, seat: Seat, refusal: common.Refusal) -> Panel:
    if isinstance(refusal, common.Ambiguous):
        return _ask_back(tale, refusal)
    if isinstance(refusal, common.Unreadable):
        return Panel([_unreadable(tale.say, refusal)])
    reason = _too_dear(tale, seat, refusal) or _about_plants(tale, refusal) or _about_plans(tale, seat, refusal)
    is_outbid = isinstance(refusal, common.BidTooLow) and tale.view.ring  # its buttons show an older bid
    return Panel([reason or _illegal(tale, refusal)], auction.bid_rows(tale) if is_outbid else ())


def _ask_back(tale: Tale, refusal: common.Ambiguous) -> Panel:
    say, view = tale.say, tale.view
    is_city = isinstance(refusal, refusals.WhichCity)
    question = say("Which city do you mean?") if is_city else say("Your plants can't keep all your fuel. Which goes?")
    commands = say.one_of(f"/{write_move(view, move)}" for move in refusal.readings)
    rows = []
    for move in refusal.readings:
        if isinstance(move, Build):
            label = say("Build {cities}", cities=phrases.cities(tale, move.cities))
        else:
            label = say("Scrap {plant}, lose {fuel}", plant=move.plant, fuel=phrases.fuel(tale, move.drop))
        rows.append([move_button(view, label, move)])
    return Panel([question, commands], [*rows, [Choice(say("Back"), "?")]])


def _quote(word: str) -> Quoted:
    return Quoted(shorten(word, 40))


def _unreadable(say: Voice, refusal: common.Refusal) -> Line:
    match refusal:
        case common.TooLong(length, limit):
            return say("That is too long: {n} characters, and I read at most {limit}.", n=length, limit=limit)
        case common.UnknownVerb(word):
            verbs = say.one_of(_USAGE)
            return say("“{word}” is no move. A move starts with {verbs}.", word=_quote(word), verbs=verbs)
        case common.Malformed("button"):
            return say("I don't know that button. /status shows the right ones.")
        case common.Malformed(verb, word):
            problem = say("I can't read “{word}” there.", word=_quote(word)) if word else say("I can't read that.")
            return joined([problem, say((_USAGE | _PLAN_USAGE)[verb])])
        case common.UnknownName(kind, word, suggestion):
            unknown, remedy = _UNKNOWN[kind]
            advice = say("Did you mean {name}?", name=suggestion) if suggestion else say(remedy)
            return joined([say(unknown, word=_quote(word)), advice])
    raise refusal


def _too_dear(tale: Tale, seat: Seat, refusal: common.Refusal) -> Line | None:
    say, is_open = tale.say, tale.view.cash[seat] is not None
    match refusal:
        case common.CannotAfford(price, cash) if is_open:
            return say("That takes {price} Elektro, and you have {cash}.", price=price, cash=cash)
        case common.CannotAfford(price):
            return say("That takes {price} Elektro, which is more than you have. /me shows your cash.", price=price)
        case refusals.CannotAffordCities(prices, cash):
            totals = list(accumulate(price for _, price in prices))
            parts = [_too_dear(tale, seat, common.CannotAfford(totals[-1], cash)) or line()]
            if len(prices) > 1:
                parts.append(say("In order: {prices}.", prices=phrases.priced(tale, prices)))
            if is_open and (fitting := sum(total <= cash for total in totals)):
                cities = phrases.cities(tale, (city for city, _ in prices[:fitting]))
                parts.append(say("You can afford {cities}, for {price}.", cities=cities, price=totals[fitting - 1]))
            return joined(parts)
    return None


def _about_plants(tale: Tale, refusal: common.Refusal) -> Line | None:
    say = tale.say
    match refusal:
        case common.BidTooLow(bid, minimum):
            return say("{bid} is too low: the lowest bid is {minimum}.", bid=bid, minimum=minimum)
        case refusals.MustBuyPlant():
            return say("Everyone must buy a plant in round 1. Choose {plants}.", plants=say.one_of(tale.view.offer))
        case refusals.NotOnOffer(plant, offer) if not offer:
            return say("Plant {plant} is not on offer: the market is empty.", plant=plant)
        case refusals.NotOnOffer(plant, offer) if plant in tale.view.future:
            return say("Plant {plant} is in the future row. Choose {plants}.", plant=plant, plants=say.one_of(offer))
        case refusals.NotOnOffer(plant, offer):
            return say("Plant {plant} is not on offer. Choose {plants}.", plant=plant, plants=say.one_of(offer))
        case refusals.NotOwned(plant, owned) if tale.view.decision is Decision.POWER:
            message = N_(
                "You have no plant {plant}; yours: {plants}. For a count of cities, type /power {plant} cities"
            )
            return say(message, plant=plant, plants=say.all_of(owned))
        case refusals.NotOwned(plant, owned):
            return say("You have no plant {plant}. Choose from {plants}.", plant=plant, plants=say.all_of(owned))
        case refusals.JustBought(plant, older):
            return say("You have just bought plant {plant}. Scrap {plants}.", plant=plant, plants=say.one_of(older))
        case refusals.WrongDrop(plant, ways):
            fuel = joined((phrases.fuel(tale, way) for way in ways), " / ")
            return say("You keep all the fuel that fits. Scrapping plant {plant} loses {fuel}.", plant=plant, fuel=fuel)
        case refusals.RunsOnce(plant):
            return say("Plant {plant} can run only once a round.", plant=plant)
        case refusals.WrongMix(0):
            return say("None of those plants is a hybrid, so there is no fuel to choose. Name the plants alone.")
        case refusals.WrongMix(needed):
            return say("The hybrids among those plants burn exactly {n} of coal and oil together.", n=needed)
        case refusals.NotEnoughFuel(_, named, mixed, held):
            needs = [phrases.fuel(tale, named)] * any(named) + [terms.fuel_amount(say.t, "hybrid", mixed)] * (mixed > 0)
            return say(
                "That burns {needs}, and you store {fuel}.", needs=say.all_of(needs), fuel=phrases.fuel(tale, held)
            )
        case refusals.CannotPower(wanted, most):
            return say("You can power at most {cities}, not {n}.", cities=phrases.count(tale, most), n=wanted)
    return None


def _about_plans(tale: Tale, seat: Seat, refusal: common.Refusal) -> Line | None:
    say = tale.say
    match refusal:
        case orders.StepOver():
            return say("That part of this round is over for you, and plans end with the round.")
        case orders.NoSuchPlant(plant):
            return say("Plant {plant} does not exist, or is already sold.", plant=plant)
        case orders.NoOpening(plants):
            return say(
                "You wanted to open {plants}, but none is on offer at a price you can pay.", plants=say.one_of(plants)
            )
        case orders.OverBudget(price, budget) if budget.most is not None and price > budget.most:
            return say("It would cost {price}, and you allowed {most}.", price=price, most=budget.most)
        case orders.OverBudget(price, budget):
            return say(
                "It would cost {price}, and leave less than the {keep} you wanted to keep.",
                price=price,
                keep=budget.keep,
            )
        case orders.CannotFuelAll():
            return say("The market has too little fuel to run all your plants.")
        case orders.NeedsFirstCity():
            return say("Every first city costs the same, so name yours.")
        case orders.TooFewCities(wanted, available):
            return say(
                "You wanted {cities}, and only {n} can be built.", cities=phrases.count(tale, wanted), n=available
            )
        case orders.WouldLose():
            return say("It would end the game while a rival stands higher.")
    return None


def _illegal(tale: Tale, refusal: common.Refusal) -> Line:
    say = tale.say
    match refusal:
        case common.GameOver():
            return say("The game is over.")
        case common.UnknownSeat(name):
            return say("“{name}” has no seat at this table.", name=_quote(name))
        case common.OutOfTurn(turn):
            return joined([say("It is not your turn."), prompts.awaited(tale, [turn])])
        case common.WrongDecision(asked):
            return say(_ASKED[Decision(asked)])
        case refusals.SoldOut(fuel, wanted, on_sale):
            left = terms.fuel_amount(say.t, fuel.key, on_sale)
            return say("The market has {fuel} left, not {n}.", fuel=left, n=wanted)
        case refusals.NoRoom(fuel, _, 0):
            return say(
                "{fuel}: your plants have no room for it, or do not burn it.", fuel=terms.fuel_name(say.t, fuel.key)
            )
        case refusals.NoRoom(fuel, wanted, room):
            space = terms.fuel_amount(say.t, fuel.key, room)
            return say(
                "Your plants have room for {fuel}, not {n}. Each stores twice what it burns.", fuel=space, n=wanted
            )
        case refusals.NoSharedRoom(wanted, room):
            return say("Your plants have room for {room} of that coal and oil together, not {n}.", room=room, n=wanted)
        case refusals.NotInPlay(city):
            return say("{city} is outside the regions in play.", city=phrases.city(tale, city))
        case refusals.AlreadyThere(city):
            return say("You already have a house in {city}.", city=phrases.city(tale, city))
        case refusals.NamedTwice(city):
            return say("You named {city} twice. Nobody builds twice in one city.", city=phrases.city(tale, city))
        case refusals.CityFull(city, step):
            owners = say.all_of(map(tale.name, tale.view.houses[city]))
            return say(
                "{city} is full in Step {step}: it is held by {owners}.",
                city=phrases.city(tale, city),
                step=step,
                owners=owners,
            )
        case refusals.CityLimit(limit, owned):
            return say("Nobody may own more than {limit} cities in this game, and you own {n}.", limit=limit, n=owned)
    raise refusal


def refuse_options(say: Voice, refusal: common.Refusal) -> Panel:
    match refusal:
        case refusals.RegionCount(chosen):
            sizes = say.one_of(sorted({limits.regions for limits in FIGURES.players.values()}))
            reason = say("Choose {sizes} regions, not {n}; or none, for a random set.", sizes=sizes, n=chosen)
            return Panel([reason, *_regions(say)])
        case refusals.RegionsApart(map_id, regions):
            names = say.all_of(board(map_id).region_names[region] for region in regions)
            return Panel([say("{regions} do not form one connected area.", regions=names)])
        case common.Malformed():
            return Panel([_unreadable(say, refusal)])
    example = say(
        "The options are a map, first-game, hidden-cash and regions: "
        "/new usa first-game regions=northwest,midwest,south"
    )
    return Panel([_unreadable(say, refusal), example, *_regions(say)])


def _regions(say: Voice) -> list[Line]:
    return [
        say("Regions of {map}: {regions}.", map=board(it).name, regions=joined(board(it).region_names.values(), ", "))
        for it in MAPS
    ]
