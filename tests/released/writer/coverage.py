"""Which stored values a backup has no example of.

What is wanted is read from the stored classes, so a new field, event or remark fails the writer until a scene has it.
"""

import dataclasses
import json
from collections.abc import Mapping
from enum import Enum
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from tests.released.product import DOCUMENTS, GAMES, Entry, Notice, codec_classes, read_entry
from tests.released.values import engine_values

MEANINGFUL_NONES = {
    "powergrid: FuelOrder.basket is NoneType",  # enough for every plant
    "cardgame: FuelOrder.basket is NoneType",
    *(f"{game}: AuctionOrder.limits is NoneType" for game in GAMES),  # ask
    *(f"{game}: View.cash is NoneType" for game in GAMES),  # hidden
}
IMPOSSIBLE = {
    "cardgame: Chance.final_deck is str",  # a card's back, in a record: the import deals a card for it
    "cardgame: FuelOrder.market",  # there is one market
    "cardgame: FuelOrder.market is int",
    "factory: AuctionOrder.scrap",  # there are no plants
    "factory: AuctionOrder.scrap is int",
    "factory: AuctionOrder.scrap is 'weakest'",
    "factory: AuctionOrder.scrap is 'ask'",
    "factory: AuctionOrder.asks_above",  # no tile is drawn during an auction
    "factory: AuctionOrder.asks_above is int",
    *(
        f"{it}Notice.call{kind}" for it in ("Lobby", "Result", "Animation") for kind in ("", " is int")
    ),  # no round is on
    "AnimationNotice.remarks",  # remarks have a post of their own
    "BoardNotice.remarks",
    "CallNotice.remarks",
    "PromptNotice.remarks",
    "Table.has_review_failed",  # only after a fault, which stops the writer
    "LobbyNotice.boards",  # the game has not begun
}
NO_LONGER_WRITTEN = {"Format1GameNotice"}
"""Classes that only an earlier release's store has."""


def _is_record(annotation):
    if not isinstance(annotation, type):
        return False
    return issubclass(annotation, BaseModel) or dataclasses.is_dataclass(annotation) or hasattr(annotation, "_fields")


def _fields(record):
    """The annotation and the default of each field of a model, a dataclass or a named tuple."""
    if issubclass(record, BaseModel):
        return {name: (field.annotation, field.default) for name, field in record.model_fields.items()}
    hints = get_type_hints(record)
    if not dataclasses.is_dataclass(record):
        return {name: (hints[name], dataclasses.MISSING) for name in record._fields}
    fields = {}
    for field in dataclasses.fields(record):
        default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        fields[field.name] = (hints[field.name], default)
    return fields


def _is_constant(name, annotation):
    is_tag = get_origin(annotation) is Literal and len(get_args(annotation)) == 1
    return is_tag or name == "format"


def _wanted(annotation, place):
    """The examples that a type needs: each class, each of its fields, each arm of a union and each named value."""
    if _is_record(annotation):
        if annotation.__name__ in NO_LONGER_WRITTEN:
            return
        yield annotation.__name__
        for name, (inner, _) in _fields(annotation).items():
            if not _is_constant(name, inner):
                yield f"{annotation.__name__}.{name}"
                yield from _wanted(inner, f"{annotation.__name__}.{name}")
    elif get_origin(annotation) is Literal:
        yield from (f"{place} is {value!r}" for value in get_args(annotation))
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from (f"{annotation.__name__}.{member.name}" for member in annotation)
    else:
        for inner in get_args(annotation):
            if get_origin(annotation) in (Union, UnionType) and inner in (int, str):
                yield f"{place} is {inner.__name__}"
            yield from _wanted(inner, place)


def _shown(value, place):
    """The examples that a value gives. A field counts only away from its default."""
    yield f"{place} is {type(value).__name__}"
    if _is_record(type(value)):
        record = type(value).__name__
        yield record
        for name, (_, default) in _fields(type(value)).items():
            inner = getattr(value, name)
            if inner != default:
                yield f"{record}.{name}"
            yield from _shown(inner, f"{record}.{name}")
    elif isinstance(value, Enum):
        yield f"{type(value).__name__}.{value.name}"
    elif isinstance(value, str | bool):
        yield f"{place} is {value!r}"
    elif isinstance(value, Mapping):
        for inner in value.values():
            yield from _shown(inner, place)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _shown(inner, place)


def _all_wanted():
    for record in (*DOCUMENTS.values(), Entry):
        yield from _wanted(record, "")
    for game in GAMES.values():
        for codec in (game.states, game.views, game.events, game.planning.plans):
            for record in codec_classes(codec):
                yield from (f"{game.id}: {example}" for example in _wanted(record, ""))


def _shown_by_engine(holder):
    for codec, stored in engine_values(holder).values():
        yield from (f"{holder['game']}: {example}" for example in _shown(codec.load(stored), ""))


def _all_shown(release):
    for item in release.items("document"):
        yield from _shown(DOCUMENTS[item["key"].partition(":")[0]].load(item["body"]), "")
        yield from _shown_by_engine(json.loads(item["body"]))
        for entry in item.get("entries", []):
            yield from _shown(read_entry(entry), "")
    for item in release.items("outbox"):
        for post in item["entries"]:
            yield from _shown(Notice.load(post), "")
            yield from _shown_by_engine(json.loads(post)["content"])


def missing_values(release):
    wanted = set(_all_wanted()) | MEANINGFUL_NONES
    return sorted(wanted - set(_all_shown(release)) - IMPOSSIBLE)
