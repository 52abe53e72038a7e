"""The questions that Factory Manager asks before a likely mistake. None names a total of cash."""

from bot.actions import ShowPage
from bot.games.factory import running, shopping
from bot.games.factory.button_codes import move_button
from bot.games.factory.phrases import GameNarrator, preview, say_profit
from bot.games.presenter import Choice, Panel
from engine.factory import mistakes
from engine.factory.moves import Move, Run, Shop
from engine.factory.running import checked_shift
from engine.factory.shopping import checkout
from engine.frozen import replace
from engine.types import Seat


def warn(narrator: GameNarrator, seat: Seat, move: Move) -> Panel | None:
    """The question to ask before this move, if it is probably a mistake."""
    match move:
        case Run():
            return _warn_of_lost_profit(narrator, seat, move)
        case Shop():
            return _warn_of_too_few_workers(narrator, seat, move) or _warn_of_waste(narrator, seat, move)
    return None


def _warn_of_lost_profit(narrator: GameNarrator, seat: Seat, move: Run) -> Panel | None:
    say, view = narrator.say, narrator.view
    better = mistakes.better_shift(view, seat, move)
    if better is None:
        return None
    chosen = checked_shift(view.setup.figures, view.factories[seat], move)
    question = say(
        "That earns {income}, but you could earn {more}.",
        income=say_profit(narrator, chosen.totals),
        more=say_profit(narrator, better.totals),
    )
    switch = running.shift_button(narrator, seat, better, primary=True)
    keep = running.shift_button(narrator, seat, chosen)
    return Panel([question], [[switch], [keep]])


def _warn_of_too_few_workers(narrator: GameNarrator, seat: Seat, move: Shop) -> Panel | None:
    say, view = narrator.say, narrator.view
    hiring = replace(move, hire=mistakes.paying_hire(view, seat, move))
    if hiring.hire <= move.hire:
        return None
    gain = mistakes.net_profit(view, seat, hiring) - mistakes.net_profit(view, seat, move)
    question = say(
        "You would be short of workers. Hiring {n} earns about {gain} more than it costs.", n=hiring.hire, gain=gain
    )
    hire = move_button(view, seat, say("Hire {n} too", n=hiring.hire), hiring, primary=True, confirmed=True)
    return Panel([question], [[hire], [_go_ahead(narrator, seat, move)]])


def _warn_of_waste(narrator: GameNarrator, seat: Seat, move: Shop) -> Panel | None:
    say, view = narrator.say, narrator.view
    if not mistakes.is_wasteful(view, seat, move):
        return None
    question = say(
        "That is your whole turn, and for {price} it does not pay: {preview}",
        price=checkout(view, seat, move).price,
        preview=preview(narrator, seat, move),
    )
    add = Choice(say("Add to it…"), ShowPage(shopping.BasketPage(move).address), primary=True)
    return Panel([question], [[add], [_go_ahead(narrator, seat, move)]])


def _go_ahead(narrator: GameNarrator, seat: Seat, move: Shop) -> Choice:
    return move_button(narrator.view, seat, narrator.say("Go ahead"), move, confirmed=True)
