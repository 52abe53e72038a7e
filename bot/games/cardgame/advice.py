"""Hints, and the questions asked before a likely slip. Neither names a total of cash."""

from bot.games.cardgame.actions import GameNarrator, move_button
from bot.games.cardgame.power import run_button
from bot.games.plants.phrases import say_fuel, say_plant, unfuelled_question
from bot.games.presenter import Panel
from bot.text import N_, Line
from engine.bidding import Auction, Bid, Pass
from engine.cardgame import mistakes
from engine.cardgame.fuel import take_cards
from engine.cardgame.moves import Buy, Discard, Move, Power
from engine.cardgame.power import checked_run, fuelled_output, runs
from engine.cardgame.state import View
from engine.plants.storage import FuelCounts, minus
from engine.types import Seat


def warn(narrator: GameNarrator, seat: Seat, move: Move) -> Panel | None:
    say, view = narrator.say, narrator.view
    if isinstance(move, Buy) and (lack := mistakes.unfuelled(view, seat, move)):
        (plants, extra), fuller = lack, Buy(move.cards + lack[1].cards)
        question = unfuelled_question(
            narrator, plants, say_fuel(narrator, _kept(view, seat, move, fuller)), extra.price
        )
        label = say(
            "Buy {fuel} ({price})",
            fuel=say_fuel(narrator, take_cards(view, seat, fuller.cards)[1].kept),
            price=fuller.price,
        )
        anyway = move_button(view, say("Leave it without fuel"), move, confirmed=True)
        return Panel([question], [[move_button(view, label, fuller, primary=True)], [anyway]])
    if isinstance(move, Power) and (found := mistakes.underpowered(view, seat, move)):
        chosen, best = found
        question = say("That earns {income}, but you could earn {more}.", income=chosen.income, more=best.income)
        return Panel(
            [question], [[run_button(narrator, best, primary=True)], [run_button(narrator, chosen, confirmed=True)]]
        )
    return None


def _kept(view: View, seat: Seat, move: Buy, fuller: Buy) -> FuelCounts:
    return minus(take_cards(view, seat, fuller.cards)[1].kept, take_cards(view, seat, move.cards)[1].kept)


def reason(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    say, view = narrator.say, narrator.view
    match move:
        case Auction(plant):
            return say("Plant {plant} is the best buy for its price and fuel.", plant=say_plant(narrator, plant))
        case Bid():
            return say("At this price it is still worth having, or worth making a rival pay for.")
        case Pass() if view.bidding:
            return say("Above {bid}, another plant or the cash would serve you better.", bid=view.bidding.bid)
        case Pass():
            return say("Your cash is worth more than a plant that you can afford now.")
        case Discard():
            return say("Of your older plants, you will miss this one least.")
        case Buy(cards):
            message = N_("For {price}, you could then run plants worth {n}.")
            message = message if cards else N_("You can run plants worth {n}, and more fuel would not pay this round.")
            return say(message, price=move.price, n=fuelled_output(take_cards(view, seat, cards)[0], seat))
    if (income := checked_run(view, seat, move).income) < runs(view, seat)[0].income:
        return say("It earns {income}; the rest of your fuel is worth more unburnt.", income=income)
    return say("It earns {income}, the most that you can, on the cheapest fuel.", income=income)
