"""What a picture is drawn from, and what a game's pictures offer the host."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from gettext import NullTranslations
from typing import Generic, TypeVar

from engine.types import Seat
from render.canvas import Badge, Canvas, png
from render.theme import SEATS

V = TypeVar("V")
V_co = TypeVar("V_co", covariant=True)


@dataclass(frozen=True)
class Scene(Generic[V_co]):
    view: V_co
    names: tuple[str, ...]
    t: NullTranslations
    viewer: Seat | None = None
    """The player to work out prices for."""
    seen: tuple[int, ...] | None = None
    """This picture's `progress` when it was last posted, so that what is new can stand out."""
    colours: tuple[int, ...] = ()
    """Each seat's place in `theme.SEATS`. By default, its own."""
    shows_turn: bool = True
    """Whether to show whose turn it is, a running bid and each seat's status, which go stale with every move."""
    is_over: bool = False
    """Whether the table was ended early, which its view cannot tell."""

    def badge(self, seat: Seat) -> Badge:
        index = self.colours[seat] if self.colours else seat
        shape, colour = SEATS[index]
        return Badge(shape, colour, self.names[seat])


def as_png(draw: Callable[[Scene[V]], Canvas]) -> Callable[[Scene[V]], bytes]:
    """The drawing function, made to give a file. It is a `partial`, since a closure cannot be pickled."""
    return partial(_file, draw)


def _file(draw: Callable[[Scene[V]], Canvas], scene: Scene[V]) -> bytes:
    return png(draw(scene))


@dataclass(frozen=True)
class PictureType(Generic[V]):
    """One of a game's pictures."""

    filename: str
    draw: Callable[[Scene[V]], bytes]
    """The picture's file. This function and its scene are pickled, to be drawn in another process."""
    describe: Callable[[Scene[V]], list[str]]
    """The alt text: the same facts, line by line, the most important first."""
    facts: Callable[[V], object]
    """A value that stays equal while there is no reason to post the picture again."""
    progress: Callable[[V], tuple[int, ...]] = lambda view: ()
    """Counts of what the picture shows. They come back as the next scene's `seen`."""
