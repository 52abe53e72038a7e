"""Stocking the market on Factory Manager's board page."""

from bot.games.drafts import drafting
from bot.games.factory.button_codes import picks_of, stock_code
from bot.games.factory.phrases import GameNarrator, say_tile
from bot.games.factory.stocking import likely_answers
from bot.games.presenter import Draft
from bot.sheets import Item, Sheet, Spot, Stepper, Tap
from engine.factory.components import KINDS, Tile, Tiles, of_kind
from engine.factory.state import View
from engine.factory.stocking import pickable, picked, quota
from engine.frozen import dropped
from engine.types import Seat
from render import areas
from render.factory import terms


def stocking(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view
    picks = picks_of(view, code) if code else ()
    fewest, most = quota(view, seat)
    next_picks = pickable(picked(view.supply, picks)) if len(picks) < most else ()

    def one_more(tile: Tile) -> Tap | None:
        return _with_picks(view, (*picks, tile)) if tile in next_picks else None

    spots, items = {}, []
    for tile in dict.fromkeys((*picks, *next_picks)):
        label, area = terms.tile_text(say.t, tile), areas.tile(str(tile), is_on_sale=False)
        if tile in picks:
            one_less = _with_picks(view, _without(picks, tile))
            spots[area] = Spot(label, one_less, "chosen", number=picks.count(tile))
            stepper = Stepper(str(tile), picks.count(tile), one_less, one_more(tile))
            items.append(
                Item(say_tile(narrator, tile), terms.purpose(say.t, tile), icon=KINDS[tile.kind], stepper=stepper)
            )
        else:
            spots[area] = Spot(label, one_more(tile), tag="+")
    sheet = Sheet(
        title=str(say("Stock the market")),
        items=items,
        other=drafting(say("Clear"), None) if picks else None,
        spots=spots,
        focus="supply",
    )
    offers = [likely_answers(narrator, seat)]
    if len(picks) < fewest:
        return Draft(sheet, say("Tap {n} more in the supply", n=fewest - len(picks)), offers=offers)
    return Draft(sheet, say("Put {n} on the market", n=len(picks)), stock_code(view, picks), offers)


def _with_picks(view: View, picks: Tiles) -> Tap:
    return Tap.drafting(stock_code(view, picks) if picks else None)


def _without(picks: Tiles, tile: Tile) -> Tiles:
    """The picks without a tile. A column is picked from the top, so its dearer picks go back too."""
    for dearer in of_kind(picks, tile.kind):
        if dearer.price > tile.price:
            picks = dropped(picks, dearer)
    return dropped(picks, tile)
