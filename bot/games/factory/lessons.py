"""What a newcomer to Factory Manager is taught."""

from bot.games.lessons import GOAL_TITLE, Lesson, Lessons
from bot.text import N_
from engine.factory.state import Decision, View

_LESSONS = {
    "goal": Lesson(
        GOAL_TITLE,
        N_(
            "Each round your factory earns {revenue} for each unit that it both produces and stores, less its energy."
            " The most cash after {rounds} rounds wins."
        ),
    ),
    "order": Lesson(
        N_("Why does turn order matter?"),
        N_(
            "Everyone shops from one small market, once a round. Early, you get the best tiles. Late, you get what is"
            " left, but at a discount."
        ),
    ),
    "workers": Lesson(
        N_("What do workers do?"),
        N_(
            "Each free worker puts one tile on the market, and can buy one. Workers that you bid do neither this "
            "round, so bidding none is often enough."
        ),
    ),
    "stock": Lesson(
        N_("Which tiles?"),
        N_(
            "Only tiles on the market can be bought, by anyone. Pick what you need: machines produce, and storage "
            "holds. Better tiles lie under the cheap ones."
        ),
    ),
    "shop": Lesson(
        N_("What should I buy?"),
        N_(
            "You are paid for the lower of production and storage, so raise both. Machines need workers, and energy "
            "gets dearer. Hired workers stay one round."
        ),
    ),
    "run": Lesson(
        N_("Why leave a machine off?"),
        N_("A machine that stays off saves energy and frees its workers, to bid and shop with next round."),
    ),
}


def _for_decision(view: View) -> list[str]:
    if view.decision in (Decision.AUCTION, Decision.BID):
        return ["goal", "order", "workers"]
    return [str(view.decision)] if view.decision else []


LESSONS = Lessons[View](
    _LESSONS, _for_decision, lambda view: {"revenue": view.setup.figures.revenue, "rounds": view.setup.figures.rounds}
)
