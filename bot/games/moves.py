"""The move commands. A name has one description, since the platforms list commands once for all games."""

from bot.games.presenter import MoveCommand
from bot.text import N_

AUCTION = MoveCommand(
    "auction",
    N_("Put a plant or a turn-order tile up for auction"),
    ("plant", N_("Its number; and a higher bid or a secret limit: 25 27, or 25 max 35")),
    aliases=("take",),
)
BID = MoveCommand("bid", N_("Raise the bid"), ("amount", N_("Such as: 31, +1, or a secret limit: max 35")))
PASS = MoveCommand(
    "pass",
    N_("Nothing for me in this decision"),
    ("what", N_("Nothing is needed here")),
    aliases=("fold",),
    stands_alone=True,
)
DISCARD = MoveCommand("discard", N_("Scrap a plant"), ("plant", N_("Its number")), aliases=("scrap",))
BUY = MoveCommand(
    "buy", N_("Buy fuel, or factory tiles"), ("fuel", N_("Such as: 3 coal 2 oil; or machine 13, storage 10, hire 1"))
)
BUILD = MoveCommand("build", N_("Connect cities"), ("cities", N_("Such as: Essen, Münster")), aliases=("place",))
POWER = MoveCommand(
    "power",
    N_("Run plants, for the most income unless you name them"),
    ("plants", N_("Such as: all; 8 10; 21 on oil; or 5 cities")),
    stands_alone=True,
)

_UNLISTED_VERBS = {"place": "build", "reserve": "buy reserve", "install": "buy install", "extend": "buy extend"}


def as_command(move: str) -> str:
    """A written move as a command that is listed. Discord takes no other."""
    for verb, listed in _UNLISTED_VERBS.items():
        if move.startswith(verb):
            return f"/{listed}{move.removeprefix(verb)}"
    return f"/{move}"
