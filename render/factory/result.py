"""Factory Manager's picture of the result."""

from engine.factory.making_moves import result
from engine.factory.state import View
from render.canvas import Canvas
from render.result import Outcome, Series, draw_outcome
from render.scene import Scene


def outcome(scene: Scene[View]) -> Outcome:
    t = scene.t
    final = result(scene.view)
    assert final
    histories = [factory.history for factory in scene.view.factories]
    production = [[summary.production for summary in history] for history in histories]
    storage = [[summary.storage for summary in history] for history in histories]
    profit = [[summary.profit for summary in history] for history in histories]
    return Outcome(
        final,
        t.gettext("Factory Manager"),
        (t.gettext("Cash"), t.gettext("Last profit")),
        (t.gettext("wins the tie on the last profit"),),
        (
            Series(t.gettext("Production"), production, "units"),
            Series(t.gettext("Storage"), storage, "units"),
            Series(t.gettext("Profit"), profit, "money"),
        ),
    )


def draw_result(scene: Scene[View]) -> Canvas:
    return draw_outcome(scene, outcome(scene))
