"""The end of a game that was played out: it is filed, rated and announced, all in the commit of its last move."""

import logging
from collections.abc import Sequence

from bot.documents.change import Change
from bot.documents.finished import FinishedGame, Finisher
from bot.documents.log import Entry
from bot.documents.notices import Remark
from bot.documents.season import Season
from bot.documents.stored import Damaged
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import ratings
from engine.position import Position
from engine.types import Result

log = logging.getLogger(__name__)


async def finish(change: Change, table: Table, result: Result, view: Position, remarks: Sequence[Remark]) -> None:
    assert table.state
    table.close(Stage.FINISHED)
    season = await tell_season(change, table)
    seats = tuple(
        Finisher(name=player.name, user=player.user, robot=player.robot, place=place)
        for player, place in zip(table.players, result.places, strict=True)
    )
    game = FinishedGame(
        id=table.id,
        game=table.game,
        channel=season.home.channel if season else table.channel,
        options=table.options,
        created=table.created,
        finished=change.now,
        seats=seats,
        state=table.state,
        log=await _take_log(change, table),
        was_rewound=table.was_rewound,
        was_imported=table.was_imported,
    )
    change.add(game)
    table.story.shorten_for_keeping()
    queueing.result(change, table, view, remarks, {} if table.is_practice else await ratings.enter(change, game))
    change.ask_for_review(table)


async def tell_season(change: Change, table: Table) -> Season | None:
    """Note in a table's season, if it has one, that the table is over. That wakes the season's job."""
    season = await change.season_of(table)
    if season and (pairing := season.pairing_at(table.id)):
        pairing.is_over = True
    return season


async def _take_log(change: Change, table: Table) -> tuple[Entry, ...]:
    """A damaged log does not keep a game from ending. It stays where it is, for repair."""
    try:
        return tuple(await change.take_log(table))
    except Damaged as error:
        log.error("The log of table %s is left out of its finished game: %s", table.id, error)
        return ()
