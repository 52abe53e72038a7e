"""For each game: its prompts, its buttons and the words for its events."""

from bot.games.powergrid import POWER_GRID
from bot.games.presenter import Presenter

PRESENTERS: dict[str, Presenter] = {presenter.game.id: presenter for presenter in [POWER_GRID]}
DEFAULT = POWER_GRID
