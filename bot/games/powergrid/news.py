"""Power Grid's events in words."""

from collections.abc import Sequence
from functools import partial

from bot.games.plants.news import narrate_plants, say_no_fuel, say_no_run
from bot.games.plants.phrases import say_fuel
from bot.games.powergrid import phrases
from bot.games.powergrid.phrases import GameNarrator
from bot.text import N_, Line
from engine.powergrid import events
from engine.powergrid.events import Event

_REMOVALS = {
    "small": N_("Plant {plant} leaves the market, since someone has that many cities."),
    "unsold": N_("Nobody bought a plant, so plant {plant} leaves the market."),
    "step3": N_("Plant {plant} leaves the market with the Step 3 card."),
}


def narrate(narrator: GameNarrator, news: Sequence[Event]) -> list[Line]:
    return narrate_plants(narrator, news, _REMOVALS, partial(_sentence, narrator))


def _sentence(narrator: GameNarrator, event: Event, is_forced: bool) -> Line | None:
    say = narrator.say
    match event:
        case events.Bought(seat, fuel, price) if any(fuel):
            bought = say_fuel(narrator, fuel)
            return say("{player} buys {fuel} for {price}.", player=narrator.name(seat), fuel=bought, price=price)
        case events.Bought(seat):
            return say_no_fuel(narrator, seat, is_forced)
        case events.Built(seat) if is_forced:
            return say("{player} cannot connect a city.", player=narrator.name(seat))
        case events.Built(seat, cities, price):
            message = N_("{player} builds {cities} for {price}.") if cities else N_("{player} builds nothing.")
            return say(message, player=narrator.name(seat), cities=phrases.cities(narrator, cities), price=price)
        case events.Powered(seat, income=earned) if is_forced:
            return say_no_run(narrator, seat, earned)
        case events.Powered(seat, _, burnt, cities, earned):
            if any(burnt):
                message = N_("{player} powers {cities} on {fuel}, and earns {income}.")
            else:
                message = N_("{player} powers {cities}, and earns {income}.")
            count = phrases.count(narrator, cities)
            used = say_fuel(narrator, burnt)
            return say(message, player=narrator.name(seat), cities=count, fuel=used, income=earned)
        case events.Refilled(fuel):
            return say("The fuel market gains {fuel}.", fuel=say_fuel(narrator, fuel))
        case events.Step3Drawn():
            return say("The Step 3 card is drawn, and the deck is shuffled.")
        case events.StepBegan(2):
            return say("Step 2 begins: each city now has room for two.")
        case events.StepBegan():
            return say("Step 3 begins: each city now has room for three, and every plant is on offer.")
    return None
