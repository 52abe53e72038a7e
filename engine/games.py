"""The games that the engine can play."""

from engine.game import AnyGame
from engine.powergrid.game import POWER_GRID

GAMES: dict[str, AnyGame] = {game.id: game for game in [POWER_GRID]}
