"""Factory Manager's prompt for stocking the market."""

from collections import Counter

from bot.actions import MakeMove, ShowPage
from bot.games.factory.button_codes import move_button, picks_of, stock_code
from bot.games.factory.phrases import GameNarrator, say_tiles, tile_label
from bot.games.panels import cash_lines, choose_button, in_rows, menu
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, joined, line
from engine.factory.components import Tiles
from engine.factory.moves import Stock
from engine.factory.stocking import COLUMNS_FOR, going_round, pickable, picked, quota
from engine.types import Seat
from render.factory import terms

MOST_CHOICES = 16
NAMES_ON_A_BUTTON = 3
_USUAL_COLUMNS = {
    N_("To grow: {tiles}"): COLUMNS_FOR["growth"],
    N_("To cut costs: {tiles}"): COLUMNS_FOR["savings"],
}


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    fewest, most = quota(view, seat)
    asked = [
        say.plural("{who}, put {n} tile on the market.", "{who}, put {n} tiles on the market.", fewest, who=who),
        say("That is free. Then everyone shops from it, and you are no. {place}.", place=view.order.index(seat) + 1),
    ]
    if view.round == 1:
        asked.append(say("A tile's number is its price."))
    if most > fewest:
        asked.append(say("As the last player, you may add up to {n} more.", n=most - fewest))
    return Panel([joined(asked)], [*in_rows(likely_answers(narrator, seat), 1), [choose_button(say)]])


def likely_answers(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """A few whole answers, each of which goes round some columns."""
    view = narrator.view
    count = quota(view, seat).fewest
    offers: dict[Tiles, Choice] = {}
    for title, kinds in _USUAL_COLUMNS.items():
        tiles = going_round(view, seat, kinds)
        if tiles and len(tiles) == count:
            label = narrator.say(title, tiles=_in_short(narrator, tiles))
            offers.setdefault(tiles, move_button(view, seat, label, Stock(tiles), primary=not offers))
    return list(offers.values())


def _in_short(narrator: GameNarrator, tiles: Tiles) -> str:
    """Tiles by their names or, if a button could not hold those, by their columns."""
    if len(set(tiles)) <= NAMES_ON_A_BUTTON:
        return say_tiles(narrator, tiles)
    columns = Counter(terms.kind_noun(narrator.say.t, tile.kind) for tile in tiles)
    return str(narrator.say.listed(f"{count} × {column}" for column, count in columns.items()))


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The picks so far, and the tiles that could be next. The page is the code of those picks."""
    say, view = narrator.say, narrator.view
    if not page:
        on_sale = say("On sale: {tiles}.", tiles=say_tiles(narrator, view.market))
        lines = [joined([say("A tile's number is its price."), *cash_lines(narrator, seat)]), on_sale]
        return Panel(lines, _rows(narrator, seat, ()))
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
        choices.append(Choice(line("+", tile_label(narrator, tile)), action, note=terms.tile_text(say.t, tile)))
    done = [move_button(view, seat, say("That is all"), Stock(picks), primary=True)] if len(picks) >= fewest else []
    return [done, *menu(say("Add a tile"), choices, 1)]
