"""The Discord adapter against a simulator that we did not write, so that it does not share our assumptions."""

from random import Random

import simcord

from bot.adapters.discord.client import DiscordBot
from bot.documents.table import Table
from bot.host import Host
from engine.robots.simulation import robot_move
from tests.support.positions import GAME
from tests.support.thumb import Thumb


def labels(message):
    return [button.label for row in message.components for button in row.children]


async def test_a_first_game_by_buttons_with_a_restart(sqlite):
    def start():
        host = Host(sqlite, random=Random(5), throttled=False)
        bot = DiscordBot("token", host)
        host.attach(bot.platform)
        return host, bot

    host, bot = start()
    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        ann, bob = (guild.add_member(env.create_user(name)) for name in ("ann", "bob"))
        assert (await ann.slash(channel, "new", options="usa")).ephemeral
        for member, label in [(bob, "Join"), (ann, "First game"), (ann, "Begin")]:
            await host.catch_up()
            assert (await member.click(channel.last_message, label=label)).acknowledged
        await host.catch_up()
        assert [it.filename for it in channel.last_message.attachments] == ["map.png", "market.png"]
        assert len(await ann.autocomplete(channel, "auction", "plant", "")) == 4
        assert (await bob.slash(channel, "map")).ephemeral

        host, bot = start()
        await env.restart_bot(bot)
        [key] = [key async for key in sqlite.keys("table:")]
        while (table := Table.load((await sqlite.read(key)).body)).is_live:
            state = GAME.states.load(table.state)
            ask = f":{table.ask_of(state.turn).id}:"
            shown = next(
                it
                for it in reversed(channel.history())
                if it.mentions and it.components and ask in it.components[0].children[0].custom_id
            )
            member = {"ann": ann, "bob": bob}[table.names[state.turn]]
            assert member.id in [user.id for user in shown.mentions]
            thumb, moves = (
                Thumb(state, robot_move(GAME, state, state.turn, "normal"), shown.content, table.names[state.turn]),
                table.log_length,
            )
            while Table.load((await sqlite.read(key)).body).log_length == moves:
                result = await member.click(shown, label=thumb.choose(labels(shown)))
                shown = result.response and result.response.message
            await host.catch_up()
        assert [it.filename for it in channel.last_message.attachments] == ["replay.gif"]
        env.raise_errors()
