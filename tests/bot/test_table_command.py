"""`/table`, `/games` and preferences."""

from dataclasses import replace

import pytest

from tests.support.positions import ANN, BOB, position, robot_game
from tests.support.room import text


async def play_opening(room, moves):
    record, states = robot_game(3)
    states = [replace(states[0], chance=replace(states[0].chance, step3_deck=None)), *states[1:]]
    await room.sit(states[0])
    for name in ("Ann", "Bob", "Cy"):
        await room.say(name, "/settings warnings off")
        await room.say(name, "/settings auto-power off")
    while (done := len(await room.moves())) < moves:
        await room.say((await room.table()).names[states[done].turn], f"/{record.moves[done].do}")
    return states


async def test_a_pause_needs_everyone_stops_moves_and_clocks_and_anyone_resumes(room):
    await room.sit(position("auction"))
    prompt = room.last
    await room.say("Ann", "/table pause")
    proposal = room.last
    assert "Still to agree: Cy" in text(await room.press("Bob", proposal, "Agree"))
    assert "Only its players" in text(await room.press("Zed", proposal, "Agree"))
    await room.say("Cy", "/table pause")
    assert "The game is paused" in text(await room.say("Ann", "/auction 20"))
    assert "out of date" in text(await room.press("Ann", prompt, "Auction 20"))
    posts = len(room.posts)
    await room.wait(48)
    assert len(room.posts) == posts
    await room.say("Bob", "/table resume")
    assert room.mentioned == ["Ann"]


async def test_a_no_ends_a_proposal(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table clock 1d")
    proposal = room.last
    await room.press("Bob", proposal, "No")
    assert "no longer proposed" in text(await room.press("Cy", proposal, "Agree"))
    assert (await room.table()).turn_clock == 0


async def test_a_rewind_past_a_card_says_so_clears_plans_and_keeps_the_deal(room):
    states = await play_opening(room, 25)
    assert states[25].round == 2
    await room.say("Ann", "/plan build nothing")
    assert (await room.table()).plans
    await room.say("Bob", "/table rewind round 1")
    assert "by 25 moves, past a card that everyone has seen" in text(room.last)
    for name in ("Ann", "Cy"):
        await room.say(name, "/table agree")
    table = await room.table()
    assert await room.state() == states[0]
    assert await room.moves() == []
    assert table.plans == {}
    assert table.was_rewound
    assert room.mentioned == [table.names[states[0].turn]]


async def test_a_rewind_of_one_decision_shows_no_card(room):
    states = await play_opening(room, 1)
    await room.say("Zed", "/table rewind", admin=True)
    assert "rewound by 1 move, and" in room.told
    assert await room.state() == states[0]
    assert "0 decisions" in text(await room.say("Ann", "/table rewind"))


@pytest.mark.parametrize("agreeing", [["Ann"], ["Bob", "Cy"]])
async def test_a_newcomer_takes_a_seat_if_its_player_or_all_the_others_agree(room, agreeing):
    await room.sit(position("auction"))
    before = await room.state()
    await room.say("Ann", "/plan limit 20 44")
    await room.press("Zed", await room.say("Zed", "/table replace"), "Ann")
    for name in agreeing:
        assert (await room.table()).names[ANN] == "Ann"
        await room.say(name, "/table agree")
    assert room.mentioned == ["Zed"]
    assert await room.state() == before
    assert (await room.table()).plans == {}
    assert "not playing" in text(await room.say("Ann", "/pass"))


async def test_a_sole_rival_can_replace_only_a_player_who_is_long_gone(room):
    await room.sit(position("auction", players=2))
    await room.wait(71)
    assert "The others are asked" in text(await room.say("Bob", "/table replace ann"))
    assert await room.moves() == []
    await room.say("Bob", "/table no")
    await room.wait(1)
    await room.say("Bob", "/table replace Ann with a robot")
    assert len(await room.moves()) == 1


async def test_games_lists_those_waiting_for_me_first_and_only_in_private(room):
    for number, waiting in enumerate([(1, 2), (0,), (2,)]):
        room.channel = f"room:{number}"
        await room.sit(position("auction", waiting=waiting))
    await room.say("Zed", "/table end", admin=True)
    listed = text(await room.say("Ann", "/games", private=True))
    assert listed == "room:1 – your turn, for 0 minutes\nroom:0 – waiting for Bob"
    assert "room:" not in text(await room.say("Ann", "/games"))


async def test_a_preferred_colour_is_kept(room):
    for name, typed in [
        ("Ann", "/settings colour purple"),
        ("Ann", "/settings text-only"),
        ("Bob", "/new"),
        ("Ann", "/join"),
        ("Ann", "/begin"),
    ]:
        await room.say(name, typed)
    assert {player.name: player.colour for player in (await room.table()).players} == {"Ann": 5, "Bob": 0}


@pytest.mark.parametrize(
    "typed", ["timezone Mars", "quiet soon", "quiet 25-8", "colour mauve", "dm maybe", "volume up", "clock 9 years"]
)
async def test_a_bad_setting_is_refused(room, typed):
    await room.sit(position("auction"))
    assert (await room.say("Ann", f"/settings {typed}")).kind.name == "REFUSAL"


async def test_asking_for_a_robot_never_gives_the_seat_to_a_stranger(room):
    await room.sit(position("auction"))
    await room.say("Zed", "/table replace Bob")
    await room.say("Bob", "/table replace Bob robot")
    player = (await room.table()).players[BOB]
    assert player.name == "Bob"
    assert not player.is_person


async def test_a_stranger_cannot_wipe_out_the_players_vote(room):
    await room.sit(position("auction"))
    for name in ("Ann", "Bob"):
        await room.say(name, "/table pause")
    assert "deciding on something else" in text(await room.say("Zed", "/table replace Bob"))
    await room.say("Cy", "/table pause")
    assert (await room.table()).stage == "paused"


async def test_forbidding_hints_keeps_the_lobbys_options(room):
    await room.say("Ann", "/new usa")
    await room.say("Ann", "/new no-hints")
    table = await room.table()
    assert table.options["map"] == "usa"
    assert not table.hints


async def test_a_button_cannot_answer_a_later_proposal(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table pause")
    earlier = room.last
    await room.say("Ann", "/table end")
    assert "no longer proposed" in text(await room.press("Bob", earlier, "Agree"))
    assert (await room.table()).is_live


async def test_asking_for_another_clock_does_not_agree_to_the_first(room):
    await room.sit(position("auction", players=2))
    await room.say("Ann", "/table clock 1h")
    assert "The others are asked" in text(await room.say("Bob", "/table clock 2d"))
    assert (await room.table()).turn_clock == 0


async def test_an_admins_yes_carries_a_proposal(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table pause")
    await room.press("Zed", room.last, "Agree", admin=True)
    assert (await room.table()).stage == "paused"


async def test_in_the_lobby_one_player_sets_the_clock(room):
    await room.say("Ann", "/new")
    await room.say("Bob", "/join")
    await room.say("Ann", "/table clock 1h")
    assert (await room.table()).turn_clock == 3600


async def test_a_lobby_cannot_be_paused(room):
    await room.say("Ann", "/new")
    assert "Only a running game" in text(await room.say("Ann", "/table pause"))


async def test_a_stranger_cannot_resume_a_paused_game(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table pause", admin=True)
    assert "Only its players" in text(await room.say("Zed", "/table resume"))


async def test_anyone_may_end_a_table_at_which_only_robots_are_left(room):
    await room.say("Ann", "/new")
    await room.say("Ann", "/robot")
    await room.say("Ann", "/leave")
    await room.say("Zed", "/table end")
    assert (await room.table()).stage == "ended"


async def test_a_player_cannot_ask_for_a_second_seat(room):
    await room.sit(position("auction"))
    assert "already have a seat" in text(await room.say("Ann", "/table replace Bob with me"))


async def test_a_rewind_leaves_no_move_to_undo(room):
    states = await play_opening(room, 2)
    await room.say("Zed", "/table rewind 2", admin=True)
    last_mover = (await room.table()).names[states[1].turn]
    assert "no move to take back" in text(await room.say(last_mover, "/undo"))


async def test_a_clock_runs_for_at_most_two_weeks(room):
    await room.sit(position("auction"))
    assert "Give a time of up to 14 days" in text(await room.say("Ann", "/table clock 15d", admin=True))
    await room.say("Ann", "/table clock 14d", admin=True)
    assert (await room.table()).turn_clock == 14 * 24 * 3600
