"""`/plan`: leaving, seeing and withdrawing orders. A plan is shown only where nobody else can read it."""

import re
from dataclasses import replace

from bot.chat import Button, Reply, Tone
from bot.commands.context import Command, Refused, Visit
from bot.commands.moves import refusal_of, take_plan
from bot.documents.person import Person
from bot.documents.table import Table
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.text import N_, Line, paragraphs
from engine.refusals import Refusal

LINK = "plan-"

_ACTION = re.compile(r"(\d{1,4})([?!].*)")


async def plan(visit: Visit, text: str) -> Reply:
    if text.lower() == "why":
        return _why(visit)
    if not text or text.startswith("?"):
        return _show(visit, text[1:], [])
    return await _order(visit, text)


async def press(visit: Visit, action: str) -> Reply:
    found = _ACTION.fullmatch(action)
    if not found or int(found[1]) != visit.play.state.round:
        raise Refused(visit.say("Plans end with their round. /plan starts this round's."), tone=Tone.STALE)
    kind, rest = found[2][0], found[2][1:]
    if kind == "?":
        return _show(visit, rest, [], Tone.PANEL)
    try:
        order = visit.play.presenter.spell(visit.telling().view, rest)
    except Refusal as refusal:
        raise refusal_of(visit, visit.own_seat, refusal) from None
    return await _order(visit, order, Tone.PANEL)


async def follow_link(visit: Visit, table_id: str) -> Reply:
    table = await visit.change.find(Table, table_id)
    if table is None or table.seat_of(visit.user.id) is None:
        raise Refused(visit.say("That link leads to a table at which you have no seat."))
    (await visit.change.get(Person, visit.user.id)).focus = table.id
    return _show(replace(visit, found=table), "", [])


async def _order(visit: Visit, text: str, tone: Tone = Tone.ANSWER) -> Reply:
    play, seat = visit.play, visit.own_seat
    try:
        changed = play.planning.read(visit.telling(seat).view, seat, play.plan(seat), text)
    except Refusal as refusal:
        raise Refused(*refusal_of(visit, seat, refusal).reply.lines) from None
    await take_plan(visit, changed)
    if not visit.table.is_live:
        return Reply([visit.say("Noted.")], tone=Tone.RECEIPT)
    return _show(visit, "", [visit.say("Noted.")], tone)


def _show(visit: Visit, page: str, opening: list[Line], tone: Tone = Tone.ANSWER) -> Reply:
    say, play, seat = visit.say, visit.play, visit.own_seat
    if not visit.request.private:
        lines = [*opening, say("Plans are secret, so they are made in our private chat. Without one, just play live.")]
        return Reply(lines, onward=Button(str(say("Open my plan")), f"{LINK}{visit.table.id}"))
    try:
        panel = play.presenter.plan_panel(visit.telling(seat), seat, play.plan(seat), page)
    except Refusal as refusal:
        raise Refused(*refusal_of(visit, seat, refusal).reply.lines) from None
    number = play.state.round
    rows = [[replace(it, action=f"P{number}{it.action}") for it in row] for row in panel.rows]
    lines = paragraphs(opening, [] if page else _stop_reason(visit), panel.lines)
    return Reply(lines, keyboard(rows, visit.table.id), tone=tone, secret=True)


def _stop_reason(visit: Visit) -> list[Line]:
    """While its owner is being asked, nothing has changed since the plan stopped, so the reason need not be stored."""
    seat = visit.own_seat
    if not visit.table.ask_of(seat) or not isinstance(refusal := visit.play.planned(seat), Refusal):
        return []
    return [visit.say("Your plan did not run."), *visit.play.presenter.refuse(visit.telling(seat), seat, refusal).lines]


def _why(visit: Visit) -> Reply:
    if not visit.is_confidential:
        button = Choice(visit.say("Show me in private"), "/plan why")
        return Reply([visit.say("That is for your eyes only.")], keyboard([[button]], visit.table.id))
    return Reply(_stop_reason(visit) or [visit.say("No plan of yours has stopped.")], secret=True)


COMMANDS = [
    Command(
        "plan",
        N_("Leave secret orders for this round"),
        plan,
        ("orders", N_("Such as: auction 25 max 31; buy enough max 20; build cheapest 2 keep 10; or clear")),
    )
]
