"""The plant market and the companies as sections of the board page, in both plant games."""

from collections.abc import Iterable, Sequence

from bot.games.auction_drafts import OFFER_SECTION
from bot.games.plants.drafts import company_section
from bot.games.plants.phrases import PlantNarrator
from bot.screens import Piece, Section
from bot.text import joined
from engine.plants.position import Owner
from engine.types import Seat
from render import areas
from render.plants.terms import offer_title, plant_text, plants_text, renovation_text, stock_text
from render.terms import cash_of


def plant_market(narrator: PlantNarrator, deck: str, marker_card: str) -> list[Section]:
    """The rows of the market. `marker_card` names the card that is no plant, if one lies in the future row."""
    say, view = narrator.say, narrator.view

    def pieces(plants: Iterable[int]) -> list[Piece]:
        return [Piece(areas.lot(plant), plant_text(say.t, view, plant)) for plant in plants]

    future = pieces(view.future)
    if marker_card:
        future.append(Piece(areas.MARKER_CARD, marker_card))
    renovation = renovation_text(say.t, view)
    sections = [Section(name=OFFER_SECTION, title=offer_title(narrator.scene), note=deck, pieces=pieces(view.offer))]
    if future or renovation:
        sections.append(
            Section(name="future", title=str(say("Future")) if future else "", note=renovation, pieces=future)
        )
    return sections


def company(
    narrator: PlantNarrator, seat: Seat, place: int, facts: Sequence[str], mines: Sequence[int] = ()
) -> Section:
    t, view = narrator.say.t, narrator.view
    owner = view.companies[seat]
    pieces = _plants(narrator, sorted(owner.plants))
    most_cards = max(view.plant_limit, len(owner.plants))
    if mines:  # they lie in one stack
        pieces.append(Piece(areas.owned_plant(max(mines)), plants_text(t, view, mines)))
        most_cards += 1
    return Section(
        name=company_section(seat),
        title=f"{place}. {narrator.names[seat]}",
        note=str(joined([cash_of(t, view, seat), *facts, stock_text(t, view.catalogue.fuels, owner.fuel)], " · ")),
        badge=narrator.scene.badge(seat),
        pieces=pieces,
        across=4 if most_cards > 3 else 3,
    )


def trust(narrator: PlantNarrator, owner: Owner, place: int) -> Section:
    say, view = narrator.say, narrator.view
    return Section(
        name="trust",
        title=f"{place}. {say('The Trust')}",
        note=stock_text(say.t, view.catalogue.fuels, owner.fuel),
        pieces=_plants(narrator, owner.plants),
        across=3,
    )


def _plants(narrator: PlantNarrator, plants: Iterable[int]) -> list[Piece]:
    return [Piece(areas.owned_plant(plant), plant_text(narrator.say.t, narrator.view, plant)) for plant in plants]
