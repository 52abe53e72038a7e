"""A game leaves a table as a record, and another table goes on from one."""

from typing import Any, NamedTuple

from bot.chat import User
from bot.documents.change import Change
from bot.documents.log import Entry
from bot.documents.notices import Remark
from bot.documents.player import Player
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import history, refusals
from bot.tables.loading import record_of
from bot.tables.names import seat_called, seat_name
from bot.tables.play import Play
from bot.tables.seats import put_in_seat
from engine import Record, RecordError, read_records
from engine.records.replay import game_of, replay_states
from engine.refusals import Refusal
from engine.robots.strategies import NORMAL
from engine.types import Json, Seat

MOST_MOVES = 5000


class ImportedGame(NamedTuple):
    game: str
    options: Json
    seats: list[str]
    state: Any
    moves: list[tuple[Seat, str]]


async def export(play: Play) -> Record:
    """The game's record for its players, without the cards that nobody has seen."""
    if not play.table.is_over and any(play.has_secrets(seat) for seat in range(len(play.table.players))):
        raise refusals.CashIsHidden
    return record_of(*await history.stored_game(play), for_players=True)


def read_game(source: bytes, seed: int) -> ImportedGame:
    """The unfinished game in a file. The seed deals what the record leaves open. Raises `RecordError`."""
    records = read_records(source)
    if len(records) != 1:
        raise RecordError.saying("the file holds {count} records, not one", count=len(records))
    [record] = records
    if len(record.moves) > MOST_MOVES:
        raise RecordError.saying(
            "it has {count} moves, and the limit is {most}", count=len(record.moves), most=MOST_MOVES
        )
    game = game_of(record)
    states = replay_states(record, seed)
    state, _ = next(states)
    moves = []
    for index, recorded in enumerate(record.moves):
        try:
            after, _ = next(states)
        except Refusal:
            raise RecordError.saying(
                "move {index} is not legal ({player}: {move})", index=index, player=recorded.by, move=recorded.do
            ) from None
        seat = record.seats.index(recorded.by)
        moves.append((seat, game.write_move(state, game.read_move(state, seat, recorded.do))))  # in our own notation
        state = after
    if state.turn is None:
        raise RecordError.saying("that game is already over")
    return ImportedGame(game.id, game.options(state), record.seats, game.forget_unreached(state), moves)


async def set_up(change: Change, table: Table, imported: ImportedGame, user: User) -> None:
    """Put a game on a new table. It stays paused, with robots in its seats, while people take theirs."""
    for recorded_name in imported.seats:
        name = seat_name(recorded_name, table.names)
        table.players.append(Player(name=name, robot=NORMAL, imported_as=name))
    table.stage = Stage.PAUSED
    table.asks = []
    table.was_imported = True
    table.is_gathering = True
    for seat, move in imported.moves:
        change.log(table, Entry(seat=seat, do=move))
    if (own_seat := free_seat_called(table, user.name)) is not None:
        await put_in_seat(change, table, own_seat, user)
        table.players[own_seat].is_opener = True
    await Play(change, table, imported.state).save(Remark(what="imported", who=seat_name(user.name)))


def free_seat_called(table: Table, name: str) -> Seat | None:
    """The free seat with this name. `#2` names a seat by its place."""
    match seat_called(table.players, [name.strip()]):
        case (seat, _) if table.players[seat].user is None:
            return seat
    return None


async def take_seat(change: Change, table: Table, seat: Seat, user: User) -> None:
    former = await put_in_seat(change, table, seat, user)
    queueing.announce(change, table, Remark(what="replaced", who=table.names[seat], detail=former.name))
