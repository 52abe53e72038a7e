"""What must be true of a table, and of someone's seat at it, before they may act."""

from bot.documents.table import Stage, Table
from bot.tables import refusals
from engine.types import Seat


def require_live(table: Table) -> None:
    if table.stage is Stage.ARCHIVED:
        raise refusals.Archived
    if not table.is_live:
        raise refusals.AlreadyOver


def require_lobby(table: Table) -> None:
    require_live(table)
    if table.stage is not Stage.LOBBY:
        raise refusals.AlreadyBegun


def require_begun(table: Table) -> None:
    """The table has a game, which may be over."""
    if table.state is None:
        require_live(table)
        raise refusals.NotBegun


def require_running(table: Table) -> None:
    require_live(table)
    require_begun(table)
    if table.stage is Stage.PAUSED:
        raise refusals.Paused


def require_a_say(table: Table, user: str, is_admin: bool) -> None:
    """A table is run by its people and the chat's admins, or by anyone once only robots are left."""
    people = [player.user for player in table.people]
    if people and table.account_of(user) not in people and not is_admin:
        raise refusals.NoSay


def seat_of(table: Table, user: str) -> Seat:
    """A user's seat, even while a robot plays it."""
    seat = table.seat_of(user)
    if seat is None:
        raise refusals.NoSeat(may_join=table.stage is Stage.LOBBY)
    return seat


def own_seat(table: Table, user: str) -> Seat:
    """A user's seat at a live table, while no robot plays it."""
    require_live(table)
    seat = seat_of(table, user)
    if not table.players[seat].is_person:
        raise refusals.RobotHasYourSeat
    return seat


def playing_seat(table: Table, user: str) -> Seat:
    """A user's own seat, in a game that has begun and is not paused."""
    seat = own_seat(table, user)
    require_running(table)
    return seat
