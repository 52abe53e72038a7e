"""`python -m tests.faults.journal run` is the bot, except that each of its commits carries a copy of itself.

The copy is a post in an outbox that nobody serves. So it is stored if and only if its commit is, in the order of the
commits, whichever process makes them and whenever that is killed.
"""

import sys
from dataclasses import replace

from pydantic import TypeAdapter

from bot.cli import main
from bot.store import Commit, Job, Store

COMMAND = [sys.executable, "-m", "tests.faults.journal"]
JOURNAL = Job("journal", "journal")
_ENTRY = TypeAdapter(tuple[Commit, float])


def with_copy(commit, now):
    copy = _ENTRY.dump_json((replace(commit, posts=[]), now)).decode()
    return replace(commit, posts=[*commit.posts, (JOURNAL, copy)])


async def read_journal(store):
    """Each commit with its time, the oldest first."""
    return [_ENTRY.validate_json(copy) for copy in await store.outbox(JOURNAL.key, 1_000_000)]


if __name__ == "__main__":
    commit_alone = Store.commit
    Store.commit = lambda store, commit, now: commit_alone(store, with_copy(commit, now), now)
    main()
