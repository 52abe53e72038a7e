"""A table before its game: seats, names and the draw."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from random import Random

from bot.games import PRESENTERS
from bot.tables.change import Change
from bot.tables.documents import Chat, Player, Server, Stage, Table
from bot.tables.notices import LobbyNotice, Remark
from bot.tables.play import Play, about
from bot.text import shorten
from engine.game import Json

LONGEST_NAME = 24
TABLES_PER_SERVER = 200
ROBOT_NAMES = ("Volt", "Watt", "Ohm", "Joule", "Farad", "Lumen")
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_JOINERS = "\u200c\u200d"


def open_table(change: Change, chat: Chat, game: str, options: Json, random: Random) -> Table:
    identifier = "".join(random.choices(_ID_LETTERS, k=8))
    table = change.add(Table(id=identifier, channel=chat.id, game=game, options=options, created=change.now))
    table.asks = [table.new_ask("lobby", [])]
    chat.table = table.id
    return table


async def admit(change: Change, server_id: str, table: Table) -> bool:
    """Count a new table against its server's limit. Ended tables are only weeded out once that is reached."""
    server = await change.get(Server, server_id)
    if len(server.tables) >= TABLES_PER_SERVER:
        server.tables = [it for it in server.tables if (other := await change.find(Table, it)) and other.is_live]
    server.tables.append(table.id)
    return len(server.tables) <= TABLES_PER_SERVER


def seat_name(wanted: str, taken: Iterable[str]) -> str:
    """The name on one line, without control characters, shortened to fit, and unlike the others."""
    visible = (
        it for it in " ".join(wanted.split()) if unicodedata.category(it) not in ("Cc", "Cf", "Cs") or it in _JOINERS
    )
    name = shorten("".join(visible).strip(f" {_JOINERS}"), LONGEST_NAME) or "?"
    others = {other.casefold() for other in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate.casefold() not in others)


def seat_person(table: Table, user: str, name: str) -> Player:
    table.players.append(Player(name=seat_name(name, table.names), user=user))
    return table.players[-1]


def seat_robot(table: Table, level: str) -> Player:
    name = next(name for name in ROBOT_NAMES if seat_name(name, table.names) == name)
    table.players.append(Player(name=name, robot=level))
    return table.players[-1]


def unseat_robot(table: Table) -> Player | None:
    robot = next((player for player in reversed(table.players) if not player.is_person), None)
    if robot:
        table.players.remove(robot)
    return robot


def is_full(table: Table) -> bool:
    """By the game's own limit, since the options can still change."""
    return len(table.players) >= max(PRESENTERS[table.game].game.player_counts({}))


def show(change: Change, table: Table, *remarks: Remark) -> None:
    change.post(table.channel, LobbyNotice(**about(table), options=table.options, remarks=list(remarks)))


async def begin(change: Change, table: Table, who: str, random: Random) -> None:
    random.shuffle(table.players)
    table.stage, table.asks, table.intents = Stage.PLAYING, [], {}
    state = PRESENTERS[table.game].game.start(len(table.players), table.options, random.getrandbits(63))
    await Play(change, table, state).settle(Remark(what="begun", who=who))
