"""The words for the robot's reasons in Factory Manager."""

from bot.games.factory.phrases import say_tile, say_workers
from bot.games.reasons import Sentences, reason_sayer
from bot.text import N_
from engine.factory.robot import reasons

_SENTENCES: Sentences = {
    reasons.ShopsEarlier: N_(
        "With tile {lot} you shop as no. {place}, and with tile {other_lot} as no. {other_place}."
    ),
    reasons.LargerDiscount: N_(
        "Tile {lot} takes {discount} off each purchase, and tile {other_lot} takes {other_discount}."
    ),
    reasons.KeepsPlaceFromRival: N_("Otherwise {rival} may get this tile, and shop as no. {place}."),
    reasons.KeepsDiscountFromRival: N_("This tile takes {discount} off each purchase. Otherwise {rival} may get it."),
    reasons.StocksFewer: N_("With {free} free in place of {other_free}, you put fewer tiles on sale for your rivals."),
    reasons.KeepsWorkers: N_("It leaves you {free} free in place of {other_free}."),
    reasons.OutbidsEarly: N_("Opening at {bid} makes a rival pay more than that to take the tile from you."),
    reasons.PutsOnSale: N_(
        "It puts {tile} on sale. If nobody buys it first, you can afford it, for a profit of about {profit}."
    ),
    reasons.KeepsOffMarket: N_("It keeps {tile}, one of the best buys for {rival}, off the market."),
    reasons.MoreProfit: N_("It makes a profit of about {profit} this round in place of {other_profit}."),
    reasons.SavesMore: N_("It costs {saving} less, and makes only about {gain} less profit this round."),
    reasons.MoreStorage: N_("It leaves you a storage of {storage} in place of {other_storage}, to grow into."),
    reasons.MoreProduction: N_(
        "With every tile on, it leaves you a production of {production} in place of {other_production}."
    ),
}

say_reason = reason_sayer(_SENTENCES, {"tile": say_tile, "free": say_workers})
