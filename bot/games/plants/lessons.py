"""The lesson that both plant games share."""

from bot.games.lessons import Lesson
from bot.text import N_

BIDDING = Lesson(
    N_("How does bidding work?"),
    N_(
        "The highest bidder gets the plant. If you pass, you can still buy another. “Up to” has me bid for you, one "
        "at a time, and nobody sees your limit."
    ),
)
