"""The Card Game's moves and baskets as codes for buttons. Posted buttons rely on these codes, so they never change."""

from collections.abc import Iterable
from string import ascii_letters

from bot.actions import MakeMove
from bot.games.panels import lettered, unlettered
from bot.games.plants.phrases import shorten_fuels
from bot.games.presenter import Choice
from bot.text import Line
from engine.cardgame.moves import Buy, Discard, Move, Power, write_move
from engine.cardgame.state import Offer, View
from engine.frozen import replace

_HELD_CARD_NUMBERS = range(1, len(ascii_letters) + 1)


def basket_code(view: View, cards: Iterable[Offer]) -> str:
    """A letter for each card, by its place among those on sale."""
    return lettered(view.on_sale, cards)


def basket_of(view: View, code: str) -> Buy:
    return Buy(unlettered(view.on_sale, code))


def move_code(view: View, move: Move) -> str:
    """A move's code, in which `$` starts the letters of cards on sale, and `@` those of held cards."""
    if isinstance(move, Buy) and move.cards:
        return f"${basket_code(view, move.cards)}"
    if isinstance(move, Discard | Power) and move.cards:
        without_cards = move_code(view, replace(move, cards=()))
        return f"{without_cards}@{lettered(_HELD_CARD_NUMBERS, move.cards)}"
    return shorten_fuels(write_move(view, move))


def move_button(view: View, label: Line, move: Move, primary: bool = False, confirmed: bool = False) -> Choice:
    return Choice(label, MakeMove(move_code(view, move), confirmed), primary)


def expand_code(view: View, code: str) -> str:
    """The move that a code stands for, as it would be typed."""
    if code.startswith("$"):
        return write_move(view, basket_of(view, code.removeprefix("$")))
    move, _, letters = code.partition("@")
    if not letters:
        return move
    numbers = " ".join(map(str, unlettered(_HELD_CARD_NUMBERS, letters)))
    return f"{move} from cards {numbers}"
