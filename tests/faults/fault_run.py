"""Many tables played through the real clients, by bot processes to which things keep happening.

The seed fixes the deals and the sequence of faults. Their timing against the moves is left to the machine.
"""

import asyncio
import time
from collections import Counter
from itertools import count
from random import Random

from bot.documents.log import Source
from bot.documents.table import Table
from bot.store import StoreError
from bot.tables import loading
from tests.faults.faults import Installation
from tests.faults.invariants import Invariants, Told, check_replays, entries, written
from tests.faults.journal import read_journal
from tests.faults.sitting import Decision, Sitting
from tests.support.servers import PATIENCE, until

# Two processes both answer one interaction or press, and one that was killed answers late.
EXPECTED_VIOLATIONS = {"one response to an interaction", "a response within 3 seconds", "one answer to a press"}


async def fault_run(folder, is_on_redis, seed, tables, rounds):
    """Meet every kind of fault so many times, and check all that was stored and said. Returns what was counted."""
    random = Random(seed)
    sittings = []
    numbers = count()
    is_over = asyncio.Event()

    async def keep_playing():
        """A new table follows each finished one, so that every fault meets as many games as the first."""
        while not is_over.is_set():
            number = next(numbers)
            sitting = Sitting(installation, number, Random(f"{seed} {number}"))
            try:
                await sitting.sit_down()
            except StoreError:
                await asyncio.sleep(0.2)
            else:
                sittings.append(sitting)
                await sitting.play(is_over)

    async with Installation(folder, is_on_redis) as installation:
        kinds = installation.faults
        faults = [fault for _ in range(rounds) for fault in random.sample(kinds, len(kinds))]
        async with asyncio.TaskGroup() as tasks:
            for _ in range(tables):
                tasks.create_task(keep_playing())
            for fault in faults:
                await asyncio.sleep(random.uniform(0.05, 0.5))
                await fault()
            await until(lambda: not installation.faults_in_wait, "every fault that was set up")
            is_over.set()
        await asyncio.gather(*map(_until_everyone_is_told, sittings))
        return Counter(
            faults=len(faults), tables=len(sittings), shared_tables=sum(it.is_shared for it in sittings)
        ) + await _check(installation, sittings)


async def _until_everyone_is_told(sitting):
    deadline = time.monotonic() + PATIENCE
    while True:
        table = await sitting.table()
        told = _told([sitting])
        if not table.has_work and all(told.when(table, ask, seat) for ask in table.asks for seat in ask.seats):
            return
        assert time.monotonic() < deadline, f"{table.channel} waits for a robot, or for a prompt: {table.asks}"
        await asyncio.sleep(0.05)


def _told(sittings):
    told = Told()
    for sitting in sittings:
        for server in sitting.servers:
            for post in sitting.posts_on(server):
                users = [f"{server.platform}:{user}" for user in post.first_pings]
                told.note(users, post.first_buttons.values(), post.sent_at)
    return told


async def _check(installation, sittings):
    journal = await read_journal(installation.store)
    invariants = Invariants(_told(sittings))
    invariants.tables = {sitting.opening.id: sitting.opening for sitting in sittings}
    made = {identifier: [] for identifier in invariants.tables}
    for commit, now in journal:
        for table in written(commit, Table):
            if before := invariants.tables.get(table.id):
                made[table.id] += _decisions(commit, before)
        invariants.check(commit, now)
    requests = [commit.request for commit, _ in journal if commit.request]
    assert len(requests) == len(set(requests)), "a request took effect twice"

    tally = Counter(commits=len(journal), reminders=invariants.reminders, timeouts=invariants.timeouts)
    for sitting in sittings:
        tally += _check_moves(sitting, made[sitting.opening.id])
        for server in sitting.servers:
            tally += _check_repeats(server, sitting.posts_on(server))
        check_replays(*await loading.snapshot(installation.store, Table.key(sitting.opening.id)))
    for server in installation.servers:
        assert set(server.violations) <= EXPECTED_VIOLATIONS, Counter(server.violations)
    assert "Traceback" not in installation.log
    return tally


def _decisions(commit, before):
    """The moves that a commit makes by hand."""
    by_hand = [entry for entry in entries(commit, before) if entry.source is Source.HAND and not entry.was_early]
    return [Decision(before.ask_of(entry.seat).id, entry.seat, entry.do) for entry in by_hand]


def _check_moves(sitting, made):
    """Every move that was made was meant, and made once. Every one that the bot called done was made."""
    meant = {decision for decision, _ in sitting.attempts}
    done = [decision for decision, update in sitting.attempts if sitting.answer_to(update).startswith("Done")]
    assert set(made) <= meant, f"in {sitting.channel}, nobody meant {set(made) - meant}"
    assert len(made) == len(set(made)), f"a move was made twice in {sitting.channel}"
    assert set(done) <= set(made), f"lost in {sitting.channel}: {set(done) - set(made)}"
    assert len(done) == len(set(done)), f"a move was called done twice in {sitting.channel}"
    return Counter(moves=len(made), acknowledged=len(done))


def _check_repeats(server, posts):
    prompts = Counter((post.first_text, *post.first_buttons.values()) for post in posts if _is_prompt(post))
    repeats = prompts.total() - len(prompts)
    assert server.platform == "telegram" or not repeats, "Discord has nonces, so nothing may repeat there"
    return Counter(repeated_prompts=repeats)


def _is_prompt(post):
    return post.first_pings and any(payload.endswith(":/more") for payload in post.first_buttons.values())
