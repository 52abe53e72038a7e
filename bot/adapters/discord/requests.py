"""Discord's interactions and messages as requests."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import discord

from bot.adapters.discord.sender import DiscordSender
from bot.adapters.messages import age, split_command
from bot.chat import RepliedTo, Request, User
from bot.platforms import Unreachable
from bot.text import N_

Interaction = discord.Interaction[discord.Client]


def from_interaction(interaction: Interaction, sender: DiscordSender, now: float, **asked: Any) -> Request:
    async def is_admin() -> bool:
        rights = interaction.permissions
        return rights.administrator or rights.manage_guild or rights.manage_channels

    channel = interaction.channel
    opened: list[str] = []

    async def open_thread(name: str) -> str:
        if not interaction.app_permissions.send_messages_in_threads:
            raise Unreachable("the bot could not post in the thread")
        if not opened:
            opened.append(await sender.open_thread(f"discord:{interaction.channel_id}", name))
        return opened[0]

    may_attach = interaction.guild_id is None or interaction.app_permissions.attach_files
    return Request(
        title=getattr(channel, "name", None) or "",
        direct=interaction.guild_id is None,
        open_thread=open_thread if isinstance(channel, discord.TextChannel) else None,
        has_threads=isinstance(channel, discord.TextChannel) and interaction.app_permissions.send_messages_in_threads,
        id=f"discord:{interaction.id}",
        channel=f"discord:{interaction.channel_id}",
        server=f"discord:{interaction.guild_id}" if interaction.guild_id else None,
        user=User(f"discord:{interaction.user.id}", interaction.user.display_name, interaction.locale.value),
        has_local_names=True,
        chat_language=chosen_language(interaction.guild, interaction.guild_locale) or interaction.locale.value,
        age=age(interaction.created_at, now),
        private=True,
        missing_to_post=_missing_to_post(interaction),
        missing_for_pictures=[] if may_attach else [sender.picture_permission],
        may_pin=interaction.guild_id is not None and interaction.app_permissions.pin_messages,
        is_admin=is_admin,
        **asked,
    )


def chosen_language(guild: discord.Guild | None, locale: discord.Locale | None) -> str | None:
    """Only a Community server can choose a language. Every other one reports American English."""
    if guild is None or locale is None:
        return None
    is_chosen = "COMMUNITY" in guild.features or locale is not discord.Locale.american_english
    return locale.value if is_chosen else None


def _missing_to_post(interaction: Interaction) -> list[str]:
    if interaction.guild_id is None:
        return []
    rights = interaction.app_permissions
    needed = {N_("View Channel"): rights.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed[N_("Send Messages in Threads")] = rights.send_messages_in_threads
    else:
        needed[N_("Send Messages")] = rights.send_messages
    return [name for name, is_granted in needed.items() if not is_granted]


def _payloads(parts: Iterable[Any]) -> Iterator[str]:
    """The payloads of the buttons in a message's rows, and in a container's."""
    for part in parts:
        if isinstance(part, discord.ActionRow | discord.Container):
            yield from _payloads(part.children)
        elif isinstance(part, discord.Button) and part.custom_id:
            yield part.custom_id


def from_message(message: discord.Message, own_id: int, now: float) -> Request | None:
    """A line in the private chat, a reply to the bot, or a message that mentions it. Anything else is talk.

    Discord hides the text of a reply whose author has turned its ping off. The request then has none.
    """
    quoted = message.reference.resolved if message.reference else None
    reply_to = None
    if isinstance(quoted, discord.Message) and quoted.author.id == own_id:
        reply_to = RepliedTo(quoted.id, list(_payloads(quoted.components)))
    is_direct = isinstance(message.channel, discord.DMChannel)  # a server that is not yet loaded has no `guild` either
    if message.author.bot or message.is_system() or not (is_direct or reply_to or own_id in message.raw_mentions):
        return None
    command, text, _ = split_command(re.sub(rf"<@!?{own_id}>", "", message.content))
    return Request(
        id=f"discord:{message.id}",
        channel=f"discord:{message.channel.id}",
        server=f"discord:{message.guild.id}" if message.guild else None,
        title=getattr(message.channel, "name", None) or "",
        user=User(f"discord:{message.author.id}", message.author.display_name),
        has_local_names=True,
        command=command,
        text=text,
        reply_to=reply_to,
        age=age(message.created_at, now),
        direct=is_direct,
        private=is_direct,
        patient=True,
    )
