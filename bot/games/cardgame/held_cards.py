"""The choice of the cards that fuel comes off."""

from collections import Counter

from bot.actions import ShowPage
from bot.games.cardgame.actions import GameNarrator, expand_code, move_button, move_code
from bot.games.panels import in_rows
from bot.games.plants.phrases import say_fuel
from bot.games.presenter import Choice, Panel
from bot.text import Line, line
from engine.cardgame.components import FUELS
from engine.cardgame.fuel import use_up
from engine.cardgame.moves import Discard, Power
from engine.cardgame.power import checked_run
from engine.cardgame.reading import read_move
from engine.cardgame.state import Company, Held
from engine.frozen import replace
from engine.plants.auction import scrap
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed
from engine.types import Seat
from render.plants.terms import fuel_amount

LONGEST_CODE = 46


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
