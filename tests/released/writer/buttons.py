"""Pressing the buttons that the scenes were offered, and those on the pages behind them, to keep one of each kind."""

import re
from collections import Counter, deque

from tests.released.facts import PEOPLE, with_set_name
from tests.released.presses import Presser, Presses, Submission, action_of, buttons_of, own_card
from tests.released.writer.button_kinds import STALE, Situation, traits
from tests.support.room import user_id

MENUS = (
    "/status", "/plan", "/plan ?", "/help", "/table", "/new", "/join", "/league", "/review", "/holiday", "/away how",
    "/settings", "/settings link",
)  # fmt: skip
PRIVATE_CHATS = {"room:@eve": "room:private-messages", "room:@ida": "room:invited", "room:@max": "room:private-guest"}
"""The chat whose table each private one is about."""
LATEST_MESSAGES = 4
PAGES_OF_A_KIND = 2
"""How many like pages a person opens at one table, in search of new kinds of button."""
PEOPLE_IN_A_SITUATION = 2
"""How many people press a kind of button that has its example already, at all like tables together."""
LONGEST_ROUTE = 3
PRESSES_FOR_A_ROUTE = 60
MOST_KINDS_AT_A_TABLE = 400
"""More than this means that `traits` takes every basket on some page for a new kind, and the search would not end."""
STRANGER = "Zoe"

_PAGE = re.compile(r"([PC]\d+)?\?.*|=pick .*|=maps |=options |/plan \?.*")
_ON_MANY_PAGES = re.compile(r"/.*|=regions \w+|C\d+=.*|([PC]\d+)?(\?|!clear.*|!pass.*|!\w+ nothing|!\$H0)")
"""Where these lead says nothing of the page that has them."""
_SHOULD_CHANGE_SOMETHING = re.compile(
    r"(?!/status)/.* (on|off|back|yes|join|detach|start)|([PC]\d+)?[!Y].*|C\d+=(accept|reset|live).*"
)
_NEEDS_OWN_CARD = re.compile(r"C\d+(?!\d|=live).*")


def _is_page(button):
    return bool(_PAGE.fullmatch(action_of(button.payload)))


def _entered(button):
    return button.entered if isinstance(button, Submission) else ""


def _tries(button):
    """How often a person presses a kind of button that has its example already. A move may bring a warning."""
    action = action_of(button.payload)
    if _is_page(button) or action.startswith("/league s_"):
        return PAGES_OF_A_KIND
    return 1 if action.startswith(("!", "/more")) else 0


def _is_warned(button, outcome):
    return action_of(button.payload).startswith("!") and "asked to confirm" in outcome.changes


def _asks_more(button, outcome):
    """Whether the reply is a page, a warning, or the question of which fuel to lose."""
    if outcome.answer == "refused":
        return action_of(button.payload).startswith("!discard")
    return outcome.answer == "accepted" and (_is_page(button) or _is_warned(button, outcome))


def _kinds_shown(kinds, situation, button, outcome):
    """A press that is refused, is warned of or finds nothing to change is an example of that, and not of its kinds."""
    if outcome.answer == "refused":
        first_letter = action_of(button.payload)[0]
        return {(first_letter, "refused"), (situation.game, f"refused, with buttons: {bool(outcome.buttons)}")}
    if _is_warned(button, outcome):
        return {(situation.game, f"warned in {situation.decision}")}
    if not outcome.changes and _SHOULD_CHANGE_SOMETHING.fullmatch(action_of(button.payload)):
        return {(scope, f"{trait}, in vain") for scope, trait in kinds}
    return kinds


def _most_telling_first(buttons):
    """A page's own buttons: those that insist, then the highlighted ones, then those that carry the most."""

    def rank(button):
        action = action_of(button.payload)
        return (not action.startswith("Y"), not button.primary, _is_page(button), -len(action))

    return sorted((button for button in buttons if not _ON_MANY_PAGES.fullmatch(action_of(button.payload))), key=rank)


async def _shortest_route(presses, buttons):
    """The way from these buttons to a move, an order or an option."""
    queue = deque([button.payload] for button in _most_telling_first(buttons))
    tried = set()
    while queue and len(tried) < PRESSES_FOR_A_ROUTE:
        route = queue.popleft()
        if route[-1] in tried:
            continue
        tried.add(route[-1])
        outcome = await presses.outcome(route[-1])
        if outcome.changes.keys() - {"asked to confirm", "keypads"}:
            return {"route": route, "changes": outcome.changes}
        if len(route) < LONGEST_ROUTE:
            queue += ([*route, button.payload] for button in _most_telling_first(outcome.buttons))
    return None


def _is_observable(button, table, presser):
    """Whether a button's effect would be seen, and would be the same whatever a later release suggests."""
    if ":@" in presser.channel and button.payload.split(":")[1] not in ("-", table and table.id):
        return False
    if _NEEDS_OWN_CARD.fullmatch(action_of(button.payload)):
        return table is not None and own_card(table, user_id(presser.by)) is not None
    return True


class ButtonExamples:
    def __init__(self):
        self.kept = []
        """The presses, as they are written to the file."""
        self.traits = set()
        """Those of the presses kept."""
        self._people_who_tried = Counter()

    async def _keep_if_new(self, kinds, presses, button, outcome):
        if kinds <= self.traits:
            return
        self.traits |= kinds
        kept = {
            "by": presses.presser.by,
            "channel": presses.presser.channel,
            "table in": presses.presser.table_in,
            "label": button.label,
            "payload": button.payload,
            "answer": outcome.answer,
            "changes": outcome.changes,
        }
        if entered := _entered(button):
            kept["entered"] = entered
        if _asks_more(button, outcome) and (route := await _shortest_route(presses, outcome.buttons)):
            kept["leads to"] = route
        self.kept.append(kept)

    async def explore(self, presses, table, buttons):
        """Press these buttons, and those of their replies."""
        presser, situation = presses.presser, _situation_at(table)
        role = _role(presser, table)
        queue = deque(buttons)
        tried = set()
        tries = Counter()
        while queue:
            button = queue.popleft()
            if button.payload in tried or not _is_observable(button, table, presser):
                continue
            kinds = frozenset(traits(situation, presser.by, button.payload))
            is_tried_enough = (
                tries[kinds] >= _tries(button)
                or self._people_who_tried[situation, role, kinds] >= PEOPLE_IN_A_SITUATION
            )
            if kinds <= self.traits and is_tried_enough:
                continue
            tried.add(button.payload)
            outcome = await presses.outcome(button.payload, _entered(button))
            if outcome.answer == "stale":
                continue
            tries[kinds] += 1
            assert len(tries) <= MOST_KINDS_AT_A_TABLE, f"too many kinds of button like {button.payload}"
            await self._keep_if_new(_kinds_shown(kinds, situation, button, outcome), presses, button, outcome)
            if not action_of(button.payload).endswith("hint"):  # the buttons that follow depend on a robot
                queue += [*outcome.buttons, *outcome.submissions]
        self._people_who_tried.update((situation, role, kinds) for kinds in tries)

    async def find_stale(self, presses, buttons):
        """Press the oldest button of each kind of action that has no stale example yet."""
        oldest = {action_of(button.payload)[0]: button for button in reversed(buttons)}
        for first_letter, button in oldest.items():
            kinds = {(first_letter, STALE)}
            if not kinds <= self.traits and (outcome := await presses.outcome(button.payload)).answer == "stale":
                await self._keep_if_new(kinds, presses, button, outcome)


async def _menus(presses):
    buttons = []
    async with presses.restored.room() as room:
        await room.offer_page()
        for typed in MENUS:
            buttons += buttons_of(await room.host.handle(presses.presser.request(room, typed)))
    return buttons


def _situation_at(table):
    if table is None:
        return Situation()
    decision = table.asks[0].kind if table.asks else "none"
    return Situation(table.game, str(table.stage), decision, f"{with_set_name(table.options)} for {len(table.players)}")


def _asked_at(table):
    return [table.names[seat] for seat in table.asked_seats] if table else []


def _role(presser, table):
    """What sets a person apart from others in a like situation. Without a table, nobody is like anybody else."""
    if table is None:
        return presser
    user = user_id(presser.by)
    return presser.by in _asked_at(table), table.seat_of(user) in table.plans, own_card(table, user) is not None


def _names(table, channel, speakers):
    """Those who are asked come first, then the others at the table or in the chat, and then a stranger."""
    if ":@" in channel:
        return [channel.partition(":@")[2].title()]
    seated = table.names if table else []
    return [name for name in dict.fromkeys([*_asked_at(table), *seated, *speakers, STRANGER]) if name in PEOPLE]


async def collect(restored, offered, speakers):
    """`offered` has each chat's buttons by message, and `speakers` the names of those who have written there."""
    examples = ButtonExamples()
    for channel in dict.fromkeys([*PRIVATE_CHATS, *offered]):
        table_in = PRIVATE_CHATS.get(channel, channel)
        async with restored.room() as room:
            found = await room.table_in(table_in)
        table = found[0] if found else None
        messages = offered[channel]
        latest = [button for message in reversed(messages[-LATEST_MESSAGES:]) for button in message]
        names = _names(table, channel, speakers[channel])
        people = [Presses(restored, Presser(name, channel, table_in)) for name in names]
        for presses in people:
            await examples.explore(presses, table, [*await _menus(presses), *latest])
        await examples.find_stale(people[0], [button for message in messages for button in message])
    return examples
