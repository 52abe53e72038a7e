"""Which moves `/undo` can take back.

The last decision by a person stays open through the automatic moves that follow it, until a secret comes out.
"""

from collections.abc import Collection

from bot.documents.table import Table, Undo
from bot.tables import refusals
from engine.types import Seat


def allow(table: Table, undo: Undo) -> None:
    """A person has decided, so nothing earlier can be taken back."""
    table.undo = undo
    table.planned_undo = None


def allow_planned(table: Table, undo: Undo, gives_away_an_order: bool) -> None:
    """A plan moves. If that shows a secret order, a rival's decision before it stands, or it would be a free look."""
    last = table.undo
    is_own = last is not None and last.seat == undo.seat
    if last and is_own and not last.move:  # their waiting answer has come to its turn
        undo.made_at = last.made_at
        allow(table, undo)
    elif gives_away_an_order and not is_own:
        allow(table, undo)
    else:
        table.planned_undo = undo


def forbid(table: Table, except_for: Collection[Seat] = ()) -> None:
    """A secret has come out, so what led to it stands."""
    for undo in _latest(table):
        if undo.seat not in except_for:
            undo.state = None


def forbid_after_timeout(table: Table, seat: Seat) -> None:
    """A seat that has run out of time cannot go back, or it could do so for ever."""
    if any(undo.seat == seat for undo in _latest(table)):
        table.clear_undo()


def open_to(table: Table, seat: Seat) -> Undo:
    """What a seat may take back: the last decision if that is its own, or else the last move of its plan."""
    latest = _latest(table)
    if not latest:
        raise refusals.NothingToUndo
    own = [undo for undo in latest if undo.seat == seat]
    if not own:
        raise refusals.NotYourMove(table.names[latest[0].seat])
    for undo in own:
        if undo.state is not None:
            return undo
    raise refusals.SecretRevealed


def _latest(table: Table) -> list[Undo]:
    return [undo for undo in (table.undo, table.planned_undo) if undo]
