"""What a newcomer to the Card Game is taught."""

from bot.games.lessons import GOAL_TITLE, Lesson, Lessons
from bot.games.plants.lessons import BIDDING
from bot.text import N_
from engine.cardgame.state import Decision, View

_LESSONS = {
    "goal": Lesson(
        GOAL_TITLE,
        N_(
            "Each round you buy a plant and fuel, and run your plants for money. At the end, the income of the plants"
            " that you can fuel is your score."
        ),
    ),
    "auction": Lesson(
        N_("What does “3b” mean?"),
        N_(
            "The number is a plant's lowest bid, and the letter only tells apart plants with the same number. The "
            "cheapest starts at 1. Keep 2 to 5 for fuel."
        ),
    ),
    "bid": BIDDING,
    "trust": Lesson(
        N_("Who is the Trust?"),
        N_(
            "In a game for two, the Trust is a rival that nobody plays. It takes a plant and fuel each round, for "
            "free, and cannot win."
        ),
    ),
    "discard": Lesson(
        N_("Which one should go?"),
        N_(
            "A new plant beyond the limit replaces an older one, usually the one that earns least. You keep the fuel "
            "that your other plants can store."
        ),
    ),
    "buy": Lesson(
        N_("How much fuel?"),
        N_(
            "A plant runs only with all its fuel, and stores twice that. You pay for a whole card, however much is on"
            " it, and you buy once a round."
        ),
    ),
    "singles": Lesson(
        N_("What are singles?"),
        N_(
            "Fuel from a card that does not fit into your plants goes back on sale one unit at a time, for 1 each. "
            "Those units are the singles."
        ),
    ),
    "power": Lesson(
        N_("What does it pay?"),
        N_(
            "Running a plant burns its fuel and pays its income. Whoever earns most opens the next auction, but buys "
            "fuel last."
        ),
    ),
}


def _for_decision(view: View) -> list[str]:
    match view.decision:
        case None:
            return []
        case Decision.AUCTION:
            return ["goal", "auction", "trust"] if view.trust else ["goal", "auction"]
        case Decision.BID:
            return ["goal", "auction", "bid"]
        case Decision.BUY:
            return ["buy", "singles"]
    return [str(view.decision)]


LESSONS = Lessons[View](_LESSONS, _for_decision)
