"""Power Grid's prompt before the first auction: for a house of the Trust, or a mark on a start city."""

from bot.actions import ShowPage
from bot.games.panels import back_button, in_rows, menu, next_page_button, read_numbers
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import move_button
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import Line, line
from engine.powergrid.moves import Place
from engine.powergrid.placing import places, trust_houses_to_place
from engine.types import Seat

MOST_ON_PROMPT = 6


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    if not trust_houses_to_place(view):
        question = say("{who}, mark the city that you will start in. In Step 1 nobody else may build there.", who=who)
    elif view.houses:
        question = say("{who}, place a house of the Trust next to another. It closes that city until Step 2.", who=who)
    else:
        question = say("{who}, place the Trust's first house. It closes that city until Step 2.", who=who)
    buttons = _city_buttons(narrator, seat)
    more = [Choice(say("More cities…"), ShowPage("0"))] if len(buttons) > MOST_ON_PROMPT else []
    return Panel([question], [*in_rows(buttons[:MOST_ON_PROMPT], 2), more])


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """Every city that may be chosen. The page is the number of the first one listed."""
    say, size = narrator.say, narrator.menu_length
    [start] = read_numbers(page, 1)
    buttons = _city_buttons(narrator, seat)
    more = next_page_button(say("More cities…"), start, size, len(buttons), str)
    question = say("Choose a city.")
    return Panel([question], [*menu(question, buttons[start : start + size], 2), [*more, back_button(say)]])


def _city_buttons(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    names = {city: phrases.city(narrator, city) for city in places(narrator.view, seat)}
    return [move_button(narrator.view, line(names[city]), Place(city)) for city in sorted(names, key=names.__getitem__)]
