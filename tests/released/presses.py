"""Pressing a button on a restored store, and noting its effect in values that no rewording changes."""

import re
from dataclasses import dataclass

from tests.released.comparing import losses
from tests.released.facts import arrangements, as_json, chat_facts, preferences, with_set_name
from tests.released.product import GAMES, Change, Person, ReplyKind, load_state
from tests.support.room import user_id

NEW_THREAD = "room:new-thread"


async def _open_thread(title):
    return NEW_THREAD


@dataclass(frozen=True)
class Presser:
    """Who presses, in which chat, and the chat of the table that it is about."""

    by: str
    channel: str
    table_in: str

    def request(self, room, typed="", **fields):
        is_direct = ":@" in self.channel
        return room.request(
            self.by, typed, channel=self.channel, direct=is_direct, private=True, open_thread=_open_thread, **fields
        )


@dataclass(frozen=True)
class Submission:
    """What a form or a menu sends in place of a button's press."""

    label: str
    payload: str
    entered: str = ""
    """The number that is typed into a form."""


@dataclass(frozen=True)
class Outcome:
    answer: str
    """`accepted`, `refused` or `stale`."""
    changes: dict
    """The new value of whatever the press has changed."""
    buttons: list
    """Those of the reply."""
    submissions: list


def buttons_of(message):
    return [button for row in message.buttons for button in row]


def _submissions_of(reply):
    """Each option of the reply's form with its lowest amount, and its menu with the first two choices ticked."""
    found = []
    if reply.form:
        lowest = re.findall(r"\d+", reply.form.hint)[0]
        found += [Submission(option.label, option.payload, lowest) for option in reply.form.options]
    if ticks := [button.tick for button in buttons_of(reply) if button.tick][:2]:
        payload = ticks[0].prefix + "".join(tick.code for tick in ticks)
        found.append(Submission(", ".join(tick.label for tick in ticks), payload))
    return found


def _with_every_field(game, plan):
    """A stored plan as it would be written today, so that a field that it gains by default is no change."""
    plans = GAMES[game].planning.plans
    return plans.dump(plans.load(plan)) if plan else None


async def _observe(room, presser):
    """All that a press may change, but for the deal of a new game, which is left to chance."""
    user = user_id(presser.by)
    person = await Change(room.store, 0).get(Person, user)
    seen = await preferences(room.store, user) | await chat_facts(room.store, presser.channel)
    seen["asked to be erased"] = person.erasing is not None
    seen["has a table in a new thread"] = await room.table_in(NEW_THREAD) is not None
    seen["moves"] = []
    if found := await room.table_in(presser.table_in):
        table, log = found
        seen |= arrangements(table)
        seen["table"] = table.id
        seen["moves"] = [f"{entry.seat}: {entry.do}" for entry in log if entry.do]
        seen["plan"] = _with_every_field(table.game, table.plans.get(table.seat_of(user)))
        card = getattr(table, "cards", {}).get(user)  # format 1 has no round cards
        seen["edited card"] = _with_every_field(table.game, card.draft) if card and card.edited_usual else None
        seen["played with"] = with_set_name(GAMES[table.game].options(load_state(table))) if table.state else None
    return as_json(seen)


def _changes(before, after):
    old_moves = before.pop("moves")
    new_moves = after.pop("moves")
    changes = {name: value for name, value in after.items() if value != before.get(name)}
    if "table" in changes:
        changes["table"] = "a new one"
    elif len(new_moves) < len(old_moves):
        changes["moves left"] = len(new_moves)
    elif new_moves != old_moves:
        changes["moves made"] = new_moves[len(old_moves) :]
    return changes


async def press(restored, presser, payload, entered=""):
    """Press one button on a fresh copy of the store. No robot moves afterwards."""
    async with restored.room() as room:
        before = await _observe(room, presser)
        reply = await room.host.handle(presser.request(room, f"/ {entered}", press=payload))
        after = await _observe(room, presser)
    answer = {ReplyKind.REFUSAL: "refused", ReplyKind.UNKNOWN: "refused", ReplyKind.STALE: "stale"}.get(
        reply.kind, "accepted"
    )
    return Outcome(answer, _changes(before, after), buttons_of(reply), _submissions_of(reply))


def _without_format(payload):
    return payload.partition(":")[2]


async def _follows_route(restored, presser, buttons, route, changes):
    for old_payload in route:
        offered = {_without_format(button.payload): button.payload for button in buttons}
        payload = offered.get(_without_format(old_payload))
        if payload is None:
            return False
        outcome = await press(restored, presser, payload)
        buttons = outcome.buttons
    return not losses(changes, outcome.changes)


async def leads_to(restored, presser, buttons, route, changes):
    """Whether these buttons lead to the changes in no more presses than the route has.

    The route itself is tried first, for speed. Any other will do, so a page may be redesigned.
    """
    if await _follows_route(restored, presser, buttons, route, changes):
        return True
    tried = set()
    for _ in route:
        payloads = sorted({button.payload for button in buttons} - tried)
        tried.update(payloads)
        buttons = []
        for payload in payloads:
            outcome = await press(restored, presser, payload)
            if not losses(changes, outcome.changes):
                return True
            buttons += outcome.buttons
    return False
