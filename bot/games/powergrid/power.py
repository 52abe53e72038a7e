"""Power Grid's prompt for powering."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions import ShowPage
from bot.games.panels import in_rows, next_page_button, read_numbers
from bot.games.plants.phrases import say_fuel
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import Line, line, shorten
from engine.powergrid.queries.plant_runs import Run, least_fuel_run, runs_by_income
from engine.types import Seat

RUNS_A_PAGE = 8
LONGEST_NAME = 16


def run_button(narrator: GameNarrator, run: Run, confirmed: bool = False) -> Choice:
    label = narrator.say("Power {cities} (+{income})", cities=phrases.count(narrator, run.cities), income=run.income)
    return move_button(narrator.view, label, run.move, primary=not confirmed, confirmed=confirmed)


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    company = view.companies[seat]
    best = least_fuel_run(view, seat)
    owned = phrases.count(narrator, len(company.cities))
    stored = say_fuel(narrator, company.fuel)
    lines = [say("{who}, power your cities. You own {cities}, and store {fuel}.", who=who, cities=owned, fuel=stored)]
    if best.move.plants:
        lines.append(
            say.plural(
                "/power runs plant {plants} on {fuel}: {cities}, for {income} Elektro.",
                "/power runs plants {plants} on {fuel}: {cities}, for {income} Elektro.",
                len(best.move.plants),
                plants=say.all_of(best.move.plants),
                fuel=say_fuel(narrator, best.burnt),
                cities=phrases.count(narrator, best.cities),
                income=best.income,
            )
        )
    else:
        lines.append(say("/power runs no plant, and earns {income} Elektro.", income=best.income))
    return Panel(lines, [[run_button(narrator, best)], [Choice(say("Choose plants and fuel…"), ShowPage("0"))]])


def shared_prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    """The prompt for several seats at once, with a button for each."""
    say = narrator.say
    lines = []
    rows = []
    for seat in seats:
        best = least_fuel_run(narrator.view, seat)
        name = narrator.name(seat)
        button = run_button(narrator, best)
        lines.append(line(name, ": ", describe(narrator, best)))
        rows.append([replace(button, label=line(shorten(name.text, LONGEST_NAME), ": ", button.label))])
    asked = say("{who}, power your cities. /power earns the most:", who=who)
    return Panel([asked, *lines], [*rows, [Choice(say("Choose plants and fuel…"), ShowPage("0"))]])


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """Every way to run the seat's plants. The page is the number of the first one listed."""
    say, view = narrator.say, narrator.view
    [start] = read_numbers(page, 1)
    options = runs_by_income(view, seat)
    choices = [move_button(view, describe(narrator, run), run.move) for run in options[start : start + RUNS_A_PAGE]]
    more = next_page_button(say("More…"), start, RUNS_A_PAGE, len(options), str)
    return Panel([say("Which plants will you run?")], [*in_rows(choices, 1), [*more, Choice(say("Back"), ShowPage())]])


def describe(narrator: GameNarrator, run: Run) -> Line:
    if not run.move.plants:
        return narrator.say("Run nothing (+{income})", income=run.income)
    plants = narrator.say.listed(run.move.plants)
    fuel = say_fuel(narrator, run.burnt)
    return narrator.say("Run {plants} on {fuel} (+{income})", plants=plants, fuel=fuel, income=run.income)
