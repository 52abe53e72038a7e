"""A narrator for what a notice or a table holds."""

from typing import Any

from bot.documents.player import Player, colours
from bot.documents.stored import load_position
from bot.documents.table import Table
from bot.games.presenter import Narrator
from bot.text import Translator
from engine.position import Position
from engine.registry import GAMES
from engine.types import Json, Seat


def narrator_of(say: Translator, view: Position, players: list[Player]) -> Narrator[Any]:
    return Narrator(say, view, tuple(player.name for player in players), colours(players))


def stored_view(game: str, view: Json) -> Any:
    return load_position(GAMES[game], GAMES[game].views, view)


def stored_state(table: Table) -> Any:
    assert table.state
    return load_position(GAMES[table.game], GAMES[table.game].states, table.state)


def current_view(table: Table, viewer: Seat | None) -> Any:
    return GAMES[table.game].view(stored_state(table), viewer)
