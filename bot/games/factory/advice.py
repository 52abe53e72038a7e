"""Hints, and the questions asked before a likely slip. Neither names a total of cash."""

from bot.actions import ShowPage
from bot.games.factory import running, shopping
from bot.games.factory.actions import GameNarrator, move_button, say_profit, shop_code
from bot.games.presenter import Choice, Panel
from bot.text import Line, line
from engine.bidding import Auction, Bid, Pass
from engine.factory import mistakes
from engine.factory.moves import Move, Run, Shop, Stock
from engine.factory.running import checked_shift
from engine.factory.shopping import checkout
from engine.frozen import replace
from engine.types import Seat


def warn(narrator: GameNarrator, seat: Seat, move: Move) -> Panel | None:
    say, view = narrator.say, narrator.view
    if isinstance(move, Run) and (better := mistakes.better_shift(view, seat, move)):
        chosen = checked_shift(view.setup.figures, view.factories[seat], move)
        question = say(
            "That earns {income}, but you could earn {more}.",
            income=say_profit(narrator, chosen.totals),
            more=say_profit(narrator, better.totals),
        )
        return Panel(
            [question],
            [[running.shift_button(narrator, seat, it, it is better, confirmed=True)] for it in (better, chosen)],
        )
    if not isinstance(move, Shop):
        return None
    anyway = [move_button(view, seat, say("Go ahead"), move, confirmed=True)]
    if (hiring := replace(move, hire=mistakes.paying_hire(view, seat, move))).hire > move.hire:
        gain = mistakes.net_profit(view, seat, hiring) - mistakes.net_profit(view, seat, move)
        question = say(
            "You would be short of workers. Hiring {n} earns about {gain} more than it costs.", n=hiring.hire, gain=gain
        )
        return Panel(
            [question],
            [[move_button(view, seat, say("Hire {n} too", n=hiring.hire), hiring, True, confirmed=True)], anyway],
        )
    if mistakes.is_wasteful(view, seat, move):
        question = say(
            "That is your whole turn, and for {price} it does not pay: {preview}",
            price=checkout(view, seat, move).price,
            preview=shopping.preview(narrator, seat, move),
        )
        return Panel([question], [[Choice(say("Add to it…"), ShowPage(f"b0{shop_code(move)}"), primary=True)], anyway])
    return None


def reason(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    say = narrator.say
    match move:
        case Auction():
            return say("That tile has the best balance of an early turn and a discount.")
        case Bid():
            return say("This tile is worth more than one more pick and action.")
        case Pass():
            return say("Your workers are worth more than this tile's lead over the others.")
        case Stock():
            return say("That market suits your factory and your turn better than those of your rivals.")
        case Shop():
            return shopping.preview(narrator, seat, move)
    return line(
        running.describe(narrator, checked_shift(narrator.view.setup.figures, narrator.view.factories[seat], move)), "."
    )
