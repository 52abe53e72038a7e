"""Reading Factory Manager's moves."""

import re
from collections import Counter
from typing import cast

from engine.bidding import Pass
from engine.factory import stocking
from engine.factory.components import Tile, Tiles, added
from engine.factory.moves import Move, Run, Shop, Stock, Verb
from engine.factory.refusals import NoSuchTile
from engine.factory.running import all_off, freeing, most_profitable, switchable
from engine.factory.shopping import checkout, demolishing_first
from engine.factory.state import Decision, Factory, Phase, Position
from engine.factory.tile_names import Mention, counted, keep_commas, mentions, read_tiles, resolve
from engine.frozen import replace
from engine.notation.reading import LINKS, NOTHING, after_verb, read_bid, read_opening
from engine.notation.words import Words, by_word, cut, numbers, without, word_set
from engine.plans.budgets import check_limits, read_budget, spell_max
from engine.plans.orders import ANY_PRICE
from engine.position import decision_of
from engine.refusals import Illegal, Malformed
from engine.types import Seat

SHOPPING = by_word(
    {
        "buy": "buy purchase",
        "reserve": "reserve",
        "demolish": "demolish scrap discard",
        "install": "install",
        "hire": "hire",
        "extend": "extend",
    }
)
_VERBS = dict.fromkeys([*SHOPPING, "shop"], Decision.SHOP) | by_word(
    {
        Decision.AUCTION: "auction offer open take",
        Decision.BID: "bid raise",
        Decision.STOCK: "stock pick",
        Decision.RUN: "run power",
    }
)


_PHRASINGS = (
    (r"\b(?:for|to|into|in) (?:the |my )?reserve\b", "reserve"),
    (r"(?:\bhire )?\b(\w+) (?:seasonal )?workers?\b", r"hire \1"),
    (r"\bno extend\b", "extend no"),
)
"""Other ways to put a part of a shopping turn, each with its plain form."""


def read_move(position: Position, seat: Seat, text: str) -> Move:
    asked = decision_of(position, seat)
    if position.phase != Phase.AUCTION:
        text = keep_commas(text)
    if asked is Decision.SHOP:
        text = spell_max(text)
    words = after_verb(text, _VERBS, asked, keep_verb=asked is Decision.SHOP)
    match asked:
        case Decision.STOCK:
            return Stock() if words is None else _read_stock(position, seat, words)
        case Decision.SHOP:
            return Shop() if words is None else _read_shop_within_budget(position, seat, words)
        case Decision.RUN:
            return all_off(position.factories[seat]) if words is None else read_run(position, seat, words)
        case Decision.BID:
            return Pass() if words is None else read_bid(position, seat, words)
    return Pass() if words is None else read_opening(position, seat, words)


def _read_stock(position: Position, seat: Seat, words: Words) -> Stock:
    """Read the picks for the market. `machine 2` is two machines, if it cannot be the machine that costs 2."""
    named = counted("stock", words)
    try:
        return _picks(position, named)
    except Illegal as refusal:
        kinds = []
        for mention in named:
            kinds += [mention.kind] * (mention.price or 1)
        fewest, most = stocking.quota(position, seat)
        if not fewest <= len(kinds) <= most:
            raise refusal from None
        return stocking.by_columns(position, kinds)


def _picks(position: Position, named: list[Mention]) -> Stock:
    """The tiles that are named with a price, and for each of the others the cheapest left in its column."""
    priced = [resolve(mention, position.supply, "supply") for mention in named if mention.price is not None]
    kinds = [mention.kind for mention in named if mention.price is None]
    left = Counter(position.supply) - Counter(priced)
    others = stocking.by_columns(replace(position, supply=tuple(left.elements())), kinds)
    return Stock(added(others.tiles, *priced))


def _read_shop_within_budget(position: Position, seat: Seat, words: Words) -> Shop:
    words, budget = read_budget("buy", words)
    move = read_shop(position.factories[seat], position.market, words)
    if budget != ANY_PRICE:
        price = checkout(position, seat, demolishing_first(position, seat, move)).price
        check_limits(position.cash[seat], price, budget)
    return move


def read_shop(factory: Factory, market: Tiles, words: Words) -> Shop:
    """Read a turn. Each verb holds for the tiles after it: `demolish old machine, buy machine 12 and storage 6`."""
    for phrase, plain in _PHRASINGS:
        words = re.sub(phrase, plain, " ".join(words)).split()
    move = Shop()
    for clause in _clauses(words):
        move = _with_clause(factory, market, move, clause)
    return move


def _clauses(words: Words) -> list[Words]:
    """The words, cut before each verb of shopping."""
    clauses: list[Words] = []
    for word in words:
        if word in SHOPPING or not clauses:
            clauses.append([])
        clauses[-1].append(word)
    return clauses


def _with_clause(factory: Factory, market: Tiles, move: Shop, clause: Words) -> Shop:
    """The turn so far, with one more clause. A clause without a verb buys."""
    verb = SHOPPING.get(clause[0], "buy")
    named = clause[1:] if clause[0] in _VERBS else clause
    rest = without(named, LINKS)
    if verb == "hire":
        return replace(move, hire=move.hire + _read_workers(rest))
    if verb == "extend":
        if unknown := without(rest, NOTHING | {"hall"}):
            raise Malformed("buy", unknown[0])
        return replace(move, extend=NOTHING.isdisjoint(rest))
    if verb == "reserve" and not rest and move.actions and move.actions[-1].verb == "buy":
        *earlier, purchase = move.actions  # "buy robot 8 for the reserve"
        return replace(move, actions=tuple(earlier)).then("reserve", purchase.tile)
    says_nothing = bool(rest) and NOTHING.issuperset(rest)
    only_leads_in = not rest and clause[0] in ("shop", "buy")  # "buy demolish old machine"
    if says_nothing or only_leads_in:
        return move
    for tile in _read_action_tiles(factory, market, move, verb, named):
        move = move.then(cast(Verb, verb), tile)
    return move


def _read_workers(words: Words) -> int:
    match without(words, word_set("seasonal worker workers")):
        case ["a"]:
            return 1
        case [word] if word in NOTHING or word == "nobody":
            return 0
        case [word]:
            return numbers("buy", [word])[0]
    raise Malformed("buy")


def _read_action_tiles(factory: Factory, market: Tiles, so_far: Shop, verb: str, words: Words) -> list[Tile]:
    """The tiles that the words name, among those that the verb could apply to."""
    if verb == "demolish":
        # A tile installed in this very turn is only demolished if nothing older could be meant.
        floor = factory.floor
        if not all(_fits_any(mention, floor) for mention in mentions("buy", words)):
            floor += so_far.tiles_to("buy", "install")
        return read_tiles("buy", words, floor, "floor")
    if verb == "install":
        return read_tiles("buy", words, factory.reserve + so_far.tiles_to("reserve"), "reserve")
    return read_tiles("buy", words, market, "market")


def _fits_any(mention: Mention, tiles: Tiles) -> bool:
    return any(mention.matches(tile) for tile in tiles)


def read_run(position: Position, seat: Seat, words: Words) -> Run:
    """Read what runs: `all but …`, `best`, `all`, `free 4`, or the tiles that are on."""
    factory = position.factories[seat]
    on, off = cut(words, word_set("but except without off"))
    if off is not None:
        if rest := without(on, word_set("all everything +")):
            raise Malformed("run", rest[0])
        return Run(tuple(sorted(read_tiles("run", off, factory.floor, "floor"))))
    if set(on) <= word_set("best most max profit the"):
        return most_profitable(position, seat)
    if on in (["all"], ["everything"]):
        return Run()
    if "free" in on:
        counts = numbers("run", without(on, word_set("free with keep keeping worker workers best")))
        if len(counts) != 1:
            raise Malformed("run")
        return freeing(position, seat, counts[0])
    running = Counter(read_tiles("run", on, factory.floor, "floor"))
    if missing := list(running - Counter(factory.floor)):
        raise NoSuchTile(str(missing[0]), "floor", ())
    idle = Counter(switchable(factory)) - running
    return Run(tuple(idle.elements()))
