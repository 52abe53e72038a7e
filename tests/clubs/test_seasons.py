"""A season, from its sign-up to its final standings."""

import csv
from io import StringIO

import pytest

from bot.chat import ReplyKind
from bot.commands.league.new import EXAMPLE
from bot.documents.change import Change
from bot.documents.chat import Ranking
from bot.documents.standings import standings
from bot.documents.table import Stage
from bot.languages import LANGUAGES, translator
from bot.tables.loading import load_state
from engine.registry import GAMES
from tests.support.club import AWAY, HOME, code_in, private
from tests.support.room import labels

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou", "Max", "Ned"]


async def until_drawn(club):
    while (await club.season()).has_work:
        await club.wait(seconds=5)
    return await club.season()


async def begin(club, names, settings="first-game", **fields):
    await club.do("Ann", f"/league new {settings}", **fields)
    for name in names:
        await club.press(name, club.offering("Sign up"), "Sign up")
    await club.do("Ann", "/league start", **fields)
    return await until_drawn(club)


async def tap(club, first, *taps):
    """The organiser sends a command, and then taps these buttons, each on the answer to the last."""
    reply = await club.do("Ann", first)
    for label in taps:
        reply = await club.press("Ann", reply, label)
        assert reply.kind is not ReplyKind.REFUSAL, reply.text
    return reply


async def points(club):
    season = await club.season()
    return {season.entrants[row.entrant].name: round(row.points) for row in await standings(club.store, season)}


def names_at(season, pairing):
    return [season.entrants[number].name for number in pairing.entrants]


@pytest.mark.long
async def test_fourteen_people_on_two_platforms_play_three_rounds_and_one_drops_out(club):
    await club.do("Ann", "/league new first-game maps usa, germany, italy")
    line = code_in(await club.do("Ann", "/league share"))
    await club.do("Kim", line, AWAY)
    await club.do("Ned", line, private("Ned", "west"))
    for name in NAMES[:13]:
        channel = HOME if name < "Kim" else AWAY
        await club.press(name, club.offering("Sign up", channel), "Sign up", channel)
    await club.do("Ann", "/league start")
    expected = dict.fromkeys(NAMES, 0)
    for number, map_name in enumerate(["usa", "germany", "italy"], 1):
        season = await until_drawn(club)
        assert sorted(len(it.entrants) for it in season.rounds[-1]) == ([3, 3, 4, 4] if number < 3 else [4, 4, 5])
        if number == 2:
            await club.press("Cy", await club.do("Cy", "/league leave"), "Yes")
        for pairing in season.rounds[-1]:
            table = await club.play(pairing.table)
            state = load_state(table)
            assert state.setup.map == map_name
            assert [table.names[seat] for seat in state.chance.first_order] == names_at(season, pairing)
            places = GAMES[table.game].result(state).places
            for name, place in zip(table.names, places, strict=True):
                mean_place = place + (places.count(place) - 1) / 2
                expected[name] += 100 * (len(places) - mean_place) / (len(places) - 1)
    season = await until_drawn(club)
    assert season.is_over
    assert await points(club) == {name: round(total) for name, total in expected.items()}
    winner = max(expected, key=expected.get)
    for channel in (HOME, AWAY):
        final = club.posts(channel)[-1]
        assert final.text.startswith("Season 1 is over.")
        assert winner in final.text
        assert "Cy (left)" in final.pictures[0].alt_text
    assert len((await Change(club.store, 0).get(Ranking, HOME)).games["powergrid"]) == 14


async def test_each_table_gets_a_thread_and_only_its_own_people_are_mentioned_there(club):
    season = await begin(club, NAMES[:7], "cardgame, clock 1d")
    assert list(club.services["east"].threads.values()) == [f"Season 1, round 1, table {n}" for n in (1, 2)]
    for pairing in season.rounds[0]:
        table = await club.table(pairing.thread)
        assert (table.game, table.turn_clock, table.hints) == ("cardgame", 24 * 3600, False)
        assert club.mentioned(pairing.thread) == set(names_at(season, pairing))
        assert "Season 1" in (await club.do("Bob", "/league", pairing.thread)).text


@pytest.mark.parametrize("why", ["there are none", "the bot may not", "there would be too many"])
async def test_without_threads_the_tables_are_in_private_chats(club, why):
    if why == "the bot may not":
        club.services["east"].closed.add(f"threads in {HOME}")
    if why == "there would be too many":
        club.services["east"].most_threads = 1
    season = await begin(club, NAMES[:4], "first-game tables of 2, 1 round", has_threads=why != "there are none")
    assert "you play in our private chat" in club.told()
    for name in NAMES[:4]:
        assert club.mentioned(private(name)) == {name}
    table = await club.play(season.rounds[0][0].table)
    assert "Ratings: " in club.told(private(table.names[0]))
    assert len((await Change(club.store, 0).get(Ranking, HOME)).games["powergrid"]) == 2


@pytest.mark.parametrize(
    ("typed", "rounds", "size", "hours", "maps"),
    [
        ("", 3, 4, 48, ["germany"]),
        ("rounds 4, clock 1d, tables of 5, recharged maps usa, korea", 4, 5, 24, ["usa", "korea"]),
        ("three rounds, 5 players, no clock, usa korea", 3, 5, 0, ["usa", "korea"]),
        ("1d clock maps spain and portugal, usa and korea", 3, 4, 24, ["spain_portugal", "usa", "korea"]),
        ("tables of 5 rounds 2 clock 3 days", 2, 5, 72, ["germany"]),
        ("rounds 2 tables of 5", 2, 5, 48, ["germany"]),
        ("5 rounds clock 12h usa", 5, 4, 12, ["usa"]),
        (
            "clock off, maps: northern europe; italy; usa; france",
            4,
            4,
            0,
            ["northern_europe", "italy", "usa", "france"],
        ),
        ("4 тура, таймер 1д, карты США, Корея", 4, 4, 24, ["usa", "korea"]),
        ("4 etape, ceas 1 zi, hărți SUA, Coreea", 4, 4, 24, ["usa", "korea"]),
        ("4轮，计时 1天，地图 美国、韩国", 4, 4, 24, ["usa", "korea"]),
    ],
)
async def test_settings_are_read_as_people_type_them(club, typed, rounds, size, hours, maps):
    await club.do("Ann", f"/league new {typed}")
    settings = (await club.season()).settings
    assert settings.rounds == rounds
    assert settings.table_size == size
    assert settings.turn_clock == hours * 3600
    assert [options.get("map", "germany") for options in settings.options] == maps


@pytest.mark.parametrize(
    "typed", ["rounds 0", "rounds 99", "tables of 9", "clock soon", "maps atlantis", "regions=west,east,south"]
)
async def test_settings_that_cannot_work_open_no_season(club, typed):
    assert (await club.say("Ann", f"/league new {typed}")).kind is ReplyKind.REFUSAL
    assert club.posts() == []


@pytest.mark.parametrize("typed", ["start", "end yes", "share", "remove 0 yes", "admit 0", "table 1 1 draw yes", "new"])
async def test_only_the_organiser_or_an_admin_of_its_own_chat_runs_a_season(club, typed):
    await club.do("Ann", "/league new")
    await club.do("Bob", code_in(await club.do("Ann", "/league share")), AWAY)
    before = await club.season()
    assert (await club.say("Cy", f"/league {typed}")).kind is ReplyKind.REFUSAL
    assert (await club.say("Bob", f"/league {typed}", AWAY, admin=True)).kind is ReplyKind.REFUSAL
    assert await club.season() == before
    await club.do("Cy", "/league end yes", admin=True)
    assert "called off" in club.told(AWAY)


async def test_a_seasons_button_shows_nothing_in_another_chat(club):
    await club.do("Ann", "/league new")
    assert "not this chat's" in (await club.press("Eve", club.offering("Sign up"), "Sign up", AWAY)).text


async def test_players_cannot_end_a_seasons_game_among_themselves(club):
    thread = (await begin(club, ["Bob", "Cy"])).rounds[0][0].thread
    assert "organiser" in (await club.say("Bob", "/table end", thread)).text
    await club.do("Ann", "/table end", thread)
    assert await points(club) == {"Bob": 50, "Cy": 50}


async def test_a_late_joiner_plays_from_the_next_round_once_the_organiser_agrees(club):
    await begin(club, ["Ann", "Bob"])
    for name in ("Cy", "Cy", "Di"):
        await club.press(name, club.offering("Sign up"), "Sign up")
    cy, di = (post for post in club.posts() if "Let them in" in labels(post))
    await club.press("Ann", cy, "Let them in")
    await club.press("Ann", di, "No")
    assert (await club.press("Ann", cy, "No")).kind is ReplyKind.STALE
    assert [it.text for it in club.posts()[-1].mentions] == ["Cy"]
    assert "Only the organiser can let you" in (await club.press("Di", club.offering("Sign up"), "Sign up")).text
    await tap(club, "/league tables", "Table 1", "Call it a draw", "Yes")
    season = await until_drawn(club)
    assert sorted(names_at(season, season.rounds[1][0])) == ["Ann", "Bob", "Cy"]


async def test_the_organiser_takes_out_a_dropout_in_three_taps(club):
    season = await begin(club, ["Ann", "Bob", "Cy"])
    await tap(club, "/league", "Players", "✕ Cy", "Yes")
    assert sorted(player.name for player in (await club.stored(season.rounds[0][0].table)).people) == ["Ann", "Bob"]
    assert "out of the season" in (await club.say("Cy", "/join", season.rounds[0][0].thread)).text


async def test_one_persons_button_to_drop_out_takes_nobody_else_out(club):
    await begin(club, ["Ann", "Bob", "Cy"])
    await club.press("Bob", await club.do("Cy", "/league leave"), "Yes")
    assert len((await club.season()).playing) == 3


async def test_a_stalled_table_comes_first_and_robots_can_finish_it(club):
    season = await begin(club, NAMES[:4], "first-game tables of 2 clock off")
    await club.wait(hours=72)
    await club.move(season.rounds[0][0].table)
    listed = await club.do("Ann", "/league tables")
    assert str(listed.lines[1]).startswith("Table 2: ")
    assert str(listed.lines[1]).endswith("for 3 days")
    await tap(club, "/league tables", "Table 2", "Robots finish it", "Yes")
    assert (await club.stored(season.rounds[0][1].table)).stage is Stage.FINISHED
    assert sorted((await points(club)).values()) == [0, 0, 0, 100]


async def test_a_correction_recomputes_the_standings_and_can_be_taken_back(club):
    await begin(club, ["Ann", "Bob", "Cy"], "first-game 1 round")
    await tap(club, "/league tables", "Table 1", "Robots finish it", "Yes")
    assert (await until_drawn(club)).is_over
    as_played = await points(club)
    last, middle, first = sorted(as_played, key=as_played.get)
    await tap(club, "/league tables", "Table 1", "Set the places", last, middle, "Yes")
    assert await points(club) == {last: 100, middle: 50, first: 0}
    assert f"table 1: 1. {last}, 2. {middle}, 3. {first}." in club.told()
    await tap(club, "/league tables", "Table 1", "As it was played")
    assert await points(club) == as_played


async def test_equal_points_go_by_wins(club):
    await begin(club, ["Ann", "Bob", "Cy"], "2 rounds")
    for order in (["Ann", "Bob"], ["Cy", "Bob"]):
        await tap(club, "/league tables", "Table 1", "Set the places", *order, "Yes")
        season = await until_drawn(club)
    rows = await standings(club.store, season)
    assert [(row.rank, season.entrants[row.entrant].name) for row in rows] == [(1, "Ann"), (1, "Cy"), (3, "Bob")]


async def test_ending_a_season_early_counts_the_whole_rounds_and_lets_games_go_on(club):
    await begin(club, ["Ann", "Bob"])
    await tap(club, "/league tables", "Table 1", "Set the places", "Bob", "Yes")
    running = (await until_drawn(club)).rounds[1][0].table
    await tap(club, "/league", "End the season", "Yes")
    assert (await club.play(running)).stage is Stage.FINISHED
    assert await points(club) == {"Bob": 100, "Ann": 0}


async def test_past_seasons_stay_viewable(club):
    await begin(club, ["Ann", "Bob"], "1 round")
    await tap(club, "/league tables", "Table 1", "Set the places", "Bob", "Yes")
    await until_drawn(club)
    await club.do("Cy", "/league new factory")
    for reply in (
        await tap(club, "/league", "Other seasons", "Season 1"),
        await club.do("Bob", "/league 1", private("Bob")),
    ):
        assert "Final standings\n1. Bob: points 100" in reply.pictures[0].alt_text


async def test_names_stay_text_in_the_csv_file(club):
    names = ["=1+1", "-2", "@x", 'Zoë "Z", Jr', "007", "True"]
    await begin(club, names, "tables of 6")
    _, contents = (await club.do("Ann", "/league csv")).file
    assert contents.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(StringIO(contents.decode("utf-8-sig"))))
    assert [row["Name"] for row in rows] == ["'=1+1", "'-2", "'@x", 'Zoë "Z", Jr', "'007", "'True"]


async def test_a_round_that_opens_during_a_holiday_has_a_robot_in_that_seat(club):
    await club.do("Bob", "/holiday 3d")
    season = await begin(club, ["Ann", "Bob"])
    assert [player.name for player in (await club.stored(season.rounds[0][0].table)).people] == ["Ann"]


async def test_a_linked_person_signs_up_once(club):
    await club.link("Bob")
    await club.do("Ann", "/league new")
    await club.do("Bob", "/league join")
    assert "one of 1." in (await club.do("Bob", code_in(await club.do("Ann", "/league share")), AWAY)).text


async def test_an_erased_player_keeps_no_trace_and_the_others_keep_their_points(club):
    season = await begin(club, ["Ann", "Bob", "Cy"], "first-game 2 rounds", has_threads=False)
    await tap(club, "/league tables", "Table 1", "Robots finish it", "Yes")
    await until_drawn(club)
    before, erased = await points(club), names_at(season, season.rounds[0][0])[0]
    await club.do(erased, "/settings erase confirm", private(erased))
    before["Former player"] = before.pop(erased)
    assert await points(club) == before
    stored = await club.everything_stored()
    for trace in (f'"{erased}"', f":{erased.lower()}", f"@{erased.lower()}"):
        assert trace not in stored


async def test_a_player_gains_no_power_by_taking_a_seasons_table_to_their_own_group(club):
    season = await begin(club, ["Bob", "Cy"], has_threads=False)
    first = names_at(season, season.rounds[0][0])[0]
    await club.do(first, code_in(await club.do(first, "/table share", private(first))), "east:own")
    await club.move(season.rounds[0][0].table)
    assert (await club.table("east:own")).title == "Season 1, round 1, table 1"
    for typed in ("end", "rewind", "clock off"):
        assert "organiser" in (await club.say(first, f"/table {typed}", "east:own", admin=True)).text


async def test_a_round_goes_on_when_all_at_one_table_are_erased(club):
    await begin(club, ["Bob", "Cy"], "first-game 1 round", has_threads=False)
    for name in ("Bob", "Cy"):
        await club.do(name, "/settings erase confirm", private(name))
    assert (await until_drawn(club)).is_over


async def test_a_table_from_which_all_drop_out_before_it_opens_gives_no_points(club):
    await club.do("Ann", "/league new first-game tables of 2")
    for name in NAMES[:4]:
        await club.do(name, "/league join")
    await club.do("Ann", "/league start")
    season = await club.season()
    for name in names_at(season, season.rounds[0][1]):
        await club.do(name, "/league leave yes")
    await until_drawn(club)
    assert list((await points(club)).values()) == [0, 0]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_example_of_a_seasons_settings_reads_alike_in_every_language(club, language):
    await club.do("Ann", str(translator(language)(EXAMPLE)))
    settings = (await club.season()).settings
    assert (settings.rounds, settings.turn_clock, settings.table_size) == (4, 24 * 3600, 5)
    assert [(it["edition"], it["map"]) for it in settings.options] == [("recharged", "usa"), ("recharged", "korea")]
