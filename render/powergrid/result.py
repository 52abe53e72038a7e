"""The picture of a Power Grid game's result."""

from typing import NamedTuple

from engine.powergrid.rounds import result
from engine.powergrid.state import View
from engine.types import Seat
from render.canvas import Canvas
from render.powergrid.terms import map_title
from render.result import Outcome, Series, draw_outcome
from render.scene import Scene


class History(NamedTuple):
    """A company's figures in each round of a finished game."""

    cities: list[int]
    capacity: list[int]
    income: list[int | None]


def history_of(view: View, seat: Seat) -> History:
    """The last round pays no income, so it has no summary, and is read from the company as it stands."""
    company = view.companies[seat]
    return History(
        cities=[*(summary.cities for summary in company.history), len(company.cities)],
        capacity=[*(summary.capacity for summary in company.history), view.capacity(seat)],
        income=[*(summary.income for summary in company.history), None],
    )


def outcome(scene: Scene[View]) -> Outcome:
    view, t = scene.view, scene.t
    final = result(view)
    assert final
    histories = [history_of(view, seat) for seat in range(len(view.order))]
    return Outcome(
        final,
        map_title(t, view.setup.map, view.setup.edition),
        (t.gettext("Cities powered"), t.gettext("Cash"), t.gettext("Cities owned")),
        (t.gettext("wins the tie on cash"), t.gettext("wins the tie on cities")),
        (
            Series(t.gettext("Cities"), [history.cities for history in histories], "cities"),
            Series(t.gettext("Capacity"), [history.capacity for history in histories], "cities"),
            Series(t.gettext("Income"), [history.income for history in histories], "money"),
        ),
    )


def draw_result(scene: Scene[View]) -> Canvas:
    return draw_outcome(scene, outcome(scene))
