"""The picture of a season's standings."""

from gettext import NullTranslations
from typing import NamedTuple

from render import theme
from render.canvas import Canvas, Rect
from render.common_parts import LEFT, RIGHT, WIDTH, caption, numbered_row
from render.scene import PictureType, Scene, as_png

TOP_BAR_HEIGHT = 80
CAPTIONS_HEIGHT = 50
ROW_HEIGHT = 52
MOST_ROWS = 20
MOST_ROUNDS = 5
"""Only the latest rounds have a column."""
ROUND_WIDTH = 74
LAST_ROUND_X = 690
WINS_X = 790
RIVALS_X = 890
POINTS_X = 1000


class Row(NamedTuple):
    rank: int
    name: str
    points: float
    wins: int
    rivals_points: float
    by_round: tuple[float | None, ...]
    has_left: bool


class Standings(NamedTuple):
    title: str
    subtitle: str
    rows: tuple[Row, ...]


def _shown(standings: Standings) -> tuple[Row, ...]:
    return standings.rows[:MOST_ROWS]


def draw_standings(scene: Scene[Standings]) -> Canvas:
    t, standings = scene.t, scene.view
    rows = _shown(standings)
    hidden = len(standings.rows) - len(rows)
    bottom = TOP_BAR_HEIGHT + CAPTIONS_HEIGHT + ROW_HEIGHT * len(rows)
    canvas = Canvas.blank(WIDTH, bottom + (54 if hidden else 14), theme.PAGE)
    canvas.box(Rect(0, 0, WIDTH, TOP_BAR_HEIGHT), theme.INK)
    canvas.text(standings.title, LEFT, TOP_BAR_HEIGHT / 2, size=34, weight=780)
    canvas.text(
        standings.subtitle, RIGHT, TOP_BAR_HEIGHT / 2, size=24, weight=550, colour=theme.SECONDARY, align="right"
    )
    rounds = len(rows[0].by_round) if rows else 0
    columns = {index: LAST_ROUND_X - ROUND_WIDTH * (rounds - 1 - index) for index in range(rounds)[-MOST_ROUNDS:]}
    captions_y = TOP_BAR_HEIGHT + 30
    for index, x in columns.items():
        caption(canvas, t.gettext("R{round}").format(round=index + 1), x, captions_y, room=ROUND_WIDTH - 6)
    for text, x in ((t.gettext("Wins"), WINS_X), (t.gettext("Rivals"), RIVALS_X), (t.gettext("Points"), POINTS_X)):
        caption(canvas, text, x, captions_y, room=94)
    for index, row in enumerate(rows):
        top = TOP_BAR_HEIGHT + CAPTIONS_HEIGHT + ROW_HEIGHT * index
        _row(canvas, row._replace(name=_name(t, row)), columns, Rect(LEFT, top, RIGHT, top + ROW_HEIGHT - 6))
    if hidden:
        caption(canvas, t.gettext("and {count} more").format(count=hidden), WIDTH / 2, bottom + 22)
    return canvas


def _row(canvas: Canvas, row: Row, columns: dict[int, int], area: Rect) -> None:
    numbered_row(canvas, row.rank, area, row.rank == 1 and row.points > 0)
    name_x = area.left + 48
    room = min(columns.values(), default=WINS_X) - ROUND_WIDTH / 2 - name_x
    canvas.text(
        row.name,
        name_x,
        area.y,
        size=24,
        weight=720,
        colour=theme.SECONDARY if row.has_left else theme.TEXT,
        cut_to=room,
    )
    figures = {x: _points(row.by_round[index]) for index, x in columns.items()}
    figures |= {WINS_X: str(row.wins), RIVALS_X: _points(row.rivals_points)}
    for x, figure in figures.items():
        canvas.text(figure, x, area.y, size=22, weight=550, align="centre")
    canvas.text(_points(row.points), POINTS_X, area.y, size=26, weight=780, colour=theme.GOLD, align="centre")


def _points(points: float | None) -> str:
    return "–" if points is None else f"{points:.0f}"


def _name(t: NullTranslations, row: Row) -> str:
    return t.gettext("{name} (left)").format(name=row.name) if row.has_left else row.name


def describe_row(t: NullTranslations, row: Row) -> str:
    sentence = t.gettext("{rank}. {name}: points {points}, wins {wins}, rivals {rivals}.")
    return sentence.format(
        rank=row.rank, name=_name(t, row), points=_points(row.points), wins=row.wins, rivals=_points(row.rivals_points)
    )


def describe_standings(scene: Scene[Standings]) -> list[str]:
    standings = scene.view
    return [f"{standings.title} · {standings.subtitle}", *(describe_row(scene.t, row) for row in _shown(standings))]


STANDINGS = PictureType[Standings]("standings.png", as_png(draw_standings), describe_standings, facts=lambda it: it)
