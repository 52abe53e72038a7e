"""What happens to plants in both plant games, in words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.games.news import narrated
from bot.games.plants.phrases import PlantNarrator, say_fuel, say_plant
from bot.text import N_, Line
from engine.plants.events import Buried, Declined, Drawn, Opened, Ordered, Removed, Renovated, Scrapped, Sold
from engine.types import Seat

RUNS_ON = (Drawn, Buried, Removed, Renovated)
"""The events whose sentences continue the line before them."""
DISCOUNT_REMOVALS = {
    "undercut": N_("It is lower than the discounted plant, so it leaves the game, and the discount ends."),
    "discounted": N_("Nobody bought the discounted plant, so plant {plant} leaves the market."),
}
LEAVES = N_("Plant {plant} leaves the market.")


def narrate_plants(
    narrator: PlantNarrator,
    news: Sequence[Any],
    removals: Mapping[str, str],
    own: Callable[[Any, bool], Line | None],
    runs_on: tuple[type, ...] = (),
) -> list[Line]:
    """The news in words.

    `removals` has a sentence for each reason for a plant's removal that needs one. `own` words the game's own events,
    and gives `None` for the others. Those of the kinds in `runs_on` continue a line.
    """

    def sentence(event: Any, is_forced: bool) -> Line:
        return own(event, is_forced) or _sentence(narrator, event, is_forced, removals)

    return narrated(narrator, news, sentence, RUNS_ON + runs_on, Opened, Sold)


def _sentence(narrator: PlantNarrator, event: object, is_forced: bool, removals: Mapping[str, str]) -> Line:
    say, name, label = narrator.say, narrator.name, narrator.view.label
    match event:
        case Opened(seat, plant, bid):
            return say("{player} offers plant {plant} at {bid}.", player=name(seat), plant=label(plant), bid=bid)
        case Declined(seat):
            message = N_("{player} can afford no plant.") if is_forced else N_("{player} buys no plant this round.")
            return say(message, player=name(seat))
        case Sold(seat, plant, price):
            card = say_plant(narrator, plant)
            return say("{player} takes plant {plant} for {price}.", player=name(seat), plant=card, price=price)
        case Scrapped(seat, plant, lost) if any(lost):
            message = N_("{player} scraps plant {plant}, and loses {fuel}.")
            return say(message, player=name(seat), plant=label(plant), fuel=say_fuel(narrator, lost))
        case Scrapped(seat, plant):
            return say("{player} scraps plant {plant}.", player=name(seat), plant=label(plant))
        case Renovated(_, payout):
            return say("Renovation pays {payout}.", payout=payout)
        case Drawn(plant):
            return say("Plant {plant} is drawn.", plant=label(plant))
        case Removed(plant, reason):
            return say(removals.get(reason, LEAVES), plant=label(plant))
        case Buried(plant):
            return say("The highest plant, {plant}, goes under the deck.", plant=label(plant))
        case Ordered(number, order):
            return say("Turn order for round {round}: {players}.", round=number, players=say.listed(map(name, order)))
    raise ValueError(event)


def say_no_fuel(narrator: PlantNarrator, seat: Seat, is_forced: bool) -> Line:
    message = N_("{player} has no room or cash for fuel.") if is_forced else N_("{player} buys no fuel.")
    return narrator.say(message, player=narrator.name(seat))


def say_no_run(narrator: PlantNarrator, seat: Seat, income: int) -> Line:
    return narrator.say("{player} cannot run a plant, and earns {income}.", player=narrator.name(seat), income=income)
