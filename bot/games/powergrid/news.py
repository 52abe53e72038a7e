"""Events in words."""

from collections.abc import Sequence
from typing import assert_never

from bot.games.powergrid import phrases
from bot.games.powergrid.phrases import Tale
from bot.text import N_, Line, joined, line
from engine.powergrid import events
from engine.powergrid.components import income
from engine.powergrid.events import Event

_REMOVALS = {
    "small": N_("Plant {plant} leaves the market, since someone has that many cities."),
    "unsold": N_("Nobody bought a plant, so plant {plant} leaves the market."),
    "step2": N_("Plant {plant} leaves the market."),
    "step3": N_("Plant {plant} leaves the market with the Step 3 card."),
    "lowest": N_("Plant {plant} leaves the market."),
}
_FORCED: dict[type, str] = {
    events.Declined: N_("{player} can afford no plant."),
    events.Dropped: N_("{player} cannot bid more."),
    events.Bought: N_("{player} has no room or cash for fuel."),
    events.Built: N_("{player} cannot connect a city."),
    events.Powered: N_("{player} cannot run a plant, and earns {income}."),
}
_RUNS_ON = (events.Raised, events.Dropped, events.Drawn, events.Buried, events.Removed)


def narrate(tale: Tale, news: Sequence[Event]) -> list[Line]:
    """A line for each turn. Bids, and the cards that a turn moves, run on in its line."""
    lines: list[Line] = []
    for index, event in enumerate(news):
        if isinstance(event, events.Forced) or _is_overtaken(event, news[index + 1 :]):
            continue
        before = news[index - 1] if index else None
        if isinstance(before, events.Forced):
            sentence = tale.say(_FORCED[type(event)], player=tale.name(before.seat), income=income(0))
        else:
            sentence = _sentence(tale, event)
        if lines and isinstance(event, _RUNS_ON):
            lines[-1] = line(lines[-1], " ", sentence)
        else:
            lines.append(sentence)
    return lines


def _is_overtaken(event: Event, later: Sequence[Event]) -> bool:
    """A bid that its bidder has since raised, or the opening of an auction without rivals."""
    if isinstance(event, events.Opened):
        return bool(later) and isinstance(later[0], events.Sold)
    if isinstance(event, events.Raised):
        for other in later:
            if not isinstance(other, events.Raised | events.Dropped | events.Forced):
                break
            if isinstance(other, events.Raised) and other.seat == event.seat:
                return True
    return False


def _sentence(tale: Tale, event: Event) -> Line:
    say = tale.say
    match event:
        case events.Opened(seat, plant, bid):
            return say("{player} offers plant {plant} at {bid}.", player=tale.name(seat), plant=plant, bid=bid)
        case events.Raised(seat, bid):
            return say("{player} bids {bid}.", player=tale.name(seat), bid=bid)
        case events.Dropped(seat):
            return say("{player} passes.", player=tale.name(seat))
        case events.Declined(seat):
            return say("{player} buys no plant this round.", player=tale.name(seat))
        case events.Sold(seat, plant, price):
            card = phrases.plant(tale, plant)
            return say("{player} takes plant {plant} for {price}.", player=tale.name(seat), plant=card, price=price)
        case events.Scrapped(seat, plant, lost):
            message = (
                N_("{player} scraps plant {plant}, and loses {fuel}.")
                if any(lost)
                else N_("{player} scraps plant {plant}.")
            )
            return say(message, player=tale.name(seat), plant=plant, fuel=phrases.fuel(tale, lost))
        case events.Bought(seat, fuel, price):
            message = N_("{player} buys {fuel} for {price}.") if any(fuel) else N_("{player} buys no fuel.")
            return say(message, player=tale.name(seat), fuel=phrases.fuel(tale, fuel), price=price)
        case events.Built(seat, cities, price):
            message = N_("{player} builds {cities} for {price}.") if cities else N_("{player} builds nothing.")
            return say(message, player=tale.name(seat), cities=phrases.cities(tale, cities), price=price)
        case events.Powered(seat, _, burnt, cities, earned):
            message = N_("{player} powers {cities} on {fuel}, and earns {income}.")
            message = message if any(burnt) else N_("{player} powers {cities}, and earns {income}.")
            count, used = phrases.count(tale, cities), phrases.fuel(tale, burnt)
            return say(message, player=tale.name(seat), cities=count, fuel=used, income=earned)
        case events.Refilled(fuel):
            return say("The fuel market gains {fuel}.", fuel=phrases.fuel(tale, fuel))
        case events.Drawn(plant):
            return say("Plant {plant} is drawn.", plant=plant)
        case events.Removed(plant, reason):
            return say(_REMOVALS[reason], plant=plant)
        case events.Buried(plant):
            return say("The highest plant, {plant}, goes under the deck.", plant=plant)
        case events.Step3Drawn():
            return say("The Step 3 card is drawn, and the deck is shuffled.")
        case events.StepBegan(step):
            if step == 2:
                return say("Step 2 begins: each city now has room for two.")
            return say("Step 3 begins: each city now has room for three, and every plant is on offer.")
        case events.Ordered(number, order):
            names = joined(map(tale.name, order), ", ")
            return say("Turn order for round {round}: {players}.", round=number, players=names)
        case events.Forced():
            return line()
    assert_never(event)
