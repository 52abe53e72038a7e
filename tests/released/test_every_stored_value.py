"""Every value that a release stored still loads with its old value, and still means the same.

`tests/released/writer` wrote the files `format-N-everything*` with that release's code. Never edit them.
"""

import json

import pytest

from tests.released.comparing import losses
from tests.released.facts import chat_facts, deliver_waiting_posts, person_facts, table_facts
from tests.released.product import DOCUMENTS, Notice, snapshot
from tests.released.stores import RELEASES
from tests.released.values import engine_values

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def each_item(kind, prefix=""):
    cases = [
        pytest.param(release, item, id=f"{release.name}-{item['key']}")
        for release in RELEASES
        for item in release.items(kind)
        if item["key"].startswith(prefix)
    ]
    return pytest.mark.parametrize(("release", "item"), cases)


def each_fact(subject):
    cases = [
        pytest.param(release, identifier, facts, id=f"{release.name}-{identifier}")
        for release in RELEASES
        for identifier, facts in release.facts()[subject].items()
    ]
    return pytest.mark.parametrize(("release", "identifier", "facts"), cases)


def without_format(body):
    return {name: value for name, value in json.loads(body).items() if name != "format"}


def loaded_and_dumped(document_class, body):
    return json.loads(document_class.load(body).model_dump_json())


def engine_losses(old_holder, new_holder):
    """What the engine's values lose on their way through today's codecs."""
    loaded = engine_values(new_holder)
    found = []
    for place, (_, old_value) in engine_values(old_holder).items():
        codec, value = loaded[place]
        found += losses(old_value, codec.dump(codec.load(value)), place)
    return found


@each_item("document")
def test_a_document_keeps_every_value(release, item):
    document_class = DOCUMENTS[item["key"].partition(":")[0]]
    assert losses(without_format(item["body"]), loaded_and_dumped(document_class, item["body"])) == []


@each_item("document", "table:")
def test_the_states_plans_and_events_of_a_table_keep_every_value(release, item):
    table = loaded_and_dumped(DOCUMENTS["table"], item["body"])
    assert engine_losses(json.loads(item["body"]), table) == []


@each_item("document", "table:")
async def test_the_log_of_a_table_keeps_every_value(release, item, restored):
    async with restored[release].room() as room:
        table, log = await snapshot(room.store, item["key"])
    old_log = [without_format(entry) for entry in item.get("entries", [])]
    for other in release.items("document"):
        if other["key"] == f"finished:{table.id}":
            old_log = json.loads(other["body"])["log"]
    assert losses(old_log, [entry.model_dump(mode="json") for entry in log]) == []


@each_item("outbox")
def test_waiting_posts_keep_every_value(release, item):
    for post in item["entries"]:
        assert losses(without_format(post), loaded_and_dumped(Notice, post)) == []


@each_item("outbox")
def test_the_views_and_events_of_waiting_posts_keep_every_value(release, item):
    for post in item["entries"]:
        assert engine_losses(json.loads(post)["content"], loaded_and_dumped(Notice, post)["content"]) == []


@each_release
async def test_handled_requests_are_still_known(release, restored):
    async with restored[release].room() as room:
        handled = await room.store.handled()
    assert set(handled) == {item["key"] for item in release.items("request")}


@each_fact("tables")
async def test_a_table_means_what_it_meant(release, identifier, facts, restored):
    async with restored[release].room() as room:
        assert losses(facts, await table_facts(room.store, identifier)) == []


@each_fact("people")
async def test_a_person_keeps_their_preferences_and_results(release, identifier, facts, restored):
    async with restored[release].room() as room:
        assert losses(facts, await person_facts(room.store, identifier)) == []


@each_release
async def test_chats_keep_their_settings(release, restored):
    async with restored[release].room() as room:
        for channel, facts in release.facts()["chats"].items():
            assert losses(facts, await chat_facts(room.store, channel), channel) == []


@each_release
async def test_waiting_posts_reach_the_same_people_with_the_same_names_and_numbers(release, restored):
    async with restored[release].room() as room:
        delivered = await deliver_waiting_posts(room)
        assert await room.store.outboxes() == []
    for channel, old_posts in release.facts()["posts"].items():
        assert len(delivered[channel]) == len(old_posts), channel
        for index, old in enumerate(old_posts):
            new = delivered[channel][index]
            place = f"post {index} in {channel}"
            assert new["mentions"] == old["mentions"], place
            assert set(new["names"]) >= set(old["names"]), place
            assert set(new["numbers"]) >= set(old["numbers"]), place
            assert new["pictures"] == old["pictures"], place
            assert new["has buttons"] or not old["has buttons"], place
