"""Signing in to Discord, its slash commands, and the events that the bot listens to."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import aiohttp
import discord
import yarl
from discord import app_commands

from bot.adapters.discord import components, requests
from bot.adapters.discord.command_sync import sync_commands
from bot.adapters.discord.replying import answer_interaction, answer_message
from bot.adapters.discord.requests import Interaction
from bot.adapters.discord.sender import DiscordSender, translated_errors
from bot.chat import CommandHelp, Request, RequestHandler, Upload
from bot.errors import SetupError
from bot.text import shorten

CHOICES = 25
CHOICE_LENGTH = 100
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    pin_messages=True,
)

log = logging.getLogger(__name__)


def redirect(api_url: str | None, gateway_url: str | None) -> None:
    """Point discord.py at a proxy. Both settings are process-wide and not public API, which is why it is pinned."""
    if api_url:
        discord.http.Route.BASE = api_url if yarl.URL(api_url).path.strip("/") else f"{api_url}/api/v10"
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


class DiscordBot(discord.Client):
    def __init__(
        self,
        token: str,
        handler: RequestHandler,
        shard: tuple[int, int] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            shard_id=shard and shard[0],
            shard_count=shard and shard[1],
            max_messages=None,
            max_ratelimit_timeout=30,
            guild_ready_timeout=0.1,
        )
        self._token = token
        self._handler = handler
        self._clock = clock
        self._has_connected = False
        self._may_sync = True
        self.platform = DiscordSender(self)
        self.platform.is_connected = False
        self.tree = app_commands.CommandTree(self)
        for command in handler.commands():
            self.tree.add_command(self._slash_command(command))

    async def sign_in(self, only_looking: bool = False) -> None:
        self._may_sync = not only_looking and not self.shard_id
        try:
            await self.login(self._token)
        except discord.LoginFailure:
            raise SetupError("Discord refused DISCORD_TOKEN. Reset it in the Developer Portal, under Bot.") from None
        except (discord.HTTPException, aiohttp.ClientError, OSError, TypeError, KeyError) as error:
            where = yarl.URL(discord.http.Route.BASE).origin()
            cause = shorten(str(error), 200)
            raise SetupError(
                f"Cannot use Discord at {where}: {cause}. Check the network and DISCORD_API_URL."
            ) from None
        log.info("Discord: signed in as %s. Invite it with %s", self.user, self.invite)

    @property
    def invite(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def listen(self) -> None:
        try:
            await self.connect()
        except Exception as error:
            if self._has_connected and not isinstance(error, discord.ConnectionClosed):
                raise
            raise SetupError(
                "Cannot connect to Discord's gateway. Check DISCORD_TOKEN and DISCORD_GATEWAY_URL."
            ) from None

    async def on_connect(self) -> None:
        self._has_connected = True
        self.platform.is_connected = True

    async def on_resumed(self) -> None:
        self.platform.is_connected = True

    async def on_disconnect(self) -> None:
        self.platform.is_connected = False

    async def setup_hook(self) -> None:
        self.platform.command_ids = await sync_commands(self.tree, self._handler, self._may_sync)

    def _slash_command(self, command: CommandHelp) -> app_commands.Command[Any, ..., None]:
        async def bare(interaction: Interaction) -> None:
            await self._answer(interaction, self._request(interaction, command.name))

        async def with_text(interaction: Interaction, text: str = "") -> None:
            await self._answer(interaction, self._request(interaction, command.name, text))

        @app_commands.describe(file=command.file or "")
        async def with_file(interaction: Interaction, text: str = "", file: discord.Attachment | None = None) -> None:
            async def read() -> bytes:
                assert file
                with translated_errors():
                    return await file.read()

            request = self._request(interaction, command.name, text)
            await self._answer(interaction, replace(request, upload=Upload(file.size, read) if file else None))

        async def complete(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
            suggestions = await self._handler.suggest(self._request(interaction, command.name, text))
            fitting = [it for it in suggestions if len(it.text) <= CHOICE_LENGTH][:CHOICES]
            return [app_commands.Choice(name=shorten(it.label, CHOICE_LENGTH), value=it.text) for it in fitting]

        if command.argument is None:
            return app_commands.Command(name=command.name, description=command.summary, callback=bare)
        name, description = command.argument
        callback: Any = with_file if command.file else with_text
        callback = app_commands.rename(text=name)(app_commands.describe(text=description)(callback))
        if command.completes:
            callback = app_commands.autocomplete(text=complete)(callback)
        return app_commands.Command(name=command.name, description=command.summary, callback=callback)

    def _request(
        self, interaction: Interaction, command: str = "", text: str = "", press: str | None = None
    ) -> Request:
        return requests.from_interaction(
            interaction, self.platform, self._clock(), command=command, text=text, press=press
        )

    async def on_interaction(self, interaction: Interaction) -> None:
        data = dict(interaction.data or {})
        if interaction.type is discord.InteractionType.component:
            press, text = components.payload_of(data), ""
        elif interaction.type is discord.InteractionType.modal_submit:
            press, text = components.answers_of(data)
        else:
            return
        await self._answer(interaction, self._request(interaction, text=text, press=press))

    async def on_message(self, message: discord.Message) -> None:
        assert self.user
        if message.type is discord.MessageType.pins_add and message.author.id == self.user.id:
            self.platform.remove(f"discord:{message.channel.id}", str(message.id))
        elif request := requests.from_message(message, self.user.id, self._clock()):
            await answer_message(
                request, await self._handler.finish(await self._handler.handle(request)), self.platform
            )

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._handler.note_closed(f"discord:{guild.id}")

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._handler.note_reopened(f"discord:{guild.id}")
        for channel in filter(None, [guild.system_channel, *guild.text_channels]):
            if guild.me is None or channel.permissions_for(guild.me).send_messages:
                language = requests.chosen_language(guild, guild.preferred_locale)
                await self._handler.greet(f"discord:{channel.id}", language)
                return

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._handler.note_closed(f"discord:{channel.id}")

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._handler.note_closed(f"discord:{deleted.thread_id}")

    async def close(self) -> None:
        await self.platform.close()
        await super().close()

    async def _answer(self, interaction: Interaction, request: Request) -> None:
        await answer_interaction(interaction, request, self._handler, self.platform.command_ids)
