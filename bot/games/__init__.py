"""The games' presenters: each game's prompts, its buttons and the words for its events."""

from bot.games.cardgame import CARD_GAME
from bot.games.factory import FACTORY_MANAGER
from bot.games.powergrid import POWER_GRID
from bot.games.presenter import AnyPresenter
from engine.notation.vocabulary import keywords
from engine.notation.words import Lexicon

_ALL: list[AnyPresenter] = [POWER_GRID, CARD_GAME, FACTORY_MANAGER]
PRESENTERS = {presenter.game.id: presenter for presenter in _ALL}
DEFAULT: AnyPresenter = POWER_GRID

_NAMES = Lexicon({game: (game, *presenter.aliases, *keywords(game)) for game, presenter in PRESENTERS.items()})
_MOST_WORDS_IN_A_NAME = 5


def named_game(text: str) -> tuple[AnyPresenter | None, str]:
    """The game that a text starts with, if any, and the rest of the text."""
    words = text.split()
    for length in range(min(_MOST_WORDS_IN_A_NAME, len(words)), 0, -1):
        if game := _NAMES.find(" ".join(words[:length])):
            return PRESENTERS[game], " ".join(words[length:])
    return None, text
