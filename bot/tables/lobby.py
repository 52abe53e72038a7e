"""A table before its game: seats, names and the draw."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from random import Random

from bot.chat import User
from bot.documents.change import Change
from bot.documents.chat import Chat, Server
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.table import OpenAsk, Player, Stage, Table
from bot.games import PRESENTERS
from bot.languages import language_named
from bot.outbox import queueing
from bot.tables.play import Play
from bot.text import shorten
from engine.types import Json
from render.theme import SEATS

LONGEST_NAME = 24
TABLES_PER_SERVER = 200
TABLES_REMEMBERED = 50
"""For a person, before the ended ones are weeded out."""
ROBOT_NAMES = ("Volt", "Watt", "Ohm", "Joule", "Farad", "Lumen")
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_JOINERS = "\u200c\u200d"


def open_table(change: Change, chat: Chat, game: str, options: Json, random: Random) -> Table:
    identifier = "".join(random.choices(_ID_LETTERS, k=8))
    table = change.add(
        Table(id=identifier, channel=chat.id, game=game, options=options, created=change.now, active=change.running)
    )
    reopen(table)
    chat.table = table.id
    return table


def reopen(table: Table) -> None:
    table.stage, table.asks = Stage.LOBBY, [OpenAsk(id=table.new_id(), kind="lobby", seats=[])]


async def admit(change: Change, server_id: str, table: Table) -> bool:
    """Count a new table against its server's limit. Ended tables are only weeded out once that is reached."""
    server = await change.get(Server, server_id)
    if len(server.tables) >= TABLES_PER_SERVER:
        server.tables = [
            it for it in server.tables if (other := await change.find_readable(Table, it)) and other.is_live
        ]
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


async def player_for(change: Change, table: Table, user: User) -> Player:
    person = await change.get(Person, user.id)
    if len(person.tables) >= TABLES_REMEMBERED:
        await tables_of(change, person)
    person.tables = [*(it for it in person.tables if it != table.id), table.id]
    return Player(
        name=seat_name(user.name, table.names),
        user=user.id,
        preferences=person.preferences,
        language=language_named(user.language),
    )


async def tables_of(change: Change, person: Person) -> list[Table]:
    """Those that are live or archived. The others become their past."""
    found = [await change.find_readable(Table, identifier) for identifier in person.tables]
    tables = [
        it for it in found if it and (it.is_live or it.stage is Stage.ARCHIVED) and it.seat_of(person.id) is not None
    ]
    current = [table.id for table in tables]
    person.past, person.tables = person.past + [it for it in person.tables if it not in current], current
    return tables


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


def end(change: Change, table: Table, who: str) -> None:
    table.close(Stage.ENDED)
    queueing.announce(change, table, Remark(what="ended", who=who))


async def begin(change: Change, table: Table, who: str, random: Random, *remarks: Remark) -> None:
    random.shuffle(table.players)
    _deal_colours(table.players)
    table.stage, table.asks, table.intents, table.proposal = Stage.PLAYING, [], {}, None
    state = PRESENTERS[table.game].game.start(len(table.players), table.options, random.getrandbits(63))
    await Play(change, table, state).save(*remarks, Remark(what="begun", who=who))


def _deal_colours(players: list[Player]) -> None:
    """Wishes first. Of two who wish for one colour, the draw of seats decides."""
    free = list(range(len(SEATS)))
    for player in players:
        if (wish := player.preferences.colour) in free:
            player.colour = wish
            free.remove(wish)
    for player in players:
        if player.colour is None:
            player.colour = free.pop(0)
