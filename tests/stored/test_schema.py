"""Nothing stored changes its shape unnoticed. See "Changing a stored format" in docs/stored-formats.md."""

import json
from dataclasses import make_dataclass
from typing import NamedTuple

import pytest
from pydantic import TypeAdapter

from bot.documents.upgrades import FORMAT, UPGRADES
from tests.stored.schema import SNAPSHOT, current_schemas, shape

CURRENT = current_schemas()
ADVICE = "A stored type has changed. It needs a format that is not yet released, an upgrade, and then: make schema"


def committed():
    assert SNAPSHOT.exists(), ADVICE
    return json.loads(SNAPSHOT.read_text(encoding="utf-8"))


def test_the_stored_types_are_those_of_this_format():
    assert CURRENT.keys() == committed().keys(), ADVICE


@pytest.mark.parametrize("name", CURRENT)
def test_a_stored_type_has_the_shape_of_this_format(name):
    assert CURRENT[name] == committed().get(name), ADVICE


def test_every_earlier_format_has_its_upgrade():
    assert list(UPGRADES) == list(range(1, FORMAT))


def shape_of(class_name, *fields):
    return shape(TypeAdapter(list[make_dataclass(class_name, fields)]).json_schema())


def test_a_shape_does_not_depend_on_a_class_name():
    assert shape_of("Sold", ("price", int)) == shape_of("Bought", ("price", int))


@pytest.mark.parametrize("field", [("cost", int), ("price", str), ("price", int, 0), ("price", int | None)])
def test_a_shape_shows_a_fields_name_type_and_default(field):
    assert shape_of("Sold", field) != shape_of("Sold", ("price", int))


def test_a_shape_shows_the_order_of_a_named_tuple():
    class Before(NamedTuple):
        fuel: int
        amount: int

    class After(NamedTuple):
        amount: int
        fuel: int

    assert shape_of("Hand", ("card", Before)) != shape_of("Hand", ("card", After))
