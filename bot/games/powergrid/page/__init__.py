"""Power Grid on the board page."""

from bot.games.plants.drafts import auction_drafts
from bot.games.powergrid.page import cities, fuel, panes, plants
from bot.games.powergrid.planning import LOT_WORDS
from bot.games.presenter import DraftedAhead, PageParts
from bot.text import N_
from engine.powergrid.game import POWER_GRID
from engine.powergrid.state import Decision, View
from render import powergrid as pictures
from render.plants.plant_tiles import PLANT_TILES
from render.plants.terms import city_count

_AUCTION = auction_drafts(LOT_WORDS, POWER_GRID.planning.suggest)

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
        Decision.AUCTION: _AUCTION.opening,
        Decision.BID: _AUCTION.bidding,
        Decision.DISCARD: plants.scrap,
        Decision.BUY: fuel.buying,
        Decision.BUILD: cities.building,
        Decision.POWER: plants.power,
    },
    ahead=DraftedAhead(Decision.BUILD, cities.planned),
)
