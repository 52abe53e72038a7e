"""A player for each game, who makes any legal move."""

from tests.support.cards import random_card_move
from tests.support.factories import random_factory_move
from tests.support.positions import random_move

PLAYERS = {"powergrid": random_move, "cardgame": random_card_move, "factory": random_factory_move}
