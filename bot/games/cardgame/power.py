"""The Card Game's prompt and pages for running plants."""

from collections.abc import Sequence

from bot.actions import ShowPage
from bot.games.cardgame.button_codes import move_button, move_code
from bot.games.cardgame.held_cards import card_panel, has_card_choice
from bot.games.cardgame.phrases import GameNarrator
from bot.games.panels import back_button, for_seat, in_rows, next_page_button, read_numbers
from bot.games.plants.phrases import say_run
from bot.games.presenter import Choice, Panel
from bot.text import Line
from engine.cardgame.power import Run, best_run, runs
from engine.types import Seat

RUNS_A_PAGE = 8


def describe(narrator: GameNarrator, run: Run) -> Line:
    return say_run(narrator, run.move.plants, run.burnt, run.income)


def run_button(narrator: GameNarrator, run: Run, primary: bool = False, confirmed: bool = False) -> Choice:
    return move_button(narrator.view, describe(narrator, run), run.move, primary, confirmed)


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    lines = [say("{who}, run your plants. Your button earns the most.", who=who)]
    rows = []
    for seat in seats:
        button = run_button(narrator, best_run(view, seat), primary=True)
        rows.append([for_seat(narrator, seat, button) if len(seats) > 1 else button])
    if view.last_round:
        lines.append(say("The next round is the final one: fuel that you keep can still score."))
    rows.append([Choice(say("Choose plants and fuel…"), ShowPage("0"))])
    return Panel(lines, rows)


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """A page of the seat's runs.

    Page `8` lists them after the first eight, and `8.1` does so for those that leave a choice of cards. A page that
    starts with `@` chooses the cards for the move with that code.
    """
    if page.startswith("@"):
        return card_panel(narrator, seat, page.removeprefix("@"))
    say, view = narrator.say, narrator.view
    start, *chooses_cards = read_numbers(page, 1, 2)
    every_run = runs(view, seat)
    with_choice = [run for run in every_run if has_card_choice(view.companies[seat], run.burnt)]
    if chooses_cards:
        choices = [Choice(describe(narrator, run), ShowPage(f"@{move_code(view, run.move)}")) for run in with_choice]
        last_row = next_page_button(say("More…"), start, RUNS_A_PAGE, len(choices), lambda first: f"{first}.1")
    else:
        choices = [run_button(narrator, run) for run in every_run]
        last_row = next_page_button(say("More…"), start, RUNS_A_PAGE, len(choices), str)
        if with_choice:
            last_row.append(Choice(say("Choose the cards too…"), ShowPage("0.1")))
    last_row.append(back_button(say))
    rows = in_rows(choices[start : start + RUNS_A_PAGE], 1)
    return Panel([say("Which plants will you run?")], [*rows, last_row])
