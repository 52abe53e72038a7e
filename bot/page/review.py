"""The review on the board page: the chances, the visitor's decisions, and the result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.coach import points_note
from bot.outbox.result_post import review_opening
from bot.page.context import PageContext, owned_seats, texts
from bot.page.pictures import Pictures
from bot.screens import ReviewCard, ReviewPane, ShownPicture
from bot.sheets import Control, Sheet, Tap
from bot.tables.history import Moment
from bot.tables.review_words import BEST, ReviewedMove, own_chances, reviewed_moves
from bot.text import joined
from render.chances import PAGE_CHANCES


def own_moves(context: PageContext, moments: Sequence[Moment] | None) -> list[ReviewedMove]:
    if context.table.review is None or context.seat is None or moments is None:
        return []
    return reviewed_moves(context.say, context.table, context.seat, moments)


async def chances_picture(
    context: PageContext, pictures: Pictures, moves: Sequence[ReviewedMove]
) -> dict[str, ShownPicture]:
    if context.table.review is None:
        return {}
    scene = own_chances(context.own_narrator, context.table, context.seat, moves)
    return {"chances": await pictures.shown(PAGE_CHANCES, scene)}


def review_pane(context: PageContext, moves: Sequence[ReviewedMove]) -> ReviewPane:
    say, table = context.say, context.table
    if table.has_review_failed:
        return ReviewPane(note=str(say("Sorry, I could not review this game. The fault is logged.")))
    if table.review is None:
        return ReviewPane(note=str(say("The robot is going through the game.")))
    notes = [review_opening(context.own_narrator, table)]
    if moves:
        notes.append(points_note(say))
    pane = ReviewPane(note=str(joined(notes)), reviewers=_reviewers(context))
    if context.seat is None:
        return replace(pane, title=str(say("Whose decisions?"))) if pane.reviewers else pane
    has_mistakes = any(move.sign != BEST for move in moves)
    return replace(
        pane,
        title=str(say("Your costliest decisions") if has_mistakes else say("No clear mistakes.")),
        unit=str(say("points of win chance")) if moves else "",
        cards=[_card(context, move) for move in moves],
    )


def _reviewers(context: PageContext) -> list[Control]:
    """A button for each person's own review, where several share the screen."""
    seats = owned_seats(context.table)
    if not context.is_local or len(seats) < 2:
        return []
    return [
        Control(context.table.names[seat], Tap({"person": seat, "pressed_at": None}), is_chosen=seat == context.seat)
        for seat in seats
    ]


def _card(context: PageContext, move: ReviewedMove) -> ReviewCard:
    """A decision's card. A tap shows its position, on the pane where the decision was made."""
    page, lines = context.presenter.page, texts(move.lines)
    has_map = page.panes(move.narrator)[0].is_map
    is_on_the_map = page.ahead is not None and move.narrator.view.phase == page.ahead.phase
    tap = Tap({"move": move.entry}, pane="second" if has_map and not is_on_the_map else "first")
    if move.sign == BEST:
        heading = context.say("Your best decision: {when}", when=move.heading)
        return ReviewCard(move.sign, [str(heading)], lines[0], lines[1:], move.change, tap)
    return ReviewCard(move.sign, [str(move.heading), lines[0]], lines[1], lines[2:], move.change, tap)


def with_verdict(context: PageContext, sheet: Sheet, moves: Sequence[ReviewedMove]) -> Sheet:
    """The sheet of a past position, with what the review says of it."""
    move = next((it for it in moves if it.entry == context.look.move), None)
    if move is None:
        return sheet
    played, *rest = texts(move.lines)
    sheet = replace(sheet, note=played, lines=rest)
    if not context.is_local:  # trying a move opens a table, which a seat's link may not
        return sheet
    return replace(sheet, other=sheet.main, main=context.command(context.say("Try it"), "review", f"try {move.sign}"))
