"""The games that the engine can play."""

from engine.cardgame.game import CARD_GAME
from engine.factory.game import FACTORY_MANAGER
from engine.game import AnyGame
from engine.powergrid.game import POWER_GRID

_ALL: list[AnyGame] = [POWER_GRID, CARD_GAME, FACTORY_MANAGER]
GAMES = {game.id: game for game in _ALL}
