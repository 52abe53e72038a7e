"""Pressing the buttons that the scenes were offered, and those on the pages behind them, to keep one of each kind."""

import re
from collections import Counter, deque

from tests.released.facts import PEOPLE
from tests.released.presses import Presser, Submission, buttons_of, press
from tests.released.writer.button_kinds import STALE, Place, action_of, traits

MENUS = ("/status", "/plan", "/plan ?", "/help", "/table", "/new", "/join")
LATEST_MESSAGES = 4
PAGES_OF_A_KIND = 2
"""How many like pages a person opens at one table, in search of new kinds of button."""
LONGEST_ROUTE = 3
STRANGER = "Zoe"

_PAGE = re.compile(r"([PC]\d+)?\?.*|=pick .*|=maps |/plan \?.*")
_ON_MANY_PAGES = re.compile(r"/.*|=regions \w+|C\d+=.*|([PC]\d+)?(\?|!clear.*|!pass.*|!\w+ nothing|!\$H0)")
"""Where these lead says nothing of the page that has them."""
_FAULTY = re.compile(r"/settings timezone -\d+")
"""The minus sign is lost on the way, and no later release should be held to that."""


def _is_page(button):
    return bool(_PAGE.fullmatch(action_of(button.payload)))


def _entered(button):
    return button.entered if isinstance(button, Submission) else ""


def _tries(button):
    """How often a person presses a kind of button that has its example already. A move may bring a warning."""
    if _is_page(button):
        return PAGES_OF_A_KIND
    return 1 if action_of(button.payload).startswith(("!", "/more")) else 0


def _is_warned(button, outcome):
    return action_of(button.payload).startswith("!") and "asked to confirm" in outcome.changes


def _asks_more(button, outcome):
    """Whether the reply is a page, a warning, or the question of which fuel to lose."""
    if outcome.answer == "refused":
        return action_of(button.payload).startswith("!discard")
    return outcome.answer == "accepted" and (_is_page(button) or _is_warned(button, outcome))


def _most_telling_first(buttons):
    """A page's own buttons: those that insist, then the highlighted ones, then those that carry the most."""

    def rank(button):
        action = action_of(button.payload)
        return (not action.startswith("Y"), not button.primary, _is_page(button), -len(action))

    return sorted((button for button in buttons if not _ON_MANY_PAGES.fullmatch(action_of(button.payload))), key=rank)


class Collection:
    def __init__(self, restored):
        self.restored = restored
        self.presses = []
        self.shown = set()
        """The traits of the presses kept."""

    async def _route(self, presser, buttons, length):
        """The first way from these buttons to a move, an order or an option, in exactly so many presses."""
        for button in _most_telling_first(buttons):
            outcome = await press(self.restored, presser, button.payload)
            if length == 1 and outcome.changes.keys() - {"asked to confirm", "keypads"}:
                return {"route": [button.payload], "changes": outcome.changes}
            if length > 1 and (onward := await self._route(presser, outcome.buttons, length - 1)):
                return onward | {"route": [button.payload, *onward["route"]]}
        return None

    async def _shortest_route(self, presser, buttons):
        for length in range(1, LONGEST_ROUTE + 1):
            if route := await self._route(presser, buttons, length):
                return route
        return None

    async def _keep_if_new(self, kinds, presser, button, outcome):
        if kinds <= self.shown:
            return
        self.shown |= kinds
        kept = {
            "by": presser.by,
            "channel": presser.channel,
            "table in": presser.table_in,
            "label": button.label,
            "payload": button.payload,
            "answer": outcome.answer,
            "changes": outcome.changes,
        }
        if entered := _entered(button):
            kept["entered"] = entered
        if _asks_more(button, outcome) and (route := await self._shortest_route(presser, outcome.buttons)):
            kept["leads to"] = route
        self.presses.append(kept)

    async def explore(self, presser, place, buttons):
        """Press these buttons, and those of their replies."""
        queue = deque(buttons)
        tried = set()
        presses = Counter()
        while queue:
            button = queue.popleft()
            action = action_of(button.payload)
            kinds = frozenset(traits(place, presser.by, button.payload))
            has_enough = kinds <= self.shown and presses[kinds] >= _tries(button)
            if has_enough or button.payload in tried or _FAULTY.fullmatch(action):
                continue
            tried.add(button.payload)
            presses[kinds] += 1
            outcome = await press(self.restored, presser, button.payload, _entered(button))
            if outcome.answer == "stale":
                continue
            if outcome.answer == "refused":
                kinds = {(action[0], "refused"), (place.game, f"refused, with buttons: {bool(outcome.buttons)}")}
            elif _is_warned(button, outcome):
                kinds = {(place.game, f"warned in {place.decision}")}
            await self._keep_if_new(kinds, presser, button, outcome)
            if action != "/hint":  # its button depends on the hard robot's thinking
                queue += [*outcome.buttons, *outcome.submissions]

    async def find_stale(self, presser, buttons):
        """Press the oldest button of each kind of action."""
        oldest = {action_of(button.payload)[0]: button for button in reversed(buttons)}
        for first_letter, button in oldest.items():
            outcome = await press(self.restored, presser, button.payload)
            if outcome.answer == "stale":
                await self._keep_if_new({(first_letter, STALE)}, presser, button, outcome)


async def _menus(restored, presser):
    buttons = []
    async with restored.room() as room:
        for typed in MENUS:
            buttons += buttons_of(await room.host.handle(presser.request(room, typed)))
    return buttons


def _place_of(table):
    if table is None:
        return Place()
    return Place(table.game, str(table.stage), table.asks[0].kind if table.asks else "none")


def _names(table, channel):
    """Those who are asked come first, then the others at the table, and then somebody without a seat."""
    if ":@" in channel:
        return [channel.partition(":@")[2].title()]
    if table is None:
        return [STRANGER]
    asked = [table.names[seat] for ask in table.asks for seat in ask.seats]
    return [name for name in dict.fromkeys([*asked, *table.names, STRANGER]) if name in PEOPLE]


async def collect(restored, offered, private_chats):
    """`offered` has each chat's buttons by message, and `private_chats` the chat that each private one is about."""
    collection = Collection(restored)
    for channel in dict.fromkeys([*private_chats, *offered]):
        table_in = private_chats.get(channel, channel)
        async with restored.room() as room:
            found = await room.table_in(table_in)
        table = found[0] if found else None
        messages = offered[channel]
        latest = [button for message in reversed(messages[-LATEST_MESSAGES:]) for button in message]
        pressers = [Presser(name, channel, table_in) for name in _names(table, channel)]
        for presser in pressers:
            await collection.explore(presser, _place_of(table), [*await _menus(restored, presser), *latest])
        await collection.find_stale(pressers[0], [button for message in messages for button in message])
    return collection
