"""How the hard Power Grid robot expects every seat to play: as the normal robot does, but sharper."""

from engine.frozen import put
from engine.powergrid import robot
from engine.powergrid.components import NO_FUEL, Fuel
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.queries.fuel_prices import stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.robot import cities, ending
from engine.powergrid.robot.fuel import filled_up
from engine.powergrid.shopping import buying, fits
from engine.powergrid.state import Decision, View
from engine.robots.strategies import Scenario
from engine.types import Seat


def expected_move(view: View, seat: Seat, scenario: Scenario) -> Move:
    if view.decision is Decision.BUILD and view.round == scenario.round and ending.may_end(view, seat):
        return _near_the_end(view, seat)
    if view.markers.tokens_bought and view.round == scenario.round and (token := _next_token_of_drain(view, seat)):
        return token
    move = robot.decide(view, seat)
    if isinstance(move, Buy) and scenario.target is not None and scenario.target in view.waiting[1:]:
        return _draining(view, seat, move, scenario.target)
    return move


def _near_the_end(view: View, seat: Seat) -> Build:
    """The seat finishes as well as it can, and ends the game only to win it."""
    progress = milestones(view)
    if progress.is_end_reached:
        return (ending.last_cities(view, seat) or ending.NO_CITIES).move
    if winning := ending.winning_cities(view, seat, most_tried=1):
        return winning.move
    move = cities.build(view, seat)
    if not ending.ends_game(view, seat, move):
        return move
    short_of_the_end = progress.end - 1 - len(view.companies[seat].cities)
    return Build(cities.affordable(view, seat).cities[:short_of_the_end])


def _next_token_of_drain(view: View, seat: Seat) -> Buy | None:
    """Where a turn is for one token: more of the seat's last fuel, if that leaves a rival short for the finish."""
    bought = [token.fuel for token in view.markers.tokens_bought if token.seat == seat]
    if not bought:
        return None
    fuel = Fuel(bought[-1])
    on_sale, token = len(stalls(view)[fuel].prices), put(NO_FUEL, fuel, 1)
    for rival in view.waiting[1:]:
        company = view.companies[rival]
        lacking = min(lack[fuel] for lack in view.catalogue.lacks(company.plants, company.fuel))
        to_take = on_sale - lacking + 1
        if 0 < to_take <= min(lacking, view.room_for(seat, fuel)) and fits(view, seat, token, view.own_cash(seat)):
            return Buy(token) if ending.may_be_last_round(view) else None
    return None


def _draining(view: View, seat: Seat, move: Buy, target: Seat) -> Buy:
    """The purchase with all that fits of the target's fuels, if those who buy before it could leave it short."""
    company = view.companies[target]
    buyers = view.waiting[: view.waiting.index(target)]
    lacks = view.catalogue.lacks(company.plants, company.fuel)
    basket = move.fuel
    for stall in stalls(view):
        lacking = max(lack[stall.fuel] for lack in lacks)
        if lacking and len(stall.prices) - sum(view.room_for(buyer, stall.fuel) for buyer in buyers) < lacking:
            basket = filled_up(view, seat, basket, stall.fuel, view.own_cash(seat))
    return move if basket == move.fuel else buying(view, seat, basket)
