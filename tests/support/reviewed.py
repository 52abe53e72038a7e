"""The example game at a table, where Ann has the seat that lost it by leaving Volt the last oil."""

from pathlib import Path

from bot.documents.change import Change
from bot.documents.log import Entry, Source
from bot.documents.person import Person
from bot.documents.player import Player
from bot.documents.table import Stage, Table
from bot.tables.play import Play
from engine import read_records
from engine.review.turns import played
from tests.support.room import user_id

EXAMPLE_FILE = Path(__file__).parents[2] / "docs/example.jsonl"
[EXAMPLE] = read_records(EXAMPLE_FILE.read_bytes())


async def finish_the_example(room, source=Source.HAND, text_only=True, user=None, **fields):
    """`source` is what made Ann's moves, and the fields are hers as a player."""
    past, change = played(EXAMPLE), Change(room.store, room.clock())
    ann = Player(name="Ann", user=user or user_id("Ann"), **fields)
    players = [ann if name == "Watt" else Player(name=name, robot="normal") for name in EXAMPLE.seats]
    options = past.game.options(past.last_state)
    table = Table(id="example1", channel=room.channel, game="powergrid", options=options, created=0, players=players)
    table.stage = Stage.PLAYING
    chat = await change.chat(room.channel)
    chat.table, chat.text_only = change.add(table).id, text_only
    for turn, move in zip(past.turns, EXAMPLE.moves, strict=True):
        change.log(table, Entry(seat=turn.seat, do=move.do, source=source if move.by == "Watt" else Source.ROBOT))
    (await change.get(Person, ann.user)).tables.append(table.id)
    await Play(change, table, past.last_state).save()
    await change.commit()
    await room.host.catch_up()
