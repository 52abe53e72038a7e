"""The sheet of a player who is asked: their draft, and the one button that sends it."""

from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import Any

from bot.actions import MakeMove, ShowPage
from bot.documents.table import OpenAsk
from bot.games.presenter import Choice, Draft, Narrator, Panel
from bot.games.round_card import stop_lines
from bot.page.context import PageContext, changing, controls, texts
from bot.sheets import Company, Control, Sheet, Spot, Tap
from bot.tables import turns, undoing
from bot.tables.refusals import TableRefusal
from bot.text import line
from engine.refusals import Refusal
from engine.types import Seat
from render.punctuation import spaced


def decision_sheet(context: PageContext, seat: Seat, ask: OpenAsk) -> Sheet:
    presenter, look = context.presenter, context.look
    state = turns.state_when_asked(context.play, seat)
    narrator = context.narrator(seat, state)
    is_current = look.topic == ask.topic
    code = look.draft if is_current else None
    draft = draft_of(context, narrator, seat, state.decision, code)
    if is_current and look.panel is not None and state.decision in presenter.panels:
        with suppress(Refusal):
            return _with_panel(context, draft.sheet, presenter.panels[state.decision](narrator, seat, look.panel))
    lines = presenter.prompt(narrator, [seat], line(narrator.name(seat))).lines
    repeats_the_question = draft.sheet.slider or (draft.sheet.figures and not draft.sheet.items)
    if repeats_the_question:
        lines = lines[1:]
    hint = [context.command(context.say("Hint"), "hint")] if context.table.hints else []
    undo = undo_button(context, seat) if code is None else []  # beside a draft, it would seem to take that back
    sheet = replace(
        draft.sheet,
        warnings=[*draft.sheet.warnings, *_why_plan_stopped(context, narrator, seat)],
        rivals=_rivals(context, narrator, seat),
        choices=controls(draft.offers, lambda choice: _only_drafting(choice, draft.code)),
        lines=[text for text in texts(lines) if text not in draft.sheet.warnings],
        lessons=_lessons(context, narrator) if narrator.view.round == 1 or seat in ask.lessons else [],
        tools=[*hint, *undo],
        main=Control(str(draft.label), None),
    )
    return sheet if draft.code is None else _ready_to_send(context, narrator, seat, ask, sheet, draft)


def answering_spots(context: PageContext, seat: Seat) -> dict[str, Spot]:
    """The spots whose tap begins an answer to the seat's question."""
    state = turns.state_when_asked(context.play, seat)
    draft = draft_of(context, context.narrator(seat, state), seat, state.decision, None)
    return {area: spot for area, spot in draft.sheet.spots.items() if spot.tap}


def _lessons(context: PageContext, narrator: Narrator[Any]) -> list[tuple[str, str]]:
    say, lessons = context.say, context.presenter.lessons
    return [
        (str(say(lessons.by_name[name].title)), str(lessons.text(say, narrator.view, name)))
        for name in lessons.for_decision(narrator.view)
    ]


def draft_of(context: PageContext, narrator: Narrator[Any], seat: Seat, decision: str, code: str | None) -> Draft:
    """The draft with this code. One that makes no sense any more is filled in afresh, and says why."""
    drafter = context.presenter.page.drafters[decision]
    try:
        return drafter(narrator, seat, code)
    except Refusal as refusal:
        fresh = drafter(narrator, seat, None)
        reasons = texts(context.presenter.refuse(narrator, seat, refusal).lines)
        return replace(fresh, sheet=replace(fresh.sheet, warnings=reasons))


def _ready_to_send(
    context: PageContext, narrator: Narrator[Any], seat: Seat, ask: OpenAsk, sheet: Sheet, draft: Draft
) -> Sheet:
    """The sheet with a gold button that works if the move is legal. It shows any warning, so its move is confirmed."""
    assert draft.code is not None
    presenter = context.presenter
    try:
        answer = turns.read_answer(context.play, seat, presenter.expand_code(narrator.view, draft.code))
    except Refusal as refusal:
        return replace(sheet, warnings=[*sheet.warnings, *texts(presenter.refuse(narrator, seat, refusal).lines)])
    warnings = list(sheet.warnings)
    is_warned = answer.move is not None and context.table.players[seat].preferences.warnings
    if is_warned and (warning := presenter.warn(narrator, seat, answer.move)):
        warnings += texts(warning.lines)
    tap = context.pressing(MakeMove(draft.code, is_confirmed=True), ask.id)
    return replace(sheet, warnings=warnings, main=Control(str(draft.label), tap))


def _only_drafting(choice: Choice, drafted: str | None = None) -> Tap | None:
    match choice.action:
        case MakeMove(code) if code != drafted:
            return Tap.drafting(code)
        case ShowPage(page):
            return Tap({"panel": page or None})
    return None


def _with_panel(context: PageContext, sheet: Sheet, panel: Panel) -> Sheet:
    """One of the chat's pages, for a choice that no picture shows."""
    rows = [[it for it in row if it.action != ShowPage()] for row in panel.rows]
    return Sheet(
        title=sheet.title,
        note=spaced(texts(panel.lines)),
        choices=controls(rows, _only_drafting),
        other=changing(context.say("Back"), panel=None),
        focus=sheet.focus,
    )


def _why_plan_stopped(context: PageContext, narrator: Narrator[Any], seat: Seat) -> list[str]:
    refusal = context.play.why_plan_stopped(seat)
    if refusal is None:
        return []
    return [spaced(texts(stop_lines(context.presenter, narrator, seat, context.play.plan(seat), refusal)))]


def _rivals(context: PageContext, narrator: Narrator[Any], seat: Seat) -> list[Company]:
    """How the other bidders stand. Nothing here tells a limit from an answer."""
    say, bidding = context.say, context.play.state.bidding
    if bidding is None:
        return []
    rivals = []
    for rival in context.play.state.waiting:
        if rival == seat:
            continue
        if rival == bidding.leader:
            status = say("leads at {bid}", bid=bidding.bid)
        elif rival not in bidding.rivals:
            status = say("dropped out")
        elif context.table.ask_of(rival):
            status = say("thinking…")
        elif not context.table.players[rival].is_person:
            status = say("bidding")
        else:
            status = say("answered")
        rivals.append(Company(narrator.scene.badge(rival), str(status), rival == bidding.leader))
    return rivals


def undo_button(context: PageContext, seat: Seat) -> list[Control]:
    """Undo, if the seat has a move to take back. It carries the time of its screen, and takes back no later move."""
    try:
        last = undoing.open_to(context.table, seat)
    except TableRefusal:
        return []
    milliseconds = ceil(1000 * max(context.change.now, last.made_at))
    return [context.command(context.say("Undo"), "undo", f"@{milliseconds}")]
