"""Slash commands and presses in from Discord, and the replies to them."""

import asyncio
import logging
from dataclasses import replace
from io import BytesIO
from typing import Any, Final

import aiohttp
import discord
import yarl
from discord import app_commands

from bot.adapters.discord import format
from bot.adapters.discord.command_sync import sync_commands
from bot.adapters.discord.sender import DiscordSender, translated_errors
from bot.chat import CommandHelp, Reply, Request, RequestHandler, Upload, User
from bot.errors import SetupError
from bot.replies import Origin, Place, Route, Surface, route
from bot.text import shorten

ANSWER_WITHIN = 1.0
"""Discord allows three seconds, the journeys included. Whatever takes longer than this is deferred."""
CHOICES = 25
CHOICE_LENGTH = 100
THREAD_NAME_LENGTH = 100
THREAD_OPEN_MINUTES: Final = 10080  # a week, the longest there is
PERMISSIONS = 309237763072

Interaction = discord.Interaction[discord.Client]

log = logging.getLogger(__name__)


def redirect(api_url: str | None, gateway_url: str | None) -> None:
    """Point discord.py at a proxy. Both settings are process-wide and not public API, which is why it is pinned."""
    if api_url:
        discord.http.Route.BASE = api_url if yarl.URL(api_url).path.strip("/") else f"{api_url}/api/v10"
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


class DiscordBot(discord.Client):
    def __init__(self, token: str, handler: RequestHandler, shard: tuple[int, int] | None = None) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            shard_id=shard and shard[0],
            shard_count=shard and shard[1],
            max_messages=None,
            max_ratelimit_timeout=30,
            guild_ready_timeout=0.1,
        )
        self._token = token
        self._handler = handler
        self._has_connected = False
        self.is_listening = False
        self._may_sync = True
        self.platform = DiscordSender(self)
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
        return discord.utils.oauth_url(self.application_id or 0, permissions=discord.Permissions(PERMISSIONS))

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
        self.is_listening = True

    async def on_resumed(self) -> None:
        self.is_listening = True

    async def on_disconnect(self) -> None:
        self.is_listening = False

    async def setup_hook(self) -> None:
        if self._may_sync:
            await sync_commands(self.tree, self._handler)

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
        async def is_admin() -> bool:
            rights = interaction.permissions
            return rights.administrator or rights.manage_guild or rights.manage_channels

        channel = interaction.channel
        opened: list[str] = []

        async def open_thread(name: str) -> str:
            assert isinstance(channel, discord.TextChannel)
            if not opened:
                with translated_errors():
                    kind = discord.ChannelType.public_thread  # without a type, it would be private
                    thread = await channel.create_thread(
                        name=shorten(name, THREAD_NAME_LENGTH), type=kind, auto_archive_duration=THREAD_OPEN_MINUTES
                    )
                opened.append(f"discord:{thread.id}")
            return opened[0]

        return Request(
            title=getattr(channel, "name", None) or "",
            direct=interaction.guild_id is None,
            open_thread=open_thread if isinstance(channel, discord.TextChannel) else None,
            id=f"discord:{interaction.id}",
            channel=f"discord:{interaction.channel_id}",
            server=f"discord:{interaction.guild_id}" if interaction.guild_id else None,
            user=User(f"discord:{interaction.user.id}", interaction.user.display_name, interaction.locale.value),
            chat_language=(interaction.guild_locale or interaction.locale).value,
            command=command,
            text=text,
            press=press,
            private=True,
            is_admin=is_admin,
        )

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            await self._answer(interaction, self._request(interaction, press=str(interaction.data.get("custom_id"))))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for channel in filter(None, [guild.system_channel, *guild.text_channels]):
            if guild.me is None or channel.permissions_for(guild.me).send_messages:
                await self._handler.greet(f"discord:{channel.id}", guild.preferred_locale.value)
                return

    async def _answer(self, interaction: Interaction, request: Request) -> None:
        handling = asyncio.ensure_future(self._handler.handle(request))
        await asyncio.wait([handling], timeout=ANSWER_WITHIN)
        try:
            if not handling.done() or handling.result().pictures:
                await interaction.response.defer(ephemeral=True, thinking=request.press is None or handling.done())
            await self._reply(interaction, await handling)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("Cannot answer in %s: %s", request.channel, error)
            await handling

    async def _reply(self, interaction: Interaction, reply: Reply) -> None:
        response = interaction.response
        reply = await self._handler.finish(reply)
        *earlier, last = format.contents(reply)
        origin = _origin(interaction)
        surface = Surface(
            origin=origin, is_private=True, needs_an_answer=origin is Origin.TYPED, fits_one_message=not earlier
        )
        decided = route(reply, surface)
        if decided.place is Place.PRESSED_MESSAGE:
            edit = interaction.edit_original_response if response.is_done() else response.edit_message
            await edit(content=last, view=format.view(reply.buttons))
        elif decided.place is Place.NEW_MESSAGE:
            for content in earlier:
                await _send(interaction, decided, content)
            files = await format.files(reply.pictures)
            if reply.file:
                name, data = reply.file
                files.append(discord.File(BytesIO(data), name))
            await _send(interaction, decided, last, view=format.view(reply.buttons), files=files)
        elif not response.is_done():
            await response.defer()  # or Discord shows the press as failed


def _origin(interaction: Interaction) -> Origin:
    if interaction.message is None:
        return Origin.TYPED
    return Origin.OWN_BUTTON if interaction.message.flags.ephemeral else Origin.SHARED_BUTTON


async def _send(interaction: Interaction, decided: Route, content: str, **extras: Any) -> None:
    send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
    await send(content or discord.utils.MISSING, ephemeral=not decided.is_public, suppress_embeds=True, **extras)
