"""The prompt and the panel for each of Factory Manager's decisions, and the suggestions for a half-typed move."""

from collections.abc import Sequence

from bot.chat import Suggestion
from bot.games.factory import auction, running, shopping, stocking
from bot.games.factory.phrases import GameNarrator, lot_name, say_profit, say_shift, say_tiles, say_turn, say_workers
from bot.games.panels import suggestions
from bot.games.presenter import DecisionPanel, Panel
from bot.text import N_, Line, line
from engine.bidding import Auction, Bid, Pass
from engine.factory.components import Tiles
from engine.factory.moves import Move, Run, Shop, Stock, write_move
from engine.factory.running import checked_shift, shifts
from engine.factory.shopping import checkout
from engine.factory.state import Decision, View
from engine.factory.stocking import pickable
from engine.notation.words import without_notes
from engine.types import Seat
from render.factory import terms

PANELS: dict[str, DecisionPanel[View]] = {
    Decision.AUCTION: auction.opening_panel,
    Decision.BID: auction.bid_panel,
    Decision.STOCK: stocking.panel,
    Decision.SHOP: shopping.panel,
    Decision.RUN: running.panel,
}


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    match narrator.view.decision:
        case Decision.AUCTION:
            return auction.opening_prompt(narrator, seats[0], who)
        case Decision.BID:
            return auction.bid_prompt(narrator, seats, who)
        case Decision.STOCK:
            return stocking.prompt(narrator, seats[0], who)
        case Decision.SHOP:
            return shopping.prompt(narrator, seats[0], who)
    return running.prompt(narrator, seats, who)


def receipt(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    say, view = narrator.say, narrator.view
    match move:
        case Auction(tile, bid):
            message = (
                N_("you take {lot} for {workers}.") if len(view.offer) == 1 else N_("you open {lot} with {workers}.")
            )
            return say(message, lot=lot_name(narrator, tile), workers=say_workers(narrator, bid))
        case Bid(amount) if view.bidding:
            return say(
                "you bid {bid} for {lot}.", bid=say_workers(narrator, amount), lot=lot_name(narrator, view.bidding.lot)
            )
        case Pass() if view.bidding:
            return say("you pass on {lot}.", lot=lot_name(narrator, view.bidding.lot))
        case Stock(tiles):
            return say("you put {tiles} on the market.", tiles=say_tiles(narrator, tiles))
        case Shop() if move != Shop():
            return say(
                "you pay {price}: {basket}.",
                price=checkout(view, seat, move).price,
                basket=say_turn(narrator, seat, move),
            )
        case Run():
            shift = checked_shift(view.setup.figures, view.factories[seat], move)
            profit, free = say_profit(narrator, shift.totals), say_workers(narrator, shift.free)
            return say("your factory runs for a profit of {profit}, with {workers} free.", profit=profit, workers=free)
    return say("you buy nothing.")


def complete(narrator: GameNarrator, seat: Seat, command: str, typed: str) -> list[Suggestion]:
    return suggestions(narrator.say, _labelled_moves(narrator, seat, command, typed), typed)


def _labelled_moves(narrator: GameNarrator, seat: Seat, command: str, typed: str) -> dict[str, Line]:
    view = narrator.view
    factory = view.factories[seat]
    match command:
        case "auction":
            return {f"auction {tile}": line(terms.turn_tile(narrator.say.t, view, tile)) for tile in view.offer}
        case "bid" if view.bidding:
            bids = range(view.bidding.bid + 1, view.highest_bid(seat) + 1)
            return {f"bid {bid}": line(say_workers(narrator, bid)) for bid in bids}
        case "stock":
            return _with_each_tile(narrator, command, typed, pickable(view.supply))
        case "buy" | "cost":
            return _with_each_tile(narrator, command, typed, view.market)
        case "demolish":
            return _with_each_tile(narrator, command, typed, factory.floor)
        case "run":
            return {write_move(view, shift.move): say_shift(narrator, shift) for shift in shifts(view, factory)}
    return {}


def _with_each_tile(narrator: GameNarrator, command: str, typed: str, tiles: Tiles) -> dict[str, Line]:
    """The list of tiles that was typed, with each of these tiles in place of its last item."""
    before_comma, comma, _ = without_notes(typed).rpartition(",")
    earlier = before_comma.rstrip() + comma
    moves = {}
    for tile in tiles:
        move = f"{command} {earlier} {tile}".replace("  ", " ")
        moves[move] = line(terms.tile_text(narrator.say.t, tile))
    return moves
