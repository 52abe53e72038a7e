"""The picture of the chosen map, which is part of the lobby's one message, on both platforms."""

import asyncio

import pytest

from bot.outbox import lobby_picture
from tests.support.bots import running
from tests.support.discord_server import ATTACH_FILES
from tests.support.positions import NAMES
from tests.support.servers import Refusal, until


@pytest.fixture(params=["discord", "telegram"])
async def server(request, sqlite, discord, telegram):
    server = {"discord": discord, "telegram": telegram}[request.param]
    server.names |= dict(enumerate(NAMES, 1))
    async with running(sqlite, server):
        yield server


async def lobby_after(server, user, typed, words):
    """The one message that everyone sees, once it has these words."""
    await server.send(user, typed)
    await until(lambda: len(server.visible()) == 1 and words in server.visible()[0].text, f"a lobby with {words}")
    return server.visible()[0]


async def pictured_lobby(server, typed, words):
    lobby = await lobby_after(server, 1, typed, words)
    await until(lambda: lobby.picture, "the lobby's picture")
    return lobby


def forbid_pictures(server):
    if server.platform == "discord":
        server.permissions &= ~ATTACH_FILES
    else:
        server.may_send_photos = False


async def test_each_chosen_map_takes_the_place_of_the_last(server):
    lobby = await pictured_lobby(server, "/new france", "France")
    france = lobby.picture
    assert await lobby_after(server, 1, "/new germany", "Germany") is lobby
    assert lobby.picture != france
    assert len(lobby.files) == 1
    assert "Join" in lobby.buttons


async def test_a_lobby_gains_a_picture_with_its_first_other_map(server):
    lobby = await lobby_after(server, 1, "/new", "Germany")
    assert not lobby.files
    assert await lobby_after(server, 1, "/new japan", "Japan") is lobby
    assert lobby.files


async def test_the_picture_stays_and_is_not_sent_again_as_people_join_and_begin(server):
    lobby = await pictured_lobby(server, "/new france", "France")
    server.upload_time = 3600
    assert await lobby_after(server, 2, "/join", "Bob joins") is lobby
    assert server.uploads_begun == 1
    await server.send(1, "/begin")
    await until(lambda: not lobby.buttons)
    assert lobby.files
    assert not lobby.is_deleted


async def test_another_game_does_not_keep_the_map(server):
    await pictured_lobby(server, "/new france", "France")
    lobby = await lobby_after(server, 1, "/new factory", "Factory Manager")
    assert not lobby.files
    assert await lobby_after(server, 2, "/join", "Bob joins") is lobby


@pytest.mark.parametrize("first", ["/new", "/new usa"])
async def test_a_lobby_goes_on_where_pictures_are_forbidden(server, first):
    forbid_pictures(server)
    await server.send(1, first)
    lobby = await server.next_message(0, lambda it: "Join" in it.buttons)
    await server.send(1, "/new france")
    await until(lambda: "Map: France" in lobby.text)
    await server.send(2, "/join")
    await until(lambda: "Bob joins" in lobby.text)
    assert [it for it in server.visible() if it.buttons] == [lobby]
    assert not lobby.files


async def test_a_lobby_that_someone_deleted_comes_back_with_its_picture(server):
    server.delete(await pictured_lobby(server, "/new france", "France"))
    await pictured_lobby(server, "/robot", "Volt")


@pytest.mark.parametrize("first", ["/new", "/new usa"])
@pytest.mark.parametrize("mishap", ["fails", "hangs"])
async def test_a_game_begins_although_every_upload_goes_wrong(server, monkeypatch, first, mishap):
    async def take_upload():
        if mishap == "fails":
            raise Refusal(503, "Service Unavailable")
        await asyncio.Event().wait()

    monkeypatch.setattr(lobby_picture, "LONGEST_WAIT", 0.3)
    monkeypatch.setattr(server, "take_upload", take_upload)
    await lobby_after(server, 1, first, "Map: ")
    await lobby_after(server, 1, "/new france", "France")
    lobby = await lobby_after(server, 2, "/join", "Bob joins")
    await server.send(1, "/begin")
    await server.next_message(0, lambda it: it.pings)
    assert "The game begins" in lobby.text


@pytest.mark.parametrize("server", ["telegram"], indirect=True)
async def test_a_picture_whose_answer_was_lost_does_not_outlast_its_map(server, monkeypatch):
    edit_media = server._editMessageMedia

    async def arrive_unanswered(form):
        await edit_media(form)
        raise Refusal(504, "Gateway Timeout")

    monkeypatch.setattr(server, "_editMessageMedia", arrive_unanswered)
    await pictured_lobby(server, "/new france", "France")
    lobby = await lobby_after(server, 1, "/new factory", "Factory Manager")
    assert not lobby.files


@pytest.mark.parametrize("server", ["telegram"], indirect=True)
async def test_a_lobby_stays_until_its_replacement_is_sent(server):
    old = await pictured_lobby(server, "/new france", "France")
    server.budget = 2
    await server.send(1, "/new factory")
    await until(lambda: server.throttled)
    assert server.visible() == [old]
    server.clock.skip(120)
    await until(lambda: old.is_deleted)
    assert "Factory Manager" in server.visible()[0].text
