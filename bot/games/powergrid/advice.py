"""Hints, and the questions asked before a likely slip. Neither names a total of cash."""

from typing import assert_never

from bot.games.plants.phrases import say_fuel, unfuelled_question
from bot.games.powergrid import building, phrases
from bot.games.powergrid.actions import move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.powergrid.power import run_button
from bot.games.presenter import Panel
from bot.text import Field, Line
from engine.bidding import Auction, Bid, Pass
from engine.frozen import replace
from engine.plants.auction import Discard
from engine.plants.running import Power
from engine.plants.storage import plus
from engine.powergrid import mistakes
from engine.powergrid.components import PLANTS
from engine.powergrid.fuel import fuel_price
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.power import checked_run, fuelled_capacity, least_fuel_run
from engine.types import Seat


def warn(narrator: GameNarrator, seat: Seat, move: Move) -> Panel | None:
    say, view = narrator.say, narrator.view
    match mistakes.likely_mistake(view, seat, move):
        case mistakes.Unfuelled(plants, extra, price) if isinstance(move, Buy):
            question = unfuelled_question(narrator, plants, say_fuel(narrator, extra), price)
            fuller = plus(move.fuel, extra)
            label = say(
                "Buy {fuel} ({price})", fuel=say_fuel(narrator, fuller), price=fuel_price(view.fuel_market, fuller)
            )
            anyway = move_button(view, say("Leave it without fuel"), move, confirmed=True)
            return Panel([question], [[move_button(view, label, Buy(fuller), primary=True)], [anyway]])
        case mistakes.Underpowered(chosen, best):
            question = say(
                "That powers {cities} for {income}, but you could power {most} for {more}.",
                cities=phrases.count(narrator, chosen.cities),
                income=chosen.income,
                most=best.cities,
                more=best.income,
            )
            return Panel([question], [[run_button(narrator, best)], [run_button(narrator, chosen, confirmed=True)]])
        case mistakes.LosingEnd(powered, rival, rival_powered):
            figures: dict[str, Field] = {
                "player": narrator.name(rival),
                "cities": phrases.count(narrator, rival_powered),
            }
            question = say(
                "That ends the game, and you lose: you power {n}, and {player} powers {cities}.", n=powered, **figures
            )
            if powered == rival_powered:
                question = say(
                    "That ends the game, and you lose: {player} also powers {cities}, with more cash.", **figures
                )
            return Panel([question], [[move_button(view, say("End the game anyway"), move, confirmed=True)]])
    return None


def reason(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    say, view, company = narrator.say, narrator.view, narrator.view.companies[seat]
    match move:
        case Auction(plant):
            return say(
                "Plant {plant} powers {cities}, and of those on offer does the most for your game.",
                plant=plant,
                cities=phrases.count(narrator, PLANTS[plant].output),
            )
        case Bid():
            return say("At this price it is still worth having, or worth making a rival pay for.")
        case Pass() if view.bidding:
            return say("Above {bid}, another plant or the cash would serve you better.", bid=view.bidding.bid)
        case Pass():
            return say(
                "With a capacity of {n}, your cash and your place in turn order are worth more than a plant now.",
                n=company.capacity,
            )
        case Discard():
            return say("Of your older plants, you will miss this one least.")
        case Buy(fuel):
            powered = phrases.count(narrator, fuelled_capacity(replace(company, fuel=plus(company.fuel, fuel))))
            if not any(fuel):
                return say("You have fuel to power {cities}, and more would not pay this round.", cities=powered)
            return say(
                "For {price}, you could then power {cities}.", price=fuel_price(view.fuel_market, fuel), cities=powered
            )
        case Build(cities):
            return _building_reason(narrator, seat, cities)
        case Power():
            run = checked_run(company, move)
            if run.income < least_fuel_run(view, seat).income:
                return say(
                    "It earns {income}; the fuel for more cities is worth more than they pay.", income=run.income
                )
            return say("It earns {income}, the most that you can, on the cheapest fuel.", income=run.income)
    assert_never(move)


def _building_reason(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...]) -> Line:
    say, view, company = narrator.say, narrator.view, narrator.view.companies[seat]
    owned, powerable = len(company.cities) + len(cities), fuelled_capacity(company)
    if not cities:
        if owned + 1 >= view.setup.end_cities > view.most_cities:
            return say("Another city would end the game, and you would not win it.")
        return say("The cash, and trailing in turn order, are worth more than another city now.")
    price = building.total(view, seat, cities)
    if owned >= view.setup.end_cities:
        return say("For {price} you end the game, and power {powered}.", price=price, powered=min(owned, powerable))
    if not company.cities:
        return say("For {price}, you start where you have room to grow.", price=price)
    return say(
        "For {price} you would own {n}, and power {powered}.",
        price=price,
        n=owned,
        powered=min(owned, powerable),
    )
