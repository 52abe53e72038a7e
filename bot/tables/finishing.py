"""The end of a game that was played out: it is filed, rated and announced, all in the commit of its last move."""

from collections.abc import Sequence

from bot.documents.change import Change
from bot.documents.finished import FinishedGame, Finisher
from bot.documents.notices import Remark
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import ratings
from engine.position import Position
from engine.types import Result


async def finish(change: Change, table: Table, result: Result, view: Position, remarks: Sequence[Remark]) -> None:
    assert table.state
    table.close(Stage.FINISHED)
    seats = tuple(
        Finisher(name=player.name, user=player.user, robot=player.robot, place=place)
        for player, place in zip(table.players, result.places, strict=True)
    )
    game = FinishedGame(
        id=table.id,
        game=table.game,
        channel=table.channel,
        options=table.options,
        created=table.created,
        finished=change.now,
        seats=seats,
        state=table.state,
        log=tuple(await change.take_log(table)),
        was_rewound=table.was_rewound,
        was_imported=table.was_imported,
    )
    change.add(game)
    queueing.result(change, table, view, remarks, await ratings.enter(change, game))
