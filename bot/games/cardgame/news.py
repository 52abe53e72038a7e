"""The Card Game's events in words."""

from collections.abc import Sequence
from functools import partial

from bot.games.cardgame.phrases import GameNarrator
from bot.games.plants.news import DISCOUNT_REMOVALS, narrate_plants, say_no_fuel, say_no_run
from bot.games.plants.phrases import say_fuel, say_plant
from bot.text import N_, Line, joined
from engine.cardgame import events
from engine.cardgame.components import label
from engine.cardgame.events import Event
from engine.cardgame.moves import Buy
from engine.plants.events import Ordered

_REMOVALS = DISCOUNT_REMOVALS | {
    "final": N_("Plant {plant} leaves the market with the final-round card."),
}


def narrate(narrator: GameNarrator, news: Sequence[Event]) -> list[Line]:
    return narrate_plants(narrator, news, _REMOVALS, partial(_sentence, narrator))


def _sentence(narrator: GameNarrator, event: Event, is_forced: bool) -> Line | None:
    say = narrator.say
    match event:
        case events.Bought():
            return _purchase(narrator, event, is_forced)
        case events.Powered(seat, income=earned) if is_forced:
            return say_no_run(narrator, seat, earned)
        case events.Powered():
            return _run(narrator, event)
        case events.TrustTook(plant, None):
            return say("The Trust takes plant {plant}.", plant=say_plant(narrator, plant))
        case events.TrustTook(plant, int(oldest)):
            taken = say_plant(narrator, plant)
            return say("The Trust takes plant {plant}, and scraps plant {oldest}.", plant=taken, oldest=label(oldest))
        case Ordered(number, (first, second)):  # a game for two has the Trust between them
            order = say.listed([narrator.name(first), say("the Trust"), narrator.name(second)])
            return say("Turn order for round {round}: {players}.", round=number, players=order)
        case events.Reshuffled():
            return say("The resource deck is reshuffled, which costs the cheapest plant.")
        case events.Dealt(cards):
            return say.plural("{n} resource card is dealt.", "{n} resource cards are dealt.", cards)
        case events.FinalCardDrawn():
            return say("The final-round card is drawn: the next round is the last.")
        case events.FinalRoundBegan():
            return say("The final round begins: every plant is on offer, and fuel is bought for one run only.")
    return None


def _run(narrator: GameNarrator, event: events.Powered) -> Line:
    say = narrator.say
    player = narrator.name(event.seat)
    if not event.plants:
        return say("{player} runs no plant, and earns {income}.", player=player, income=event.income)
    plants = say.all_of(narrator.view.labels(event.plants))
    if not any(event.burnt):
        return say("{player} runs {plants}, and earns {income}.", player=player, plants=plants, income=event.income)
    fuel = say_fuel(narrator, event.burnt)
    message = N_("{player} runs {plants} on {fuel}, and earns {income}.")
    return say(message, player=player, plants=plants, fuel=fuel, income=event.income)


def _purchase(narrator: GameNarrator, event: events.Bought, is_forced: bool) -> Line:
    say = narrator.say
    fuel = say_fuel(narrator, event.kept)
    if event.seat is None:
        taken = say("The Trust takes {fuel}.", fuel=fuel) if event.cards else say("The Trust takes no fuel.")
    elif event.cards:
        price = Buy(event.cards).price
        taken = say("{player} buys {fuel} for {price}.", player=narrator.name(event.seat), fuel=fuel, price=price)
    else:
        return say_no_fuel(narrator, event.seat, is_forced)
    if not any(event.spilt):
        return taken
    spilt = say("Left over, and now on sale as singles at 1 each: {fuel}.", fuel=say_fuel(narrator, event.spilt))
    return joined([taken, spilt])
