"""The Card Game's rules in our own words, with a table's own figures."""

from bot.games.plants.phrases import payouts_text
from bot.games.presenter import Panel
from bot.games.rulebook import HIDDEN_CASH, RENOVATION, SETS, USUAL_PLAYERS, Topic, look_up, plans_topic
from bot.text import N_, Field, Translator
from engine.cardgame.components import NEWEST_REVISION
from engine.cardgame.sheet import SHEET
from engine.cardgame.state import Setup, View

STAND_IN = N_("The cards are a stand-in set of our own, since the real values are not public.")
_TOPICS = {
    "overview": Topic(
        N_("Overview"),
        ("goal", "game", "basics", "round", "phases"),
        [
            N_(
                "You run a power company, without a map. Each round you may buy a plant at auction, buy resource "
                "cards, and run your plants for their income."
            ),
            N_(
                "Everyone starts with {cash} Elektro. After the final round, the plants that you can fuel score "
                "their income."
            ),
        ],
    ),
    "order": Topic(
        N_("Turn order"),
        ("turn order", "turns", "leader"),
        [
            N_("The highest income of the last round goes first; ties go to the highest plant, and then swap places."),
            N_("Round 1 starts in a random order, and after its auction follows the plants bought."),
            N_("Auctions are opened in turn order, but fuel is bought in reverse, so it pays to trail."),
        ],
    ),
    "auction": Topic(
        N_("Auction"),
        ("auctions", "bid", "bidding", "pass", "discount", "token"),
        [
            N_("In turn, open an auction for a plant on offer, at its number or more; or pass, and sit out the phase."),
            N_("Bidding goes clockwise until one bidder is left. An opener who is outbid chooses again."),
            N_("You buy at most one plant a round, and must in round 1. The last buyer pays just the lowest bid."),
            N_(
                "Each round the cheapest plant is discounted: its bids start at 1. If nobody buys it, it leaves. "
                "A lower plant drawn meanwhile leaves instead, and ends the discount."
            ),
        ],
    ),
    "plants": Topic(
        N_("Plants"),
        ("plant", "market", "discard", "scrap", "deck", "future", "letters"),
        [
            N_(
                "“12 (3 coal → income 9)” is plant 12: it costs at least 12, and burns 3 coal to earn 9. "
                "A letter tells apart plants with one number."
            ),
            N_(
                "You may own {plants} plants. Buy another, and you scrap an older one, keeping the fuel that still "
                "fits."
            ),
            N_("The four lowest plants are on offer, and the rest wait in the future row."),
        ],
    ),
    "fuel": Topic(
        N_("Fuel"),
        ("buy", "resources", "storage", "coal", "gas", "oil", "uranium", "hybrid", "singles", "columns"),
        [
            N_(
                "In reverse turn order, buy resource cards. A card costs its column's price, however much fuel it "
                "gives."
            ),
            N_(
                "A plant stores twice what it burns, and a hybrid takes any mix of gas and oil. "
                "You need room for one unit of a card. What does not fit comes on sale as singles, at 1."
            ),
            N_(
                "After each round unsold cards slide to cheaper columns, and each is filled to {column}. "
                "Every reshuffle of their deck removes the cheapest plant."
            ),
        ],
    ),
    "power": Topic(
        N_("Power"),
        ("powering", "income", "bureaucracy", "money", "cash", "elektro", "run"),
        [N_("Run any plants that have their fuel, each once, and take their incomes. Running none pays 1.")],
    ),
    "end": Topic(
        N_("The end"),
        ("ending", "win", "winning", "winner", "scoring", "score", "ties", "tie", "final round"),
        [
            N_(
                "The round after the final-round card is drawn is the last. "
                "Every plant is on offer, fuel is bought for one run only, and no income is paid."
            ),
            N_(
                "Each plant that you can fuel scores its income, and every 10 Elektro a point. "
                "Ties go to the cash left over, and then to the highest plant."
            ),
        ],
    ),
    "trust": Topic(
        N_("The Trust"),
        ("two players",),
        [
            N_("With two players, the Trust is always second in turn order. It pays nothing, and cannot win."),
            N_(
                "Once a player has bought a plant, or the first has passed, it takes the highest on offer. "
                "Its fourth plant pushes out its oldest."
            ),
            N_("Between your purchases it takes the cheapest fuel for one run of each of its plants."),
        ],
    ),
    "plans": plans_topic(
        N_("/plan leaves orders for this round's auction, fuel and power. They run when your turn comes.")
    ),
    "options": Topic(
        N_("Options"),
        ("hidden cash", "variants", "renovation", "set", "components", "stand-in"),
        [HIDDEN_CASH, RENOVATION, SETS],
    ),
}


def rules(say: Translator, view: View | None, text: str) -> Panel:
    setup = view.setup if view else Setup(USUAL_PLAYERS, SHEET.stand_in, revision=NEWEST_REVISION)
    figures: dict[str, Field] = {
        "cash": setup.figures.starting_cash,
        "plants": setup.figures.plant_limit,
        "column": setup.limits.column,
        "payouts": payouts_text(say, setup.cards.payouts),
    }
    return look_up("cardgame", _TOPICS, say, text, figures, has_table=view is not None)
