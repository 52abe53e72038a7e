"""One table in several chats, on two platforms that different processes serve."""

import pytest

from bot.chat import ReplyKind, Upload
from bot.documents.change import Change
from bot.documents.chat import Ranking
from bot.documents.log import Source
from bot.documents.table import Stage, Table
from bot.tables.loading import snapshot
from tests.support.club import AWAY, HOME, code_in, private
from tests.support.room import labels

BOBS_OWN = private("Bob", "west")


def prompts(club, channel):
    return [
        post for post in club.posts(channel) if any(it.payload.endswith(":/more") for row in post.buttons for it in row)
    ]


async def timeouts(club, table):
    _, log = await snapshot(club.store, Table.key(table.id))
    return [table.names[entry.seat] for entry in log if entry.source is Source.CLOCK]


async def game_with_a_clock(club, guest=AWAY):
    await club.shared_game(guest=guest)
    await club.do("Ann", "/table clock 2h", admin=True)
    return await club.table()


@pytest.mark.parametrize("guest", [AWAY, BOBS_OWN, "east:next-door"])
@pytest.mark.long
async def test_a_whole_game_is_played_from_two_chats_each_in_its_language(club, guest):
    await club.shared_game(guest=guest, language="ru")
    table = await club.play((await club.table()).id)
    assert table.stage is Stage.FINISHED
    assert club.mentioned(HOME) == {"Ann"}
    assert club.mentioned(guest) == {"Bob"}
    assert "Round 2 · " in club.told(HOME)
    assert "Раунд 2 · " in club.told(guest)
    assert "Round" not in club.told(guest)
    assert "Club" not in club.told(guest)
    assert prompts(club, HOME) == prompts(club, guest) == []
    ranking = await Change(club.store, 0).get(Ranking, HOME)
    assert sorted(it.name for it in ranking.games["powergrid"].values()) == ["Ann", "Bob"]


async def test_a_chat_has_a_prompt_only_while_one_of_its_own_is_asked(club):
    await club.shared_game("factory")
    await club.do("Ann", "/status")
    table = await club.table()
    for _ in range(30):
        for channel in (HOME, AWAY):
            is_asked_there = any(table.place_of(seat).channel == channel for seat in table.asked_seats)
            assert len(prompts(club, channel)) == is_asked_there
        await club.move(table.id)
        table = await club.table()


async def test_others_in_a_guest_chat_join_by_its_own_lobby(club):
    await club.do("Ann", "/new")
    await club.do("Bob", code_in(await club.do("Ann", "/table share")), AWAY)
    await club.press("Cy", club.offering("Join", AWAY), "Join", AWAY)
    table = await club.table()
    assert [table.place_of(seat).channel for seat in range(3)] == [HOME, AWAY, AWAY]
    assert "Seated: Ann, Bob, Cy." in club.told(HOME)
    assert "Seated: Ann, Bob, Cy." in club.told(AWAY)


@pytest.mark.parametrize(
    "spoil",
    [lambda line: line[:-1], lambda line: line[:-12], lambda line: line + "a", lambda line: line.replace(" ", " a")],
)
async def test_a_mistyped_code_seats_nobody_anywhere(club, spoil):
    await club.do("Ann", "/new")
    await club.do("Cy", "/new", AWAY)
    line = code_in(await club.do("Ann", "/table share"))
    assert "does not work" in (await club.say("Bob", spoil(line), AWAY)).text
    assert (await club.table()).names == ("Ann",)
    assert (await club.table(AWAY)).names == ("Cy",)


async def test_a_code_is_read_as_a_phone_may_send_it(club):
    await club.do("Ann", "/new")
    code = code_in(await club.do("Ann", "/table share")).split()[1]
    await club.do("Bob", f"/join `{code.upper().replace('-', '–')}`.", AWAY)
    assert (await club.table()).names == ("Ann", "Bob")


async def test_a_code_expires_and_the_next_is_another(club):
    await club.do("Ann", "/new")
    line = code_in(await club.do("Ann", "/table share"))
    await club.wait(seconds=3 * 24 * 3600)
    assert "does not work" in (await club.say("Bob", line, AWAY)).text
    assert code_in(await club.do("Ann", "/table share")) != line


async def test_withdrawing_a_code_lets_go_the_chats_that_only_watch(club):
    line = await club.shared_game()
    await club.do("Eve", line, "west:strangers")
    assert "Round 1" in club.told("west:strangers")
    await club.do("Ann", "/table share off")
    assert (await club.table()).channels == [HOME, AWAY]
    assert "does not work" in (await club.say("Eve", line, "west:strangers")).text
    await club.do("Eve", "/new", "west:strangers")


async def test_only_a_player_gets_the_code(club):
    await club.do("Ann", "/new")
    assert (await club.say("Eve", "/table share")).kind is ReplyKind.REFUSAL


async def test_a_chat_with_a_table_of_its_own_cannot_be_a_guest(club):
    await club.do("Ann", "/new")
    await club.do("Bob", "/new", AWAY)
    assert "A table is open here" in (await club.say("Bob", code_in(await club.do("Ann", "/table share")), AWAY)).text


@pytest.mark.parametrize("typed", ["end", "pause", "clock 1h", "replace Ann robot", "share off", "move"])
async def test_the_admin_of_a_guest_chat_has_no_power_over_the_table(club, typed):
    await club.shared_game()
    before = await club.table()
    assert (await club.say("Eve", f"/table {typed}", AWAY, admin=True)).kind is ReplyKind.REFUSAL
    assert await club.table() == before


async def test_a_player_who_is_a_guest_chats_admin_needs_the_others_too(club):
    await club.shared_game()
    await club.do("Bob", "/table end", AWAY, admin=True)
    assert (await club.table()).is_live
    await club.press("Ann", club.offering("Agree"), "Agree")
    assert (await club.table()).stage is Stage.ENDED


async def test_detaching_a_chat_sends_its_players_to_their_private_chats(club):
    await club.shared_game()
    table = await club.play_until_asked((await club.table()).id, "Bob")
    assert (await club.say("Eve", "/table detach", AWAY)).kind is ReplyKind.REFUSAL
    await club.do("Eve", "/table detach", AWAY, admin=True)
    assert prompts(club, AWAY) == []
    assert len(prompts(club, BOBS_OWN)) == 1
    await club.do("Eve", "/new", AWAY)
    seen_there = len(club.posts(AWAY))
    assert (await club.play(table.id)).stage is Stage.FINISHED
    assert len(club.posts(AWAY)) == seen_there


async def test_a_private_chat_follows_two_tables_and_says_which_is_which(club):
    await club.shared_game(guest=BOBS_OWN)
    await club.do("Cy", "/new", "east:other")
    await club.do("Bob", code_in(await club.do("Cy", "/table share", "east:other")), BOBS_OWN)
    await club.do("Cy", "/begin", "east:other")
    tables = [await club.play_until_asked((await club.table(it)).id, "Bob") for it in (HOME, "east:other")]
    titles = [str(post.lines[0]) for post in prompts(club, BOBS_OWN)]
    assert sorted(titles) == sorted(f"🔌 Power Grid {table.id[:4].upper()}" for table in tables)


@pytest.mark.parametrize(("down", "up", "player"), [("east", AWAY, "Bob"), ("west", HOME, "Ann")])
@pytest.mark.long
async def test_robots_play_and_people_are_asked_while_the_other_process_is_dead(club, down, up, player):
    await club.do("Ann", "/new first-game")
    await club.do("Bob", code_in(await club.do("Ann", "/table share")), AWAY)
    await club.do("Ann", "/robot")
    await club.do("Ann", "/begin")
    await club.do(*(("Ann", "/away", HOME) if player == "Bob" else ("Bob", "/away", AWAY)))
    club.dead.add(down)
    assert (await club.play((await club.table()).id)).stage is Stage.FINISHED
    assert "Thank you for playing" in club.told(up)

    other = HOME if up == AWAY else AWAY
    before = len(club.posts(other))
    club.dead.clear()
    await club.catch_up()
    assert "Thank you for playing" in club.told(other)
    assert len(club.posts(other)) - before <= 6, "the boards of phases long past are left out"


@pytest.mark.parametrize("outage", ["its process is dead", "it does not answer"])
@pytest.mark.parametrize(("down", "player"), [("east", "Ann"), ("west", "Bob")])
async def test_an_outage_runs_nobodys_clock(club, outage, down, player):
    table = await club.play_until_asked((await game_with_a_clock(club)).id, player)
    await club.wait(hours=1)
    if outage == "its process is dead":
        club.dead.add(down)
    else:
        club.services[down].is_connected = False
    await club.wait(hours=5)
    club.dead.clear()
    club.services[down].is_connected = True
    await club.wait(seconds=1)
    await club.wait(seconds=3000)
    assert await timeouts(club, table) == []
    await club.wait(seconds=700)
    assert await timeouts(club, table) == [player]


async def test_a_tables_times_do_not_depend_on_the_platform_that_asks(club):
    await club.wait(seconds=1)
    club.dead.add("west")
    await club.wait(hours=50)
    club.dead.clear()
    table = await game_with_a_clock(club)
    await club.play_until_asked(table.id, "Bob")
    await club.play_until_asked(table.id, "Ann")
    await club.wait(hours=1)
    for name, channel in (("Ann", HOME), ("Bob", AWAY)):
        status = (await club.do(name, "/status", channel)).text
        assert "It has been 1 hour." in status
        assert "Time runs out for Ann in 1 hour." in status


@pytest.mark.parametrize("guest", [AWAY, BOBS_OWN])
async def test_a_blocked_guest_runs_no_clock_and_the_others_are_offered_a_robot(club, guest):
    table = await club.play_until_asked((await game_with_a_clock(club, guest)).id, "Ann")
    club.services["west"].closed.add(guest)
    await club.play_until_asked(table.id, "Bob")
    await club.wait(hours=5)
    assert await timeouts(club, table) == []
    assert club.told().count("I can't post where Bob plays") == 1
    await club.press("Ann", club.offering("A robot for Bob"), "A robot for Bob")
    assert (await club.table()).asked_seats == [table.names.index("Ann")]


async def test_a_private_chat_that_opens_late_gets_its_question(club):
    club.services["west"].closed.add(BOBS_OWN)
    await club.shared_game(guest=BOBS_OWN)
    await club.play_until_asked((await club.table()).id, "Bob")
    club.services["west"].closed.clear()
    await club.do("Bob", "/start", BOBS_OWN)
    assert len(prompts(club, BOBS_OWN)) == 1


async def test_a_guest_whose_chat_is_gone_goes_on_in_another(club):
    await club.shared_game()
    table = await club.play_until_asked((await club.table()).id, "Ann")
    club.services["west"].closed.add(AWAY)
    await club.play_until_asked(table.id, "Bob")
    await club.do("Bob", "/table resume", "west:new")
    assert (await club.table()).channels == [HOME, "west:new"]
    assert len(prompts(club, "west:new")) == 1


async def test_a_running_game_moves_to_another_chat_and_is_rated_there(club):
    for name, typed in [("Ann", "/new first-game"), ("Bob", "/join"), ("Ann", "/begin")]:
        await club.do(name, typed)
    identifier = (await club.table()).id
    await club.move(identifier)
    arrived = await club.do("Ann", code_in(await club.do("Ann", "/table move")), "east:new")
    await club.press("Ann", arrived, "Move the table here", "east:new")
    await club.press("Bob", club.offering("Agree"), "Agree")
    assert (await club.stored(identifier)).channels == ["east:new"]
    assert prompts(club, HOME) == []
    await club.do("Cy", "/new")
    await club.play(identifier)
    assert "Ratings: " in club.told("east:new")
    assert len((await Change(club.store, 0).get(Ranking, "east:new")).games["powergrid"]) == 2


async def test_a_game_moves_to_the_other_platform_with_its_clocks(club):
    await club.wait(seconds=1)
    club.dead.add("west")
    await club.wait(hours=50)
    club.dead.clear()
    await club.link("Ann")
    table = await club.play_until_asked((await game_with_a_clock(club)).id, "Bob")
    await club.wait(hours=1)
    await club.do("Ann", code_in(await club.do("Ann", "/table share")), AWAY)
    moved = await club.stored(table.id)
    assert moved.channels == [AWAY]
    assert sorted(player.user for player in moved.players) == ["west:ann", "west:bob"]
    assert "Time runs out for Bob in 1 hour." in (await club.do("Ann", "/status", AWAY)).text


async def test_someone_in_a_chat_that_follows_can_ask_for_a_seat(club):
    line = await club.shared_game()
    reply = await club.do("Cy", line, "west:third")
    await club.press("Cy", await club.press("Cy", reply, "Ask for a seat", "west:third"), "Ann", "west:third")
    await club.press("Ann", club.offering("Agree"), "Agree")
    await club.play_until_asked((await club.table()).id, "Cy")
    assert club.mentioned("west:third") == {"Cy"}


async def test_a_rematch_is_played_in_the_same_chats(club):
    await club.shared_game()
    old = await club.play((await club.table()).id)
    await club.press("Bob", club.offering("Rematch", AWAY), "Rematch", AWAY)
    new = await club.table(AWAY)
    assert new.id != old.id
    assert new.place_of(new.names.index("Bob")).channel == AWAY
    assert new.channel == HOME


async def test_an_archived_table_comes_back_without_a_guest_that_has_moved_on(club):
    await club.shared_game()
    identifier = (await club.table()).id
    for days in (15, 8):
        await club.wait(seconds=days * 24 * 3600)
    await club.do("Cy", "/new", AWAY)
    await club.do("Ann", "/table resume")
    assert (await club.stored(identifier)).channels == [HOME, BOBS_OWN]
    assert "Join" in labels(club.posts(AWAY)[-1])


@pytest.mark.parametrize("is_finished", [False, True])
async def test_erasing_whoever_hosts_in_private_leaves_the_game_to_the_others(club, is_finished):
    await club.do("Ann", "/new first-game", private("Ann"))
    await club.do("Bob", code_in(await club.do("Ann", "/table share", private("Ann"))), AWAY)
    await club.do("Ann", "/begin", private("Ann"))
    identifier = (await club.table(AWAY)).id
    if is_finished:
        await club.do("Ann", "/away", private("Ann"))
        await club.play(identifier)
    await club.do("Ann", "/settings erase confirm", private("Ann"))
    assert (await club.play(identifier)).stage is Stage.FINISHED
    stored = await club.everything_stored()
    for trace in ('"Ann"', "with Ann", "east:ann", "dm-ann", "@ann"):
        assert trace not in stored


async def test_a_clock_that_has_been_stopped_also_stands_during_an_outage(club):
    table = await club.play_until_asked((await game_with_a_clock(club)).id, "Bob")
    await club.do("Bob", "/away 1d", AWAY)
    await club.wait(hours=25)
    club.dead.add("west")
    await club.wait(hours=5)
    assert await timeouts(club, table) == []


async def test_a_chat_that_comes_in_mid_game_gets_the_picture(club):
    await club.do("Cy", await club.shared_game(), "west:third")
    assert club.posts("west:third")[-1].pictures


async def test_a_private_guest_who_loses_their_seat_is_told_and_forgotten(club):
    await club.do("Ann", "/new")
    await club.do("Bob", code_in(await club.do("Ann", "/table share")), BOBS_OWN)
    await club.do("Ann", "/table replace Bob")
    assert "no longer follows" in club.posts(BOBS_OWN)[-1].text
    assert not any(post.buttons for post in club.posts(BOBS_OWN))
    assert (await club.table()).guests == []


async def test_a_private_guest_can_bring_an_archived_table_back(club):
    await club.shared_game(guest=BOBS_OWN)
    for days in (15, 8):
        await club.wait(seconds=days * 24 * 3600)
    await club.do("Bob", "/table resume", BOBS_OWN)
    assert (await club.table()).stage is Stage.PLAYING


async def test_a_seat_at_an_imported_game_is_taken_by_code(club):
    await club.shared_game()
    _, record = (await club.do("Ann", "/table export")).file

    async def read():
        return record

    await club.do("Ann", "/table import", "east:other", upload=Upload(len(record), read))
    zeds_own = private("Zed", "west")
    question = await club.do("Zed", code_in(await club.do("Ann", "/table share", "east:other")), zeds_own)
    assert (await club.table("east:other")).guests == []
    await club.press("Zed", question, "Bob", zeds_own)
    await club.do("Ann", "/begin", "east:other")
    assert "Round 1" in club.told(zeds_own)
    assert (await club.table("east:other")).channels == ["east:other", zeds_own]
