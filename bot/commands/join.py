"""`/join`: taking a seat, or taking one's own back from a robot."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, Context, receipt
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.tables import lobby, seats, transfer
from bot.text import N_, line


async def join(context: Context, text: str) -> Reply:
    say, table = context.say, context.live_table
    seat = table.seat_of(context.user.id)
    if seat is not None:
        await seats.come_back(context.change, table, seat)
        return receipt(say("Welcome back."))
    if table.is_gathering:
        return await _join_imported_game(context, text or context.user.name)
    await lobby.join(context.change, table, context.user)
    return receipt(say("You are seated."))


async def _join_imported_game(context: Context, name: str) -> Reply:
    say, table = context.say, context.table
    if (seat := transfer.free_seat_called(table, name)) is not None:
        await transfer.take_seat(context.change, table, seat, context.user)
        return receipt(say("You are seated."))
    free = [
        [Choice(line(player.name), RunCommand("join", f"#{place}"))]
        for place, player in enumerate(table.players, 1)
        if player.user is None
    ]
    return Reply([say("Which seat is yours?") if free else say("Every seat is taken.")], keyboard(free, table.id))


COMMAND = Command("join", N_("Take a seat"), join, ("seat", N_("In an imported game, the seat's name")))
