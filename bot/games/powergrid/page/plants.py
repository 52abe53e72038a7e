"""Scrapping and powering on Power Grid's board page."""

from bot.games.drafts import figure
from bot.games.plants.drafts import WayToRun, running, scrapping
from bot.games.powergrid.button_codes import move_code
from bot.games.powergrid.phrases import GameNarrator
from bot.games.powergrid.power import describe, run_button
from bot.games.presenter import Draft
from engine.plants.auction import Discard
from engine.plants.running import Power
from engine.powergrid.queries.plant_runs import Run, checked_run, least_fuel_run, runs_by_income
from engine.powergrid.reading import read_move
from engine.types import Seat


def scrap(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    move = read_move(narrator.view, seat, code) if code else None
    assert move is None or isinstance(move, Discard)
    return scrapping(narrator, seat, code, move)


def power(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view

    def way(run: Run) -> WayToRun:
        return WayToRun(frozenset(run.move.plants), move_code(view, run.move), describe(narrator, run))

    move = read_move(view, seat, code) if code else least_fuel_run(view, seat).move
    assert isinstance(move, Power)
    run = checked_run(view, seat, move)
    figures = [
        figure(say("Cities"), len(view.companies[seat].cities)),
        figure(say("Powered"), run.cities),
        figure(say("Income"), run.income),
    ]
    ways = list(map(way, runs_by_income(view, seat)))
    return running(narrator, seat, ways, way(run), figures, run_button(narrator, run).label)
