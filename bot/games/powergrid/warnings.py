"""The questions that Power Grid asks before a likely mistake. None names a total of cash."""

from dataclasses import replace

from bot.games.plants.auction import warn_of_scrapping
from bot.games.plants.phrases import say_fuel, unfuelled_question
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button, move_code
from bot.games.powergrid.phrases import GameNarrator
from bot.games.powergrid.power import run_button
from bot.games.presenter import Panel
from bot.text import N_, joined
from engine.bidding import Auction, Bid, Pass
from engine.plants.auction import Discard
from engine.plants.storage import plus
from engine.powergrid import mistakes
from engine.powergrid.moves import Buy, Move
from engine.powergrid.queries.fuel_prices import sale_of
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.types import Seat


def warn(narrator: GameNarrator, seat: Seat, move: Move) -> Panel | None:
    """The question to ask before this move, if it looks like a mistake."""
    if isinstance(move, Discard):
        return warn_of_scrapping(narrator, seat, move, move_code(narrator.view, move))
    if isinstance(move, Auction | Bid):
        return _warn_of_weaker_plant(narrator, seat, move)
    match mistakes.likely_mistake(narrator.view, seat, move):
        case mistakes.Unfuelled() as mistake if isinstance(move, Buy):
            return _warn_unfuelled(narrator, seat, move, mistake)
        case mistakes.Underpowered() as mistake:
            return _warn_underpowered(narrator, mistake)
        case mistakes.LosingEnd() as mistake:
            return _warn_losing_end(narrator, move, mistake)
    return None


def _warn_of_weaker_plant(narrator: GameNarrator, seat: Seat, move: Auction | Bid) -> Panel | None:
    say, view = narrator.say, narrator.view
    instead = []
    if isinstance(move, Auction):
        plant, bid = move.lot, move.bid
    else:
        assert view.bidding
        plant, bid = view.bidding.lot, move.amount
        instead.append(move_button(view, say("Pass"), Pass(), primary=True))
    if not mistakes.lowers_capacity(view, seat, plant):
        return None
    question = say("For plant {plant} you would have to scrap one that powers more.", plant=view.label(plant))
    return Panel([question], [[*instead, move_button(view, say("Bid {bid} anyway", bid=bid), move, confirmed=True)]])


def _warn_unfuelled(narrator: GameNarrator, seat: Seat, move: Buy, mistake: mistakes.Unfuelled) -> Panel:
    say, view = narrator.say, narrator.view
    question = unfuelled_question(narrator, mistake.plants, say_fuel(narrator, mistake.extra), mistake.price)
    fuller = plus(move.fuel, mistake.extra)
    price, market = sale_of(view, seat, fuller, move.market)
    label = say("Buy {fuel} ({price})", fuel=phrases.purchase(narrator, fuller, market), price=price)
    buy_more = move_button(view, label, Buy(fuller, move.market), primary=True)
    anyway = move_button(view, say("Leave it without fuel"), move, confirmed=True)
    return Panel([question], [[buy_more], [anyway]])


def _warn_underpowered(narrator: GameNarrator, mistake: mistakes.Underpowered) -> Panel:
    chosen, best = mistake.chosen, mistake.best
    question = narrator.say(
        "That powers {cities} for {income}, but you could power {most} for {more}.",
        cities=phrases.count(narrator, chosen.cities),
        income=chosen.income,
        most=best.cities,
        more=best.income,
    )
    return Panel([question], [[run_button(narrator, best)], [run_button(narrator, chosen, confirmed=True)]])


def _warn_losing_end(narrator: GameNarrator, move: Move, mistake: mistakes.LosingEnd) -> Panel:
    say = narrator.say
    if mistake.powered == mistake.rival_powered:
        message = N_("That ends the game, and you lose: {player} also powers {cities}, with more cash.")
    else:
        message = N_("That ends the game, and you lose: you power {n}, and {player} powers {cities}.")
    cities = phrases.count(narrator, mistake.rival_powered)
    question = say(message, n=mistake.powered, player=narrator.name(mistake.rival), cities=cities)
    view, rival = narrator.view, mistake.rival
    if rival in view.waiting and fuelled_capacity(view, rival) > mistake.rival_powered:
        more = say("{player} has yet to build, and may power more.", player=narrator.name(rival))
        question = joined([question, more])
    anyway = move_button(view, say("End the game anyway"), move, confirmed=True)
    return Panel([question], [[replace(anyway, is_dangerous=True)]])
