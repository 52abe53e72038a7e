"""A chat's rankings."""

from typing import NamedTuple, TypeAlias

from render import theme
from render.canvas import Canvas, Rect
from render.frame import LEFT, RIGHT, WIDTH, caption, heading, numbered_row
from render.scene import PictureType, Scene, as_png

ROW, TITLE = 52, 58
MOST_ROWS = 18
COLUMNS = (690, 800, 900, 1010)


class Rank(NamedTuple):
    name: str
    rating: int
    games: int
    wins: int
    place: float
    """On average."""


Rankings: TypeAlias = tuple[tuple[str, tuple[Rank, ...]], ...]
"""Each game's title, with its players from the best."""


def _shown(rankings: Rankings) -> Rankings:
    return tuple((title, ranks[: MOST_ROWS // len(rankings)]) for title, ranks in rankings)


def draw_rankings(scene: Scene[Rankings]) -> Canvas:
    t, rankings, top = scene.t, _shown(scene.view), 80.0
    canvas = Canvas.blank(WIDTH, top + sum(TITLE + ROW * len(ranks) for _, ranks in rankings) + 18, theme.PAGE)
    canvas.box(Rect(0, 0, WIDTH, top), theme.INK)
    canvas.text(t.gettext("Ranking"), LEFT, top / 2, 34, 780)
    for title, ranks in rankings:
        heading(canvas, top + 36, title)
        for text, x in zip(
            (t.gettext("Rating"), t.gettext("Games"), t.gettext("Wins"), t.gettext("Mean place")), COLUMNS, strict=True
        ):
            caption(canvas, text, x, top + 37, room=98)
        top += TITLE
        for rank in ranks:
            place = 1 + sum(other.rating > rank.rating for other in ranks)
            _row(canvas, rank, place, rank.rating / max(1, ranks[0].rating), Rect(LEFT, top, RIGHT, top + ROW - 6))
            top += ROW
    return canvas


def _row(canvas: Canvas, rank: Rank, place: int, share: float, row: Rect) -> None:
    numbered_row(canvas, place, row, place == 1)
    canvas.text(rank.name, row.left + 48, row.y, 24, 720, fit=290)
    canvas.box(
        Rect(380, row.y - 8, 380 + max(16, 250 * share), row.y + 8), theme.GOLD if place == 1 else theme.LIT_CELL, 8
    )
    for figure, x in zip(
        (str(rank.rating), str(rank.games), str(rank.wins), f"{rank.place:.1f}"), COLUMNS, strict=True
    ):
        canvas.text(figure, x, row.y, 26 if x == COLUMNS[0] else 22, 750 if x == COLUMNS[0] else 550, align="centre")


def describe_rankings(scene: Scene[Rankings]) -> list[str]:
    line, lines = scene.t.gettext("{name}: rating {rating}, games {games}, wins {wins}, mean place {place}."), []
    for title, ranks in _shown(scene.view):
        lines += [
            title,
            *(
                f"{n}. " + line.format(**rank._asdict() | {"place": f"{rank.place:.1f}"})
                for n, rank in enumerate(ranks, 1)
            ),
        ]
    return lines


RANKINGS = PictureType[Rankings]("ranking.png", as_png(draw_rankings), describe_rankings, lambda rankings: rankings)
