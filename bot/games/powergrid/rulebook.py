"""Power Grid's rules in our own words, with a table's own figures."""

from bot.games.plants.phrases import payouts_text
from bot.games.powergrid import this_map
from bot.games.powergrid.special_rules import WORDS
from bot.games.presenter import Panel
from bot.games.rulebook import HIDDEN_CASH, RENOVATION, SETS, USUAL_PLAYERS, Topic, look_up, plans_topic
from bot.text import N_, Field, Line, Translator, line
from engine.frozen import replace
from engine.powergrid.components import FUEL_KEYS, SHEET
from engine.powergrid.queries.city_slots import usual_slot_prices
from engine.powergrid.ruleset import SpecialRule
from engine.powergrid.setup import start
from engine.powergrid.special_rules.planned_market import PlannedMarket
from engine.powergrid.special_rules.small_market import SmallMarket
from engine.powergrid.special_rules.small_plants_stay import SmallPlantsStay
from engine.powergrid.special_rules.step2_by_card import Step2ByCard
from engine.powergrid.state import Position, View
from render.plants.terms import stock_text
from render.powergrid.terms import map_title

_FOUR_ON_OFFER = N_("The four lowest plants are on offer, and the rest wait in the future row.")
_SMALL_PLANTS_LEAVE = N_("A plant leaves the market when its number is no higher than someone's count of cities.")
_STEP2 = N_("Step 2 starts after the building phase in which someone reaches {step2} cities. Cities then hold two.")
_SLOTS = N_("Slots cost {slots}. Step 1 opens one in each city, Step 2 two, and Step 3 all three.")
_REPLACED: dict[type[SpecialRule], str] = {
    SmallMarket: _FOUR_ON_OFFER,
    PlannedMarket: _FOUR_ON_OFFER,
    SmallPlantsStay: _SMALL_PLANTS_LEAVE,
    Step2ByCard: _STEP2,
}
"""The sentences that a special rule makes untrue."""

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
            _FOUR_ON_OFFER,
            _SMALL_PLANTS_LEAVE,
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
            _SLOTS,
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
            _STEP2,
            N_(
                "Step 3 starts after its card is drawn from the deck. "
                "Cities then hold three, and every plant is on offer."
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
    "special": Topic(
        N_("This map"), ("special rules", "maps", "edition", "recharged", "trust", "discount", "different"), []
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
_IN_A_FIRST_GAME: dict[str | Line, str] = {
    _STEP2: N_("This is a first game, so there is no Step 2."),
    _SLOTS: N_("Slots cost {slots}. A first game opens only the first in each city, unless the deck reaches Step 3."),
}


def rules(say: Translator, view: View | None, text: str) -> Panel:
    """The answer to `/rules`. Without a table, the figures are those of a new game."""
    position = view or start(USUAL_PLAYERS, options={}, seed=0)
    topics = {name: _as_played(say, position, name) for name in _TOPICS}
    topics["special"] = topics["special"]._replace(sentences=_this_map(say, position))
    return look_up("powergrid", topics, say, text, _figures(say, position), has_table=view is not None)


def _as_played(say: Translator, position: Position, name: str) -> Topic:
    """A topic with this table's special rules, and without what they make untrue."""
    rules = position.rules
    untrue = {_REPLACED.get(type(rule)) for rule in rules.special}
    sentences = [it for it in _TOPICS[name].sentences if it not in untrue]
    if position.setup.first_game:
        sentences = [_IN_A_FIRST_GAME.get(it, it) for it in sentences]
    special = [this_map.paragraph(say, position, rule) for rule in rules.special if WORDS[type(rule)].topic == name]
    return _TOPICS[name]._replace(sentences=[*sentences, *special])


def _this_map(say: Translator, position: Position) -> list[Line]:
    rules = position.rules
    special = [
        *this_map.about_the_deck(say, rules),
        *(this_map.paragraph(say, position, rule) for rule in rules.special),
    ]
    lines = [line(map_title(say.t, rules.board.id, rules.edition))]
    lines += [line("• ", it) for it in special] or [say("It has no special rules.")]
    return [*lines, this_map.doubts(say, rules.board), say(this_map.CORRECTIONS)]


def _figures(say: Translator, position: Position) -> dict[str, Field]:
    setup, rules = position.setup, position.rules
    figures: dict[str, Field] = {
        "end": rules.end_cities,
        "cash": rules.starting_cash,
        "plants": rules.plant_limit,
        "step": position.step,
        "first": replace(setup, first_game=True).rules.end_cities,
        "regions": len(rules.regions),
        "refill": stock_text(say.t, FUEL_KEYS, rules.refill(position.step)),
        "payouts": payouts_text(say, SHEET.values(setup.renovation or SHEET.stand_in)),
        "slots": say.all_of(usual_slot_prices(rules)),
        "income": say.listed(f"{cities} → {paid}" for cities, paid in enumerate(rules.incomes)),
    }
    if rules.step2_cities is not None:
        figures["step2"] = rules.step2_cities
    return figures
