"""One contract for both stores."""

import asyncio

import pytest

from bot.store import Commit, Conflict, Document, Job, Kind, LogChange, Query, Release
from bot.store.connect import open_store
from tests.support.servers import until

JOB = Job("posts", "chat")
EVERYTHING = Commit(
    documents=[Document("table:a", 0, "ö🦊"), Document("chat:a", 0, "x")],
    logs=[LogChange("a", 0, ["one", "two"])],
    posts=[(JOB, "first"), (JOB, "second")],
    due=[(Job("work", "a"), 5)],
    request="r1",
)


async def claimed(store, *arguments):
    return (await store.claim(*arguments)).keys


async def has_handled(store, request):
    [answer] = (await store.fetch(Query(requests=[request]))).are_handled
    return answer


async def test_a_commit_writes_everything(store):
    assert await store.read("table:a") == Document("table:a", 0, None)
    await store.commit(EVERYTHING, 1)
    assert await store.read("table:a") == Document("table:a", 1, "ö🦊")
    assert [key async for key in store.keys("table:")] == ["table:a"]
    assert await store.log("a") == ["one", "two"]
    assert await store.outbox("chat", 5) == ["first", "second"]
    assert await has_handled(store, "r1")
    assert not await has_handled(store, "r2")
    assert await claimed(store, "work", "me", 4, 9, 5) == []
    assert await claimed(store, "work", "me", 5, 9, 5) == ["a"]


@pytest.mark.parametrize("earlier", [Commit(documents=[Document("chat:a", 0, "y")]), Commit(request="r1")])
async def test_a_stale_or_repeated_commit_writes_nothing(store, earlier):
    await store.commit(earlier, 0)
    with pytest.raises(Conflict):
        await store.commit(EVERYTHING, 1)
    assert (await store.read("table:a")).body is None
    assert await store.log("a") == []
    assert await store.outbox("chat", 5) == []
    assert await claimed(store, "work", "me", 9, 9, 5) == []
    assert await has_handled(store, "r1") == (earlier.request == "r1")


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
    assert await claimed(store, "posts", "me", 1, 4, 5) == ["chat"]
    await store.commit(Commit(posts=[(JOB, "third")]), 2)
    assert await claimed(store, "posts", "you", 3, 6, 5) == []
    assert await store.renew("posts", {"chat": "me"}, 7) == []
    assert await claimed(store, "posts", "you", 6, 9, 5) == []
    assert await claimed(store, "posts", "you", 7, 10, 5) == ["chat"]
    assert await store.renew("posts", {"chat": "me"}, 20) == ["chat"]
    await store.commit(Commit(released=[Release(JOB, "me", 0)]), 0)
    assert await claimed(store, "posts", "me", 8, 11, 5) == []


async def test_a_released_outbox_waits_its_time_unless_a_new_post_wakes_it(store):
    await store.commit(EVERYTHING, 1)
    await claimed(store, "posts", "me", 1, 4, 5)
    await store.commit(Commit(released=[Release(JOB, "me", 100)]), 0)
    assert await claimed(store, "posts", "me", 99, 102, 5) == []
    await store.commit(Commit(posts=[(JOB, "third")], sent=["chat"]), 50)
    assert await claimed(store, "posts", "me", 50, 53, 5) == ["chat"]
    assert await store.outbox("chat", 5) == ["second", "third"]
    await store.commit(Commit(sent=["chat", "chat"], due=[(Job("work", "a"), None)]), 51)
    await store.commit(Commit(released=[Release(JOB, "me", 0)]), 0)
    assert await claimed(store, "posts", "me", 999, 999, 5) == []
    assert await claimed(store, "work", "me", 999, 999, 5) == []


async def test_a_document_can_be_deleted_and_everything_can_be_listed(store):
    await store.commit(EVERYTHING, 1)
    await store.commit(Commit([Document("chat:a", 1, None)]), 1)
    assert [key async for key in store.keys("")] == ["table:a"]
    assert await store.outboxes() == ["chat"]
    assert await store.handled() == ["r1"]


async def test_one_query_reads_documents_logs_outboxes_and_requests(store):
    await store.commit(EVERYTHING, 1)
    query = Query(documents=["no", "chat:a"], logs=["a"], outboxes=["chat"], most_posts=1, requests=["r2", "r1"])
    found = await store.fetch(query)
    assert found.documents == [Document("no", 0, None), Document("chat:a", 1, "x")]
    assert found.logs == [["one", "two"]]
    assert found.outboxes == [["first"]]
    assert found.are_handled == [False, True]


async def test_many_keys_are_listed_a_page_at_a_time_and_a_long_log_is_kept_whole(store):
    names = [f"table:{n}" for n in range(9000)]
    await store.commit(Commit([Document(name, 0, "x") for name in names], [LogChange("a", 0, names)]), 0)
    pages = [page async for page in store.scan(Kind.DOCUMENT)]
    assert {key for page in pages for key in page} == set(names)
    assert max(map(len, pages)) < 2000
    assert await store.log("a") == names


async def test_a_claim_takes_the_oldest_jobs_and_says_when_the_next_is_due(store):
    await store.commit(
        Commit(due=[(Job("work", key), due) for key, due in {"c": 3, "a": 1, "b": 2, "d": 9.5}.items()]), 0
    )
    assert await store.claim("work", "me", 5, 20, 2) == (["a", "b"], 3)
    assert await store.claim("work", "me", 5, 20, 2) == (["c"], 9.5)
    assert await store.claim("none", "me", 5, 20, 2) == ([], None)


class Told:
    def __init__(self):
        self.times, self.looks = [], 0

    def expect(self, queue, due):
        self.times.append((queue, due))

    def look_again(self):
        self.looks += 1


async def test_a_watcher_hears_of_its_own_stores_jobs_and_of_another_processs(redis_url, tmp_path):
    async with open_store(redis_url, tmp_path) as store, open_store(redis_url, tmp_path) as other:
        told = Told()
        watching = asyncio.create_task(store.watch(told))
        await until(lambda: told.looks)
        await store.commit(Commit(due=[(JOB, 1798000000.1234567)]), 0)
        assert told.times == [("posts", 1798000000.1234567)]
        await other.commit(Commit(due=[(JOB, 7)]), 0)
        await until(lambda: told.times[1:] == [("posts", 7)] or told.looks > 1)
        watching.cancel()
