"""The prompt for stocking the market."""

from bot.actions import MakeMove, ShowPage
from bot.games.factory.actions import GameNarrator, move_button, picks_of, say_tiles, stock_code, tile_label
from bot.games.panels import cash_lines, in_rows
from bot.games.presenter import Choice, Panel, Rows
from bot.text import Line, joined, line
from engine.factory.components import KINDS, Tiles
from engine.factory.moves import Stock
from engine.factory.stocking import cheapest, picked, quota
from engine.types import Seat
from render.factory import terms

MOST_CHOICES = 16


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view, (fewest, most) = narrator.say, narrator.view, quota(narrator.view, seat)
    asked = say.plural("{who}, put {n} tile on the market.", "{who}, put {n} tiles on the market.", fewest, who=who)
    extra = [say("As the last player, you may add up to {n} more.", n=most - fewest)] * (most > fewest)
    tops = [tile for kind in range(len(KINDS)) for tile in cheapest(view.supply, kind)]
    example = ", ".join(KINDS[tile.kind] for tile in sorted(view.supply, key=lambda tile: tile.price)[:fewest])
    lines = [
        joined([asked, *extra, *cash_lines(narrator, seat)]),
        joined(
            [say("On sale: {tiles}.", tiles=say_tiles(narrator, view.market)), say("A tile's number is its price.")]
        ),
        say("Next in the columns: {tiles}.", tiles=terms.tiles_text(say.t, tops, terms.tile_text)),
        say("Anyone may buy them, in turn order. Tap them, or type /stock {tiles}", tiles=say.typed(example)),
    ]
    return Panel(lines, _rows(narrator, seat, ()))


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    say, picks = narrator.say, picks_of(narrator.view, page)
    fewest, _ = quota(narrator.view, seat)
    chosen = say("Chosen, {count} of {n}: {tiles}.", count=len(picks), n=fewest, tiles=say_tiles(narrator, picks))
    return Panel([chosen], [*_rows(narrator, seat, picks), [Choice(say("Start again"), ShowPage())]])


def _rows(narrator: GameNarrator, seat: Seat, picks: Tiles) -> Rows:
    """No money is spent, so the last pick is the move itself."""
    say, view, (fewest, most) = narrator.say, narrator.view, quota(narrator.view, seat)
    supply, choices = picked(view.supply, picks), []
    for tile in (tile for kind in range(len(KINDS)) for tile in cheapest(supply, kind)):
        code = stock_code(view, (*picks, tile))
        choices.append(
            Choice(line("+", tile_label(narrator, tile)), MakeMove(code) if len(picks) + 1 >= most else ShowPage(code))
        )
    done = [move_button(view, seat, say("That is all"), Stock(picks), primary=True)] * (len(picks) >= fewest)
    return [done, *in_rows(choices[:MOST_CHOICES], 1)]
