"""Power Grid's prompt for powering."""

from collections.abc import Sequence

from bot.actions import ShowPage
from bot.games.panels import back_button, for_seat, in_rows, next_page_button, read_numbers
from bot.games.plants.phrases import say_fuel, say_run
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import Line, joined
from engine.powergrid.queries.plant_runs import Run, least_fuel_run, runs_by_income
from engine.types import Seat

RUNS_A_PAGE = 8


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
    if any(best.burnt):
        lines.append(say("The most income burns {fuel}.", fuel=say_fuel(narrator, best.burnt)))
    return Panel(
        [joined(lines)], [[run_button(narrator, best)], [Choice(say("Choose plants and fuel…"), ShowPage("0"))]]
    )


def shared_prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    """The prompt for several seats at once, with a button for each."""
    say = narrator.say
    rows = [[for_seat(narrator, seat, run_button(narrator, least_fuel_run(narrator.view, seat)))] for seat in seats]
    question = say("{who}, power your cities. Your button earns the most, on the least fuel.", who=who)
    return Panel([question], [*rows, [Choice(say("Choose plants and fuel…"), ShowPage("0"))]])


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """Every way to run the seat's plants. The page is the number of the first one listed."""
    say, view = narrator.say, narrator.view
    [start] = read_numbers(page, 1)
    options = runs_by_income(view, seat)
    choices = [move_button(view, describe(narrator, run), run.move) for run in options[start : start + RUNS_A_PAGE]]
    more = next_page_button(say("More…"), start, RUNS_A_PAGE, len(options), str)
    return Panel([say("Which plants will you run?")], [*in_rows(choices, 1), [*more, back_button(say)]])


def describe(narrator: GameNarrator, run: Run) -> Line:
    return say_run(narrator, run.move.plants, run.burnt, run.income)
