"""Auctions, scrapping and running plants on the board page, in both plant games."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from bot.actions import MakeMove
from bot.games.auction_drafts import AuctionDrafts
from bot.games.plants.auction import scrap_button
from bot.games.plants.phrases import PlantNarrator, lot_name, say_plant
from bot.games.presenter import Choice, Draft, LotWords, Rows
from bot.sheets import Figure, Sheet, Spot, Tap
from bot.text import N_, Line
from engine.plants.auction import Discard, discards
from engine.types import Seat
from render import areas


def company_section(seat: Seat) -> str:
    """The name of the section with a seat's plants."""
    return f"company {seat}"


def auction_drafts(words: LotWords, suggest: Callable[[Any, Seat], Mapping[int, int]]) -> AuctionDrafts:
    return AuctionDrafts(words, lot_name, suggest, _outcome, lambda plant: f"{plant}.0")


def _outcome(narrator: PlantNarrator, seat: Seat, plant: int, price: int) -> Line:
    view = narrator.view
    outputs = sorted(map(view.output_of, view.companies[seat].plants))
    kept = outputs[1:] if view.must_scrap_for(seat, plant) else outputs
    gained = 0 if view.catalogue.plants[plant].mined else view.output_of(plant)
    if view.catalogue.gives == "cities":
        message = N_("Capacity {before} → {after} · leaves you {left} or more")
    else:
        message = N_("Output {before} → {after} · leaves you {left} or more")
    return narrator.say(message, before=sum(outputs), after=sum(kept) + gained, left=view.own_cash(seat) - price)


def scrapping(narrator: PlantNarrator, seat: Seat, code: str | None, move: Discard | None, more: Rows = ()) -> Draft:
    """The draft for scrapping a plant. `move` is what the code stands for."""
    say, view = narrator.say, narrator.view
    spots, offers = {}, []
    for plant in sorted(view.older_plants(seat)):
        ways = [scrap_button(narrator, way, lost) for way, lost in discards(view, seat, plant).items()]
        offers += [[way] for way in ways]
        label, first_way = str(say_plant(narrator, plant)), ways[0].action
        assert isinstance(first_way, MakeMove)
        if move and move.plant == plant:
            spots[areas.owned_plant(plant)] = Spot(label, Tap.drafting(None), "chosen")
        else:
            spots[areas.owned_plant(plant)] = Spot(label, Tap.drafting(first_way.code))
    sheet = Sheet(title=str(say("Scrap a plant")), spots=spots, focus=company_section(seat))
    button_label = say("Scrap {plant}", plant=view.label(move.plant)) if move else say("Tap one of your plants")
    return Draft(sheet, button_label, code, [*offers, *more])


class WayToRun(NamedTuple):
    plants: frozenset[int]
    code: str
    label: Line


def running(
    narrator: PlantNarrator,
    seat: Seat,
    ways: Sequence[WayToRun],
    chosen: WayToRun,
    figures: Sequence[Figure],
    button_label: Line,
    more: Rows = (),
) -> Draft:
    """The draft for running plants, where a tap turns one on or off. `ways` has every legal run, the best first."""
    say = narrator.say
    spots = {}
    for plant in narrator.view.companies[seat].plants:
        is_on = plant in chosen.plants
        switched = [way for way in ways if (plant in way.plants) != is_on]
        nearest = min(switched, key=lambda way: len(way.plants ^ chosen.plants), default=None)
        tap = Tap.drafting(nearest.code) if nearest else None
        spots[areas.owned_plant(plant)] = Spot(str(say_plant(narrator, plant)), tap, "chosen" if is_on else "off")
    mixes = [way for way in ways if way.plants == chosen.plants and way.label != chosen.label]
    sheet = Sheet(
        title=str(say("Tap plants to switch them")),
        note=str(chosen.label),
        figures=figures,
        spots=spots,
        focus=company_section(seat),
    )
    return Draft(sheet, button_label, chosen.code, [*([Choice(way.label, MakeMove(way.code))] for way in mixes), *more])
