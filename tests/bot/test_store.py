"""One contract for both stores."""

import asyncio

import pytest

from bot.store import Commit, Conflict, Document, Job, LogChange

JOB = Job("posts", "chat")
EVERYTHING = Commit(
    documents=[Document("table:a", 0, "ö🦊"), Document("chat:a", 0, "x")],
    logs=[LogChange("a", 0, ["one", "two"])],
    posts=[(JOB, "first"), (JOB, "second")],
    due=[(Job("work", "a"), 5)],
    request="r1",
)


async def test_a_commit_writes_everything(store):
    assert await store.read("table:a") == Document("table:a", 0, None)
    await store.commit(EVERYTHING, 1)
    assert await store.read("table:a") == Document("table:a", 1, "ö🦊")
    assert [key async for key in store.keys("table:")] == ["table:a"]
    assert await store.log("a") == ["one", "two"]
    assert await store.outbox("chat", 5) == ["first", "second"]
    assert await store.has_handled("r1")
    assert not await store.has_handled("r2")
    assert await store.claim("work", "me", 4, 9, 5) == []
    assert await store.claim("work", "me", 5, 9, 5) == ["a"]


@pytest.mark.parametrize("earlier", [Commit(documents=[Document("chat:a", 0, "y")]), Commit(request="r1")])
async def test_a_stale_or_repeated_commit_writes_nothing(store, earlier):
    await store.commit(earlier, 0)
    with pytest.raises(Conflict):
        await store.commit(EVERYTHING, 1)
    assert (await store.read("table:a")).body is None
    assert await store.log("a") == []
    assert await store.outbox("chat", 5) == []
    assert await store.claim("work", "me", 9, 9, 5) == []
    assert await store.has_handled("r1") == (earlier.request == "r1")


async def test_one_of_many_racing_commits_wins(store):
    commits = [store.commit(Commit([Document("key", 0, str(n))]), 0) for n in range(30)]
    outcomes = await asyncio.gather(*commits, return_exceptions=True)
    assert [type(it) for it in outcomes].count(Conflict) == 29
    assert (await store.read("key")).body == str(outcomes.index(None))


@pytest.mark.parametrize(("keep", "log"), [(2, ["one", "two", "new"]), (1, ["one", "new"]), (0, ["new"])])
async def test_a_log_can_be_cut_back(store, keep, log):
    await store.commit(EVERYTHING, 1)
    await store.commit(Commit(logs=[LogChange("a", keep, ["new"])]), 1)
    assert await store.log("a") == log


async def test_a_lease_has_one_holder_until_it_runs_out(store):
    await store.commit(EVERYTHING, 1)
    assert await store.claim("posts", "me", 1, 4, 5) == ["chat"]
    await store.commit(Commit(posts=[(JOB, "third")]), 2)
    assert await store.claim("posts", "you", 3, 6, 5) == []
    assert await store.renew(JOB, "me", 7)
    assert await store.claim("posts", "you", 6, 9, 5) == []
    assert await store.claim("posts", "you", 7, 10, 5) == ["chat"]
    assert not await store.renew(JOB, "me", 20)
    await store.release(JOB, "me", 0)
    assert await store.claim("posts", "me", 8, 11, 5) == []


async def test_a_released_outbox_waits_its_time_unless_a_new_post_wakes_it(store):
    await store.commit(EVERYTHING, 1)
    await store.claim("posts", "me", 1, 4, 5)
    await store.release(JOB, "me", 100)
    assert await store.claim("posts", "me", 99, 102, 5) == []
    await store.commit(Commit(posts=[(JOB, "third")], sent=["chat"]), 50)
    assert await store.claim("posts", "me", 50, 53, 5) == ["chat"]
    assert await store.outbox("chat", 5) == ["second", "third"]
    await store.commit(Commit(sent=["chat", "chat"], due=[(Job("work", "a"), None)]), 51)
    await store.release(JOB, "me", 0)
    assert await store.claim("posts", "me", 999, 999, 5) == []
    assert await store.claim("work", "me", 999, 999, 5) == []


async def test_a_document_can_be_deleted_and_everything_can_be_listed(store):
    await store.commit(EVERYTHING, 1)
    await store.commit(Commit([Document("chat:a", 1, None)]), 1)
    assert [key async for key in store.keys("")] == ["table:a"]
    assert await store.outboxes() == ["chat"]
    assert await store.handled() == ["r1"]
    assert await store.durability() is None
