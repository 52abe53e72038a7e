"""What is asked, and the buttons that answer it."""

from collections.abc import Callable, Sequence

from bot.chat import Suggestion
from bot.games.factory import auction, running, shopping, stocking
from bot.games.factory.actions import GameNarrator, say_workers
from bot.games.panels import suggestions
from bot.games.presenter import Panel
from bot.text import Line, line
from engine.factory.components import KINDS
from engine.factory.moves import write_move
from engine.factory.running import shifts
from engine.factory.state import Decision, Phase
from engine.factory.stocking import cheapest
from engine.types import Seat
from render.factory import terms

_PROMPTS = {Phase.AUCTION: auction.opening_prompt, Phase.STOCK: stocking.prompt, Phase.SHOP: shopping.prompt}
PANELS: dict[str, Callable[[GameNarrator, Seat, str], Panel]] = {
    Decision.AUCTION: auction.opening_panel,
    Decision.STOCK: stocking.panel,
    Decision.SHOP: shopping.panel,
    Decision.RUN: running.panel,
}


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    if narrator.view.bidding or narrator.view.phase is Phase.RUN:
        return (auction.bid_prompt if narrator.view.bidding else running.prompt)(narrator, seats, who)
    return _PROMPTS[narrator.view.phase](narrator, seats[0], who)


def complete(narrator: GameNarrator, seat: Seat, command: str, typed: str) -> list[Suggestion]:
    """In a list of tiles, it is the last that is completed."""
    view, t, factory = narrator.view, narrator.say.t, narrator.view.factories[seat]
    tops = tuple(tile for kind in range(len(KINDS)) for tile in cheapest(view.supply, kind))
    earlier = "".join(typed.rpartition(",")[:2])
    among = {"buy": view.market, "cost": view.market, "demolish": factory.floor, "stock": tops}.get(command, ())
    moves = {
        f"{command} {earlier} {tile}".replace("  ", " "): line(earlier, terms.tile_text(t, tile)) for tile in among
    }
    if command == "auction":
        moves = {f"auction {tile}": line(terms.turn_tile(t, view, tile)) for tile in view.offer}
    elif command == "bid" and view.bidding:
        moves = {
            f"bid {n}": line(say_workers(narrator, n)) for n in range(view.bidding.bid + 1, view.highest_bid(seat) + 1)
        }
    elif command == "run":
        moves = {write_move(view, shift.move): running.describe(narrator, shift) for shift in shifts(view, factory)}
    return suggestions(narrator.say, moves, typed)
