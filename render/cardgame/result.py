"""The Card Game's result picture."""

from engine.cardgame.rounds import result
from engine.cardgame.state import View
from render.canvas import Canvas
from render.result import Outcome, Series, draw_outcome
from render.scene import Scene


def outcome(scene: Scene[View]) -> Outcome:
    view, t = scene.view, scene.t
    final = result(view)
    assert final
    output = []
    income = []
    for company in view.companies:
        outputs = [summary.output for summary in company.history]
        incomes = [summary.income for summary in company.history]
        output.append([*outputs, view.catalogue.output(company.plants)])
        income.append([*incomes, None])  # the final round pays no income
    return Outcome(
        final,
        t.gettext("The Card Game"),
        (t.gettext("Points"), t.gettext("Cash left"), t.gettext("Top plant")),
        (t.gettext("wins the tie on cash"), t.gettext("wins the tie on the top plant")),
        (Series(t.gettext("Output"), output, "money"), Series(t.gettext("Income"), income, "money")),
    )


def draw_result(scene: Scene[View]) -> Canvas:
    return draw_outcome(scene, outcome(scene))
