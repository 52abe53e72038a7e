"""Pressing a button on a restored store, and noting its effect in values that no rewording changes."""

import re
from dataclasses import dataclass

from tests.released.comparing import losses
from tests.released.facts import (
    PEOPLE,
    ROBOTS,
    arrangements,
    as_json,
    chat_facts,
    personal_settings,
    season_arrangements,
    with_set_name,
)
from tests.released.product import (
    GAMES,
    Change,
    Kind,
    LinkOffer,
    Person,
    ReplyKind,
    Season,
    Table,
    load_state,
    open_tables,
)
from tests.support.room import user_id

NEW_THREAD = "room:new-thread"
_ANSWERS = {ReplyKind.REFUSAL: "refused", ReplyKind.UNKNOWN: "refused", ReplyKind.STALE: "stale"}
_CARD_FACTS = {"card", "asked live on the card", "is called to fill in the card"}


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
    """A message's buttons, except those that open an address."""
    return [button for row in message.buttons for button in row if button.payload]


def seat_and_action(payload):
    """The digit of the one seat that a payload is for, if it has one, and its action without padding."""
    return re.fullmatch(r"(\d?)(.+?)~*", payload.split(":", 3)[3]).groups()


def action_of(payload):
    return seat_and_action(payload)[1]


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


def own_card(table, user):
    """The plan on a person's round card, unless its wishes are suggested, as a later release may do differently."""
    card = table.cards.get(user)
    if card is None or card.draft is None:
        return None
    plans = GAMES[table.game].planning.plans
    draft = plans.load(card.draft)
    return None if draft.auction.is_suggested else plans.dump(draft)


def _observe_card(table, user):
    card = table.cards.get(user)
    return {
        "card": own_card(table, user),
        "asked live on the card": (card.edited_usual or card.usual).asked_live if card else [],
        "is called to fill in the card": table.call is not None and table.seat_of(user) in table.call.seats,
    }


def _unworded_name(player):
    """What the bot calls somebody who has been erased is a matter of wording."""
    return player.name if player.user or player.name in (*PEOPLE, *ROBOTS) else "Former player"


def _observe_table(table, log, user):
    seen = arrangements(table) | _observe_card(table, user)
    seen["seated"] = sorted(f"{_unworded_name(player)}: {player.robot or 'person'}" for player in table.players)
    seen["table"] = table.id
    seen["moves"] = [f"{entry.seat}: {entry.do}" for entry in log if entry.do]
    seen["plan"] = _with_every_field(table.game, table.plans.get(table.seat_of(user)))
    seen["played with"] = with_set_name(GAMES[table.game].options(load_state(table))) if table.state else None
    return seen


async def _observe_seasons(change, channel):
    seen = {}
    for identifier in (await change.main_chat(channel)).seasons:
        season = await change.get(Season, identifier)
        seen |= {f"season {season.number}: {name}": value for name, value in season_arrangements(season).items()}
        tables = [await change.get(Table, it.table) for pairings in season.rounds for it in pairings if it.table]
        robots = [player.name for table in tables for player in table.players if player.robot]
        seen[f"season {season.number}: played by robots"] = robots
    return seen


async def _accepted_link_offers(change):
    keys = [key async for page in change.store.scan(Kind.DOCUMENT, LinkOffer.key("")) for key in page]
    offers = [await change.get(LinkOffer, key.removeprefix(LinkOffer.key(""))) for key in keys]
    return sorted([offer.user, offer.partner] for offer in offers if offer.partner)


async def _observe(room, presser):
    """All that a press may change, but for the deal of a new game and the draw of a season."""
    change = Change(room.store, room.clock())
    user = user_id(presser.by)
    person = await change.get(Person, user)
    seen = personal_settings(person) | await chat_facts(room.store, presser.channel)
    seen |= await _observe_seasons(change, presser.channel)
    seen["asked to be erased"] = person.erasing is not None
    seen["accepted offers to link"] = await _accepted_link_offers(change)
    seen["at listed tables"] = [table.names for table in await open_tables(change)]
    seen["has a table in a new thread"] = await room.table_in(NEW_THREAD) is not None
    seen["moves"] = []
    if found := await room.table_in(presser.table_in):
        seen |= _observe_table(*found, user)
    return as_json(seen)


def _ignored_facts(action):
    """Many presses touch a round card in passing, and what its Hint fills in is up to the robot."""
    is_on_a_card = re.fullmatch(r"C\d+[!=].*", action) and not action.endswith("=hint")
    return set() if is_on_a_card else _CARD_FACTS


def _changes(before, after, ignored):
    changes = {name: value for name, value in after.items() if name not in ignored and value != before.get(name)}
    new_moves = changes.pop("moves", None)
    if "table" in before and "table" not in after:
        changes["table"] = "gone"
    elif "table" in changes:
        changes["table"] = "a new one"
    elif new_moves is not None and len(new_moves) < len(before["moves"]):
        changes["moves left"] = len(new_moves)
    elif new_moves is not None:
        changes["moves made"] = new_moves[len(before["moves"]) :]
    return changes


class Presses:
    """One person's presses in one chat. Each starts from a fresh copy of the store, so it is made only once."""

    def __init__(self, restored, presser):
        self.restored = restored
        self.presser = presser
        self._before = None
        self._outcomes = {}

    async def outcome(self, payload, entered=""):
        """The effect of one button. No robot moves afterwards."""
        if (payload, entered) not in self._outcomes:
            self._outcomes[payload, entered] = await self._press(payload, entered)
        return self._outcomes[payload, entered]

    async def _press(self, payload, entered):
        async with self.restored.room() as room:
            await room.offer_page()
            self._before = self._before or await _observe(room, self.presser)
            reply = await room.host.handle(self.presser.request(room, f"/ {entered}", press=payload))
            after = await _observe(room, self.presser)
        changes = _changes(self._before, after, _ignored_facts(action_of(payload)))
        return Outcome(_ANSWERS.get(reply.kind, "accepted"), changes, buttons_of(reply), _submissions_of(reply))


def _without_format(payload):
    return payload.partition(":")[2]


async def _follows_route(presses, buttons, route, changes):
    for old_payload in route:
        offered = {_without_format(button.payload): button.payload for button in buttons}
        payload = offered.get(_without_format(old_payload))
        if payload is None:
            return False
        outcome = await presses.outcome(payload)
        buttons = outcome.buttons
    return not losses(changes, outcome.changes)


async def leads_to(presses, buttons, route, changes):
    """Whether these buttons lead to the changes in no more presses than the route has.

    The route itself is tried first, for speed. Any other will do, so a page may be redesigned.
    """
    if await _follows_route(presses, buttons, route, changes):
        return True
    tried = set()
    for _ in route:
        payloads = sorted({button.payload for button in buttons} - tried)
        tried.update(payloads)
        buttons = []
        for payload in payloads:
            outcome = await presses.outcome(payload)
            if not losses(changes, outcome.changes):
                return True
            buttons += outcome.buttons
    return False
