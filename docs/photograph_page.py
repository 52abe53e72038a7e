"""Takes the screenshots of the board page for the manual, from a game between robots that is played in a chat.

python -m docs.photograph_page FOLDER
"""

import asyncio
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.games.moves import as_command
from bot.store.sqlite import MEMORY, SqliteStore
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from render import theme
from tests.support.browser import DESKTOP, PHONE, chromium, open_page, tap
from tests.support.pages import served
from tests.support.reviewed import finish_the_example
from tests.support.room import Room

NAMES = ("Ana", "Ben", "Cy", "Di")
GAP = 24


async def play_until(room, round_number, decision):
    """Returns whose turn it is then."""
    game = GAMES["powergrid"]
    while True:
        state, names = await room.state(), (await room.table()).names
        if state.round >= round_number and state.decision == decision:
            return names[state.turn]
        move = game.write_move(state, robot_move(game, state, state.turn, "normal"))
        await room.say(names[state.turn], as_command(move))


async def photograph(folder):
    room = Room(SqliteStore(MEMORY))
    async with served(room) as site, chromium() as browser:

        async def shot(round_number, decision, device, *taps):
            link = await site.seat_link(await play_until(room, round_number, decision))
            page = await open_page(browser, link, device, device_scale_factor=1.5)
            await tap(page, *taps)
            await page.wait_for_timeout(800)
            return Image.open(BytesIO(await page.screenshot())).convert("RGB")

        await room.say("Ana", "/settings text-only on")
        for name in NAMES:
            await room.say(name, "/join" if name != "Ana" else "/new")
            await room.say(name, "/settings warnings off")
        await room.say("Ana", "/begin")
        card = await shot(4, "auction", PHONE, ".tabs [data-pane=round]")
        bid = await shot(4, "bid", PHONE, "#amount-more", "#amount-more")
        fuel = await shot(7, "buy", PHONE)
        desktop = await shot(7, "buy", DESKTOP)
        building = await shot(7, "build", PHONE, "#map .open")
        room.channel = "room:review"
        await finish_the_example(room)
        page = await open_page(browser, await site.seat_link("Ann"), PHONE, device_scale_factor=1.5)
        await page.wait_for_timeout(800)
        review = Image.open(BytesIO(await page.screenshot())).convert("RGB")
    phones = Image.new("RGB", (4 * (bid.width + GAP) + GAP, bid.height + 2 * GAP), theme.CELL)
    for place, phone in enumerate((bid, fuel, building, card)):
        phones.paste(phone, (GAP + place * (bid.width + GAP), GAP))
    for name, image in (("page-phone.png", phones), ("page-desktop.png", desktop), ("review.png", review)):
        image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(folder / name, optimize=True)


if __name__ == "__main__":
    asyncio.run(photograph(Path(sys.argv[1])))
