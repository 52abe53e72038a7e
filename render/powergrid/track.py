"""The track of city counts, with Step 2 and the end marked on it."""

from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect
from render.powergrid import terms
from render.scene import Scene

TRACK_HEIGHT = 128
MARK = 30


def draw_track(canvas: Canvas, scene: Scene[View], bar: Rect) -> None:
    view, t = scene.view, scene.t
    canvas.box(bar, theme.INK)
    headline, rest = terms.countdown(t, view)
    canvas.text(headline, bar.left + 24, bar.y - 14, 27, 750, room=226)
    canvas.text(rest, bar.left + 24, bar.y + 18, 18, 500, theme.SECONDARY, room=226)

    left, right, end = bar.left + 256, bar.right - 24, view.setup.end_cities
    counts = range(max(end, view.most_cities) + 1)
    pitch = (right - left) / len(counts)
    centres = [left + (count + 0.5) * pitch for count in counts]
    milestones = {terms.step2_cities(view): t.gettext("Step {step}").format(step=2), end: t.gettext("End")}
    for count, x in zip(counts, centres, strict=True):
        fill = theme.GOLD if count == end else theme.LIT_CELL if count <= view.most_cities else theme.PANEL
        canvas.box(Rect.around(x, bar.top + 76, pitch - 3, 30), fill, 7, theme.GOLD if count in milestones else None)
        canvas.text(count, x, bar.top + 76, 17, 650, theme.INK if count == end else theme.TEXT, "centre")
        if count in milestones:
            canvas.text(milestones[count], x, bar.top + 108, 17, 650, theme.GOLD, "centre")

    seats = sorted(view.order, key=lambda seat: len(view.companies[seat].cities))
    targets = [centres[len(view.companies[seat].cities)] for seat in seats]
    for seat, target, x in zip(
        seats, targets, _spread(targets, MARK + 3, left + MARK / 2, right - MARK / 2), strict=True
    ):
        canvas.polygon(scene.badge(seat).colour, (x - 4, bar.top + 43), (x + 4, bar.top + 43), (target, bar.top + 61))
        canvas.mark(scene.badge(seat), x, bar.top + 27, MARK)


def _spread(targets: list[float], gap: float, lowest: float, highest: float) -> list[float]:
    """Places at least `gap` apart, with each crowd centred on its ascending targets."""
    crowds: list[list[float]] = []

    def start(crowd: list[float]) -> float:
        span = gap * (len(crowd) - 1)
        return max(lowest, min(highest - span, sum(crowd) / len(crowd) - span / 2))

    for target in targets:
        crowds.append([target])
        while len(crowds) > 1 and start(crowds[-2]) + gap * len(crowds[-2]) > start(crowds[-1]):
            crowds[-2:] = [crowds[-2] + crowds[-1]]
    return [start(crowd) + gap * index for crowd in crowds for index in range(len(crowd))]
