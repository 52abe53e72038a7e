"""The Discord adapter against a simulator that we did not write, so that it does not share our assumptions."""

from contextlib import asynccontextmanager
from random import Random

import discord
import pytest
import simcord

from bot.adapters.discord.client import DiscordBot
from bot.documents.table import Table
from bot.host import Host
from bot.tables import loading
from engine.robots.simulation import robot_move
from tests.support.positions import GAME
from tests.support.thumb import Thumb


def parts(holder, kind):
    """The components of this class, however deep they lie."""
    found = []
    for part in getattr(holder, "components", None) or getattr(holder, "children", []):
        found += [part] if isinstance(part, kind) else parts(part, kind)
    return found


def words(message):
    return message.content or "\n".join(it.content for it in parts(message, discord.TextDisplay))


def options(message):
    """Each menu's options by their labels. One that is ticked among others is labelled as its button would be."""
    return {
        option.label if menu.max_values == 1 and menu.min_values else f"+{option.label}": (menu, option)
        for menu in parts(message, discord.SelectMenu)
        for option in menu.options
    }


def labels(message):
    return [*(button.label for button in parts(message, discord.Button)), *options(message)]


class Server:
    """Ann and Bob in one channel."""

    def __init__(self, env, store, host):
        self.env, self.store, self.host = env, store, host
        guild = env.create_guild()
        self.channel = guild.create_text_channel("games")
        self.members = {name: guild.add_member(env.create_user(name)) for name in ("ann", "bob")}

    async def tap(self, member, message, label):
        """Press the button, or choose the option, that has this label."""
        if label in options(message):
            menu, option = options(message)[label]
            values = [*(it.value for it in menu.options if it.default), option.value]
            result = await member.select(message, values, custom_id=menu.custom_id)
        else:
            result = await member.click(message, label=label)
        assert result.acknowledged
        await self.host.catch_up()
        return result

    async def begin(self):
        ann, bob = self.members.values()
        assert (await ann.slash(self.channel, "new")).ephemeral
        await self.host.catch_up()
        await self.tap(bob, self.channel.last_message, "Join")
        page = (await self.tap(ann, self.channel.last_message, "Options…")).response.message
        for label in ("First game", "Map…"):
            page = (await self.tap(ann, page, label)).response.message
        await self.tap(ann, page, "USA")
        [lobby] = self.public_messages()
        await self.tap(ann, lobby, "Begin")

    def public_messages(self):
        """Without the notices of pins, which the bot deletes in the background."""
        public = [it for it in self.channel.history() if not it.flags.ephemeral]
        return [it for it in public if it.type is not discord.MessageType.pins_add]

    async def table(self):
        [key] = [key async for key in self.store.keys("table:")]
        return Table.load((await self.store.read(key)).body)

    async def turn(self):
        """The member who must act, and their prompt."""
        table = await self.table()
        seat = loading.load_state(table).turn
        ask = f":{table.ask_of(seat).id}:"
        [prompt] = [
            message
            for message in self.public_messages()
            if any(ask in (button.custom_id or "") for button in parts(message, discord.Button))
        ]
        return self.members[table.names[seat]], prompt


def start(store):
    host = Host(store, random=Random(5), throttled=False)
    bot = DiscordBot("token", host)
    host.attach(bot.platform)
    return host, bot


@asynccontextmanager
async def game_begun(store):
    host, bot = start(store)
    async with simcord.run(bot) as env:
        server = Server(env, store, host)
        await server.begin()
        yield server
        env.raise_errors()


@pytest.mark.long
async def test_a_first_game_by_buttons_and_menus_with_a_restart(sqlite, few_drawings):
    async with game_begun(sqlite) as server:
        server.host, bot = start(sqlite)
        await server.env.restart_bot(bot)
        while (table := await server.table()).is_live:
            state = loading.load_state(table)
            member, shown = await server.turn()
            assert member.mention in words(shown)
            thumb = Thumb(state, robot_move(GAME, state, state.turn, "normal"), words(shown), member.name)
            while (await server.table()).log_length == table.log_length:
                result = await server.tap(member, shown, thumb.choose(labels(shown)))
                shown = result.response and result.response.message
        assert state.setup.map == "usa"
        assert state.setup.first_game
        assert [it.filename for it in server.channel.last_message.attachments] == ["replay.gif"]


async def test_the_board_is_one_picture_that_the_prompt_links_to(sqlite):
    async with game_begun(sqlite) as server:
        _, board, _call, prompt = server.public_messages()
        assert [it.filename for it in board.attachments] == ["board.png"]
        assert [it.url for it in parts(prompt, discord.Button) if it.url] == [board.jump_url]
        assert prompt.components[0].accent_colour


@pytest.mark.parametrize(("way", "bid"), [(0, 4), (1, 37)], ids=["as a limit", "at once"])
async def test_any_amount_is_entered_in_a_form(sqlite, way, bid):
    async with game_begun(sqlite) as server:
        opener, _ = await server.turn()
        await opener.slash(server.channel, "auction", plant="3")
        await server.host.catch_up()
        bidder, prompt = await server.turn()
        opened = await server.tap(bidder, prompt, "Other…")
        amount, menu = (it["component"] for it in opened.modal["components"])
        answers = {amount["custom_id"]: "37", menu["custom_id"]: [menu["options"][way]["value"]]}
        receipt = await bidder.submit_modal(opened, answers)
        assert receipt.ephemeral
        assert "37" in receipt.response.content
        assert loading.load_state(await server.table()).bidding.bid == bid


@pytest.mark.parametrize(
    ("command", "option", "typed", "expected"),
    [
        ("auction", "plant", "", "3"),
        ("new", "options", "us", "usa"),
        ("plan", "orders", "bu", "build"),
        ("table", "action", "cl", "clock"),
        ("settings", "change", "d", "dm"),
    ],
)
async def test_commands_are_completed(sqlite, command, option, typed, expected):
    async with game_begun(sqlite) as server:
        member, _ = await server.turn()
        choices = await member.autocomplete(server.channel, command, option, typed)
        assert expected in [it["value"].split()[0] for it in choices]
