"""The prompt for stocking the market."""

from bot.games.factory.actions import Tale, move_button, picks_of, say_tiles, stock_code, tile_label
from bot.games.panels import in_rows, purse
from bot.games.presenter import Choice, Panel, Rows
from bot.text import Line, joined, line
from engine.factory.components import KINDS, Tiles
from engine.factory.moves import Stock
from engine.factory.stocking import cheapest, picked, quota
from engine.types import Seat
from render.factory import terms

MOST_CHOICES = 16


def prompt(tale: Tale, seat: Seat, who: Line) -> Panel:
    say, view, (fewest, most) = tale.say, tale.view, quota(tale.view, seat)
    asked = say.plural("{who}, put {n} tile on the market.", "{who}, put {n} tiles on the market.", fewest, who=who)
    extra = [say("As the last player, you may add up to {n} more.", n=most - fewest)] * (most > fewest)
    tops = [tile for kind in range(len(KINDS)) for tile in cheapest(view.supply, kind)]
    example = ", ".join(KINDS[tile.kind] for tile in sorted(view.supply, key=lambda tile: tile.price)[:fewest])
    lines = [
        joined([asked, *extra, *purse(tale, seat)]),
        joined([say("On sale: {tiles}.", tiles=say_tiles(tale, view.market)), say("A tile's number is its price.")]),
        say("Next in the columns: {tiles}.", tiles=terms.tiles_text(say.t, tops, terms.tile_text)),
        say("Anyone may buy them, in turn order. Tap them, or type /stock {tiles}", tiles=say.typed(example)),
    ]
    return Panel(lines, _rows(tale, seat, ()))


def panel(tale: Tale, seat: Seat, page: str) -> Panel:
    say, picks = tale.say, picks_of(tale.view, page)
    fewest, _ = quota(tale.view, seat)
    chosen = say("Chosen, {count} of {n}: {tiles}.", count=len(picks), n=fewest, tiles=say_tiles(tale, picks))
    return Panel([chosen], [*_rows(tale, seat, picks), [Choice(say("Start again"), "?")]])


def _rows(tale: Tale, seat: Seat, picks: Tiles) -> Rows:
    """No money is spent, so the last pick is the move itself."""
    say, view, (fewest, most) = tale.say, tale.view, quota(tale.view, seat)
    supply, choices = picked(view.supply, picks), []
    for tile in (tile for kind in range(len(KINDS)) for tile in cheapest(supply, kind)):
        code = stock_code(view, (*picks, tile))
        choices.append(Choice(line("+", tile_label(tale, tile)), f"{'!' if len(picks) + 1 >= most else '?'}{code}"))
    done = [move_button(view, seat, say("That is all"), Stock(picks), primary=True)] * (len(picks) >= fewest)
    return [done, *in_rows(choices[:MOST_CHOICES], 1)]
