"""Erasing all that is stored about a person."""

from bot.actions import RunCommand
from bot.chat import Reply, direct_channel
from bot.commands.context import Context
from bot.documents.chat import Chat, Ranking
from bot.documents.delivery import Delivery
from bot.documents.finished import FinishedGame, Finisher
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.table import Player, Stage, Table
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.tables import lobby
from bot.tables.play import Play
from engine.frozen import put
from engine.robots.strategies import NORMAL

CONFIRM_WITHIN = 600


async def erase(context: Context, person: Person, is_confirmed: bool) -> Reply:
    """A button confirms only for the person who asked, since a group shares it."""
    say, change = context.say, context.change
    has_asked = person.erasing is not None and change.now - person.erasing < CONFIRM_WITHIN
    if not (has_asked and (is_confirmed or context.request.press is None)) and not (
        is_confirmed and context.request.press is None
    ):
        person.erasing = None if is_confirmed else change.now
        question = say(
            "This erases your settings and results, and your name from every game. Robots take your seats for good."
        )
        return Reply(
            [question, say("To confirm, send it again.")],
            keyboard([[Choice(say("Erase my data"), RunCommand("settings", "erase confirm"))]]),
        )
    for identifier in dict.fromkeys([*person.tables, *person.past]):
        if table := await change.find_readable(Table, identifier):
            await _leave_no_trace(context, table, person.id)
    for chat in person.rankings:
        for standings in (await change.get(Ranking, chat)).games.values():
            standings.pop(person.id, None)
    await change.delete(Person, person.id)
    for kind in (Chat, Delivery):
        await change.delete(kind, direct_channel(person.id))
    return Reply([say("Your data is erased. Messages already in chats are the platform's, and stay.")])


async def _leave_no_trace(context: Context, table: Table, user: str) -> None:
    table.intents.pop(user, None)
    if (proposal := table.proposal) and (user in proposal.agreed):
        table.proposal = None
    name = lobby.seat_name(context.user.name, ())
    seat = table.seat_of(user)
    if name in table.title or (seat is not None and table.names[seat] in table.title):
        table.title = str(context.say(PRESENTERS[table.game].title))
    if seat is None:
        return
    if table.state is None:
        del table.players[seat]
        if table.stage is Stage.LOBBY and not table.players:
            table.close(Stage.ENDED)
        return
    former = lobby.seat_name(str(context.say("Former player")), table.names)
    table.players[seat] = Player(name=former, robot=NORMAL, colour=table.players[seat].colour)
    table.plans.pop(seat, None)
    if finished := await context.change.find_readable(FinishedGame, table.id):
        nameless = Finisher(name=former, robot=NORMAL, place=finished.seats[seat].place)
        context.change.add(finished.model_copy(update={"seats": put(finished.seats, seat, nameless)}))
    if table.is_live:
        play = Play(context.change, table)
        play.hand_over(seat, NORMAL)
        await play.save(Remark(what="erased", who=""))
