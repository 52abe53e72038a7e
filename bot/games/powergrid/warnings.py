"""Power Grid's hints, and the questions asked before a likely mistake. Neither names a total of cash."""

from dataclasses import replace
from typing import assert_never

from bot.games.plants.auction import warn_of_scrapping
from bot.games.plants.phrases import say_fuel, unfuelled_question
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.powergrid.power import run_button
from bot.games.presenter import Panel
from bot.text import N_, Line
from engine.bidding import Auction, Bid, Pass
from engine.plants.auction import Discard
from engine.plants.running import Power
from engine.plants.storage import FuelCounts, plus
from engine.powergrid import mistakes
from engine.powergrid.moves import Build, Buy, Move, Place
from engine.powergrid.placing import trust_houses_to_place
from engine.powergrid.queries.city_prices import cheapest_quote
from engine.powergrid.queries.fuel_prices import basket_price, sale_of
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import checked_run, fuelled_capacity, least_fuel_run
from engine.types import Seat


def warn(narrator: GameNarrator, seat: Seat, move: Move) -> Panel | None:
    """The question to ask before this move, if it looks like a mistake."""
    if isinstance(move, Discard):
        anyway = move_button(narrator.view, narrator.say("Scrap it anyway"), move, confirmed=True)
        return warn_of_scrapping(narrator, seat, move, replace(anyway, is_dangerous=True))
    match mistakes.likely_mistake(narrator.view, seat, move):
        case mistakes.Unfuelled() as mistake if isinstance(move, Buy):
            return _warn_unfuelled(narrator, seat, move, mistake)
        case mistakes.Underpowered() as mistake:
            return _warn_underpowered(narrator, mistake)
        case mistakes.LosingEnd() as mistake:
            return _warn_losing_end(narrator, move, mistake)
    return None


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
    anyway = move_button(narrator.view, say("End the game anyway"), move, confirmed=True)
    return Panel([question], [[replace(anyway, is_dangerous=True)]])


def reason(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    """Why the robot hints at this move."""
    say, view = narrator.say, narrator.view
    match move:
        case Place() if trust_houses_to_place(view):
            return say("Its connections are dear, so neither player loses much there.")
        case Place():
            return say("It has cheap connections, and room to grow.")
        case Auction(plant) if view.catalogue.plants[plant].mined:
            return say("This mine should earn more than it costs before the game ends.")
        case Auction(plant):
            return say(
                "Plant {plant} powers {cities}, and of those on offer does the most for your game.",
                plant=plant,
                cities=phrases.count(narrator, view.catalogue.plants[plant].output),
            )
        case Bid():
            return say("At this price it is still worth having, or worth making a rival pay for.")
        case Pass() if view.bidding:
            return say("Above {bid}, another plant or the cash would serve you better.", bid=view.bidding.bid)
        case Pass():
            return say(
                "With a capacity of {n}, your cash and your place in turn order are worth more than a plant now.",
                n=view.capacity(seat),
            )
        case Discard():
            return say("Of your older plants, you will miss this one least.")
        case Buy(fuel) if view.rules.buys_one_token and any(fuel):
            return say("Your plants need it, and it is the nearest to selling out.")
        case Buy(fuel):
            return _fuel_reason(narrator, seat, fuel)
        case Build(cities, jump):
            return _building_reason(narrator, seat, cities, jump)
        case Power():
            return _power_reason(narrator, seat, move)
    assert_never(move)


def _fuel_reason(narrator: GameNarrator, seat: Seat, basket: FuelCounts) -> Line:
    say, view = narrator.say, narrator.view
    powered = phrases.count(narrator, fuelled_capacity(view.with_more_fuel(seat, basket), seat))
    if not any(basket):
        return say("You have fuel to power {cities}, and more would not pay this round.", cities=powered)
    return say("For {price}, you could then power {cities}.", price=basket_price(view, seat, basket), cities=powered)


def _building_reason(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...], jump: str | None) -> Line:
    say, view = narrator.say, narrator.view
    progress = milestones(view)
    owned = len(view.companies[seat].cities)
    if not cities:
        if progress.would_end_game(owned + 1):
            return say("Another city would end the game, and you would not win it.")
        return say("The cash, and trailing in turn order, are worth more than another city now.")
    price = cheapest_quote(view, seat, cities, jump).total
    owned_after = owned + len(cities)
    powered = min(owned_after, fuelled_capacity(view, seat))
    if owned_after >= progress.end:
        return say("For {price} you end the game, and power {powered}.", price=price, powered=powered)
    if not owned:
        return say("For {price}, you start where you have room to grow.", price=price)
    return say("For {price} you would own {n}, and power {powered}.", price=price, n=owned_after, powered=powered)


def _power_reason(narrator: GameNarrator, seat: Seat, move: Power) -> Line:
    say, view = narrator.say, narrator.view
    income = checked_run(view, seat, move).income
    if income < least_fuel_run(view, seat).income:
        return say("It earns {income}; the fuel for more cities is worth more than they pay.", income=income)
    return say("It earns {income}, the most that you can, on the cheapest fuel.", income=income)
