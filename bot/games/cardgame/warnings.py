"""The questions that the Card Game asks before a likely mistake. None names a total of cash."""

from bot.games.cardgame.button_codes import move_button, move_code
from bot.games.cardgame.phrases import GameNarrator
from bot.games.cardgame.power import run_button
from bot.games.plants.auction import warn_of_scrapping
from bot.games.plants.phrases import say_fuel, unfuelled_question
from bot.games.presenter import Panel
from engine.bidding import Bid, Pass
from engine.cardgame import mistakes
from engine.cardgame.fuel import take_cards
from engine.cardgame.moves import Buy, Discard, Move, Power
from engine.cardgame.state import View
from engine.plants.storage import FuelCounts, minus
from engine.types import Seat


def warn(narrator: GameNarrator, seat: Seat, move: Move) -> Panel | None:
    if isinstance(move, Discard):
        return warn_of_scrapping(narrator, seat, move, move_code(narrator.view, move))
    if isinstance(move, Bid):
        return _warn_of_no_fuel(narrator, seat, move)
    if isinstance(move, Buy):
        return _warn_of_idle_plants(narrator, seat, move)
    if isinstance(move, Power):
        return _warn_of_lost_income(narrator, seat, move)
    return None


def _warn_of_no_fuel(narrator: GameNarrator, seat: Seat, move: Bid) -> Panel | None:
    say, view = narrator.say, narrator.view
    if view.bidding is None or not mistakes.cannot_fuel(view, seat, view.bidding.lot, move.amount):
        return None
    question = say("At {bid} you would have too little left for this plant's fuel.", bid=move.amount)
    anyway = move_button(view, say("Bid {bid} anyway", bid=move.amount), move, confirmed=True)
    return Panel([question], [[move_button(view, say("Pass"), Pass(), primary=True), anyway]])


def _warn_of_idle_plants(narrator: GameNarrator, seat: Seat, move: Buy) -> Panel | None:
    say, view = narrator.say, narrator.view
    mistake = mistakes.unfuelled(view, seat, move)
    if mistake is None:
        return None
    idle_plants, extra = mistake
    fuller = Buy(move.cards + extra.cards)
    all_fuel = _fuel_kept(view, seat, fuller)
    extra_fuel = minus(all_fuel, _fuel_kept(view, seat, move))
    question = unfuelled_question(narrator, idle_plants, say_fuel(narrator, extra_fuel), extra.price)
    label = say("Buy {fuel} ({price})", fuel=say_fuel(narrator, all_fuel), price=fuller.price)
    better = move_button(view, label, fuller, primary=True)
    anyway = move_button(view, say("Leave it without fuel"), move, confirmed=True)
    return Panel([question], [[better], [anyway]])


def _fuel_kept(view: View, seat: Seat, move: Buy) -> FuelCounts:
    _, bought = take_cards(view, seat, move.cards)
    return bought.kept


def _warn_of_lost_income(narrator: GameNarrator, seat: Seat, move: Power) -> Panel | None:
    mistake = mistakes.underpowered(narrator.view, seat, move)
    if mistake is None:
        return None
    chosen, best = mistake
    question = narrator.say("That earns {income}, but you could earn {more}.", income=chosen.income, more=best.income)
    better = run_button(narrator, best, primary=True)
    anyway = run_button(narrator, chosen, confirmed=True)
    return Panel([question], [[better], [anyway]])
