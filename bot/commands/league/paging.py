"""A season's lists, a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

from bot.documents.season import Season
from bot.games.presenter import Choice
from bot.outbox.season_post import season_button
from bot.text import line

T = TypeVar("T")

PAGE = 12


def page_of(season: Season, items: Sequence[T], page: int, action: str) -> tuple[Sequence[T], list[Choice]]:
    """The items of a page, counted from 1, and buttons to its neighbours. Each sends `action` with its page."""
    pages = max(1, math.ceil(len(items) / PAGE))
    page = min(max(1, page), pages)
    neighbours = [
        season_button(season, line(arrow, f" {other}/{pages}"), f"{action} {other}")
        for arrow, other in (("←", page - 1), ("→", page + 1))
        if 1 <= other <= pages
    ]
    return items[(page - 1) * PAGE : page * PAGE], neighbours
