"""The back of the deck's top card, in an edition whose backs tell a low plant from a high one."""

from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect
from render.scene import Scene
from render.turn import has_ended

SIZE = 26


def draw_back(canvas: Canvas, scene: Scene[View], right: float, y: float) -> float:
    """Draw the top card's back if there is one to see, and return where a note before it may end."""
    is_low = scene.view.is_next_low
    if is_low is None or has_ended(scene):
        return right
    card = Rect(right - SIZE, y - SIZE / 2, right, y + SIZE / 2)
    fill, ink = (theme.CELL, theme.TEXT) if is_low else (theme.TEXT, theme.CELL)
    canvas.box(card, fill, 5, theme.SECONDARY, 1)
    canvas.icon("plug" if is_low else "socket", card.x, card.y, SIZE - 8, ink)
    return card.left - 7
