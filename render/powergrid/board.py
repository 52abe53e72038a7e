"""Power Grid's board: the map, the market and the companies in one picture."""

from dataclasses import replace
from functools import partial

from engine.powergrid.state import View
from engine.types import Seat
from render import theme
from render.canvas import Canvas, Rect
from render.common_parts import game_over, phase_row, round_title
from render.plants.terms import phase_name
from render.powergrid import terms
from render.powergrid.arrangement import TOP_BAR, arrangement
from render.powergrid.board_companies import draw_companies
from render.powergrid.board_fuel import draw_fuel
from render.powergrid.board_plants import draw_plants
from render.powergrid.map import draw_land
from render.scene import Scene
from render.turn import has_ended, shown_turn

LONGEST_NAME = 190


def draw_board(scene: Scene[View]) -> Canvas:
    places = arrangement(scene.view.rules)
    # The board is the whole table's, so it shows nobody's own prices.
    canvas = draw_land(replace(scene, viewer=None), places.crop)
    _top_bar(canvas, scene, Rect(0, 0, places.crop.width, TOP_BAR))
    draw_companies(canvas, scene, places.companies)
    draw_fuel(canvas, scene, places.fuel)
    draw_plants(canvas, scene, places.plants)
    return canvas


def _top_bar(canvas: Canvas, scene: Scene[View], bar: Rect) -> None:
    view, t = scene.view, scene.t
    canvas.box(bar, theme.INK)
    title_end = round_title(canvas, scene, t.gettext("Step {step}").format(step=view.step), 16, bar.y)
    phases_end = phase_row(canvas, scene, partial(phase_name, t), bar._replace(left=title_end + 34, top=4))
    seat = shown_turn(scene)
    if has_ended(scene):
        game_over(canvas, scene, bar.right - 16, bar.y)
    elif seat is not None:
        _to_act(canvas, scene, seat, Rect(phases_end - 16, bar.top + 8, bar.right - 12, bar.bottom - 8))


def _to_act(canvas: Canvas, scene: Scene[View], seat: Seat, room: Rect) -> None:
    """Who must do what, on one line at the right of the room. A long name gives way to the task."""
    name, task = scene.names[seat], terms.task(scene.t, scene.view)
    mark_and_margins = 82
    for_words = room.width - mark_and_margins
    task_width = min(canvas.measure(task, 19), for_words * 0.75)
    name_room = min(LONGEST_NAME, for_words - task_width)
    name_width = canvas.measure(name, 24, 720, cut_to=name_room)
    box = room._replace(left=room.right - mark_and_margins - name_width - task_width)
    canvas.box(box, theme.PANEL, 12, theme.GOLD)
    canvas.mark(scene.badge(seat), box.left + 28, box.y, 34)
    canvas.text(name, box.left + 54, box.y, size=24, weight=720, colour=theme.GOLD, cut_to=name_room)
    canvas.text(task, box.right - 15, box.y + 1, size=19, align="right", squeeze_to=task_width + 1)
