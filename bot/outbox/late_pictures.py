"""Pictures that would hold up a prompt move to a post of their own, which is dropped if it grows stale."""

from random import uniform

from bot.documents.change import Change
from bot.documents.delivery import Delivery
from bot.documents.notices import GameNotice, Notice
from bot.documents.table import Table

STALE_AFTER = 90
"""The seconds that deferred pictures may wait, which is longer than a Telegram group's budget takes to come back.

They are also stale once the table has posted newer ones.
"""
LOOK_AGAIN = 30
"""The most seconds between looks at whether they can be sent."""


async def put_text_first(
    change: Change, delivery: Delivery, content: GameNotice, later: list[str], must_wait: bool
) -> float:
    """Take out of a notice the pictures that are not to be sent now. Returns the seconds to wait before sending it."""
    age = change.now - (content.deferred or change.now)
    must_put_off = must_wait and not delivery.parts_sent and not delivery.pictures_later
    if must_put_off and content.deferred and age < STALE_AFTER and all(map(_is_deferred, later)):
        return uniform(0.5, 1) * min(LOOK_AGAIN, 3 * max(1, age))  # no text waits behind it
    if content.deferred and (table := await change.find_readable(Table, content.table)):
        content.pictures = _still_current(table, content) if age < STALE_AFTER else {}
    if must_put_off and content.pictures:
        change.post(delivery.id, content.model_copy(update={"only_pictures": True, "deferred": change.now - age}))
        delivery.pictures_later = True
    if delivery.pictures_later:
        content.pictures = {}
    return 0


def _still_current(table: Table, content: GameNotice) -> dict[str, tuple[int, ...] | None]:
    """Those of a notice's pictures of which the table has posted no newer one."""
    latest = {name: shown.facts for name, shown in table.shown.items()}
    return {name: seen for name, seen in content.pictures.items() if latest.get(name) == content.facts.get(name)}


def _is_deferred(stored: str) -> bool:
    content = Notice.load(stored).content
    return isinstance(content, GameNotice) and bool(content.deferred)
