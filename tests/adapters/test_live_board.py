"""The board, the lobby and the prompt as messages that are edited, pinned and deleted, on both platforms."""

import pytest

from bot.documents.change import Change
from bot.documents.shown_boards import ShownBoards
from bot.durations import DAY
from tests.support.bots import running
from tests.support.discord_server import PIN_MESSAGES
from tests.support.positions import NAMES, bid_to_answer, owns, position
from tests.support.room import seat_people
from tests.support.servers import PIN_NOTICE, until

BUILDING = position("build", owns(20, cities=["Essen"]))


@pytest.fixture(params=["discord", "telegram"])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def bot(sqlite, server):
    server.names |= dict(enumerate(NAMES[:3], 1))
    async with running(sqlite, server):
        yield


only_on_telegram = pytest.mark.parametrize("server", ["telegram"], indirect=True)


async def seated(sqlite, server, state):
    """Returns the board and the prompt."""
    await seat_people(sqlite, f"{server.platform}:{server.channel}", state, now=server.clock())
    prompt = await server.next_message(0, lambda it: it.pings)
    return server.messages[0], prompt


def allow_pins(server):
    if server.platform == "discord":
        server.permissions |= PIN_MESSAGES
    else:
        server.rights = {"can_pin_messages", "can_delete_messages"}


async def test_a_move_redraws_the_board_and_its_prompt_goes(bot, sqlite, server):
    board, prompt = await seated(sqlite, server, BUILDING)
    first_picture = await until(lambda: board.picture)
    await server.send(1, "/build Duisburg")
    await until(lambda: "Duisburg" in board.text and prompt.is_deleted)
    next_prompt = await server.next_message(0, lambda it: it.pings == [2])
    assert board.picture != first_picture
    assert next_prompt.leads_to == board.id
    assert [it for it in server.visible() if it.pings] == [next_prompt]


async def test_an_undone_move_leaves_the_board(bot, sqlite, server):
    board, _ = await seated(sqlite, server, BUILDING)
    first_picture = await until(lambda: board.picture)
    await server.send(1, "/build Duisburg")
    await until(lambda: "Duisburg" in board.text)
    await server.send(1, "/undo")
    await until(lambda: "Duisburg" not in board.text)
    assert board.picture == first_picture


async def test_prompts_do_not_wait_for_the_boards_upload(bot, sqlite, server):
    server.upload_time = 3600
    board, _ = await seated(sqlite, server, BUILDING)
    await server.send(1, "/build Duisburg")
    await server.next_message(0, lambda it: it.pings == [2])
    assert not board.picture


async def test_only_the_newest_board_is_pinned_and_no_notice_stays(bot, sqlite, server):
    allow_pins(server)
    first, _ = await seated(sqlite, server, position("fuel", waiting=(0,)))
    await until(lambda: first.is_pinned)
    await server.send(1, "/buy 2 oil")
    second = await server.next_message(0, lambda it: it.is_pinned and it is not first)
    assert "Building" in second.text
    assert not first.is_pinned
    await until(lambda: [it.is_deleted for it in server.messages if it.text == PIN_NOTICE] == [True, True])


@only_on_telegram
async def test_nothing_is_pinned_where_the_notice_could_not_be_deleted(bot, sqlite, server):
    server.rights = {"can_pin_messages"}
    board, _ = await seated(sqlite, server, BUILDING)
    await until(lambda: board.picture)
    await server.send(1, "/build Duisburg")
    await until(lambda: "Duisburg" in board.text)
    assert not any(it.is_pinned or it.text == PIN_NOTICE for it in server.messages)


async def test_a_game_goes_on_when_someone_deletes_its_board(bot, sqlite, server):
    board, _ = await seated(sqlite, server, BUILDING)
    await until(lambda: board.picture)
    server.delete(board)
    await server.send(1, "/build Duisburg")
    prompt = await server.next_message(0, lambda it: it.pings == [2])
    assert "build" in prompt.text


async def test_the_lobby_is_one_message(bot, server):
    for user, typed in [(1, "/new"), (2, "/join"), (1, "/robot"), (1, "/new usa"), (3, "/join")]:
        await server.send(user, typed)
        await server.next_message(0)
    lobby = await server.next_message(0, lambda it: "Cy" in it.text and "USA" in it.text and not it.only_for)
    assert server.visible() == [lobby]
    assert list(lobby.buttons) == ["Join", "Begin", "Add a robot", "Short first game", "Options…", "Leave"]


@only_on_telegram
async def test_a_prompt_that_is_too_old_to_delete_shrinks(bot, sqlite, server):
    _, prompt = await seated(sqlite, server, BUILDING)
    server.clock.skip(3 * DAY)
    await server.send(1, "/build Duisburg")
    await until(lambda: prompt.text == "✓")
    assert not prompt.buttons


@only_on_telegram
async def test_an_early_typed_answer_takes_its_players_name_off_the_prompt(bot, sqlite, server):
    _, prompt = await seated(sqlite, server, bid_to_answer())
    assert prompt.text.startswith("Ann and Bob:")
    assert prompt.styles == {"Bid 21": "primary"}
    await server.send(2, "/pass")
    await until(lambda: prompt.text.startswith("Ann:"))


@only_on_telegram
async def test_cities_that_are_chosen_in_private_do_not_show_in_the_group(bot, sqlite, server):
    _, prompt = await seated(sqlite, server, BUILDING)
    await server.press(1, prompt, prompt.buttons["Choose…"])
    link = await server.tap(1, prompt, prompt.buttons["🔒 Choose in private"])
    shared_buttons = prompt.buttons
    basket = await server.ask(1, f"/start {link.partition('start=')[2]}", channel=1)
    await server.press(1, basket, basket.buttons["+Duisburg (10)"])
    assert "Duisburg" in basket.text
    assert prompt.buttons == shared_buttons


@only_on_telegram
async def test_an_overtaken_prompt_is_updated_once_the_group_can_spare_an_edit(bot, sqlite, server):
    _, prompt = await seated(sqlite, server, bid_to_answer())
    for _ in range(12):
        await server.ask(3, "/me")
    await server.send(1, "/bid 40")
    await server.next_message(0, lambda it: it.pings == [3])
    assert "bids 20" in prompt.text

    def is_updated():
        server.clock.skip(1)
        return "Bid 41" in prompt.buttons

    await until(is_updated)


async def test_a_phase_that_ends_during_a_slow_upload_keeps_its_picture_and_its_story(bot, sqlite, server):
    server.upload_time = 2
    board, _ = await seated(sqlite, server, position("fuel", waiting=(0,)))
    await until(lambda: server.uploads_begun)
    await server.send(1, "/buy 2 oil")
    await until(lambda: "2 oil" in board.text)
    assert board.files


async def test_a_story_is_finished_when_a_kill_has_lost_the_note_of_its_picture(sqlite, server):
    async with running(sqlite, server):
        board, _ = await seated(sqlite, server, position("fuel", waiting=(0,)))
        await until(lambda: board.picture)
    change = Change(sqlite, server.clock())
    await change.delete(ShownBoards, f"{server.platform}:{server.channel}")
    await change.commit()
    async with running(sqlite, server):
        await server.send(1, "/buy 2 oil")
        await until(lambda: "2 oil" in board.text)
