"""Every value that a release stored still loads with its old value, and still means the same.

`tests/released/writer` wrote the files `format-N-everything*` with that release's code. Never edit them.
"""

import json

import pytest

from tests.released.comparing import document_losses, losses
from tests.released.facts import chat_facts, deliver_waiting_posts, person_facts, table_facts
from tests.released.product import DOCUMENTS, Notice, snapshot
from tests.released.stores import RELEASES
from tests.released.values import engine_values

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)

LEFT_OUT_OF_FORMAT_1 = {
    ("room:cardgame-forced", 1): {3, 7, 8, 9, 10},  # Bob's own plant, and those that he cannot afford
    ("room:cardgame-renovated", 0): {1, 4, 6, 7, 14, 20},  # the same for Ann
    ("room:factory-shop", 0): {1, 2, 6, 7, 8, 11, 12, 15, 16},  # the tiles on sale, and the details of Bob's factory
    ("room:private-messages", 1): {4},  # the price of each token
    ("room:taken-back", 3): {"Ann", "Bob"},  # who passed without a bid
}
"""The names and numbers of format 1's waiting posts that today's short prompts and stories do not repeat."""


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
    kind = item["key"].partition(":")[0]
    assert document_losses(kind, without_format(item["body"]), loaded_and_dumped(DOCUMENTS[kind], item["body"])) == []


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


def as_sent_today(channel, posts):
    """Format 1's posts without what is left out, and with the pictures that it had put off."""
    expected = []
    for index, post in enumerate(posts):
        left_out = LEFT_OUT_OF_FORMAT_1.get((channel, index), set())
        expected.append(post | {fact: set(post[fact]) - left_out for fact in ("names", "numbers")})
    if channel == "room:lobby-powergrid":
        expected[9]["pictures"] += 1  # the USA is chosen, and today a lobby shows its map
    if channel == "room:half-sent":
        prompt, late_pictures = expected
        return [prompt | {"pictures": late_pictures["pictures"]}]
    return expected


@each_release
async def test_waiting_posts_reach_the_same_people_with_the_same_names_and_numbers(release, restored):
    async with restored[release].room() as room:
        delivered = await deliver_waiting_posts(room)
        assert await room.store.outboxes() == []
    for channel, old_posts in release.facts()["posts"].items():
        new_posts = delivered[channel]
        if release.name == "format-1-everything":
            old_posts = as_sent_today(channel, old_posts)
            new_posts = [post for post in new_posts if not post["is a board"]]  # it had none
        assert len(new_posts) == len(old_posts), channel
        for index, old in enumerate(old_posts):
            new = new_posts[index]
            place = f"post {index} in {channel}"
            assert new["mentions"] == old["mentions"], place
            assert set(new["names"]) >= set(old["names"]), place
            assert {*new["numbers"], *new["numbers on buttons"]} >= set(old["numbers"]), place
            assert new["pictures"] == old["pictures"], place
            assert new["has buttons"] or not old["has buttons"], place
