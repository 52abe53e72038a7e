"""What a newcomer to Power Grid is taught."""

from bot.games.lessons import GOAL_TITLE, Lesson, Lessons
from bot.games.plants.lessons import BIDDING
from bot.text import N_
from engine.powergrid.placing import trust_houses_to_place
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.state import Decision, View

_LESSONS = {
    "goal": Lesson(
        GOAL_TITLE,
        N_(
            "Each round you buy a plant, fuel and cities. Powered cities pay you. Once someone owns {end} cities, "
            "whoever can power the most wins."
        ),
    ),
    "auction": Lesson(
        N_("Which plant?"),
        N_(
            "“4 (2 coal → 1 city)” costs at least 4, and burns 2 coal a round to power 1 city. Capacity is what all "
            "your plants can power. Keep about 10 for fuel, and 10 to 20 for each city."
        ),
    ),
    "place": Lesson(
        N_("Why choose a city now?"),
        N_("The Trust is a rival that nobody plays, and its houses block cities. /rules special says more."),
    ),
    "mark": Lesson(
        N_("Why choose a city now?"),
        N_("A mark keeps your start city for you: in Step 1, nobody else may build there."),
    ),
    "bid": BIDDING,
    "discard": Lesson(
        N_("Which one should go?"),
        N_(
            "A new plant beyond the limit replaces an older one, usually the one that powers least. You keep the fuel"
            " that your other plants can store."
        ),
    ),
    "buy": Lesson(
        N_("How much fuel?"),
        N_(
            "A plant runs only with all its fuel, and stores twice that. Prices rise as people buy. Keep cash for "
            "cities, which come next. Fuel and building go in reverse turn order."
        ),
    ),
    "build": Lesson(
        N_("Where do I build?"),
        N_(
            "A city costs 10 or more, plus the cheapest route from your own cities. It pays only if you can power it."
            " You build once a round."
        ),
    ),
    "power": Lesson(
        N_("What does it pay?"),
        N_(
            "Running a plant burns its fuel. You are paid for the cities that you own and power: 22 for one, 33 for "
            "two, 44 for three, and 10 for none."
        ),
    ),
}


def _for_decision(view: View) -> list[str]:
    if view.decision is None:
        return []
    if view.decision is Decision.PLACE:
        return ["goal", "place" if trust_houses_to_place(view) else "mark"]
    if view.decision is Decision.AUCTION:
        return ["goal", "auction"]
    if view.decision is Decision.BID:
        return ["goal", "auction", "bid"]
    return [str(view.decision)]


LESSONS = Lessons[View](_LESSONS, _for_decision, lambda view: {"end": milestones(view).end})
