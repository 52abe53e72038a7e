"""The screen of a game that has begun."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.documents.table import Stage
from bot.games.presenter import Narrator
from bot.outbox.story import heading
from bot.page import log, menu, review
from bot.page.ahead import draft_ahead, muted, topic_ahead, while_waiting
from bot.page.context import PageContext, changing
from bot.page.decision import answering_spots, decision_sheet, draft_of
from bot.page.game_over import result_pane
from bot.page.limits import limit_sheet, limit_spots
from bot.page.pictures import Pictures
from bot.page.round_card import OpenCard
from bot.page.waiting import awaited_seats, waiting_sheet
from bot.screens import Header, Pane, Screen, Scrubber
from bot.sheets import Company, Look, Sheet
from bot.tables.history import Moment
from engine.types import Seat
from render.canvas import Badge


async def game_screen(context: PageContext, pictures: Pictures, moments: Sequence[Moment] | None) -> Screen:
    """The screen for the position that the look asks for. `moments` is the replayed log, where the look needs it."""
    say, table, look, page = context.say, context.table, context.look, context.presenter.page
    past_move = _past_move(look, moments)
    is_past = past_move is not None
    position = table.log_length if past_move is None else past_move
    state = moments[position].before if moments and is_past else None
    seat = None if is_past else context.playing_seat
    open_card = OpenCard.of(context, seat) if seat is not None and look.card is not None else None
    is_finished = table.stage is Stage.FINISHED
    if is_finished and table.review is None and not table.has_review_failed:
        context.change.ask_for_review(table)
    await context.change.commit()

    narrator, public = context.narrator(context.seat, state), context.narrator(None, state)
    own_badge = None if context.seat is None else narrator.scene.badge(context.seat)
    panes = [_own_company_first(pane, own_badge) for pane in page.panes(narrator)]
    card = open_card.card() if open_card else None
    names = [pane.picture for pane in panes]
    if card and card.lots:
        names.append("lots")
    scene = replace(public.scene, is_over=table.stage is Stage.ENDED and not is_past)
    shown = {name: await pictures.shown(page.pictures[name], scene, is_past) for name in dict.fromkeys(names)}
    reviewed = review.own_moves(context, moments)
    if is_finished:
        panes.append(result_pane(context))
        shown["result"] = await pictures.shown(page.pictures["result"], context.narrator(None).scene)
        shown |= await review.chances_picture(context, pictures, reviewed)
    moves = log.latest_moves(context) if moments is None else log.moves_of(moments[:position])
    is_log_whole = moments is not None or table.log_length == 0 or (bool(moves) and moves[0].place == 0)
    if is_past:
        sheet = review.with_verdict(context, _in_the_past(context, narrator), reviewed)
        if context.seat is not None and any(move.entry == past_move for move in reviewed):
            draft = draft_of(context, narrator, context.seat, narrator.view.decision, None)
            sheet = replace(sheet, focus=draft.sheet.focus)
    else:
        sheet = _sheet(context, open_card)
        if not card:
            sheet = replace(sheet, news=log.news(context, public, moves))
    as_shown = {
        "move": past_move,
        "card": look.card if card else None,
        "limit": None if _is_limit_overtaken(context) else look.limit,
    }
    return Screen(
        say=say,
        look=look.model_copy(update=as_shown),
        header=_header(context, narrator, is_past),
        sheet=sheet,
        topic=_topic(context),
        question=_question(context),
        panes=panes,
        pictures=shown,
        own_badge=own_badge,
        has_card=context.playing_seat is not None,
        card=card,
        review=review.review_pane(context, reviewed) if is_finished else None,
        log=log.chapters(context, public, moves),
        latest=log.latest(context, public, moves),
        earlier_log=None if is_log_whole else changing(say("The whole log"), whole_log=True),
        scrubber=Scrubber(position, table.log_length, str(say("move {n} of {all}", n=position, all=table.log_length))),
        menu=menu.menu(context),
        reading=menu.reading(context),
    )


def _past_move(look: Look, moments: Sequence[Moment] | None) -> int | None:
    """The entry of the log that the scrubber stands before. `None` at its end, or outside it."""
    if moments is None or look.move is None or not 0 <= look.move < len(moments):
        return None
    return look.move


def _own_company_first(pane: Pane, own: Badge | None) -> Pane:
    """The pane with the visitor's company before the others, where it is in sight on a small screen too."""
    sections = list(pane.sections)
    badges = [section.badge for section in sections]
    if own is not None and own in badges:
        first = next(index for index, badge in enumerate(badges) if badge)
        sections.insert(first, sections.pop(badges.index(own)))
    return replace(pane, sections=sections)


def _topic(context: PageContext) -> str:
    return context.ask.topic if context.ask else topic_ahead(context) or ""


def _question(context: PageContext) -> str:
    if context.ask:
        return str(context.ask.id)
    return context.table.stage if context.table.is_over else ""


def _header(context: PageContext, narrator: Narrator[Any], is_past: bool) -> Header:
    say, view, presenter = context.say, narrator.view, context.presenter
    awaited = [view.turn] if is_past else awaited_seats(context)

    def company(seat: Seat) -> Company:
        cash = "?" if view.cash[seat] is None else str(view.cash[seat])
        return Company(narrator.scene.badge(seat), presenter.page.standing(narrator, seat), seat in awaited, cash)

    phases = view.PHASES if is_past or context.table.is_live else ("over",)
    return Header(
        title=str(say("Round {round}", round=view.round)),
        subtitle=presenter.page.subtitle(narrator),
        phases=[(presenter.phase_name(say.t, phase), phase in (view.phase, "over")) for phase in phases],
        companies=list(map(company, view.order)),
        own=None if context.seat is None else company(context.seat),
    )


def _in_the_past(context: PageContext, narrator: Narrator[Any]) -> Sheet:
    title = heading(context.say, context.presenter, narrator.view.round, narrator.view.phase)
    return Sheet(title=str(title), main=changing(context.say("Back to now"), move=None))


def _sheet(context: PageContext, open_card: OpenCard | None) -> Sheet:
    """The one question that is open. The areas that it leaves free show the visitor's prices and limits."""
    seat = context.playing_seat
    if seat is None:
        return waiting_sheet(context)
    plan = open_card.pages.shown if open_card else context.play.plan(seat)
    later_topic = topic_ahead(context)
    is_asked_for_it = context.ask is not None and context.ask.topic == later_topic
    ahead = draft_ahead(context, seat) if later_topic and not is_asked_for_it else None
    limit = limit_sheet(context, seat, plan, is_for_card=open_card is not None)
    if limit and not _is_limit_overtaken(context):
        sheet = limit
        if context.ask and not open_card:
            sheet = replace(limit, spots=answering_spots(context, seat) | dict(limit.spots))
    elif open_card:
        sheet = open_card.sheet()
    elif context.ask:
        sheet = decision_sheet(context, seat, context.ask)
        if limit:
            dropped = context.say("The limit that you had open is not set, since you are asked this first.")
            sheet = replace(sheet, warnings=[str(dropped), *sheet.warnings])
    else:
        sheet = while_waiting(context, seat, waiting_sheet(context), ahead)
    beneath = limit_spots(context, seat, plan)
    if ahead:
        beneath |= {area: muted(spot)._replace(tap=None) for area, spot in ahead.spots.items()}
    uncovered = {area: spot for area, spot in beneath.items() if area not in sheet.spots}
    return replace(sheet, spots={**sheet.spots, **uncovered})


def _is_limit_overtaken(context: PageContext) -> bool:
    """Whether a new question takes the place of an open limit. One on the round card stays open."""
    return context.ask is not None and context.look.card is None and context.look.topic != context.ask.topic
