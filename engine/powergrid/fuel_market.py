"""Power Grid's usual fuel market: how tokens leave it, and how it is refilled."""

from functools import lru_cache

from engine.frozen import replace
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid.hooks import P
from engine.powergrid.ruleset import Rules
from engine.powergrid.stalls import Markets, stalls_with
from engine.powergrid.state import Position, State
from engine.types import Seat


def one_market(position: Position, seat: Seat | None) -> Markets:
    return _one_market(position.rules, position.fuel_market)


@lru_cache(maxsize=1024)
def _one_market(rules: Rules, tokens: FuelCounts) -> Markets:
    return (stalls_with(tuple(track.prices for track in rules.tracks), tokens),)


def take(state: P, basket: FuelCounts, market: int) -> P:
    return replace(state, fuel_market=minus(state.fuel_market, basket))


def fuel_supply(position: Position) -> FuelCounts:
    """The tokens that are neither on a market's spaces nor held by a company."""
    supply = minus(tuple(track.tokens for track in position.rules.tracks), position.fuel_market)
    supply = minus(supply, position.markers.second_market)
    for company in position.companies:
        supply = minus(supply, company.fuel)
    return minus(supply, position.trust.fuel) if position.trust else supply


def refills(position: Position) -> tuple[FuelCounts, ...]:
    """The running Step's refill, as far as the supply and the empty spaces last."""
    rules = position.rules
    empty = minus(tuple(len(track.prices) for track in rules.tracks), position.fuel_market)
    return (tuple(map(min, rules.refill(position.step), fuel_supply(position), empty)),)


def put(state: State, refills: tuple[FuelCounts, ...]) -> State:
    return replace(state, fuel_market=plus(state.fuel_market, refills[0]))
