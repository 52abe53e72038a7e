"""Power Grid on the board page."""

from dataclasses import replace

from bot.games.plants.drafts import auction_drafts
from bot.games.powergrid.last_round import last_round_lines
from bot.games.powergrid.page import cities, fuel, panes, plants
from bot.games.powergrid.phrases import GameNarrator
from bot.games.powergrid.planning import LOT_WORDS
from bot.games.presenter import Draft, DraftedAhead, Drafter, PageParts
from bot.text import N_
from engine.powergrid.game import POWER_GRID
from engine.powergrid.state import Decision, View
from engine.types import Seat
from render import powergrid as pictures
from render.plants.plant_tiles import PLANT_TILES
from render.plants.terms import city_count

_AUCTION = auction_drafts(LOT_WORDS, POWER_GRID.planning.suggest)


def _warning_of_the_end(drafter: Drafter[View]) -> Drafter[View]:
    """Puts the prompt's word on the last round at the top of the sheet, where it needs no scrolling."""

    def warning_drafter(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
        draft = drafter(narrator, seat, code)
        warnings = [*draft.sheet.warnings, *map(str, last_round_lines(narrator))]
        return replace(draft, sheet=replace(draft.sheet, warnings=warnings))

    return warning_drafter


PAGE = PageParts[View](
    summary=N_("Bid for plants, buy fuel and connect cities, on any of 20 maps."),
    icon="cities",
    pictures={
        "map": pictures.PAGE_MAP,
        "market": pictures.PAGE_MARKET,
        "result": pictures.PAGE_RESULT,
        "lots": PLANT_TILES,
    },
    preview=pictures.PAGE_PREVIEW,
    subtitle=lambda narrator: str(narrator.say("Step {step}", step=narrator.view.step)),
    standing=lambda narrator, seat: city_count(narrator.say.t, len(narrator.view.companies[seat].cities)),
    panes=panes.panes,
    drafters={
        Decision.PLACE: cities.placing,
        Decision.AUCTION: _warning_of_the_end(_AUCTION.opening),
        Decision.BID: _warning_of_the_end(_AUCTION.bidding),
        Decision.DISCARD: plants.scrap,
        Decision.BUY: _warning_of_the_end(fuel.buying),
        Decision.BUILD: cities.building,
        Decision.POWER: plants.power,
    },
    ahead=DraftedAhead(Decision.BUILD, cities.planned),
)
