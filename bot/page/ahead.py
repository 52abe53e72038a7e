"""A later decision of the round, drafted while waiting at today's prices, and left as an order."""

from dataclasses import replace

from bot.actions import GiveOrder
from bot.page.context import PageContext
from bot.page.decision import draft_of
from bot.sheets import Control, Sheet, Spot
from bot.tables import orders
from engine.game import topic_of
from engine.types import Seat


def topic_ahead(context: PageContext) -> str | None:
    """The topic of the decision that the visitor could draft ahead. It is the one that its ask will have."""
    ahead, seat, state = context.presenter.page.ahead, context.playing_seat, context.play.state
    if ahead is None or seat is None or not state.is_ahead(seat, ahead.phase):
        return None
    return topic_of(state.round, ahead.phase)


def _planned(context: PageContext, seat: Seat) -> str | None:
    assert context.presenter.page.ahead
    return context.presenter.page.ahead.planned(context.own_narrator.view, context.play.plan(seat))


def draft_ahead(context: PageContext, seat: Seat) -> Sheet:
    """The sheet of the later decision, which starts from what is planned.

    Once changed it has a gold button, whose order spends no more than is shown.
    """
    say, narrator, ahead = context.say, context.own_narrator, context.presenter.page.ahead
    assert ahead
    code = context.look.draft if context.look.topic == topic_ahead(context) else None
    draft = draft_of(context, narrator, seat, ahead.phase, code or _planned(context, seat))
    if code is None or draft.order is None:
        return draft.sheet
    order = context.presenter.expand_code(narrator.view, draft.order)
    could_work = orders.could_work(context.play, seat, context.play.plan(seat), order)
    tap = context.pressing(GiveOrder(context.play.state.round, draft.order)) if could_work else None
    return replace(
        draft.sheet,
        note=str(say("At today's prices. If it costs more by your turn, you are asked.")),
        main=Control(str(say("Plan it: {deal}", deal=draft.label)), tap),
        focus="",
    )


def while_waiting(context: PageContext, seat: Seat, waiting: Sheet, drafted: Sheet | None) -> Sheet:
    """The draft if one is begun, and else the waiting sheet with what is planned."""
    say, ahead = context.say, context.presenter.page.ahead
    if ahead is None or drafted is None:
        return waiting
    if drafted.main:
        return drafted
    spots = {area: muted(spot) for area, spot in drafted.spots.items()}
    sheet = replace(waiting, warnings=drafted.warnings, spots=spots, routes=drafted.routes)
    if _planned(context, seat) is None:
        return replace(sheet, note=str(say("Meanwhile, tap the map to plan ahead.")))
    ordered, *_ = context.presenter.plan_sections[ahead.phase].describe(
        context.own_narrator, seat, context.play.plan(seat)
    )
    withdraw = context.pressing(GiveOrder(context.play.state.round, f"clear {ahead.phase}"))
    return replace(sheet, note=str(ordered), tools=[Control(str(say("Withdraw")), withdraw), *sheet.tools])


def muted(spot: Spot) -> Spot:
    return spot._replace(style="muted") if spot.tag else spot
