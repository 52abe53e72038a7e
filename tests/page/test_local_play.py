"""Local play on the page: from choosing a game on, alone or with several people at one screen."""

import pytest

from bot.chat import LOCAL_CHANNEL
from tests.support.pages import served
from tests.support.room import Room


class LocalRoom(Room):
    name = "terminal"
    is_local = True

    def parts(self, channel, post, key):
        return []


@pytest.fixture
async def screen(sqlite):
    room = LocalRoom(sqlite)
    room.channel = LOCAL_CHANNEL
    async with served(room, is_local=True) as site:
        yield await site.open(site.local_link())


async def test_a_lobby_is_arranged_by_taps(screen):
    await screen.tap("Power Grid", name="Ann")
    assert screen.label == "Add a robot"
    await screen.tap("A hard robot", "Map…", "USA", "Hidden cash", "No hints")
    table = await screen.site.room.table()
    assert [player.robot for player in table.players] == [None, "hard"]
    assert table.options["map"] == "usa"
    assert table.options["hidden-cash"]
    assert not table.hints
    assert screen.label == "Begin"
    await screen.tap("Another game")
    assert "Choose a game" in screen.text("main")


async def test_ticked_regions_are_taken_by_the_gold_button_and_a_friend_can_be_removed(screen):
    await screen.tap("Power Grid", name="Ann")
    await screen.tap("Join", name="Bob")
    await screen.tap("Regions…", "North-West", "North-East")
    assert not screen.can_send
    await screen.tap("West", "main", "Remove Bob", "Rules", "Back")
    table = await screen.site.room.table()
    assert table.options["regions"] == ["north_west", "north_east", "west"]
    assert table.names == ("Ann",)


async def test_a_name_that_is_seated_already_is_refused_with_the_cause(screen):
    await screen.tap("Factory Manager", name="Ann")
    await screen.tap("Join", name="ann")
    assert "already" in screen.text("#message.warning")


async def test_a_shared_screen_shows_no_secret_until_its_player_takes_it(screen):
    await screen.tap("The Card Game", name="Ann")
    await screen.tap("Join", name="Bob")
    await screen.tap("Hidden cash", "main")
    [first] = await screen.site.room.asked()
    assert screen.label == f"Continue as {first}"
    assert screen.text(".companies small b") == "? ?"
    await screen.tap("main")
    assert screen.text(".purse bdi") == first
    await screen.tap(screen.page.select_one("[data-section=offer] button"), "amount-more", "main")
    [second] = await screen.site.room.asked()
    assert screen.label == f"Continue as {second}"
    assert screen.text("#message, .purse, .tag") == ""
    assert f"{first} offers plant" in screen.text(".news")
    await screen.tap("Rules")
    assert screen.text(".purse, .tag") == ""


async def test_the_game_is_ended_and_the_language_changed_from_the_menu(screen):
    await screen.tap("The Card Game", name="Ann")
    await screen.tap("Join", name="Bob")
    await screen.tap("main", "End the game")
    await screen.tap(screen.page.select_one(".reading [data-press]"))
    assert screen.text("#question") == "This game was ended early."
    await screen.tap("New game", "Русский")
    assert "Выберите игру" in screen.text("main")
