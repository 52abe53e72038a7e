"""Reading what players type after `/plan`, and the limits that they add to moves."""

import re
from typing import Literal

from engine import words as lexis
from engine.frozen import replace
from engine.game import Seat
from engine.powergrid import reading
from engine.powergrid.components import NO_FUEL, PLANTS
from engine.powergrid.moves import Power
from engine.powergrid.plans import orders
from engine.powergrid.plans.orders import STEPS, AuctionOrder, Budget, BuildOrder, FuelOrder, Plan, Step
from engine.powergrid.reading import Words, cut, numbers, without
from engine.powergrid.refusals import AlreadyThere, MustBuyPlant, NotOwned
from engine.powergrid.state import View
from engine.refusals import BidTooLow, Malformed

_STEPS: dict[str, Step] = {
    **dict.fromkeys(["auction", "open", "offer", "limit", "limits", "bid", "pass", "scrap", "discard"], "auction"),
    **dict.fromkeys(["buy", "fuel"], "fuel"),
    **dict.fromkeys(["build", "building"], "build"),
    **dict.fromkeys(["power", "run"], "power"),
}
_CLEAR = {"clear", "cancel", "withdraw", "delete", "off"}
_NOTHING = (["nothing"], ["none"], ["0"], ["pass"])
_FILLERS = frozenset({"plant", "plants", "for", "on", "at", "elektro", "total", "price", "cash", "the", "my", "this"})
_MAX = re.compile(r"\b(?:up\s*to|upto|max(?:imum)?|limit)(?![^\W\d])|<=?|≤")
_KEEP = re.compile(r"\b(?:keep(?:ing)?|leav(?:e|ing))(?![^\W\d])")
_NEXT_ORDER = re.compile(rf"(?:[;\n]|\bthen\b)\s*(?=(?:{'|'.join([*_STEPS, *_CLEAR])})\b)")


def _words(text: str) -> Words:
    return lexis.split(_KEEP.sub(" keep ", _MAX.sub(" max ", text)))


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    """Several orders may be given at once, between semicolons. If one cannot be read, none is taken."""
    for order in _NEXT_ORDER.split(lexis.fold(text)):
        verb, *words = _words(order) or [""]
        verb = "limit" if verb == "max" else verb
        if verb in _CLEAR:
            plan = _cleared(plan, without(words, _FILLERS | {"all"}))
        elif verb not in _STEPS:
            raise Malformed("plan", verb or None)
        elif not orders.is_ahead(view, seat, _STEPS[verb]):
            raise orders.StepOver(_STEPS[verb])
        elif _STEPS[verb] == "auction":
            plan = _auction(view, seat, plan, verb, without(words, _FILLERS | {"and", "then"}))
        elif _STEPS[verb] == "fuel":
            plan = replace(plan, fuel=_fuel(words))
        elif _STEPS[verb] == "build":
            plan = replace(plan, build=_build(view, seat, words))
        else:
            plan = replace(plan, power=_power(view, seat, words))
    return plan


def _cleared(plan: Plan, words: Words) -> Plan:
    if unknown := [word for word in words if word not in _STEPS]:
        raise Malformed("plan", unknown[0])
    for step in [_STEPS[word] for word in words] or STEPS:
        plan = plan.without(step)
    return plan


def _auction(view: View, seat: Seat, plan: Plan, verb: str, words: Words) -> Plan:
    order, owned = plan.auction, view.companies[seat].plants
    if verb in ("scrap", "discard"):
        if len(words) != 1:
            raise Malformed("plan auction")
        if (plant := numbers("plan auction", words)[0]) not in owned:
            raise NotOwned(plant, tuple(sorted(owned)))
        return plan.in_auction(replace(order, scrap=plant))
    if verb == "pass":
        return _passing(view, plan, words)
    if verb in ("limit", "limits", "bid"):
        figures = numbers("plan auction", without(words, frozenset({"max"})))
        figures = [view.ring.lot, *figures] if view.ring and len(figures) == 1 else figures
        if not figures or len(figures) % 2:
            raise Malformed("plan auction")
        for plant, limit in zip(figures[::2], figures[1::2], strict=True):
            plan = _limited(view, plan, plant, limit)
        return plan
    words = without(words, frozenset({"or", "else", "otherwise"}))
    declines = words[-1:] in _NOTHING[:2] or words[-1:] == ["pass"]
    if declines and view.round == 1:
        raise MustBuyPlant
    return _openings(view, plan.in_auction(replace(order, declines=declines)), words[: -1 if declines else None])


def _openings(view: View, plan: Plan, words: Words) -> Plan:
    """`25 max 31 26`: plants in order of preference, each with its limit if it has one."""
    plants: list[int] = []
    while words:
        plants.append(_unsold(view, numbers("plan auction", words[:1])[0]))
        has_limit = words[1:2] == ["max"] and len(words) > 2
        if has_limit:
            plan = _limited(view, plan, plants[-1], numbers("plan auction", words[2:3])[0])
        words = words[3 if has_limit else 1 :]
    if not plants and not plan.auction.declines:
        raise Malformed("plan auction")
    return plan.in_auction(replace(plan.auction, openings=tuple(dict.fromkeys(plants))))


def _passing(view: View, plan: Plan, words: Words) -> Plan:
    if words in (["others"], ["rest"]):
        return plan.in_auction(replace(plan.auction, passes_rest=True))
    if not set(words) <= {"round", "all", "everything", "auction", "auctions"}:
        for plant in numbers("plan auction", words):
            plan = _limited(view, plan, plant, 0)
        return plan
    if view.round == 1:
        raise MustBuyPlant
    return plan.in_auction(AuctionOrder(declines=True, passes_rest=True, scrap=plan.auction.scrap))


def _unsold(view: View, plant: int) -> int:
    if plant not in PLANTS or any(plant in company.plants for company in view.companies):
        raise orders.NoSuchPlant(plant)
    return plant


def _limited(view: View, plan: Plan, plant: int, limit: int) -> Plan:
    if 0 < limit < _unsold(view, plant):
        raise BidTooLow(limit, plant)
    return plan.with_limit(_unsold(view, plant), limit)


def _budget(verb: str, words: Words) -> tuple[Words, Budget]:
    """Takes `max 30` and `keep 10` out of the words."""
    rest, amounts = without(words, _FILLERS), {}
    for marker in ("max", "keep"):
        if marker in rest:
            index = rest.index(marker)
            [amounts[marker]] = numbers(verb, rest[index + 1 : index + 2] or [marker])
            del rest[index : index + 2]
    return rest, Budget(amounts.get("max"), amounts.get("keep", 0))


def _fuel(words: Words) -> FuelOrder:
    words, budget = _budget("plan buy", words)
    if words in _NOTHING:
        return FuelOrder(NO_FUEL)
    if words and set(words) <= {"enough", "all", "everything", "to", "run", "fuel"}:
        return FuelOrder(None, budget)
    return FuelOrder(reading.read_fuel("plan buy", words), budget)


def _build(view: View, seat: Seat, words: Words) -> BuildOrder:
    words, budget = _budget("plan build", words)
    if words in _NOTHING:
        return BuildOrder()
    if "cheapest" in words or any(word.isdecimal() for word in words):
        counts = numbers(
            "plan build", without(words, frozenset({"cheapest", "city", "cities", "most", "or", "fewer"}))
        ) or [1]
        if len(counts) > 1:
            raise Malformed("plan build")
        if not view.companies[seat].cities:
            raise orders.NeedsFirstCity
        count = min(counts[0], view.setup.city_limit)
        return BuildOrder(cheapest=count, or_fewer="most" in words or "fewer" in words, budget=budget)
    wishes: list[tuple[str, ...]] = []
    rest: Words | None = words
    while rest is not None:
        named, rest = cut(rest, frozenset({"or", "else"}))
        first, *others = reading.read_cities(view, named)
        wishes[-1:] = [(*wishes[-1], first)] if wishes else [(first,)]
        wishes += [(city,) for city in others]
    if owned := [city for wish in wishes for city in wish if city in view.companies[seat].cities]:
        raise AlreadyThere(owned[0])
    return BuildOrder(tuple(wishes), budget=budget)


def _power(view: View, seat: Seat, words: Words) -> Power | Literal["most", "ask"]:
    if words in ([], ["all"], ["max"], ["most"], ["best"]):
        return "most"
    if words in _NOTHING:
        return Power()
    return "ask" if words == ["ask"] else reading.read_power(view, seat, words)


def split(view: View, seat: Seat, plan: Plan, text: str) -> tuple[Plan, str]:
    """`bid max 30`, `bid 27 max 30`, `auction 25 max 30` and `pass this round` carry orders."""
    verb, *words = _words(lexis.fold(text)) or [""]
    if verb == "pass" and "round" in words and orders.is_ahead(view, seat, "auction"):
        return _passing(view, plan, []), ""
    move, secret = cut(words, frozenset({"max"}))
    if verb not in ("bid", "auction") or secret is None:
        return plan, text
    limits, figures = numbers(verb, without(secret, _FILLERS | {"of"})), [it for it in move if it.isdecimal()]
    if len(limits) != 1 or (verb == "auction" and not figures):
        raise Malformed(verb)
    if verb == "auction":
        plant, lowest = int(figures[0]), max(map(int, figures))
    elif (ring := view.ring) and seat in (ring.leader, *ring.rivals):
        plant, lowest = ring.lot, max([ring.bid + (seat != ring.leader), *map(int, figures)])
    else:
        return plan, verb
    if limits[0] < lowest:
        raise BidTooLow(limits[0], lowest)
    return plan.with_limit(plant, limits[0]), " ".join([verb, *move]) if figures else ""
