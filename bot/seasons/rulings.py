"""The organiser's ways out of a table that has stalled, or whose result is disputed."""

from bot.documents.change import Change
from bot.documents.finished import FinishedGame
from bot.documents.notices import Remark
from bot.documents.season import Pairing, Season
from bot.documents.table import Stage, Table
from bot.seasons import organising, refusals
from bot.tables import lobby
from bot.tables.play import Play
from engine.robots.strategies import NORMAL
from engine.types import Seat


async def running_table(change: Change, pairing: Pairing) -> Table | None:
    table = await change.find_readable(Table, pairing.table) if pairing.table and not pairing.is_over else None
    return table if table and table.is_live else None


async def put_in_robots(change: Change, pairing: Pairing, seats: list[Seat] | None) -> None:
    """Robots take these seats, or else all, and a paused game goes on. Their owners can come back."""
    table = await running_table(change, pairing)
    if table is None:
        raise refusals.GameIsNotRunning
    play = Play(change, table)
    remarks = []
    table.stage = Stage.PLAYING
    for seat, player in enumerate(table.players):
        if player.is_person and (seats is None or seat in seats):
            play.hand_over(seat, NORMAL)
            remarks.append(Remark(what="robot stands in", who=player.name))
    await play.save(*remarks)


async def set_places(
    change: Change, season: Season, round_number: int, table_number: int, places: list[int] | None
) -> None:
    """Set a table's result, and end its game if that is running. With `None`, the game's own result counts again."""
    pairing = season.rounds[round_number - 1][table_number - 1]
    if places is None and not (pairing.table and await change.find_readable(FinishedGame, pairing.table)):
        raise refusals.NoResultAsPlayed
    if pairing.ruling == places:
        return
    if table := await running_table(change, pairing):
        await lobby.end(change, table, Remark(what="ruled", who=""))
    pairing.ruling = places
    pairing.is_over = True
    organising.tell(change, season, "ruling", round_number, table_number)
