"""The screen of a game that has begun."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.documents.table import Stage
from bot.games.presenter import Narrator
from bot.outbox.story import heading
from bot.page import log, menu
from bot.page.decision import decision_sheet, draft_ahead, topic_ahead
from bot.page.limits import limit_sheet, limit_spots
from bot.page.pictures import Pictures
from bot.page.round_card import OpenCard
from bot.page.visit import Visit, changing
from bot.page.waiting import awaited_seats, waiting_sheet
from bot.screens import Header, Pane, Piece, Screen, Scrubber, Section
from bot.sheets import Company, Sheet, Spot
from bot.tables.history import Moment
from render.terms import cash_of


async def game_screen(visit: Visit, pictures: Pictures, moments: Sequence[Moment] | None) -> Screen:
    """`moments` is the replayed log, where the look needs it."""
    say, table, look, page = visit.say, visit.table, visit.look, visit.presenter.page
    is_past = moments is not None and look.move is not None and 0 <= look.move < len(moments)
    position = look.move if look.move is not None and is_past else table.log_length
    state = moments[position].before if moments and is_past else None
    seat = None if is_past else visit.playing_seat
    open_card = OpenCard.of(visit, seat) if seat is not None and look.card is not None else None
    await visit.change.commit()

    narrator, public = visit.narrator(visit.seat, state), visit.narrator(None, state)
    panes = list(page.panes(narrator))
    if table.stage is Stage.FINISHED and not is_past:
        whole = Section(name="result", title="", pieces=[Piece("", "")], across=1)
        panes.append(Pane(name="result", title=str(say("Result")), picture="result", sections=[whole]))
    card = open_card.card() if open_card else None
    names = dict.fromkeys([*(pane.picture for pane in panes), *(["lots"] if card and card.lots else [])])
    scene = replace(public.scene, is_over=table.stage is Stage.ENDED and not is_past)
    moves = log.latest_moves(visit) if moments is None else log.moves_of(moments[:position])
    is_log_whole = moments is not None or table.log_length == 0 or (bool(moves) and moves[0].place == 0)
    return Screen(
        say=say,
        look=look.model_copy(update={"move": position if is_past else None, "card": look.card if card else None}),
        header=_header(visit, narrator, is_past),
        sheet=_in_the_past(visit, narrator) if is_past else _sheet(visit, open_card),
        topic=visit.ask.topic if visit.ask else topic_ahead(visit) or "",
        panes=panes,
        pictures={name: await pictures.shown(page.pictures[name], scene) for name in names},
        own_badge=None if visit.seat is None else scene.badge(visit.seat),
        has_card=visit.playing_seat is not None,
        card=card,
        log=log.chapters(visit, public, moves),
        earlier_log=None if is_log_whole else changing(say("The whole log"), whole_log=True),
        scrubber=Scrubber(position, table.log_length, str(say("move {n} of {all}", n=position, all=table.log_length))),
        menu=menu.menu(visit),
        reading=menu.reading(visit),
    )


def _header(visit: Visit, narrator: Narrator[Any], is_past: bool) -> Header:
    say, view, presenter = visit.say, narrator.view, visit.presenter
    awaited = [view.turn] if is_past else awaited_seats(visit)
    companies = [
        Company(
            narrator.scene.badge(seat),
            f"{cash_of(say.t, view, seat)} · {presenter.page.standing(narrator, seat)}",
            seat in awaited,
        )
        for seat in view.order
    ]
    own = None
    if visit.seat is not None:
        own = Company(narrator.scene.badge(visit.seat), str(view.cash[visit.seat]), visit.seat in awaited)
    phases = view.PHASES if is_past or visit.table.is_live else ("over",)
    return Header(
        title=str(say("Round {round}", round=view.round)),
        subtitle=presenter.page.subtitle(narrator),
        phases=[(presenter.phase_name(say.t, phase), phase in (view.phase, "over")) for phase in phases],
        companies=companies,
        own=own,
    )


def _in_the_past(visit: Visit, narrator: Narrator[Any]) -> Sheet:
    title = heading(visit.say, visit.presenter, narrator.view.round, narrator.view.phase)
    return Sheet(title=str(title), main=changing(visit.say("Back to now"), move=None))


def _sheet(visit: Visit, open_card: OpenCard | None) -> Sheet:
    """The one question that is open. Whatever it leaves free shows the visitor's prices and limits."""
    seat = visit.playing_seat
    if seat is None:
        return waiting_sheet(visit)
    plan = open_card.pages.shown if open_card else visit.play.plan(seat)
    ahead = draft_ahead(visit, seat) if topic_ahead(visit) else None
    spots = limit_spots(visit, seat, plan)
    if ahead:
        spots |= {area: _muted(spot)._replace(tap=None) for area, spot in ahead.spots.items()}
    if limit := limit_sheet(visit, seat, plan, is_for_card=open_card is not None):
        sheet = limit
    elif open_card:
        sheet = open_card.sheet()
    elif visit.ask:
        sheet = decision_sheet(visit, seat, visit.ask)
        if ahead and visit.ask.topic == topic_ahead(visit):
            spots = {}
    elif ahead and ahead.main:
        sheet = replace(ahead, focus="")
    else:
        sheet = waiting_sheet(visit)
        if ahead:
            sheet = replace(sheet, warnings=ahead.warnings)
            spots |= {area: _muted(spot) for area, spot in ahead.spots.items()}
    return replace(sheet, spots={**sheet.spots, **{area: it for area, it in spots.items() if area not in sheet.spots}})


def _muted(spot: Spot) -> Spot:
    return spot._replace(style="muted") if spot.tag else spot
