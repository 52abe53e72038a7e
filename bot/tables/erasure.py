"""Erasing all that is stored about a person."""

from bot.chat import User, direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat, Ranking
from bot.documents.delivery import Delivery
from bot.documents.finished import FinishedGame, Finisher
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.table import Player, Stage, Table
from bot.games import PRESENTERS
from bot.tables.play import Play
from bot.tables.seats import seat_name
from bot.text import Translator
from engine.frozen import put
from engine.robots.strategies import NORMAL
from engine.types import Seat


async def erase(change: Change, user: User, say: Translator) -> None:
    """Delete a person's own documents, and take them out of every table and ranking. `say` words what replaces them."""
    person = await change.get(Person, user.id)
    for identifier in dict.fromkeys([*person.tables, *person.past]):
        if table := await change.find_readable(Table, identifier):
            await _erase_from_table(change, table, user, say)
    for chat in person.rankings:
        for standings in (await change.get(Ranking, chat)).games.values():
            standings.pop(user.id, None)
    await change.delete(Person, user.id)
    await change.delete(Chat, direct_channel(user.id))
    await change.delete(Delivery, direct_channel(user.id))


async def _erase_from_table(change: Change, table: Table, user: User, say: Translator) -> None:
    table.intents.pop(user.id, None)
    if table.proposal and user.id in table.proposal.agreed:
        table.proposal = None
    seat = table.seat_of(user.id)
    if seat_name(user.name) in table.title or (seat is not None and table.names[seat] in table.title):
        table.title = str(say(PRESENTERS[table.game].title))
    if seat is None:
        return
    if table.state is None:
        del table.players[seat]
        if table.stage is Stage.LOBBY and not table.players:
            table.close(Stage.ENDED)
        return
    name = seat_name(str(say("Former player")), table.names)
    table.players[seat] = Player(name=name, robot=NORMAL, colour=table.players[seat].colour)
    table.plans.pop(seat, None)
    table.early_answers.pop(seat, None)
    if table.is_live:
        play = Play(change, table)
        play.hand_over(seat, NORMAL)
        await play.save(Remark(what="erased", who=""))
    elif finished := await change.find_readable(FinishedGame, table.id):
        change.add(_with_a_robot_in(finished, seat, name))


def _with_a_robot_in(game: FinishedGame, seat: Seat, name: str) -> FinishedGame:
    robot = Finisher(name=name, robot=NORMAL, place=game.seats[seat].place)
    return game.model_copy(update={"seats": put(game.seats, seat, robot)})
