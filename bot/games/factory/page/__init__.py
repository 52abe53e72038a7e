"""Factory Manager on the board page."""

from bot.games.auction_drafts import AuctionDrafts
from bot.games.factory.page import panes, running, shopping, stocking
from bot.games.factory.phrases import lot_name, say_turn_tile
from bot.games.factory.planning import LOT_WORDS
from bot.games.presenter import PageParts
from bot.text import N_
from engine.factory.game import FACTORY_MANAGER
from engine.factory.state import Decision, View
from render import factory as pictures

_AUCTION = AuctionDrafts(
    LOT_WORDS,
    lot_name,
    FACTORY_MANAGER.planning.suggest,
    outcome=lambda narrator, seat, tile, workers: say_turn_tile(narrator, tile),
    opening_page=str,
)

PAGE = PageParts[View](
    summary=N_("Fill a hall with machines, robots and storage, for the most profit in five rounds."),
    icon="production",
    pictures={
        "market": pictures.PAGE_MARKET,
        "factories": pictures.PAGE_FACTORIES,
        "result": pictures.PAGE_RESULT,
        "lots": pictures.PAGE_MARKET,
    },
    subtitle=lambda narrator: str(narrator.say("of {n}", n=narrator.view.setup.figures.rounds)),
    standing=panes.free_workers,
    panes=panes.panes,
    drafters={
        Decision.AUCTION: _AUCTION.opening,
        Decision.BID: _AUCTION.bidding,
        Decision.STOCK: stocking.stocking,
        Decision.SHOP: shopping.shopping,
        Decision.RUN: running.running,
    },
)
