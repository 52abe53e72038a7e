"""Two requests at once, each of which changes a document that the other only reads."""

import pytest

from tests.support.club import AWAY, HOME, private

DAY = 24 * 3600


async def race(club, monkeypatch, slow, quick):
    """The quick request is read and committed between the slow one's reading and its commit."""
    commit = club.store.commit

    async def commit_late(*arguments):
        monkeypatch.setattr(club.store, "commit", commit)
        await club.say(*quick)
        await commit(*arguments)

    monkeypatch.setattr(club.store, "commit", commit_late)
    await club.say(*slow)


@pytest.mark.parametrize("order", [list, reversed])
async def test_a_guest_chat_that_opens_a_table_while_its_old_one_comes_back_has_only_one(club, monkeypatch, order):
    await club.shared_game()
    old = (await club.table()).id
    for days in (15, 8):
        await club.wait(seconds=days * DAY)
    await race(club, monkeypatch, *order([("Ann", "/table resume", HOME), ("Cy", "/new", AWAY)]))
    resumed = await club.stored(old)
    assert resumed.is_live
    assert (AWAY in resumed.channels) == ((await club.table(AWAY)).id == old)


async def open_lobby_of_old_hands(club):
    """Whoever has had their lessons is only read when a game begins."""
    for typed in ("/new", "/robot", "/begin", "/table end"):
        for name in ("Ann", "Bob"):
            await club.do(name, typed, private(name))
    await club.do("Ann", "/new")
    await club.do("Bob", "/join")


async def bob_at_the_table(club):
    table = await club.table()
    return table.players[table.seat_of("east:bob")]


@pytest.mark.parametrize("order", [list, reversed])
async def test_a_holiday_that_starts_as_a_game_begins_counts_there(club, monkeypatch, order):
    await open_lobby_of_old_hands(club)
    await race(club, monkeypatch, *order([("Ann", "/begin", HOME), ("Bob", "/holiday 3d", private("Bob"))]))
    assert (await bob_at_the_table(club)).holiday


@pytest.mark.parametrize("order", [list, reversed])
async def test_a_holiday_that_ends_as_a_game_begins_leaves_no_robot_there(club, monkeypatch, order):
    await open_lobby_of_old_hands(club)
    await club.do("Bob", "/holiday 3d", private("Bob"))
    await race(club, monkeypatch, *order([("Ann", "/begin", HOME), ("Bob", "/holiday back", private("Bob"))]))
    assert (await bob_at_the_table(club)).is_person
