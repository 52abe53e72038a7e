"""The prompt for powering."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.panels import figures, in_rows, turning
from bot.games.plants.phrases import say_fuel
from bot.games.powergrid import phrases
from bot.games.powergrid.actions import move_button
from bot.games.powergrid.phrases import Tale
from bot.games.presenter import Choice, Panel
from bot.text import Line, line, shorten
from engine.powergrid.power import Run, runs, thriftiest
from engine.types import Seat

RUNS_A_PAGE = 8


def run_button(tale: Tale, run: Run, confirmed: bool = False) -> Choice:
    label = tale.say("Power {cities} (+{income})", cities=phrases.count(tale, run.cities), income=run.income)
    return move_button(tale.view, label, run.move, primary=not confirmed, confirmed=confirmed)


def prompt(tale: Tale, seat: Seat, who: Line) -> Panel:
    say, company, best = tale.say, tale.view.companies[seat], thriftiest(tale.view, seat)
    owned, stored = phrases.count(tale, len(company.cities)), say_fuel(tale, company.fuel)
    lines = [say("{who}, power your cities. You own {cities}, and store {fuel}.", who=who, cities=owned, fuel=stored)]
    if best.move.plants:
        lines.append(
            say.plural(
                "/power runs plant {plants} on {fuel}: {cities}, for {income} Elektro.",
                "/power runs plants {plants} on {fuel}: {cities}, for {income} Elektro.",
                len(best.move.plants),
                plants=say.all_of(best.move.plants),
                fuel=say_fuel(tale, best.burnt),
                cities=phrases.count(tale, best.cities),
                income=best.income,
            )
        )
    else:
        lines.append(say("/power runs no plant, and earns {income} Elektro.", income=best.income))
    return Panel(lines, [[run_button(tale, best)], [Choice(say("Choose plants and fuel…"), "?0")]])


def shared_prompt(tale: Tale, seats: Sequence[Seat], who: Line) -> Panel:
    say, lines, rows = tale.say, [], []
    for seat in seats:
        best, name = thriftiest(tale.view, seat), tale.name(seat)
        button = run_button(tale, best)
        lines.append(line(name, ": ", describe(tale, best)))
        rows.append([replace(button, label=line(shorten(name.text, 16), ": ", button.label))])
    asked = say("{who}, power your cities. /power earns the most:", who=who)
    return Panel([asked, *lines], [*rows, [Choice(say("Choose plants and fuel…"), "?0")]])


def panel(tale: Tale, seat: Seat, page: str) -> Panel:
    say, [start] = tale.say, figures(page, 1)
    options = sorted(runs(tale.view.companies[seat]), key=lambda run: (-run.income, sum(run.burnt)))
    choices = [move_button(tale.view, describe(tale, run), run.move) for run in options[start : start + RUNS_A_PAGE]]
    more = turning(say("More…"), start, RUNS_A_PAGE, len(options), "?{}".format)
    return Panel([say("Which plants will you run?")], [*in_rows(choices, 1), [*more, Choice(say("Back"), "?")]])


def describe(tale: Tale, run: Run) -> Line:
    if not run.move.plants:
        return tale.say("Run nothing (+{income})", income=run.income)
    plants, fuel = tale.say.listed(run.move.plants), say_fuel(tale, run.burnt)
    return tale.say("Run {plants} on {fuel} (+{income})", plants=plants, fuel=fuel, income=run.income)
