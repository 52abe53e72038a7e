"""The sheet of someone who is not asked: whom the game waits for."""

from dataclasses import replace

from bot.documents.table import Stage
from bot.page.context import PageContext, owned_seats
from bot.page.decision import undo_button
from bot.page.game_over import game_over_sheet
from bot.sheets import Control, Look, Sheet, Tap
from bot.text import Quoted
from engine.types import Seat


def waiting_sheet(context: PageContext) -> Sheet:
    say, table, seat = context.say, context.table, context.seat
    if not table.is_live:
        return game_over_sheet(context)
    if table.is_gathering:
        return Sheet(title=str(say("The game has not begun yet.")))
    if table.stage is Stage.PAUSED:
        resume = context.command(say("Resume"), "table", "resume") if context.is_local else None
        return Sheet(title=str(say("The game is paused. Any player can resume it.")), main=resume)
    sheet = Sheet(title=str(context.presenter.awaited(context.own_narrator, awaited_seats(context))))
    if seat is not None and context.playing_seat is None:
        return replace(
            sheet, note=str(say("A robot is playing your seat.")), main=context.command(say("Come back"), "join")
        )
    if seat is not None:
        sheet = replace(sheet, tools=undo_button(context, seat))
    if context.is_local and len(table.people) > 1:
        return _handing_over(context, sheet)
    if table.call and seat in table.call.seats and len(table.people) > 1:
        return replace(sheet, main=Control(str(say("Plan my round")), Tap({"card": ""}, pane="round")))
    return sheet


def awaited_seats(context: PageContext) -> list[Seat]:
    turn = context.play.turn if context.table.stage is Stage.PLAYING else None
    return context.table.asked_seats or ([] if turn is None else [turn])


def _handing_over(context: PageContext, sheet: Sheet) -> Sheet:
    """The sheet with buttons that pass a shared screen on. Nobody's secrets show until they say that it is theirs."""
    table = context.table

    def as_player(seat: Seat) -> Control:
        label = context.say("Continue as {player}", player=Quoted(table.names[seat]))
        return Control(str(label), Tap(Look(person=seat).model_dump()))

    asked = [seat for seat in awaited_seats(context) if table.players[seat].is_person][:1]
    others = [seat for seat in owned_seats(table) if seat not in (*asked, context.seat)]
    return replace(sheet, choices=[list(map(as_player, others))], main=as_player(asked[0]) if asked else None)
