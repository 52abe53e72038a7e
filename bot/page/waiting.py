"""The sheet of someone who is not asked: whom the game waits for, or how it ended."""

from dataclasses import replace

from bot.documents.table import Stage
from bot.games.panels import announce_result
from bot.page.decision import undo_button
from bot.page.visit import Visit, changing, texts
from bot.sheets import Control, Look, Sheet, Tap
from bot.text import BLANK, Quoted
from engine.types import Seat


def waiting_sheet(visit: Visit) -> Sheet:
    say, table, seat = visit.say, visit.table, visit.seat
    if not table.is_live:
        return _after_the_game(visit)
    if table.stage is Stage.PAUSED:
        resume = visit.command(say("Resume"), "table", "resume") if visit.is_local else None
        return Sheet(title=str(say("The game is paused. Any player can resume it.")), main=resume)
    sheet = Sheet(title=str(visit.presenter.awaited(visit.own_narrator, awaited_seats(visit))))
    if seat is not None and visit.playing_seat is None:
        return replace(
            sheet, note=str(say("A robot is playing your seat.")), main=visit.command(say("Come back"), "join")
        )
    if seat is not None:
        sheet = replace(sheet, tools=undo_button(visit, seat))
    if visit.is_local and len(table.people) > 1:
        return _handing_over(visit, sheet)
    if table.call and seat in table.call.seats and len(table.people) > 1:
        return replace(sheet, main=Control(str(say("Plan my round")), Tap({"card": ""}, pane="round")))
    return sheet


def awaited_seats(visit: Visit) -> list[Seat]:
    asked = [seat for ask in visit.table.asks for seat in ask.seats]
    turn = visit.play.turn if visit.table.stage is Stage.PLAYING else None
    return asked or ([] if turn is None else [turn])


def _handing_over(visit: Visit, sheet: Sheet) -> Sheet:
    """Where several people share the screen, nobody's secrets show until they say that it is theirs."""
    table = visit.table

    def as_player(seat: Seat) -> Control:
        label = visit.say("Continue as {player}", player=Quoted(table.names[seat]))
        return Control(str(label), Tap(Look(person=seat).model_dump()))

    asked = [seat for seat in awaited_seats(visit) if table.players[seat].is_person][:1]
    others = [seat for seat, player in enumerate(table.players) if player.user and seat not in (*asked, visit.seat)]
    return replace(sheet, choices=[list(map(as_player, others))], main=as_player(asked[0]) if asked else None)


def _after_the_game(visit: Visit) -> Sheet:
    say = visit.say
    if result := visit.play.game.result(visit.play.state):
        _, headline = announce_result(visit.own_narrator, result, BLANK, [])
        _, *lines = visit.presenter.result(visit.own_narrator)
        sheet = Sheet(title=str(headline), lines=texts(it for it in lines if it != headline), focus="result")
    elif visit.table.stage is Stage.ARCHIVED:
        sheet = Sheet(
            title=str(say("This table is archived, and the chat is free for another. /table resume brings it back."))
        )
    else:
        sheet = Sheet(title=str(say("This game was ended early.")))
    if not visit.is_local:
        return sheet
    new_game = changing(say("New game"), topic="", panel="new")
    if visit.table.stage is Stage.FINISHED:
        return replace(sheet, other=new_game, main=visit.command(say("Rematch"), "rematch"))
    return replace(sheet, main=new_game)
