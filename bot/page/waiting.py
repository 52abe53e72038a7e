"""The sheet of someone who is not asked: whom the game waits for, or how it ended."""

from dataclasses import replace

from bot.documents.table import Stage
from bot.games.panels import say_winners
from bot.page.context import PageContext, changing, owned_seats
from bot.page.decision import undo_button
from bot.screens import Pane, Piece, Section
from bot.sheets import Control, Look, Sheet, Tap
from bot.text import Quoted
from engine.types import Seat


def waiting_sheet(context: PageContext) -> Sheet:
    say, table, seat = context.say, context.table, context.seat
    if not table.is_live:
        return _after_the_game(context)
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
    """Where several people share the screen, nobody's secrets show until they say that it is theirs."""
    table = context.table

    def as_player(seat: Seat) -> Control:
        label = context.say("Continue as {player}", player=Quoted(table.names[seat]))
        return Control(str(label), Tap(Look(person=seat).model_dump()))

    asked = [seat for seat in awaited_seats(context) if table.players[seat].is_person][:1]
    others = [seat for seat in owned_seats(table) if seat not in (*asked, context.seat)]
    return replace(sheet, choices=[list(map(as_player, others))], main=as_player(asked[0]) if asked else None)


def result_pane(context: PageContext) -> Pane:
    """The places are in words too, since the picture's are small on a phone."""
    narrator, result = context.own_narrator, context.play.game.result(context.play.state)
    assert result
    places = context.presenter.result(narrator)[-len(result.ranking) :]
    sections = [
        Section(name="result", title="", note=str(place), badge=narrator.scene.badge(seat))
        for seat, place in zip(result.ranking, places, strict=True)
    ]
    picture = Section(name="result picture", title="", pieces=[Piece("", str(context.say("Result")))], across=1)
    return Pane(name="result", title=str(context.say("Review")), picture="result", sections=[*sections, picture])


def _after_the_game(context: PageContext) -> Sheet:
    say = context.say
    if result := context.play.game.result(context.play.state):
        headline = say_winners(context.own_narrator, result)
        lines = context.presenter.result(context.own_narrator)
        sheet = Sheet(title=str(headline), note=str(lines[lines.index(headline) - 1]), focus="review")
    elif context.table.stage is Stage.ARCHIVED:
        sheet = Sheet(
            title=str(say("This table is archived, and the chat is free for another. /table resume brings it back."))
        )
    else:
        sheet = Sheet(title=str(say("This game was ended early.")))
    if not context.is_local:
        return sheet
    new_game = changing(say("New game"), menu="new")
    if context.table.stage is Stage.FINISHED:
        return replace(sheet, other=new_game, main=context.command(say("Rematch"), "rematch"))
    return replace(sheet, main=new_game)
