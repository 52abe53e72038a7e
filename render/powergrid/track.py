"""The track of city counts in Power Grid's market picture, with Step 2 and the end marked on it."""

from engine.powergrid.queries.milestones import Milestones, milestones
from engine.powergrid.state import View
from render import areas, theme
from render.canvas import Canvas, Rect
from render.powergrid import terms
from render.scene import Scene

TRACK_HEIGHT = 128
MARK = 30


def draw_track(canvas: Canvas, scene: Scene[View], bar: Rect) -> None:
    view, t = scene.view, scene.t
    canvas.name_area(areas.TRACK, bar)
    canvas.box(bar, theme.INK)
    headline, rest = terms.countdown(t, view, scene.is_over)
    canvas.text(headline, bar.left + 24, bar.y - 14, size=27, weight=750, squeeze_to=226)
    canvas.text(rest, bar.left + 24, bar.y + 18, size=18, colour=theme.SECONDARY, squeeze_to=226)

    track = Rect(bar.left + 256, bar.top, bar.right - 24, bar.bottom)
    progress = milestones(view)
    cells = max(progress.end, progress.most_cities) + 1
    pitch = track.width / cells
    centres = [track.left + (count + 0.5) * pitch for count in range(cells)]
    labels = {progress.step2: t.gettext("Step {step}").format(step=2), progress.end: t.gettext("End")}
    for count, x in enumerate(centres):
        fill, ink = _cell_colours(progress, count)
        canvas.box(Rect.around(x, bar.top + 76, pitch - 3, 30), fill, 7, theme.GOLD if count in labels else None)
        canvas.text(count, x, bar.top + 76, size=17, weight=650, colour=ink, align="centre")
        if count in labels:
            canvas.text(labels[count], x, bar.top + 108, size=17, weight=650, colour=theme.GOLD, align="centre")
    _draw_marks(canvas, scene, track, centres)


def _cell_colours(progress: Milestones, count: int) -> tuple[str, str]:
    """The fill and the ink of the cell for this count of cities."""
    if count == progress.end:
        return theme.GOLD, theme.INK
    if count <= progress.most_cities:
        return theme.LIT_CELL, theme.TEXT
    return theme.PANEL, theme.TEXT


def _draw_marks(canvas: Canvas, scene: Scene[View], track: Rect, centres: list[float]) -> None:
    """Each player's mark, pointing at the cell for their count of cities."""
    view, top = scene.view, track.top
    seats = sorted(view.order, key=lambda seat: len(view.companies[seat].cities))
    targets = [centres[len(view.companies[seat].cities)] for seat in seats]
    places = _spread(targets, MARK + 3, track.left + MARK / 2, track.right - MARK / 2)
    for seat, target, x in zip(seats, targets, places, strict=True):
        canvas.polygon(scene.badge(seat).colour, (x - 4, top + 43), (x + 4, top + 43), (target, top + 61))
        canvas.mark(scene.badge(seat), x, top + 27, MARK)


def _spread(targets: list[float], gap: float, lowest: float, highest: float) -> list[float]:
    """Places at least `gap` apart, with each crowd centred on its ascending targets."""
    crowds: list[list[float]] = []

    def start(crowd: list[float]) -> float:
        span = gap * (len(crowd) - 1)
        return max(lowest, min(highest - span, sum(crowd) / len(crowd) - span / 2))

    for target in targets:
        crowds.append([target])
        while len(crowds) > 1 and start(crowds[-2]) + gap * len(crowds[-2]) > start(crowds[-1]):
            last = crowds.pop()
            crowds[-1] += last
    return [start(crowd) + gap * index for crowd in crowds for index in range(len(crowd))]
