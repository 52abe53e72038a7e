"""Factory Manager's prompt for stocking the market."""

from bot.actions import MakeMove, ShowPage
from bot.games.factory.button_codes import move_button, picks_of, stock_code
from bot.games.factory.phrases import GameNarrator, say_tiles, tile_label
from bot.games.panels import cash_lines, in_rows
from bot.games.presenter import Choice, Panel, Rows
from bot.text import Line, joined, line
from engine.factory.components import KINDS, Tiles
from engine.factory.moves import Stock
from engine.factory.stocking import pickable, picked, quota
from engine.types import Seat
from render.factory import terms

MOST_CHOICES = 16


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    fewest, most = quota(view, seat)
    asked = [say.plural("{who}, put {n} tile on the market.", "{who}, put {n} tiles on the market.", fewest, who=who)]
    if most > fewest:
        asked.append(say("As the last player, you may add up to {n} more.", n=most - fewest))
    on_sale = say("On sale: {tiles}.", tiles=say_tiles(narrator, view.market))
    by_price = sorted(view.supply, key=lambda tile: tile.price)
    example = ", ".join(KINDS[tile.kind] for tile in by_price[:fewest])
    lines = [
        joined([*asked, *cash_lines(narrator, seat)]),
        joined([on_sale, say("A tile's number is its price.")]),
        say("Next in the columns: {tiles}.", tiles=terms.tiles_text(say.t, pickable(view.supply), terms.tile_text)),
        say("Anyone may buy them, in turn order. Tap them, or type /stock {tiles}", tiles=say.typed(example)),
    ]
    return Panel(lines, _rows(narrator, seat, ()))


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The picks so far, and the tiles that could be next. The page is the code of those picks."""
    say, view = narrator.say, narrator.view
    picks = picks_of(view, page)
    fewest = quota(view, seat).fewest
    chosen = say("Chosen, {count} of {n}: {tiles}.", count=len(picks), n=fewest, tiles=say_tiles(narrator, picks))
    return Panel([chosen], [*_rows(narrator, seat, picks), [Choice(say("Start again"), ShowPage())]])


def _rows(narrator: GameNarrator, seat: Seat, picks: Tiles) -> Rows:
    """The buttons for the next pick. No money is spent, so the last pick is the move itself."""
    say, view = narrator.say, narrator.view
    fewest, most = quota(view, seat)
    is_last_pick = len(picks) + 1 >= most
    choices = []
    for tile in pickable(picked(view.supply, picks))[:MOST_CHOICES]:
        code = stock_code(view, (*picks, tile))
        action = MakeMove(code) if is_last_pick else ShowPage(code)
        choices.append(Choice(line("+", tile_label(narrator, tile)), action))
    done = [move_button(view, seat, say("That is all"), Stock(picks), primary=True)] if len(picks) >= fewest else []
    return [done, *in_rows(choices, 1)]
