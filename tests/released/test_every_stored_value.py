"""Every value that a release stored still loads with its old value, and still means the same.

`tests/released/writer` wrote the files `format-N-everything*` with that release's code. Never edit them.
"""

import json

import pytest

from tests.released.comparing import document_losses, losses
from tests.released.facts import (
    chat_facts,
    deliver_waiting_posts,
    link_facts,
    person_facts,
    season_facts,
    table_facts,
)
from tests.released.product import DOCUMENTS, Change, Notice, Table, snapshot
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


def without_format(body):
    return {name: value for name, value in json.loads(body).items() if name != "format"}


def loaded_and_dumped(document_class, body):
    return json.loads(document_class.load(body).model_dump_json())


def engine_losses(old_holder, new_holder, path):
    """What the engine's values lose on their way through today's codecs."""
    loaded = engine_values(new_holder)
    found = []
    for place, (_, old_value) in engine_values(old_holder).items():
        codec, value = loaded[place]
        found += losses(old_value, codec.dump(codec.load(value)), f"{path}.{place}")
    return found


def waiting_posts(release):
    """Each post in an outbox, with words that say where it is."""
    outboxes = release.items("outbox")
    return [(f"{item['key']}[{index}]", post) for item in outboxes for index, post in enumerate(item["entries"])]


@each_release
@pytest.mark.parametrize("kind", DOCUMENTS)
def test_documents_keep_every_value(release, kind):
    for item in release.items("document", f"{kind}:"):
        loaded = loaded_and_dumped(DOCUMENTS[kind], item["body"])
        assert document_losses(kind, without_format(item["body"]), loaded) == [], item["key"]


@each_release
def test_no_kind_of_document_is_forgotten(release):
    assert {item["key"].partition(":")[0] for item in release.items("document")} <= DOCUMENTS.keys()


@each_release
def test_the_states_plans_and_events_of_tables_keep_every_value(release):
    for item in release.items("document", "table:") + release.items("document", "finished:"):
        loaded = loaded_and_dumped(DOCUMENTS[item["key"].partition(":")[0]], item["body"])
        assert engine_losses(json.loads(item["body"]), loaded, item["key"]) == []


@each_release
async def test_the_logs_of_tables_keep_every_value(release, restored):
    finished = {item["key"]: json.loads(item["body"])["log"] for item in release.items("document", "finished:")}
    async with restored[release].room() as room:
        for item in release.items("document", "table:"):
            table, log = await snapshot(room.store, item["key"])
            old_log = finished.get(f"finished:{table.id}") or [without_format(it) for it in item.get("entries", [])]
            assert losses(old_log, [entry.model_dump(mode="json") for entry in log], item["key"]) == []


@each_release
def test_waiting_posts_keep_every_value(release):
    for path, post in waiting_posts(release):
        assert losses(without_format(post), loaded_and_dumped(Notice, post), path) == []


@each_release
def test_the_views_and_events_of_waiting_posts_keep_every_value(release):
    for path, post in waiting_posts(release):
        assert engine_losses(json.loads(post)["content"], loaded_and_dumped(Notice, post)["content"], path) == []


@each_release
async def test_handled_requests_are_still_known(release, restored):
    async with restored[release].room() as room:
        handled = await room.store.handled()
    assert set(handled) == {item["key"] for item in release.items("request")}


@each_release
@pytest.mark.parametrize(
    ("subject", "facts_of"),
    [("tables", table_facts), ("people", person_facts), ("chats", chat_facts), ("seasons", season_facts)],
)
async def test_what_is_stored_means_what_it_meant(release, subject, facts_of, restored):
    async with restored[release].room() as room:
        for identifier, facts in release.facts().get(subject, {}).items():
            assert losses(facts, await facts_of(room.store, identifier), identifier) == []


@each_release
async def test_links_to_the_board_page_open_what_they_opened(release, restored):
    async with restored[release].room() as room:
        for token, facts in release.facts().get("links", {}).items():
            assert await link_facts(room, token) == facts


@each_release
async def test_robots_that_were_to_move_play_on(release, restored):
    tables = [Table.load(item["body"]) for item in release.items("document", "table:")]
    waiting_for_robots = [table for table in tables if table.has_work]
    assert waiting_for_robots
    async with restored[release].room() as room:
        await room.host.catch_up()
        for old in waiting_for_robots:
            assert (await Change(room.store, 0).get(Table, old.id)).log_length > old.log_length


def as_sent_today(channel, posts):
    """Format 1's posts without what is left out, and with the pictures that it had put off."""
    expected = []
    for index, post in enumerate(posts):
        left_out = LEFT_OUT_OF_FORMAT_1.get((channel, index), set())
        expected.append(post | {fact: set(post[fact]) - left_out for fact in ("names", "numbers")})
    if channel == "room:lobby-powergrid":
        expected[9]["pictures"] += 1  # the USA is chosen, and today a lobby shows its map
    if channel == "room:robots-at-work":
        return expected[:1]  # the second did not wait, but followed the robots' moves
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
