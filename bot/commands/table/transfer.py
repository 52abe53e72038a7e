"""`/table export` and `/table import`: a game leaves as a record, and another goes on from one."""

import asyncio
from typing import Any

from bot.actions import RunCommand
from bot.chat import Reply, SendError
from bot.commands.context import CommandError, Context, receipt
from bot.documents.log import Entry
from bot.documents.notices import Remark
from bot.documents.table import Player, Stage, Table
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox import queueing
from bot.outbox.buttons import keyboard
from bot.tables import loading, lobby
from bot.tables.play import Play
from bot.text import Quoted, line, shorten
from engine import Record, RecordError, read_records, write_record
from engine.notation.words import fold
from engine.records.replay import game_of, replay_states
from engine.refusals import Refusal
from engine.robots.strategies import NORMAL

LARGEST_RECORD = 1_000_000
MOST_MOVES = 5000


async def export(context: Context) -> Reply:
    say, play = context.say, context.play
    has_secrets = any(context.has_secrets(seat) for seat in range(len(play.table.players)))
    if has_secrets and play.table.stage not in (Stage.FINISHED, Stage.ENDED):
        raise CommandError(say("A record would show everyone's cash, so this game can be exported only after its end."))
    found = await context.snapshot()
    record = write_record(loading.record_of(*found, for_players=True))
    text = say("Here is the record, without what nobody has seen. /table import goes on from it.")
    return Reply([text], file=(f"{play.game.id}-{play.table.id}.jsonl", f"{record}\n".encode()))


async def import_record(context: Context) -> Reply:
    say, change, user = context.say, context.change, context.user
    if context.found and context.found.is_live and context.found.channel == context.chat.id:
        raise CommandError(say("A table is open here. End it first, with /table end"))
    source, seed = await _upload(context), context.random.getrandbits(63)
    try:
        record, state, moves = await asyncio.to_thread(_replayed, source, seed)
    except RecordError as error:
        raise CommandError(say("I can't import that: {cause}", cause=Quoted(shorten(str(error), 300)))) from None
    table = await context.open_table(
        context.chat,
        record.game,
        game_of(record).options(state),
        context.request.title or str(say(PRESENTERS[record.game].title)),
    )
    for name in record.seats:
        table.players.append(Player(name=lobby.seat_name(name, table.names), robot=NORMAL))
    table.stage, table.asks, table.was_imported, table.is_gathering = Stage.PAUSED, [], True, True
    for seat, move in moves:
        change.log(table, Entry(seat=seat, do=move))
    if (own := _seat_called(table, user.name)) is not None:
        await _claim(context, table, own)
    await Play(change, table, state).save(Remark(what="imported", who=lobby.seat_name(user.name, ())))
    return receipt(say("The game is imported."))


async def _upload(context: Context) -> bytes:
    say, upload = context.say, context.request.upload
    if upload is None:
        raise CommandError(say("Attach the record's file to /table import. In the terminal, put its path after it."))
    try:
        source = await upload.read() if upload.size <= LARGEST_RECORD else None
    except (SendError, OSError):
        raise CommandError(say("I could not fetch that file. Please send it again.")) from None
    if source is None or len(source) > LARGEST_RECORD:
        raise CommandError(say("That file is too large: a record is at most 1 MB."))
    return source


def _replayed(source: bytes, seed: int) -> tuple[Record, Any, list[tuple[int, str]]]:
    records = read_records(source)
    if len(records) != 1:
        raise RecordError(f"the file holds {len(records)} records, not one")
    [record] = records
    if len(record.moves) > MOST_MOVES:
        raise RecordError(f"it has {len(record.moves)} moves, and the limit is {MOST_MOVES}")
    game, states = game_of(record), list[Any]()
    try:
        states.extend(state for state, _ in replay_states(record, seed))
    except Refusal:
        move = record.moves[len(states) - 1]
        raise RecordError(f"move {len(states) - 1} is not legal ({move.by}: {move.do})") from None
    seats = [record.seats.index(move.by) for move in record.moves]
    read = [
        game.read_move(state, seat, move.do) for state, seat, move in zip(states, seats, record.moves, strict=False)
    ]
    moves = [(seat, game.write_move(state, move)) for state, seat, move in zip(states, seats, read, strict=False)]
    if states[-1].turn is None:
        raise RecordError("that game is already over")
    return record, game.rewind(states[-1], moves), moves


def _seat_called(table: Table, name: str) -> int | None:
    wanted = fold(name).strip()
    free = (seat for seat, player in enumerate(table.players) if player.user is None)
    return next((seat for seat in free if wanted in (fold(table.names[seat]), f"#{seat + 1}")), None)


async def _claim(context: Context, table: Table, seat: int) -> None:
    table.players[seat] = Player(name="")  # so that its old name is free
    table.players[seat] = await lobby.player_for(context.change, table, context.user)


async def take_seat(context: Context, text: str) -> Reply:
    say, table = context.say, context.table
    if (seat := _seat_called(table, text or context.user.name)) is None:
        free = [
            [Choice(line(it.name), RunCommand("join", f"#{n}"))]
            for n, it in enumerate(table.players, 1)
            if it.user is None
        ]
        return Reply([say("Which seat is yours?") if free else say("Every seat is taken.")], keyboard(free, table.id))
    former = table.names[seat]
    await _claim(context, table, seat)
    queueing.announce(context.change, table, Remark(what="replaced", who=table.names[seat], detail=former))
    return receipt(say("You are seated."))
