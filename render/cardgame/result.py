"""The result."""

from engine.cardgame.rounds import result
from engine.cardgame.state import View
from render.canvas import Canvas
from render.result import Outcome, Series, draw_outcome
from render.scene import Scene


def outcome(scene: Scene[View]) -> Outcome:
    view, t, final = scene.view, scene.t, result(scene.view)
    assert final
    output = [[*(summary.output for summary in it.history), view.catalogue.output(it.plants)] for it in view.companies]
    income = [[*(summary.income for summary in it.history), None] for it in view.companies]
    return Outcome(
        final,
        t.gettext("The Card Game"),
        (t.gettext("Points"), t.gettext("Cash left"), t.gettext("Top plant")),
        (t.gettext("wins the tie on cash"), t.gettext("wins the tie on the top plant")),
        (Series(t.gettext("Output"), output, "money"), Series(t.gettext("Income"), income, "money")),
    )


def draw_result(scene: Scene[View]) -> Canvas:
    return draw_outcome(scene, outcome(scene))
