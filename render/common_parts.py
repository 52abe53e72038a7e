"""The parts that every game's pictures have: the top bar, section titles, and the start of a player's row."""

from collections.abc import Callable

from engine.position import Position
from engine.types import Seat
from render import theme
from render.canvas import Canvas, Rect
from render.scene import Scene
from render.terms import auction_status
from render.turn import has_ended, shown_phase, shown_turn

WIDTH = 1100
LEFT = 24
RIGHT = WIDTH - LEFT
TOP_BAR_HEIGHT = 92
CASH_COLUMN_X = 306


def caption(canvas: Canvas, text: str, x: float, y: float, room: float | None = None) -> None:
    canvas.text(text, x, y, size=17, colour=theme.SECONDARY, align="centre", squeeze_to=room)


def section_title(canvas: Canvas, y: float, title: str, note: str = "", aside: str = "", right: float = RIGHT) -> None:
    """A title, with an aside at the right edge, and a note after the title if there is room for it."""
    left = LEFT + canvas.text(title, LEFT, y, size=22, weight=700) + 12
    if aside:
        right -= canvas.text(aside, right, y + 1, size=18, colour=theme.SECONDARY, align="right") + 16
    if note and canvas.measure(note, 18) < right - left:
        canvas.text(note, left, y + 1, size=18, colour=theme.SECONDARY)


def grid_cell(index: int, columns: int, top: float, height: float, gap: float = 14) -> Rect:
    """One cell of a grid that spans the picture and is filled row by row."""
    width = (RIGHT - LEFT + gap) / columns
    row, column = divmod(index, columns)
    left = LEFT + column * width
    top += row * (height + gap)
    return Rect(left, top, left + width - gap, top + height)


def top_bar(canvas: Canvas, scene: Scene[Position], subtitle: str, phase_name: Callable[[str], str], task: str) -> None:
    """The round and its phases, and who must do what."""
    canvas.box(Rect(0, 0, WIDTH, TOP_BAR_HEIGHT), theme.INK)
    round_title(canvas, scene, subtitle, LEFT, 32)
    phases_end = phase_row(canvas, scene, phase_name, Rect(LEFT, 46, RIGHT, TOP_BAR_HEIGHT))
    seat = shown_turn(scene)
    if has_ended(scene):
        game_over(canvas, scene, RIGHT, TOP_BAR_HEIGHT / 2)
    elif seat is not None:
        _to_act(canvas, scene, seat, task, room=min(380, RIGHT - phases_end - 70))


def round_title(canvas: Canvas, scene: Scene[Position], subtitle: str, x: float, y: float) -> float:
    """Write the round and its subtitle, and return where they end."""
    x += canvas.text(scene.t.gettext("Round {round}").format(round=scene.view.round), x, y, size=34, weight=780)
    if subtitle:
        x += 14 + canvas.text(subtitle, x + 14, y, size=34, weight=400, colour=theme.SECONDARY)
    return x


def game_over(canvas: Canvas, scene: Scene[Position], right: float, y: float) -> None:
    canvas.text(scene.t.gettext("Game over"), right, y, size=30, weight=750, colour=theme.GOLD, align="right")


def phase_row(canvas: Canvas, scene: Scene[Position], phase_name: Callable[[str], str], row: Rect) -> float:
    """Write the phases in a row with the current one underlined, and return where they end."""
    x = row.left
    for index, phase in enumerate(scene.view.PHASES):
        if index > 0:
            canvas.icon("chevron", x - 18, row.y, 13, theme.FAINT)
        if phase == shown_phase(scene):
            width = canvas.text(phase_name(phase), x, row.y, size=19, weight=700, colour=theme.GOLD)
            canvas.box(Rect(x, row.bottom - 5, x + width, row.bottom), theme.GOLD, 2)
        else:
            width = canvas.text(phase_name(phase), x, row.y, size=19, colour=theme.SECONDARY)
        x += width + 36
    return x


def _to_act(canvas: Canvas, scene: Scene[Position], seat: Seat, task: str, room: float) -> None:
    """The box at the right of the top bar that says who must do what."""
    name = scene.names[seat]
    width = min(room, max(canvas.measure(name, 26, 720), canvas.measure(task, 18)))
    mark_and_margins = 92
    box = Rect(RIGHT - width - mark_and_margins, 11, RIGHT, TOP_BAR_HEIGHT - 11)
    canvas.box(box, theme.PANEL, 12, theme.GOLD)
    canvas.mark(scene.badge(seat), box.left + 37, box.y, 42)
    canvas.text(name, box.left + 70, 33, size=26, weight=720, colour=theme.GOLD, cut_to=room)
    canvas.text(task, box.left + 70, 62, size=18, squeeze_to=room)


def numbered_row(canvas: Canvas, place: int, row: Rect, is_acting: bool = False) -> None:
    canvas.box(row, theme.PANEL, 12, theme.GOLD if is_acting else None)
    canvas.box_end(row._replace(right=row.left + 32), theme.GOLD if is_acting else theme.CELL, row, 12)
    canvas.text(
        place,
        row.left + 17,
        row.y,
        size=19,
        weight=650,
        colour=theme.INK if is_acting else theme.SECONDARY,
        align="centre",
    )


def trust_row(canvas: Canvas, scene: Scene[Position], place: int, row: Rect) -> None:
    t = scene.t
    numbered_row(canvas, place, row)
    canvas.text(t.gettext("The Trust"), 68, row.y - 11, size=22, weight=720, colour=theme.SECONDARY)
    canvas.text(t.gettext("pays nothing, and cannot win"), 68, row.y + 17, size=16, colour=theme.SECONDARY)


def status_colour(view: Position, seat: Seat) -> str:
    leads = view.bidding and view.bidding.leader == seat
    return theme.GOLD if leads else theme.SECONDARY


def seat_row(canvas: Canvas, scene: Scene[Position], seat: Seat, place: int, row: Rect) -> None:
    """A player's place in turn order, mark, name, status in the auction, and cash."""
    view = scene.view
    numbered_row(canvas, place, row, seat == shown_turn(scene))
    canvas.mark(scene.badge(seat), 86, row.y, 40)
    if note := auction_status(scene, seat):
        canvas.text(note, 114, row.y + 17, size=16, colour=status_colour(view, seat), squeeze_to=150)
        canvas.text(scene.names[seat], 114, row.y - 11, size=22, weight=720, cut_to=152)
    else:
        canvas.text(scene.names[seat], 114, row.y, size=24, weight=720, cut_to=152)
    cash = view.cash[seat]
    canvas.text("?" if cash is None else cash, CASH_COLUMN_X, row.y, size=30, weight=700, align="centre")
