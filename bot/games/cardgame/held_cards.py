"""The Card Game's page for choosing the held cards that fuel comes off, when plants are run or scrapped.

Which cards are emptied matters only for when the resource deck is next reshuffled.
"""

from collections import Counter

from bot.actions import ShowPage
from bot.games.cardgame.button_codes import expand_code, move_button, move_code
from bot.games.cardgame.phrases import GameNarrator, say_held
from bot.games.panels import back_button, in_rows
from bot.games.plants.phrases import say_fuel
from bot.games.presenter import Choice, Panel
from engine.cardgame.fuel import use_up
from engine.cardgame.moves import Discard, Power
from engine.cardgame.power import checked_run
from engine.cardgame.reading import read_move
from engine.cardgame.state import Company
from engine.frozen import replace
from engine.plants.auction import scrap
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed
from engine.types import Seat

LONGEST_CODE = 45
"""The longest code of a move that still fits in a button's payload."""
MOST_CARD_BUTTONS = 16


def has_card_choice(company: Company, used: FuelCounts) -> bool:
    """Whether some fuel lies on several cards, and only a part of it is used."""
    cards = Counter(card.fuel for card in company.cards)
    return any(cards[fuel] > 1 and 0 < units < company.fuel[fuel] for fuel, units in enumerate(used))


def card_panel(narrator: GameNarrator, seat: Seat, code: str) -> Panel:
    """The cards chosen so far in the move with this code, and those that could be chosen next."""
    say, view = narrator.say, narrator.view
    move = read_move(view, seat, expand_code(view, code))
    if isinstance(move, Power):
        used = checked_run(view, seat, move).burnt
    elif isinstance(move, Discard):
        _, used = scrap(view, seat, move, news=[])
    else:
        raise Malformed("button")
    use_up(view, seat, used, move.cards)  # refuses a forged choice
    fuel = say_fuel(narrator, used)
    lines = [say("Tap a card for each unit to take off it. The rest of {fuel} comes off the smallest.", fuel=fuel)]
    if move.cards:
        lines.append(say("Chosen: {cards}.", cards=say.listed(move.cards)))
    confirm = move_button(view, say("Go ahead"), move, primary=True, confirmed=True)
    choices = _card_buttons(narrator, seat, move, used)
    return Panel(lines, [[confirm], *in_rows(choices, 2), [back_button(say)]])


def _card_buttons(narrator: GameNarrator, seat: Seat, move: Power | Discard, used: FuelCounts) -> list[Choice]:
    cards = narrator.view.companies[seat].cards
    chosen_units = Counter(cards[number - 1].fuel for number in move.cards)
    choices = []
    for number, card in enumerate(cards, 1):
        is_needed = chosen_units[card.fuel] < used[card.fuel]
        has_units_left = move.cards.count(number) < card.left
        code = move_code(narrator.view, replace(move, cards=(*move.cards, number)))
        if is_needed and has_units_left and len(code) <= LONGEST_CODE:
            choices.append(Choice(narrator.say.labelled(number, say_held(narrator, card)), ShowPage(f"@{code}")))
    return choices[:MOST_CARD_BUTTONS]
