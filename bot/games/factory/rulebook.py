"""Factory Manager's rules in our own words, with a table's own figures."""

from bot.games.lobby import describe_set, describe_switches
from bot.games.presenter import Panel
from bot.games.rulebook import HIDDEN_CASH, SETS, USUAL_PLAYERS, Topic, look_up, plans_topic
from bot.text import N_, Field, Line, Translator
from engine.factory.components import NEWEST_REVISION
from engine.factory.sheet import SHEET
from engine.factory.state import Setup, View
from engine.types import Json

STAND_IN = N_("The tiles are a stand-in set of our own, since the real values are not public.")
FIRST_GAME = N_("First game: the energy price does not rise in round 1.")
_EXTRA_TILES = N_("The last player may add up to {extra} more.")
_TOPICS = {
    "overview": Topic(
        N_("Overview"),
        ("goal", "game", "basics", "round", "phases"),
        [
            N_(
                "You run a factory for {rounds} rounds, starting with {cash} Elektro and {workers} workers. "
                "The most cash wins."
            ),
            N_(
                "Each round you bid workers for the turn order, put tiles on the market, shop, choose what runs, and "
                "take your profit."
            ),
        ],
    ),
    "auction": Topic(
        N_("Auction"),
        ("order", "turn order", "bid", "bidding", "discount", "discounts"),
        [
            N_(
                "The holder of the highest old tile picks a turn-order tile, and bids 0 or more free workers. "
                "Bidding goes clockwise, and one worker must stay free."
            ),
            N_("The winner's workers do nothing more until the factories run. The last player takes the last tile."),
            N_(
                "A lower tile acts earlier, and a higher one has a discount on every tile and seasonal worker: "
                "{discounts}."
            ),
        ],
    ),
    "stocking": Topic(
        N_("Stocking"),
        ("stock", "market", "supply", "columns"),
        [
            N_(
                "In turn order, put exactly one tile on the market for each free worker, each the cheapest left in a "
                "column."
            ),
            N_("Anyone may buy any tile on the market. What is not sold goes back."),
        ],
    ),
    "shopping": Topic(
        N_("Shopping"),
        ("shop", "buy", "demolish", "reserve", "hall", "extend", "extension"),
        [
            N_("In turn order, each free worker may buy one tile or demolish one of yours."),
            N_(
                "The hall has {hall} spaces, and {extensions} more at {extension} each. "
                "You may own one control and one optimization tile, which need no space."
            ),
            N_("A tile may wait in your reserve, and be installed on a later turn without a worker."),
        ],
    ),
    "workers": Topic(
        N_("Workers"),
        ("worker", "hire", "seasonal", "canteen"),
        [
            N_(
                "Running machines keep workers busy. The rest are free: next round they bid, stock the market and shop."
            ),
            N_(
                "At the end of your shopping, your seasonal workers leave, and you may hire up to {seasonal} at "
                "{fee} each, less your discount."
            ),
        ],
    ),
    "tiles": Topic(
        N_("Tiles"),
        ("tile", "machine", "robot", "robots", "personnel", "control", "optimization", "storage"),
        [
            N_(
                "A tile is named by its type and price. Machines and robots add production, and storage tiles add "
                "storage."
            ),
            N_(
                "Personnel robots save workers. Control and optimization tiles always work, and save energy or "
                "workers, or add production."
            ),
        ],
    ),
    "running": Topic(
        N_("Running"),
        ("run", "power", "energy"),
        [
            N_(
                "Choose afresh each round which machines and robots run. "
                "Each running robot, personnel too, needs a running machine, and one worker must stay free."
            ),
            N_("Only then is the energy price raised, by 0, 1 or 2. Five of the tiles {tiles} are in play."),
        ],
    ),
    "profit": Topic(
        N_("Profit"),
        ("income", "money", "cash", "end", "win", "scoring", "ties"),
        [
            N_(
                "Profit is {revenue} times the lower of production and storage, less energy times its price. "
                "A factory uses at least 1 energy."
            ),
            N_("The last round's profit is doubled. A loss takes no more than your cash. Ties go to the last profit."),
        ],
    ),
    "plans": plans_topic(
        N_(
            "/plan leaves orders for this round's auction, stocking, shopping and running. "
            "They run when your turn comes."
        )
    ),
    "options": Topic(
        N_("Options"),
        ("first game", "hidden cash", "variants", "set", "components", "stand-in"),
        [FIRST_GAME, HIDDEN_CASH, SETS],
    ),
}


def rules(say: Translator, view: View | None, text: str) -> Panel:
    setup = view.setup if view else Setup(USUAL_PLAYERS, SHEET.stand_in, revision=NEWEST_REVISION)
    figures: dict[str, Field] = {
        "rounds": setup.figures.rounds,
        "cash": setup.figures.starting_cash,
        "workers": setup.figures.workers,
        "discounts": say.listed(f"{tile} → {setup.tiles.discounts[tile]}" for tile in setup.limits.turn_tiles),
        "extra": setup.limits.extra,
        "hall": setup.figures.hall,
        "extensions": setup.figures.extensions,
        "extension": setup.figures.extension_fee,
        "seasonal": setup.figures.seasonal_workers,
        "fee": setup.figures.seasonal_fee,
        "tiles": say.listed(setup.figures.energy_tiles),
        "revenue": setup.figures.revenue,
    }
    topics = dict(_TOPICS)
    if setup.limits.extra:
        stocking = topics["stocking"]
        topics["stocking"] = stocking._replace(sentences=[*stocking.sentences, _EXTRA_TILES])
    return look_up("factory", topics, say, text, figures, has_table=view is not None)


def describe_options(say: Translator, options: Json) -> list[Line]:
    lines = [describe_set(say, options, STAND_IN)]
    if options.get("first-game"):
        lines.append(say(FIRST_GAME))
    return [*lines, *describe_switches(say, options)]
