"""Reading Factory Manager's moves."""

import re
from collections import Counter
from itertools import pairwise
from typing import cast

from engine.bidding import Pass
from engine.factory import stocking
from engine.factory.components import Tiles, added
from engine.factory.moves import Move, Run, Shop, ShopAction, Stock, Verb
from engine.factory.naming import Mention, counted, marked, mentions, read_tiles, resolve
from engine.factory.refusals import NoSuchTile
from engine.factory.running import all_off, freeing
from engine.factory.state import Decision, Factory, Position
from engine.frozen import replace
from engine.notation.reading import LINKS, NOTHING, after_verb, read_bid, read_opening
from engine.notation.words import Words, by_word, cut, numbers, without, word_set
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


def read_move(position: Position, seat: Seat, text: str) -> Move:
    asked = decision_of(position, seat)
    words = after_verb(
        text if position.phase == "auction" else marked(text), _VERBS, asked, keep_verb=asked is Decision.SHOP
    )
    match asked:
        case Decision.STOCK:
            return Stock() if words is None else _stock(position, seat, words)
        case Decision.SHOP:
            return Shop() if words is None else read_shop(position.factories[seat], position.market, words)
        case Decision.RUN:
            return all_off(position.factories[seat]) if words is None else read_run(position, seat, words)
    return Pass() if words is None else (read_bid if position.bidding else read_opening)(position, seat, words)


def _stock(position: Position, seat: Seat, words: Words) -> Stock:
    """`machine 2` is two machines, if it cannot be the machine that costs 2."""
    named = counted("stock", words)
    try:
        return _picks(position, named)
    except Illegal as refusal:
        counts = [mention.kind for mention in named for _ in range(mention.price or 1)]
        fewest, most = stocking.quota(position, seat)
        if not fewest <= len(counts) <= most:
            raise refusal from None
        return stocking.by_columns(position, counts)


def _picks(position: Position, named: list[Mention]) -> Stock:
    priced = [resolve(it, position.supply, "supply") for it in named if it.price is not None]
    rest = replace(position, supply=tuple((Counter(position.supply) - Counter(priced)).elements()))
    others = stocking.by_columns(rest, [it.kind for it in named if it.price is None])
    return Stock(added(others.tiles, *priced))


def read_shop(factory: Factory, market: Tiles, words: Words) -> Shop:
    """Each verb holds for the tiles after it: `demolish old machine, buy machine 12 and storage 6, hire 1`."""
    for phrase, plain in _PHRASINGS:
        words = re.sub(phrase, plain, " ".join(words)).split()
    move, starts = Shop(), [index for index, word in enumerate(words) if word in SHOPPING]
    for start, end in pairwise([*([] if starts[:1] == [0] else [0]), *starts, len(words)]):
        verb, named = SHOPPING.get(words[start], "buy"), words[start + (words[start] in _VERBS) : end]
        rest = without(named, LINKS)
        if verb == "hire":
            move = replace(move, hire=move.hire + _workers(rest))
        elif verb == "extend":
            if unknown := without(rest, NOTHING | {"hall"}):
                raise Malformed("buy", unknown[0])
            move = replace(move, extend=NOTHING.isdisjoint(rest))
        elif verb == "reserve" and not rest and move.actions and move.actions[-1].verb == "buy":
            move = replace(move, actions=move.actions[:-1]).then("reserve", move.actions[-1].tile)
        elif not set(rest) <= NOTHING or not (rest or words[start] in ("shop", "buy")):
            move = _acting(factory, market, move, cast(Verb, verb), named)
    return move


def _workers(words: Words) -> int:
    match without(words, word_set("seasonal worker workers")):
        case ["a"]:
            return 1
        case [word]:
            return 0 if word in NOTHING or word == "nobody" else numbers("buy", [word])[0]
    raise Malformed("buy")


def _acting(factory: Factory, market: Tiles, move: Shop, verb: Verb, words: Words) -> Shop:
    def earlier(*verbs: Verb) -> Tiles:
        return tuple(action.tile for action in move.actions if action.verb in verbs)

    if verb == "demolish":
        tiles = read_tiles(
            "shop", words, factory.floor + earlier("buy", "install") * _names_new(words, factory), "floor"
        )
    elif verb == "install":
        tiles = read_tiles("buy", words, factory.reserve + earlier("reserve"), "reserve")
    else:
        tiles = read_tiles("buy", words, market, "market")
    return replace(move, actions=(*move.actions, *(ShopAction(verb, tile) for tile in tiles)))


def _names_new(words: Words, factory: Factory) -> bool:
    """A tile installed in this very turn is only demolished if nothing older could be meant."""
    return not all(any(map(mention.matches, factory.floor)) for mention in mentions("buy", words))


def read_run(position: Position, seat: Seat, words: Words) -> Run:
    floor = position.factories[seat].floor
    on, off = cut(words, word_set("but except without off"))
    if off is not None:
        if rest := without(on, word_set("all everything +")):
            raise Malformed("run", rest[0])
        return Run(added((), *read_tiles("run", off, floor, "floor")))
    if set(on) <= word_set("best most max profit the"):
        return freeing(position, seat, 1)
    if on in (["all"], ["everything"]):
        return Run()
    if "free" in on:
        if len(counts := numbers("run", without(on, word_set("free with keep keeping worker workers best")))) != 1:
            raise Malformed("run")
        return freeing(position, seat, counts[0])
    running = Counter(read_tiles("run", on, floor, "floor"))
    if missing := list(running - Counter(floor)):
        raise NoSuchTile(str(missing[0]), "floor", ())
    return Run(tuple((Counter(all_off(position.factories[seat]).off) - running).elements()))
