"""The review on the board page."""

import pytest

from bot.chat import LOCAL_CHANNEL
from tests.support.pages import served
from tests.support.reviewed import finish_the_example

pytestmark = pytest.mark.usefixtures("brief_reviews", "few_drawings")


async def test_a_player_sees_their_decisions_and_a_tap_shows_the_position(room, site):
    await finish_the_example(room)
    ann = await site.as_player("Ann")
    assert "Review" in ann.text(".tabs")
    assert "Round 11 · Fuel You played: buy 5 oil Better: buy" in ann.text(".decision")
    await ann.tap(ann.page.select_one(".decision"))
    assert "Volt still has to buy 3 oil" in ann.sheet
    assert ann.page.select_one("#screen")["data-focus"] == "fuel 0"
    assert ann.page.select(".decision[aria-current]")
    assert "Try it" not in ann.sheet, "a seat's link opens no table in the chat"


async def test_an_onlooker_sees_the_chances_and_nobodys_decisions(room, site):
    await finish_the_example(room)
    onlooker = await site.open(await site.onlookers_link())
    assert "The turning point was round" in onlooker.text(".review")
    assert onlooker.page.select(".chances image")
    assert "You played" not in onlooker.html


async def test_local_play_goes_on_from_a_decision(room):
    room.channel = LOCAL_CHANNEL
    async with served(room, is_local=True) as site:
        room.name = "terminal"
        room.host.attach(room)
        await finish_the_example(room, user="terminal:ann")
        ann = await site.open(site.local_link())
        await ann.tap(ann.page.select_one(".decision"))
        await ann.tap("Try it")
        assert ann.text("h1").startswith("Round 11")
        assert ann.label.startswith("Buy")
