"""Keeping a table's open questions in step with its game."""

from collections.abc import Mapping

from bot.documents.change import Change
from bot.documents.person import Person
from bot.documents.table import OpenAsk, Table
from engine.game import Ask
from engine.types import Seat


def mark_answered(table: Table, seat: Seat) -> None:
    if ask := table.ask_of(seat):
        ask.seats.remove(seat)


def drop_outdated(table: Table, needed: Mapping[Seat, Ask]) -> None:
    """A seat stays in its ask only while the same question still needs its answer. An ask without seats goes."""
    for ask in table.asks:
        ask.seats = [seat for seat in ask.seats if seat in needed and needed[seat].topic == ask.topic]
    table.asks = [ask for ask in table.asks if ask.seats]


def open_new(change: Change, table: Table, needed: Mapping[Seat, Ask]) -> OpenAsk | None:
    """One new ask for all who are needed and have not been asked yet, if there are any."""
    seats = [seat for seat in needed if table.ask_of(seat) is None]
    if not seats:
        return None
    question = needed[seats[0]]
    ask = OpenAsk(
        id=table.new_id(),
        kind=question.kind,
        topic=question.topic,
        seats=seats,
        is_shared=len(seats) > 1,
        since=change.running,
        opened_at=change.now,
    )
    table.asks.append(ask)
    return ask


async def needs_explaining(change: Change, table: Table, ask: OpenAsk) -> bool:
    """Whether anyone who is asked meets this kind of decision for the first time. From now on, they have met it."""
    decision = f"{table.game}:{ask.kind}"
    seats = [seat for seat in ask.seats if ask.kind not in table.asked_before.get(seat, [])]
    users = [user for seat in seats if (user := table.players[seat].user)]
    for seat in seats:
        table.asked_before.setdefault(seat, []).append(ask.kind)
    await change.read_ahead(map(Person.key, users))
    is_new = False
    for user in users:
        person = await change.get(Person, user)
        if decision not in person.explained:
            person.explained.append(decision)
            is_new = True
    return is_new
