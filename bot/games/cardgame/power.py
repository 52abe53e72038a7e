"""The prompt for running plants."""

from collections.abc import Sequence

from bot.actions import ShowPage
from bot.games.cardgame.actions import GameNarrator, move_button, move_code
from bot.games.cardgame.held_cards import card_panel, has_card_choice
from bot.games.panels import in_rows, next_page_button, read_numbers
from bot.games.plants.phrases import say_fuel
from bot.games.presenter import Choice, Panel
from bot.text import Line, line, shorten
from engine.cardgame.power import Run, runs
from engine.frozen import replace
from engine.types import Seat

RUNS_A_PAGE = 8


def describe(narrator: GameNarrator, run: Run) -> Line:
    if not run.move.plants:
        return narrator.say("Run nothing (+{income})", income=run.income)
    plants, fuel = narrator.say.listed(narrator.view.labels(run.move.plants)), say_fuel(narrator, run.burnt)
    return narrator.say("Run {plants} on {fuel} (+{income})", plants=plants, fuel=fuel, income=run.income)


def run_button(narrator: GameNarrator, run: Run, primary: bool = False, confirmed: bool = False) -> Choice:
    return move_button(narrator.view, describe(narrator, run), run.move, primary, confirmed)


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view, lines, rows = narrator.say, narrator.view, [], []
    for seat in seats:
        best, name = runs(view, seat)[0], narrator.name(seat)
        button = run_button(narrator, best, primary=True)
        lines.append(line(name, ": ", button.label))
        rows.append([replace(button, label=line(shorten(name.text, 16), ": ", button.label)) if seats[1:] else button])
    lines += [say("The next round is the final one: fuel that you keep can still score.")] * bool(view.last_round)
    asked = say("{who}, run your plants. /power earns the most:", who=who)
    return Panel([asked, *lines], [*rows, [Choice(say("Choose plants and fuel…"), ShowPage("0"))]])


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """`3` lists the runs from the third, and `3.1` those that leave a choice of cards."""
    if page.startswith("@"):
        return card_panel(narrator, seat, page[1:])
    say, view = narrator.say, narrator.view
    start, *by_cards = read_numbers(page, 1, 2)
    choosing = [run for run in runs(view, seat) if has_card_choice(view.companies[seat], run.burnt)]
    if by_cards:
        choices = [Choice(describe(narrator, run), ShowPage(f"@{move_code(view, run.move)}")) for run in choosing]
    else:
        choices = [run_button(narrator, run) for run in runs(view, seat)]
    more = next_page_button(say("More…"), start, RUNS_A_PAGE, len(choices), lambda it: f"{it}{'.1' * len(by_cards)}")
    more += [Choice(say("Choose the cards too…"), ShowPage("0.1"))] * bool(choosing and not by_cards)
    rows = [*in_rows(choices[start : start + RUNS_A_PAGE], 1), [*more, Choice(say("Back"), ShowPage())]]
    return Panel([say("Which plants will you run?")], rows)
