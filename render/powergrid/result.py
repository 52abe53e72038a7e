"""The result."""

from engine.powergrid.rounds import result
from engine.powergrid.state import View
from engine.types import Seat
from render.canvas import Canvas
from render.powergrid.terms import local_board
from render.result import Outcome, Series, draw_outcome
from render.scene import Scene


def figures_by_round(view: View, seat: Seat) -> list[tuple[int, int, int | None]]:
    """Cities, capacity and income in each round. The last round pays nothing."""
    company = view.companies[seat]
    paid = [(summary.cities, summary.capacity, summary.income) for summary in company.history]
    return [*paid, (len(company.cities), company.capacity, None)]


def outcome(scene: Scene[View]) -> Outcome:
    view, t, final = scene.view, scene.t, result(scene.view)
    assert final
    cities, capacity, income = zip(
        *(zip(*figures_by_round(view, seat), strict=True) for seat in range(len(view.order))), strict=True
    )
    return Outcome(
        final,
        local_board(t, view.setup.map).name,
        (t.gettext("Cities powered"), t.gettext("Cash"), t.gettext("Cities owned")),
        (t.gettext("wins the tie on cash"), t.gettext("wins the tie on cities")),
        (
            Series(t.gettext("Cities"), cities, "cities"),
            Series(t.gettext("Capacity"), capacity, "cities"),
            Series(t.gettext("Income"), income, "money"),
        ),
    )


def draw_result(scene: Scene[View]) -> Canvas:
    return draw_outcome(scene, outcome(scene))
