"""The result."""

from engine.factory.rules import result
from engine.factory.state import View
from render.canvas import Canvas
from render.result import Outcome, Series, draw_outcome
from render.scene import Scene


def outcome(scene: Scene[View]) -> Outcome:
    t, final = scene.t, result(scene.view)
    assert final
    production, storage, _, profit = zip(*(zip(*it.history, strict=True) for it in scene.view.factories), strict=True)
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
