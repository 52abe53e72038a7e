"""The picture of a chat's rankings, with a table for each game."""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import NamedTuple, TypeAlias

from render import theme
from render.canvas import Canvas, Rect
from render.common_parts import LEFT, RIGHT, WIDTH, caption, numbered_row, section_title
from render.punctuation import decimal
from render.scene import PictureType, Scene, as_png

TOP_BAR_HEIGHT = 80
TITLE_HEIGHT = 58
ROW_HEIGHT = 52
MOST_ROWS = 18
COLUMNS = (690, 800, 900, 1010)
"""The middles of the columns for rating, games, wins and mean place."""


class Rank(NamedTuple):
    name: str
    rating: int
    games: int
    wins: int
    place: float
    """The player's mean place."""


Rankings: TypeAlias = tuple[tuple[str, tuple[Rank, ...]], ...]
"""Each game's title, with its players from the best."""


def place_of(rating: int, ratings: Iterable[int]) -> int:
    """A rating's place in a ranking. Equal ones share theirs."""
    return 1 + sum(1 for other in ratings if other > rating)


def _shown(rankings: Rankings) -> Rankings:
    """The top of each ranking. The games share the rows evenly."""
    return tuple((title, ranks[: MOST_ROWS // len(rankings)]) for title, ranks in rankings)


def draw_rankings(scene: Scene[Rankings]) -> Canvas:
    t = scene.t
    rankings = _shown(scene.view)
    tables_height = sum(TITLE_HEIGHT + ROW_HEIGHT * len(ranks) for _, ranks in rankings)
    canvas = Canvas.blank(WIDTH, TOP_BAR_HEIGHT + tables_height + 18, theme.PAGE)
    canvas.box(Rect(0, 0, WIDTH, TOP_BAR_HEIGHT), theme.INK)
    canvas.text(t.gettext("Ranking"), LEFT, TOP_BAR_HEIGHT / 2, size=34, weight=780)
    captions = (t.gettext("Rating"), t.gettext("Games"), t.gettext("Wins"), t.gettext("Mean place"))
    top = TOP_BAR_HEIGHT
    for title, ranks in rankings:
        section_title(canvas, top + 36, title)
        for text, x in zip(captions, COLUMNS, strict=True):
            caption(canvas, text, x, top + 37, room=98)
        top += TITLE_HEIGHT
        for rank in ranks:
            place = place_of(rank.rating, (it.rating for it in ranks))
            share_of_best = rank.rating / max(1, ranks[0].rating)
            _row(canvas, scene.t, rank, place, share_of_best, Rect(LEFT, top, RIGHT, top + ROW_HEIGHT - 6))
            top += ROW_HEIGHT
    return canvas


def _row(canvas: Canvas, t: NullTranslations, rank: Rank, place: int, share_of_best: float, row: Rect) -> None:
    numbered_row(canvas, place, row, place == 1)
    canvas.text(rank.name, row.left + 48, row.y, size=24, weight=720, cut_to=290)
    bar = Rect(380, row.y - 8, 380 + max(16, 250 * share_of_best), row.y + 8)
    canvas.box(bar, theme.GOLD if place == 1 else theme.LIT_CELL, 8)
    rating_x, *other_xs = COLUMNS
    canvas.text(rank.rating, rating_x, row.y, size=26, weight=750, align="centre")
    for figure, x in zip((str(rank.games), str(rank.wins), decimal(t, rank.place)), other_xs, strict=True):
        canvas.text(figure, x, row.y, size=22, weight=550, align="centre")


def describe_rankings(scene: Scene[Rankings]) -> list[str]:
    sentence = scene.t.gettext("{name}: rating {rating}, games {games}, wins {wins}, mean place {place}.")
    lines = []
    for title, ranks in _shown(scene.view):
        lines.append(title)
        for name, rating, games, wins, place in ranks:
            said = sentence.format(name=name, rating=rating, games=games, wins=wins, place=decimal(scene.t, place))
            lines.append(f"{place_of(rating, (it.rating for it in ranks))}. {said}")
    return lines


RANKINGS = PictureType[Rankings]("ranking.png", as_png(draw_rankings), describe_rankings, facts=lambda it: it)
