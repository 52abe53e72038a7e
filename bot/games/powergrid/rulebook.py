"""The rules in our own words, with a table's own figures."""

from bot.games.plants.phrases import payouts_text
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Panel
from bot.games.rulebook import HIDDEN_CASH, RENOVATION, SETS, USUAL_PLAYERS, Topic, look_up, plans_topic
from bot.text import N_, Field, Line, Translator
from engine.powergrid.components import FIGURES, FUEL_KEYS, NEWEST_REVISION, SHEET
from engine.powergrid.state import Decision, Setup, View
from render.plants.terms import stock_text

_TOPICS = {
    "overview": Topic(
        N_("Overview"),
        ("goal", "game", "basics", "round", "phases"),
        [
            N_("You run a power company. Whoever can power the most cities at the end wins."),
            N_(
                "Each round you may buy a plant at auction, buy its fuel, connect cities, and then "
                "power them for income."
            ),
            N_("The game ends once someone owns {end} cities. Everyone starts with {cash} Elektro."),
        ],
    ),
    "order": Topic(
        N_("Turn order"),
        ("turn order", "turns", "leader"),
        [
            N_("Most cities goes first; ties go to the highest plant. Round 1 starts in a random order."),
            N_(
                "Auctions are opened in turn order, but fuel is bought and cities are built in "
                "reverse, so it pays to trail."
            ),
        ],
    ),
    "auction": Topic(
        N_("Auction"),
        ("auctions", "bid", "bidding", "pass"),
        [
            N_("In turn, open an auction for a plant on offer, at its number or more; or pass, and sit out the phase."),
            N_("Bidding goes clockwise until one bidder is left. An opener who is outbid chooses again."),
            N_("You buy at most one plant a round, and must in round 1. The last buyer pays just the plant's number."),
        ],
    ),
    "plants": Topic(
        N_("Plants"),
        ("plant", "market", "discard", "scrap", "deck", "future"),
        [
            N_("“10 (2 coal → 2 cities)” is plant 10: it costs at least 10, and burns 2 coal to power 2 cities."),
            N_(
                "You may own {plants} plants. Buy another, and you scrap an older one, keeping the "
                "fuel that still fits."
            ),
            N_("The four lowest plants are on offer, and the rest wait in the future row."),
            N_("A plant leaves the market when its number is no higher than someone's count of cities."),
        ],
    ),
    "fuel": Topic(
        N_("Fuel"),
        ("buy", "resources", "storage", "coal", "oil", "garbage", "uranium", "hybrid", "refill"),
        [
            N_("In reverse turn order, buy fuel. The cheapest tokens go first, so each purchase raises the price."),
            N_(
                "A plant stores twice what it burns. A hybrid takes any mix of coal and oil; eco and "
                "fusion need nothing."
            ),
            N_("After each round of Step {step}, the market gains {refill}, as far as the supply lasts."),
        ],
    ),
    "building": Topic(
        N_("Building"),
        ("build", "cities", "city", "connections", "routes", "map", "slots", "regions"),
        [
            N_(
                "In reverse turn order, connect any number of cities. "
                "Each costs its slot plus the cheapest route from yours."
            ),
            N_("Slots cost {slots}. Step 1 opens one in each city, Step 2 two, and Step 3 all three."),
            N_(
                "Your first city needs no route. Routes may cross full cities, but must stay in the "
                "{regions} regions in play."
            ),
        ],
    ),
    "power": Topic(
        N_("Power"),
        ("powering", "income", "bureaucracy", "money", "cash", "elektro"),
        [
            N_("Run any plants that have their fuel. You are paid for the cities that you both own and power."),
            N_("Income by cities powered: {income}."),
        ],
    ),
    "steps": Topic(
        N_("Steps"),
        ("step", "step 1", "step 2", "step 3"),
        [
            N_("Step 2 starts after the building phase in which someone reaches {step2} cities. Cities then hold two."),
            N_(
                "Step 3 starts after its card is drawn from the deck. "
                "Cities then hold three, and all six plants are on offer."
            ),
        ],
    ),
    "end": Topic(
        N_("The end"),
        ("ending", "win", "winning", "winner", "scoring", "score", "ties", "tie"),
        [
            N_("The game ends after the building phase in which someone owns {end} cities. No more income is paid."),
            N_(
                "Whoever can then power the most cities, with the fuel in store, wins. "
                "Ties go to cash, then to cities owned."
            ),
        ],
    ),
    "plans": plans_topic(
        N_("/plan leaves orders for this round's auction, fuel, building and power. They run when your turn comes.")
    ),
    "options": Topic(
        N_("Options"),
        ("first game", "hidden cash", "variants", "renovation"),
        [
            N_(
                "first-game is short: there is no Step 2, and it ends at {first} cities, which is "
                "also the most one may own."
            ),
            HIDDEN_CASH,
            RENOVATION,
            SETS,
        ],
    ),
}
_NO_STEP2 = N_("This is a first game, so there is no Step 2.")

_EXPLANATIONS = {
    Decision.AUCTION: (
        N_("New here? Plants burn fuel to power cities, and powered cities pay you. The most powered at the end wins."),
        N_("A plant's number is its lowest bid. Keep some cash for fuel, and about 10 to 20 for each city."),
    ),
    Decision.BID: (
        N_("New here? Plants burn fuel to power cities, and powered cities pay you. The most powered at the end wins."),
        N_("The highest bidder takes this plant. If you pass, you can still buy another this round."),
    ),
    Decision.DISCARD: (
        N_("New here? A new plant beyond the limit replaces an older one, usually the one that powers least."),
        N_("You keep whatever fuel your other plants can store."),
    ),
    Decision.BUY: (
        N_("New here? A plant runs only if it has all its fuel, and can store twice that much."),
        N_("Fuel and cities go in reverse turn order, one purchase each. Keep cash for cities, which come next."),
    ),
    Decision.BUILD: (
        N_("New here? A city costs its slot plus the cheapest route from your own cities, as drawn on the map."),
        N_("It pays only when powered. The game ends when someone owns {end}."),
    ),
    Decision.POWER: (
        N_("New here? Running a plant burns its fuel, and you are paid for the cities that you both own and power."),
        N_("One city pays 22, two pay 33, three 44; even none pays 10."),
    ),
}


def explain(narrator: GameNarrator) -> list[Line]:
    assert narrator.view.decision
    return [
        narrator.say(message, end=narrator.view.setup.end_cities) for message in _EXPLANATIONS[narrator.view.decision]
    ]


def rules(say: Translator, view: View | None, text: str) -> Panel:
    topics, steps = _TOPICS, _TOPICS["steps"]
    if view and view.setup.first_game:
        topics = topics | {"steps": steps._replace(sentences=[_NO_STEP2, *steps.sentences[1:]])}
    figures = _figures(
        say, view.setup if view else Setup("", (), USUAL_PLAYERS, revision=NEWEST_REVISION), view.step if view else 1
    )
    return look_up("powergrid", topics, say, text, figures, has_table=view is not None)


def _figures(say: Translator, setup: Setup, step: int) -> dict[str, Field]:
    limits = setup.limits
    return {
        "end": setup.end_cities,
        "cash": FIGURES.starting_cash,
        "plants": limits.plant_limit,
        "step": step,
        "step2": limits.step2_cities,
        "first": limits.first_game_cities,
        "regions": limits.regions,
        "refill": stock_text(say.t, FUEL_KEYS, limits.refill[step - 1]),
        "payouts": payouts_text(say, SHEET.values(setup.renovation or SHEET.stand_in)),
        "slots": say.all_of(FIGURES.slot_prices),
        "income": say.listed((f"{cities} → {paid}" for cities, paid in enumerate(FIGURES.income))),
    }
