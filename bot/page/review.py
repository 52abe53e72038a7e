"""The review on the board page: the chances, the visitor's decisions, and the result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.coach import turning_point
from bot.page.context import PageContext, owned_seats
from bot.page.pictures import Pictures
from bot.screens import ReviewPane, ReviewPoint, ShownPicture
from bot.sheets import Control, Sheet, Tap
from bot.tables.history import Moment
from bot.tables.reviewed import BEST, Point, own_chances, points_of
from render.chances import PAGE_CHANCES


def own_points(context: PageContext, moments: Sequence[Moment] | None) -> list[Point]:
    if context.table.review is None or context.seat is None or moments is None:
        return []
    return points_of(context.say, context.table, context.seat, moments)


async def chances_picture(context: PageContext, pictures: Pictures, points: Sequence[Point]) -> dict[str, ShownPicture]:
    if context.table.review is None:
        return {}
    scene = own_chances(context.own_narrator, context.table, context.seat, points)
    return {"chances": await pictures.shown(PAGE_CHANCES, scene)}


def review_pane(context: PageContext, points: Sequence[Point]) -> ReviewPane:
    say, table = context.say, context.table
    if table.review is None:
        return ReviewPane(note=str(say("The robot is going through the game.")))
    pane = ReviewPane(
        note=str(turning_point(context.own_narrator, table.review.chances)), reviewers=_reviewers(context)
    )
    if context.seat is None:
        return pane
    has_mistakes = any(point.sign != BEST for point in points)
    return replace(
        pane,
        title=str(say("Your costliest decisions") if has_mistakes else say("No clear mistakes.")),
        unit=str(say("points of win chance")) if points else "",
        points=[_shown(context, point) for point in points],
    )


def _reviewers(context: PageContext) -> list[Control]:
    """Where several people share the screen, each can have their own review."""
    seats = owned_seats(context.table)
    if not context.is_local or len(seats) < 2:
        return []
    return [
        Control(context.table.names[seat], Tap({"person": seat, "pressed_at": None}), is_chosen=seat == context.seat)
        for seat in seats
    ]


def _shown(context: PageContext, point: Point) -> ReviewPoint:
    """A tap shows its position, on the pane where the decision was made."""
    page, (played, instead, why) = context.presenter.page, point.words
    has_map = page.panes(point.narrator)[0].is_map
    is_on_the_map = page.ahead is not None and point.narrator.view.phase == page.ahead.phase
    tap = Tap({"move": point.entry}, pane="second" if has_map and not is_on_the_map else "first")
    if point.sign == BEST:
        heading = context.say("Your best decision: {when}", when=point.heading)
        return ReviewPoint(point.sign, [str(heading)], str(played), [str(why), str(instead)], point.change, tap)
    return ReviewPoint(point.sign, [str(point.heading), str(played)], str(instead), [str(why)], point.change, tap)


def with_point(context: PageContext, sheet: Sheet, points: Sequence[Point]) -> Sheet:
    """The sheet of a past position, with what the review says of it. A seat's link may open no table."""
    point = next((it for it in points if it.entry == context.look.move), None)
    if point is None:
        return sheet
    played, instead, why = map(str, point.words)
    sheet = replace(sheet, note=played, lines=[why, instead] if point.sign == BEST else [instead, why])
    if not context.is_local:
        return sheet
    return replace(sheet, other=sheet.main, main=context.command(context.say("Try it"), "review", f"try {point.sign}"))
