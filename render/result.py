"""The end of any game: the ranking, what decided it, and how each company grew."""

from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import NamedTuple

from engine.position import Position
from engine.types import Result, Seat
from render import theme
from render.canvas import Canvas, Rect, mixed
from render.common_parts import LEFT, RIGHT, WIDTH, caption
from render.punctuation import comma, labelled, noted, sentence, spaced
from render.scene import Scene

TOP_BAR_HEIGHT = 104
MOST_ROUNDS = 20
"""A longer game shows this many of its rounds, evenly spread."""


class Series(NamedTuple):
    """A figure that is shown round by round, such as cities or income."""

    title: str
    values: Sequence[Sequence[int | None]]
    """The figures by seat, and then by round."""
    scale: str
    """A name for the scale of the bars. Series with the same name are scaled alike."""


@dataclass(frozen=True)
class Outcome:
    """A game's result, with the words and the history to show it."""

    result: Result
    title: str
    columns: Sequence[str]
    """A heading for each of the result's figures."""
    tie_breaks: Sequence[str]
    """For each figure but the first, how to say that it settled a tie."""
    series: Sequence[Series]

    def decider(self, seat: Seat) -> str | None:
        """The figure that puts a seat ahead of the next. `None` marks a shared place."""
        ranking, places = self.result.ranking, self.result.places
        if seat != ranking[-1]:
            return self.result.decider(seat, ranking[ranking.index(seat) + 1])
        if places.count(places[seat]) > 1:
            return None
        return next(iter(self.result.figures))

    def note(self, t: NullTranslations, seat: Seat) -> str:
        """How a seat's tie was settled, or that its place is shared. It is empty if there was no tie."""
        decider = self.decider(seat)
        notes = dict(zip(self.result.figures, ("", *self.tie_breaks), strict=True))
        return notes[decider] if decider else t.gettext("shared place")

    def place(self, t: NullTranslations, seat: Seat, score: str) -> str:
        """A seat's line in the ranking."""
        place = self.result.places[seat]
        note = self.note(t, seat)
        return f"{place}. " + sentence(t, noted(t, score, note) if note else score)


def describe_title(scene: Scene[Position]) -> list[str]:
    rounds = scene.view.round
    return [scene.t.ngettext("Result after {n} round.", "Result after {n} rounds.", rounds).format(n=rounds)]


def describe_growth(scene: Scene[Position], outcome: Outcome) -> list[str]:
    """A line for each player, with every series round by round."""
    lines = []
    for seat in outcome.result.ranking:
        sentences = [scene.t.gettext("{player}, round by round.").format(player=scene.names[seat])]
        for series in outcome.series:
            figures = [str(figure) for figure in series.values[seat] if figure is not None]
            sentences.append(sentence(scene.t, labelled(scene.t, series.title, comma(scene.t).join(figures))))
        lines.append(spaced(sentences))
    return lines


def _heights(players: int) -> tuple[int, int]:
    """The height of a player's row in the ranking, and of their panel of rounds."""
    if players < 4:
        return 72, 180
    if players < 6:
        return 64, 190 - 11 * players
    return 58, 118


def draw_outcome(scene: Scene[Position], outcome: Outcome) -> Canvas:
    players = len(scene.names)
    pitch, panel = _heights(players)
    history_top = TOP_BAR_HEIGHT + 48 + pitch * players + 52
    canvas = Canvas.blank(WIDTH, history_top + panel * players + 14, theme.PAGE)
    _header(canvas, scene, outcome)
    for index, seat in enumerate(outcome.result.ranking):
        top = TOP_BAR_HEIGHT + 48 + index * pitch
        _rank(canvas, scene, outcome, seat, Rect(LEFT, top, RIGHT, top + pitch - 6))
        top = history_top + index * panel
        _growth(canvas, scene, outcome, seat, Rect(LEFT, top, RIGHT, top + panel - 6))
    return canvas


def _columns(outcome: Outcome) -> tuple[int, ...]:
    """The middle of each figure's column. Fewer than three keep to the right."""
    return (730, 870, 1000)[-len(outcome.columns) :]


def _header(canvas: Canvas, scene: Scene[Position], outcome: Outcome) -> None:
    view, t = scene.view, scene.t
    winners = [seat for seat, place in enumerate(outcome.result.places) if place == 1]
    canvas.box(Rect(0, 0, WIDTH, TOP_BAR_HEIGHT), theme.INK)
    canvas.text(t.ngettext("Winner", "Winners", len(winners)), LEFT, 24, size=18, weight=600, colour=theme.SECONDARY)
    canvas.text(outcome.title, RIGHT, 26, size=24, weight=750, align="right")
    rounds = t.ngettext("{n} round", "{n} rounds", view.round).format(n=view.round)
    canvas.text(rounds, RIGHT, 66, size=18, colour=theme.SECONDARY, align="right")
    x: float = LEFT
    for seat in winners:
        canvas.mark(scene.badge(seat), x + 22, 66, 44)
        width = canvas.text(
            scene.names[seat], x + 54, 66, size=38, weight=780, colour=theme.GOLD, cut_to=860 / len(winners) - 72
        )
        x += 72 + width
    canvas.text(t.gettext("Ranking"), LEFT, TOP_BAR_HEIGHT + 26, size=22, weight=700)
    for title, column in zip(outcome.columns, _columns(outcome), strict=True):
        caption(canvas, title, column, TOP_BAR_HEIGHT + 27, room=128)


def _rank(canvas: Canvas, scene: Scene[Position], outcome: Outcome, seat: Seat, row: Rect) -> None:
    place = outcome.result.places[seat]
    note = outcome.note(scene.t, seat)
    columns = _columns(outcome)
    canvas.box(row, theme.PANEL, 12, theme.GOLD if place == 1 else None)
    canvas.text(
        place,
        row.left + 30,
        row.y,
        size=28,
        weight=780,
        colour=theme.GOLD if place == 1 else theme.SECONDARY,
        align="centre",
    )
    canvas.mark(scene.badge(seat), row.left + 80, row.y, 40)
    right: float = columns[0] - 60
    if note:
        right -= canvas.text(note, right, row.y, size=18, weight=600, colour=theme.GOLD, align="right")
    canvas.text(scene.names[seat], row.left + 112, row.y, size=26, weight=720, cut_to=right - row.left - 124)
    for (figure, values), x in zip(outcome.result.figures.items(), columns, strict=True):
        if note and figure == outcome.decider(seat):
            canvas.box(Rect.around(x, row.y, 88, row.height - 14), theme.CELL, 9, theme.GOLD)
        size, weight = (34, 800) if x == columns[0] else (26, 600)
        canvas.text(values[seat], x, row.y, size=size, weight=weight, align="centre")


def _shown_rounds(played: int) -> list[int]:
    """The rounds that get a column, counted from 0. The first and the last are always among them."""
    count = min(played, MOST_ROUNDS)
    return [round(index * (played - 1) / max(1, count - 1)) for index in range(count)]


def _full_bar(outcome: Outcome, scale: str) -> int:
    """The figure that fills a bar: the highest that any player has in any series of this scale."""
    highest = 1
    for series in outcome.series:
        if series.scale == scale:
            for figures in series.values:
                highest = max([highest, *(figure or 0 for figure in figures)])
    return highest


def _growth(canvas: Canvas, scene: Scene[Position], outcome: Outcome, seat: Seat, panel: Rect) -> None:
    """A player's panel: a row for each series, with each figure on a bar that is scaled alike for all players."""
    rounds = _shown_rounds(scene.view.round)
    left = panel.left + 262
    pitch = (panel.right - 8 - left) / len(rounds)
    height = (panel.height - 12) / len(outcome.series)
    colour = mixed(scene.badge(seat).colour, theme.PANEL, 0.66)
    if seat == outcome.result.ranking[0]:
        canvas.text(scene.t.gettext("Round by round"), LEFT, panel.top - 22, size=22, weight=700)
        for index, number in enumerate(rounds):
            canvas.text(
                number + 1,
                left + (index + 0.5) * pitch,
                panel.top - 20,
                size=17,
                weight=600,
                colour=theme.SECONDARY,
                align="centre",
            )
    canvas.box(panel, theme.PANEL, 12)
    canvas.mark(scene.badge(seat), panel.left + 72, panel.y - 17, 40)
    canvas.text(scene.names[seat], panel.left + 72, panel.y + 24, size=20, weight=700, align="centre", cut_to=128)
    for row, series in enumerate(outcome.series):
        top = panel.top + 6 + row * height
        full = _full_bar(outcome, series.scale)
        canvas.text(
            series.title, left - 12, top + height / 2, size=17, colour=theme.SECONDARY, align="right", squeeze_to=108
        )
        for index, number in enumerate(rounds):
            cell = Rect(left + index * pitch + 1.5, top + 1.5, left + (index + 1) * pitch - 1.5, top + height - 1.5)
            _bar(canvas, cell, series.values[seat][number], full, colour)


def _bar(canvas: Canvas, cell: Rect, figure: int | None, full: int, colour: str) -> None:
    height = cell.height * max(0, figure or 0) / full
    canvas.box(cell, theme.EMPTY_CELL, 4)
    canvas.box(cell._replace(top=cell.bottom - height), colour, 4)
    canvas.text("–" if figure is None else figure, cell.x, cell.y, size=18, weight=650, align="centre")
