"""Why a move with plants was not made, with the figures, in both plant games."""

from collections.abc import Iterable

from bot.games.panels import back_button
from bot.games.plants import auction
from bot.games.plants.phrases import PlantNarrator, say_fuel, say_plant
from bot.games.presenter import Panel
from bot.games.refusals import BID_ASKED, BID_AWAITED, PASS_USAGE, Wording
from bot.text import N_, Line, joined
from engine.plans.orders import NoSuchLot
from engine.plants.auction import write_discard
from engine.plants.orders import CannotFuelAll
from engine.plants.refusals import (
    JustBought,
    NotEnoughFuel,
    NotOwned,
    RunsOnce,
    WhichFuel,
    WhichPlant,
    WrongDrop,
    WrongMix,
)
from engine.refusals import MustOpen, NotOnOffer, Refusal
from engine.types import Seat
from render.plants.terms import fuel_amount, fuel_name

USAGE = {
    "auction": N_("Name one plant, and your bid if it is higher: /auction 8, or /auction 8 10"),
    "bid": N_("Name one whole amount: /bid 31, /bid +1, or a secret limit: /bid max 35"),
    "pass": PASS_USAGE,
    "discard": N_("Name one plant: /discard 4, or /discard 12 drop 1 coal 1 oil"),
    "plan auction": N_("Such as: /plan auction 25 max 31, 26 or pass; /plan limit 25 31; /plan pass; /plan scrap 4"),
    "plan want": N_("Such as: /plan want 28 max 31, 25; /plan want also 21; /plan want not 25; /plan want nothing"),
    "plan ask": N_("Such as: /plan ask above 4; /plan ask all; /plan ask never"),
    "plan buy": N_("Such as: /plan buy 3 coal max 12; /plan buy enough max 20; /plan buy needed keep 10 spare 2"),
}
ASKED = {
    "auction": N_("Not now: you are asked to choose a plant, with /auction"),
    "bid": BID_ASKED,
    "discard": N_("Not now: you must first scrap a plant, with /discard"),
    "buy": N_("Not now: you are asked to /buy fuel or /pass"),
}
AWAITED = {
    "auction": N_("Waiting for {player} to choose a plant."),
    "bid": BID_AWAITED,
    "discard": N_("Waiting for {player} to scrap a plant."),
    "buy": N_("Waiting for {player} to buy fuel."),
}
NO_SUCH_FUEL = N_("There is no fuel “{word}”.")


def refuse_plants(wording: Wording, narrator: PlantNarrator, seat: Seat, refusal: Refusal) -> Panel:
    if isinstance(refusal, WhichFuel):
        return _which_fuel(narrator, refusal)
    reason = (
        _about_choosing(narrator, refusal)
        or _about_running(narrator, refusal)
        or wording.common(narrator, seat, refusal)
    )
    return Panel([reason])


def _which_fuel(narrator: PlantNarrator, refusal: WhichFuel) -> Panel:
    say, view = narrator.say, narrator.view
    question = say("Your plants can't keep all your fuel. Which goes?")
    commands = [say.typed(f"/{write_discard(view, move)}") for move in refusal.readings]
    rows = [[auction.scrap_button(narrator, move, move.drop)] for move in refusal.readings]
    return Panel([question, say.one_of(commands)], [*rows, [back_button(say)]])


def _about_choosing(narrator: PlantNarrator, refusal: Refusal) -> Line | None:
    say, view, label = narrator.say, narrator.view, narrator.view.label

    def any_of(plants: Iterable[int]) -> Line:
        return say.one_of(view.labels(plants))

    match refusal:
        case MustOpen():
            return say("Everyone must buy a plant in round 1. Choose {plants}.", plants=any_of(view.offer))
        case NotOnOffer(plant, ()):
            return say("Plant {plant} is not on offer: the market is empty.", plant=label(plant))
        case NotOnOffer(plant, offer) if plant in view.future:
            return say("Plant {plant} is in the future row. Choose {plants}.", plant=label(plant), plants=any_of(offer))
        case NotOnOffer(plant, offer):
            return say("Plant {plant} is not on offer. Choose {plants}.", plant=label(plant), plants=any_of(offer))
        case NoSuchLot(plant):
            return say("Plant {plant} does not exist, or is already sold.", plant=label(plant))
        case WhichPlant(plants):
            return say("Add its letter: {plants}.", plants=say.one_of(say_plant(narrator, key) for key in plants))
        case NotOwned(plant, ()):
            return say("You have no plant {plant}.", plant=label(plant))
        case NotOwned(plant, owned):
            choices = say.all_of(view.labels(owned))
            return say("You have no plant {plant}. Choose from {plants}.", plant=label(plant), plants=choices)
        case JustBought(plant, older):
            return say("You have just bought plant {plant}. Scrap {plants}.", plant=label(plant), plants=any_of(older))
        case WrongDrop(plant, ways):
            fuel = joined((say_fuel(narrator, way) for way in ways), " / ")
            message = N_("You keep all the fuel that fits. Scrapping plant {plant} loses {fuel}.")
            return say(message, plant=label(plant), fuel=fuel)
    return None


def _about_running(narrator: PlantNarrator, refusal: Refusal) -> Line | None:
    say, catalogue = narrator.say, narrator.view.catalogue
    hybrid_kind = " or ".join(catalogue.fuels[fuel] for fuel in catalogue.hybrid_fuels)
    match refusal:
        case RunsOnce(plant):
            return say("Plant {plant} can run only once a round.", plant=narrator.view.label(plant))
        case WrongMix(0):
            return say("None of those plants is a hybrid, so there is no fuel to choose. Name the plants alone.")
        case WrongMix(needed):
            amount = fuel_amount(say.t, hybrid_kind, needed)
            return say("The hybrids among those plants burn exactly {fuel} together.", fuel=amount)
        case NotEnoughFuel(_, named, mixed, held):
            needs = []
            if any(named):
                needs.append(say_fuel(narrator, named))
            if mixed:
                needs.append(fuel_amount(say.t, hybrid_kind, mixed))
            stored = say_fuel(narrator, held)
            return say("That burns {needs}, and you store {fuel}.", needs=say.all_of(needs), fuel=stored)
        case CannotFuelAll():
            return say("The market has too little fuel to run all your plants.")
    return None


def no_room(narrator: PlantNarrator, fuel: int, wanted: int, room: int) -> Line:
    say = narrator.say
    kind = narrator.view.catalogue.fuels[fuel]
    if not room:
        return say("{fuel}: your plants have no room for it, or do not burn it.", fuel=fuel_name(say.t, kind))
    return say("Your plants have room for {fuel}, not {n}.", fuel=fuel_amount(say.t, kind, room), n=wanted)


def sold_out(narrator: PlantNarrator, fuel: int, wanted: int, on_sale: int) -> Line:
    left = fuel_amount(narrator.say.t, narrator.view.catalogue.fuels[fuel], on_sale)
    return narrator.say("The market has {fuel} left, not {n}.", fuel=left, n=wanted)
