"""Why one move is better than another: the one fact of the position that tells most for it.

Each game has its own kinds besides these. A field that begins with `other` is about the other move. No reason holds a
total of cash, or anything that its seat cannot see.
"""

from dataclasses import dataclass


class Reason:
    pass


@dataclass(frozen=True)
class Cheaper(Reason):
    """The move does as much for less."""

    price: int
    other_price: int


@dataclass(frozen=True)
class ByTrialsAlone(Reason):
    """No figure of the position speaks for the move."""
