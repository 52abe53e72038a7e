"""Power Grid's events in words."""

from collections.abc import Sequence
from functools import partial

from bot.games.plants.news import DISCOUNT_REMOVALS, narrate_plants, say_no_fuel, say_no_run
from bot.games.plants.phrases import say_fuel, say_plant
from bot.games.powergrid import phrases
from bot.games.powergrid.phrases import GameNarrator
from bot.text import N_, Line
from engine.plants.events import Ordered
from engine.plants.storage import plus
from engine.position import Forced
from engine.powergrid import events
from engine.powergrid.events import Event
from engine.powergrid.state import TRUST
from engine.types import Seat
from render.plants.terms import fuel_amount
from render.powergrid.terms import market_name

_REMOVALS = DISCOUNT_REMOVALS | {
    "declined": N_("That is the round's first pass, so plant {plant} leaves the market."),
    "banned": N_("Plant {plant} may not be sold in Step 1, and leaves the game."),
    "small": N_("Plant {plant} leaves the market, since someone has that many cities."),
    "unsold": N_("Nobody bought a plant, so plant {plant} leaves the market."),
    "step3": N_("Plant {plant} leaves the market with the Step 3 card."),
}


def narrate(narrator: GameNarrator, news: Sequence[Event]) -> list[Line]:
    if narrator.view.rules.buys_one_token:
        news = _with_tokens_added_up(news)
    return narrate_plants(narrator, news, _REMOVALS, partial(_sentence, narrator), runs_on=(events.SentUnder,))


def _with_tokens_added_up(news: Sequence[Event]) -> list[Event]:
    """The news with one purchase for each seat, in the place of its first."""
    told: list[Event] = []
    firsts: dict[Seat, int] = {}
    for event in news:
        if isinstance(event, events.Bought) and event.seat in firsts:
            earlier = told[firsts[event.seat]]
            assert isinstance(earlier, events.Bought)
            told[firsts[event.seat]] = events.Bought(
                event.seat, plus(earlier.fuel, event.fuel), earlier.price + event.price
            )
            if isinstance(told[-1], Forced):
                told.pop()
            continue
        if isinstance(event, events.Bought):
            firsts[event.seat] = len(told)
        told.append(event)
    return told


def _sentence(narrator: GameNarrator, event: Event, is_forced: bool) -> Line | None:
    say = narrator.say
    match event:
        case events.Bought(seat, fuel, price, market) if any(fuel):
            bought = phrases.purchase(narrator, fuel, market)
            return say("{player} buys {fuel} for {price}.", player=narrator.name(seat), fuel=bought, price=price)
        case events.Bought(seat):
            return say_no_fuel(narrator, seat, is_forced)
        case events.Built(seat) if is_forced:
            return say("{player} cannot connect a city.", player=narrator.name(seat))
        case events.Built(seat, cities, price, jump):
            message = N_("{player} builds {cities} for {price}.") if cities else N_("{player} builds nothing.")
            return say(message, player=narrator.name(seat), cities=phrases.built(narrator, cities, jump), price=price)
        case events.Powered(seat, (), income=earned) if is_forced:
            return say_no_run(narrator, seat, earned)
        case events.Powered(seat, _, burnt, cities, earned):
            if any(burnt):
                message = N_("{player} powers {cities} on {fuel}, and earns {income}.")
            else:
                message = N_("{player} powers {cities}, and earns {income}.")
            count = phrases.count(narrator, cities)
            used = say_fuel(narrator, burnt)
            return say(message, player=narrator.name(seat), cities=count, fuel=used, income=earned)
        case events.Refilled(fuel, market) if narrator.view.rules.market_names:
            name = market_name(say.t, narrator.view.rules, market)
            return say("The market in the {market} gains {fuel}.", market=name, fuel=say_fuel(narrator, fuel))
        case events.Refilled(fuel):
            return say("The fuel market gains {fuel}.", fuel=say_fuel(narrator, fuel))
        case events.Step3Drawn(is_deck_shuffled=False):
            return say("The Step 3 card is drawn.")
        case events.Step3Drawn():
            return say("The Step 3 card is drawn, and the deck is shuffled.")
        case events.StepBegan(2):
            return say("Step 2 begins: each city now has room for two.")
        case events.StepBegan():
            return say("Step 3 begins: each city now has room for three, and every plant is on offer.")
    return _about_special_rules(narrator, event) or _about_the_trust(narrator, event)


def _about_special_rules(narrator: GameNarrator, event: Event) -> Line | None:
    say = narrator.say
    match event:
        case events.Step2Drawn():
            return say("The Step 3 card is drawn for the first time, which brings Step 2. The deck is shuffled.")
        case events.SentUnder(plant):
            return say("Plant {plant} goes under the deck.", plant=plant)
        case events.PlantsAdded(plants):
            return say("Plants {plants} go on top of the deck.", plants=say.all_of(plants))
        case events.UraniumPhasedOut(plant):
            return say("Plant {plant} is taken, so no more uranium is refilled.", plant=plant)
        case events.BlackedOut(houses, loss):
            message = N_("Blackout! With {n} houses built this round, everyone earns {loss} less for each city.")
            return say(message, n=houses, loss=loss)
        case events.Exported(seat, amount, income):
            uranium = fuel_amount(say.t, "uranium", amount)
            return say(
                "{player} exports {fuel}, and earns {income}.", player=narrator.name(seat), fuel=uranium, income=income
            )
        case events.Placed(seat, city, is_mark=True):
            return say("{player} will start in {city}.", player=narrator.name(seat), city=phrases.city(narrator, city))
    return None


def _about_the_trust(narrator: GameNarrator, event: Event) -> Line | None:
    say = narrator.say
    match event:
        case events.Placed(seat, city):
            return say(
                "{player} places the Trust in {city}.", player=narrator.name(seat), city=phrases.city(narrator, city)
            )
        case events.TrustTook(plant, None):
            return say("The Trust takes plant {plant}.", plant=say_plant(narrator, plant))
        case events.TrustTook(plant, int(scrapped)):
            taken = say_plant(narrator, plant)
            return say("The Trust takes plant {plant}, and scraps plant {oldest}.", plant=taken, oldest=scrapped)
        case events.TrustBought(fuel) if any(fuel):
            return say("The Trust takes {fuel}.", fuel=say_fuel(narrator, fuel))
        case events.TrustBought():
            return say("The Trust takes no fuel.")
        case events.TrustBuilt(cities):
            return say("The Trust follows into {cities}.", cities=phrases.cities(narrator, cities))
        case Ordered(number, (first, second)) if narrator.view.trust:
            order = say.listed(phrases.holder(narrator, seat) for seat in (first, TRUST, second))
            return say("Turn order for round {round}: {players}.", round=number, players=order)
    return None
