"""The result's pane, and the sheet of a game that has ended."""

from dataclasses import replace

from bot.documents.table import Stage
from bot.games.panels import say_winners
from bot.page.context import PageContext, changing
from bot.screens import Pane, Piece, Section
from bot.sheets import Sheet


def result_pane(context: PageContext) -> Pane:
    """The result's picture, and the places in words, since the picture's are small on a phone."""
    narrator, result = context.own_narrator, context.play.game.result(context.play.state)
    assert result
    places = context.presenter.result(narrator)[-len(result.ranking) :]
    sections = [
        Section(name="result", title="", note=str(place), badge=narrator.scene.badge(seat))
        for seat, place in zip(result.ranking, places, strict=True)
    ]
    picture = Section(name="result picture", title="", pieces=[Piece("", str(context.say("Result")))], across=1)
    return Pane(name="result", title=str(context.say("Review")), picture="result", sections=[*sections, picture])


def game_over_sheet(context: PageContext) -> Sheet:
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
