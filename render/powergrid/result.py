"""The end: the ranking, what decided it, and how each company grew."""

from itertools import pairwise

from engine.game import Result, Seat
from engine.powergrid.rounds import result
from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect, mixed
from render.powergrid import terms
from render.scene import Scene

WIDTH = 1100
LEFT, RIGHT = 24, WIDTH - 24
HEADER = 104
COLUMNS = {"powered": 730, "money": 870, "cities": 1000}
MOST_ROUNDS = 20
"""A longer game shows this many of its rounds, evenly spread."""


def deciders(outcome: Result) -> dict[Seat, str | None]:
    """For each seat but the last, the figure that puts it ahead of the next. `None` marks a shared place."""
    ahead = {seat: outcome.decider(seat, behind) for seat, behind in pairwise(outcome.ranking)}
    last = outcome.ranking[-1]
    return ahead | ({last: None} if outcome.places.count(outcome.places[last]) > 1 else {})


def history(view: View, seat: Seat) -> list[tuple[int, int, int | None]]:
    """Cities, capacity and income in each round. The last round pays nothing."""
    company = view.companies[seat]
    paid = [(books.cities, books.capacity, books.income) for books in company.books]
    return [*paid, (len(company.cities), company.capacity, None)]


def draw_result(scene: Scene[View]) -> Canvas:
    outcome = result(scene.view)
    assert outcome
    players = len(outcome.ranking)
    pitch, panel = (72, 180) if players < 4 else (64, 190 - 11 * players) if players < 6 else (58, 118)
    history_top = HEADER + 48 + pitch * players + 52
    canvas = Canvas.blank(WIDTH, history_top + panel * players + 14, theme.PAGE)
    _header(canvas, scene, outcome)
    for index, seat in enumerate(outcome.ranking):
        top = HEADER + 48 + index * pitch
        _rank(canvas, scene, outcome, seat, Rect(LEFT, top, RIGHT, top + pitch - 6))
        top = history_top + index * panel
        _growth(canvas, scene, seat, Rect(LEFT, top, RIGHT, top + panel - 6), numbered=index == 0)
    return canvas


def _header(canvas: Canvas, scene: Scene[View], outcome: Result) -> None:
    view, t = scene.view, scene.t
    winners = [seat for seat in outcome.ranking if outcome.places[seat] == 1]
    canvas.box(Rect(0, 0, WIDTH, HEADER), theme.INK)
    canvas.text(t.ngettext("Winner", "Winners", len(winners)), LEFT, 24, 18, 600, theme.SECONDARY)
    x: float = LEFT
    for seat in winners:
        canvas.mark(scene.badge(seat), x + 22, 66, 44)
        x += 72 + canvas.text(scene.names[seat], x + 54, 66, 38, 780, theme.GOLD, fit=860 / len(winners) - 72)
    canvas.text(view.setup.board.name, RIGHT, 38, 26, 750, align="right")
    rounds = t.ngettext("{n} round", "{n} rounds", view.round).format(n=view.round)
    canvas.text(rounds, RIGHT, 70, 18, 500, theme.SECONDARY, "right")
    canvas.text(t.gettext("Ranking"), LEFT, HEADER + 26, 22, 700)
    titles = (t.gettext("Cities powered"), t.gettext("Cash"), t.gettext("Cities owned"))
    for title, column in zip(titles, COLUMNS.values(), strict=True):
        canvas.text(title, column, HEADER + 27, 17, 500, theme.SECONDARY, "centre")


def _rank(canvas: Canvas, scene: Scene[View], outcome: Result, seat: Seat, row: Rect) -> None:
    place, name = outcome.places[seat], scene.names[seat]
    decider = deciders(outcome).get(seat, "powered")
    canvas.box(row, theme.PANEL, 12, theme.GOLD if place == 1 else None)
    canvas.text(place, row.left + 30, row.y, 28, 780, theme.GOLD if place == 1 else theme.SECONDARY, "centre")
    canvas.mark(scene.badge(seat), row.left + 80, row.y, 40)
    canvas.text(name, row.left + 112, row.y, 26, 720, fit=310)
    if note := terms.tie_break(scene.t, decider):
        canvas.text(note, COLUMNS["powered"] - 60, row.y, 18, 600, theme.GOLD, "right")
    for figure, x in COLUMNS.items():
        if note and figure == decider:
            canvas.box(Rect.around(x, row.y, 88, row.height - 14), theme.CELL, 9, theme.GOLD)
        size, weight = (34, 800) if figure == "powered" else (26, 600)
        canvas.text(outcome.figures[figure][seat], x, row.y, size, weight, align="centre")


def _growth(canvas: Canvas, scene: Scene[View], seat: Seat, panel: Rect, numbered: bool) -> None:
    """Three rows of figures, each on a bar that is scaled alike for all players."""
    view, t = scene.view, scene.t
    count = min(view.round, MOST_ROUNDS)
    rounds = [round(index * (view.round - 1) / max(1, count - 1)) for index in range(count)]
    everyone = [entry for other in view.order for entry in history(view, other)]
    most_cities = max(max(cities, capacity) for cities, capacity, _ in everyone)
    scales = (most_cities, most_cities, max(income or 1 for *_, income in everyone))
    left = panel.left + 252
    pitch, height = (panel.right - 8 - left) / count, (panel.height - 12) / 3
    colour = mixed(scene.badge(seat).colour, theme.PANEL, 0.66)

    if numbered:
        canvas.text(t.gettext("Round by round"), LEFT, panel.top - 22, 22, 700)
        for index, number in enumerate(rounds):
            canvas.text(number + 1, left + (index + 0.5) * pitch, panel.top - 20, 17, 600, theme.SECONDARY, "centre")
    canvas.box(panel, theme.PANEL, 12)
    canvas.mark(scene.badge(seat), panel.left + 80, panel.y - 17, 40)
    canvas.text(scene.names[seat], panel.left + 80, panel.y + 24, 20, 700, align="centre", fit=144)
    for row, title in enumerate((t.gettext("Cities"), t.gettext("Capacity"), t.gettext("Income"))):
        top = panel.top + 6 + row * height
        canvas.text(title, left - 12, top + height / 2, 17, 500, theme.SECONDARY, "right")
        for index, number in enumerate(rounds):
            cell = Rect(left + index * pitch + 1.5, top + 1.5, left + (index + 1) * pitch - 1.5, top + height - 1.5)
            figure = history(view, seat)[number][row]
            canvas.box(cell, theme.EMPTY_CELL, 4)
            canvas.box(cell._replace(top=cell.bottom - cell.height * (figure or 0) / scales[row]), colour, 4)
            canvas.text("–" if figure is None else figure, cell.x, cell.y, 18, 650, align="centre")
