"""The prompt for running plants, and the choice of the cards that fuel comes off."""

from collections import Counter
from collections.abc import Sequence

from bot.actions import ShowPage
from bot.games.cardgame.actions import GameNarrator, expand_code, move_button, move_code
from bot.games.panels import in_rows, next_page_button, read_numbers
from bot.games.plants.phrases import say_fuel
from bot.games.presenter import Choice, Panel
from bot.text import Line, line, shorten
from engine.cardgame.components import FUELS
from engine.cardgame.fuel import use_up
from engine.cardgame.moves import Discard, Power
from engine.cardgame.power import Run, checked_run, runs
from engine.cardgame.reading import read_move
from engine.cardgame.state import Company, Held
from engine.frozen import replace
from engine.plants.auction import scrap
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed
from engine.types import Seat
from render.plants.terms import fuel_amount

RUNS_A_PAGE = 8
LONGEST_CODE = 46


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


def has_card_choice(company: Company, used: FuelCounts) -> bool:
    cards = Counter(card.fuel for card in company.cards)
    return any(cards[fuel] > 1 and 0 < units < company.fuel[fuel] for fuel, units in enumerate(used))


def say_held(narrator: GameNarrator, card: Held) -> Line:
    fuel = fuel_amount(narrator.say.t, FUELS[card.fuel], card.left)
    if not card.is_standard:
        return narrator.say("{fuel}, a single", fuel=fuel)
    return line(fuel) if card.left == card.printed else narrator.say("{fuel} left of {n}", fuel=fuel, n=card.printed)


def card_panel(narrator: GameNarrator, seat: Seat, code: str) -> Panel:
    """Which cards are emptied matters only for when the resource deck is next reshuffled."""
    say, view, cards = narrator.say, narrator.view, narrator.view.companies[seat].cards
    move = read_move(view, seat, expand_code(view, code))
    if isinstance(move, Power):
        used = checked_run(view, seat, move).burnt
    elif isinstance(move, Discard):
        used = scrap(view, seat, move, [])[1]
    else:
        raise Malformed("button")
    use_up(view, seat, used, move.cards)  # refuses a forged choice
    taken, choices = Counter(cards[number - 1].fuel for number in move.cards), []
    for number, card in enumerate(cards, 1):
        further = move_code(view, replace(move, cards=(*move.cards, number)))
        if taken[card.fuel] < used[card.fuel] and move.cards.count(number) < card.left and len(further) <= LONGEST_CODE:
            choices.append(Choice(line(number, ": ", say_held(narrator, card)), ShowPage(f"@{further}")))
    lines = [
        say(
            "Tap a card for each unit to take off it. The rest of {fuel} comes off the smallest.",
            fuel=say_fuel(narrator, used),
        )
    ]
    lines += [say("Chosen: {cards}.", cards=say.listed(move.cards))] * bool(move.cards)
    confirm = move_button(view, say("Go ahead"), move, primary=True, confirmed=True)
    return Panel(lines, [[confirm], *in_rows(choices[:16], 2), [Choice(say("Back"), ShowPage())]])
