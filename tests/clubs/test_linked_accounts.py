"""One person on two platforms."""

from bot.chat import ReplyKind
from tests.support.club import AWAY, code_in, private
from tests.support.room import labels

EAST, WEST = private("Ann"), private("Ann", "west")


async def play_alone(club, channel):
    for typed in ("/new first-game", "/robot", "/begin"):
        await club.do("Ann", typed, channel)
    return await club.table(channel)


async def finish_alone(club, channel):
    await play_alone(club, channel)
    await club.do("Ann", "/away", channel)


async def test_nothing_is_linked_until_both_sides_have_confirmed(club):
    first = await club.do("Ann", "/settings link", EAST)
    question = await club.do("Mal", code_in(first), private("Mal", "west"))
    assert "Is Ann on East you?" in question.text
    assert code_in(await club.press("Ann", first, "Continue", EAST)) == code_in(first)
    await club.press("Mal", question, "Yes", private("Mal", "west"))
    assert "does not work" in (await club.say("Ann", code_in(first), WEST)).text
    last = await club.press("Ann", first, "Continue", EAST)
    assert "Is Mal on West you?" in last.text
    assert "does not work" in (await club.press("Mal", last, "Yes", private("Mal", "west"))).text
    await club.press("Ann", last, "No", EAST)
    assert "does not work" in (await club.press("Ann", last, "Yes", EAST)).text
    assert "linked to no other" in (await club.say("Ann", "/settings unlink", EAST)).text


async def test_a_code_is_never_shown_in_a_group_and_expires(club):
    assert "/settings link " not in (await club.do("Ann", "/settings link", private=False)).text
    line = code_in(await club.do("Ann", "/settings link", EAST))
    assert "other platform" in (await club.say("Bob", line, private("Bob"))).text
    await club.wait(seconds=16 * 60)
    assert "does not work" in (await club.say("Ann", line, WEST)).text


async def test_linked_accounts_have_one_record_and_each_gets_its_own_back(club):
    await finish_alone(club, "east:a")
    await finish_alone(club, "west:b")
    await club.link("Ann")
    await finish_alone(club, "west:c")
    assert "games 3" in (await club.do("Ann", "/stats", EAST)).text
    await club.do("Ann", "/settings unlink", WEST)
    assert "games 1" in (await club.do("Ann", "/stats", EAST)).text
    assert "games 2" in (await club.do("Ann", "/stats", WEST)).text


async def test_either_account_sees_and_plays_every_table_until_they_are_parted(club):
    await play_alone(club, "east:club")
    await club.link("Ann")
    await play_alone(club, AWAY)
    for channel in (EAST, WEST):
        listed = (await club.do("Ann", "/games", channel)).text
        assert "Club – your turn" in listed
        assert "Friends – your turn" in listed
    hint = await club.press("Ann", club.offering("More…"), "More…", WEST)
    assert "Hint" in labels(hint)
    await club.do("Ann", "/settings unlink", EAST)
    assert "Club" not in (await club.do("Ann", "/games", WEST)).text
    assert (await club.press("Ann", hint, "Hint", WEST)).kind is ReplyKind.STALE


async def test_they_share_one_set_of_settings(club):
    await club.do("Ann", "/settings colour blue", EAST)
    await club.link("Ann")
    assert "you prefer blue" in (await club.do("Ann", "/settings", WEST)).text
    await play_alone(club, "east:club")
    await club.do("Ann", "/settings warnings off", WEST)
    assert "not warned" in (await club.do("Ann", "/settings", EAST)).text
    assert not (await club.table()).people[0].preferences.warnings


async def test_one_person_never_has_two_seats_or_two_votes(club):
    await club.link("Ann")
    await club.do("Ann", "/new")
    await club.do("Bob", code_in(await club.do("Ann", "/table share")), AWAY)
    assert "already have a seat" in (await club.say("Ann", "/join", AWAY)).text
    await club.do("Ann", "/begin")
    await club.do("Ann", "/table end")
    assert "already asked" in (await club.say("Ann", "/table end", AWAY)).text


async def test_two_accounts_at_one_table_cannot_be_linked(club):
    await club.do("Ann", "/new")
    await club.do("Ann", code_in(await club.do("Ann", "/table share")), AWAY)
    assert (
        "Both accounts play"
        in (await club.say("Ann", code_in(await club.do("Ann", "/settings link", EAST)), WEST)).text
    )


async def test_a_person_is_ranked_once_from_whichever_account_they_play(club):
    await club.link("Bob")
    for guest in (AWAY, "east:next-door"):
        await club.shared_game(guest=guest)
        await club.do("Ann", "/away")
        await club.do("Bob", "/away", guest)
    assert "of 2." in (await club.do("Bob", "/stats")).text


async def test_erasure_reaches_both_accounts(club):
    await finish_alone(club, "east:a")
    await club.link("Ann")
    await play_alone(club, AWAY)
    await club.do("Ann", "/games notify on", AWAY)
    assert "linked account too" in (await club.do("Ann", "/settings erase", WEST)).text
    await club.do("Ann", "/settings erase", WEST)
    stored = await club.everything_stored()
    for trace in ('"Ann"', ":ann", "dm-ann", "@ann"):
        assert trace not in stored
