"""The Card Game on the board page."""

from bot.games.cardgame.page import fuel, panes, plants
from bot.games.cardgame.phrases import GameNarrator
from bot.games.cardgame.planning import LOT_WORDS
from bot.games.plants.drafts import auction_drafts
from bot.games.presenter import PageParts
from bot.text import N_
from engine.cardgame.game import CARD_GAME
from engine.cardgame.state import Decision, View
from render import cardgame as pictures
from render.plants.plant_tiles import PLANT_TILES

_AUCTION = auction_drafts(LOT_WORDS, CARD_GAME.planning.suggest)


def _subtitle(narrator: GameNarrator) -> str:
    return str(narrator.say("the final one")) if narrator.view.is_final else ""


PAGE = PageParts[View](
    summary=N_("The auctions and the fuel market, without a map."),
    icon="gas",
    pictures={"market": pictures.PAGE_MARKET, "result": pictures.PAGE_RESULT, "lots": PLANT_TILES},
    subtitle=_subtitle,
    standing=panes.output,
    panes=panes.panes,
    drafters={
        Decision.AUCTION: _AUCTION.opening,
        Decision.BID: _AUCTION.bidding,
        Decision.DISCARD: plants.scrap,
        Decision.BUY: fuel.buying,
        Decision.POWER: plants.power,
    },
)
