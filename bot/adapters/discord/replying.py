"""Replies out to Discord."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

import aiohttp
import discord

from bot.adapters.discord import format
from bot.adapters.discord.components import FormLayout
from bot.adapters.discord.requests import Interaction
from bot.adapters.discord.sender import DiscordSender
from bot.chat import Reply, Request, RequestHandler
from bot.platforms import SendError
from bot.replies import Destination, Origin, Route, Surface, route

ANSWER_WITHIN = 1.0
"""Discord allows three seconds, the journeys included. Whatever takes longer than this is deferred."""

log = logging.getLogger(__name__)


async def answer_message(request: Request, reply: Reply, sender: DiscordSender) -> None:
    """Only an interaction can be answered in private. The answer to a message is seen by all who saw that."""
    is_direct = request.direct
    surface = Surface(
        origin=Origin.TYPED, is_private=is_direct, needs_an_answer=is_direct, is_addressed_to_us=is_direct
    )
    if route(reply, surface).destination is not Destination.NEW_MESSAGE:
        return
    try:
        for part in sender.parts(request.channel, reply, str(format.snowflake(request.id))):
            message = await part()
            if message and not (is_direct or reply.is_lasting):
                sender.public_replies.note(request.channel, message)
    except SendError as error:
        log.warning("Cannot answer in %s: %s", request.channel, error)


async def answer_interaction(
    interaction: Interaction, request: Request, handler: RequestHandler, command_ids: Mapping[str, str]
) -> None:
    handling = asyncio.ensure_future(handler.handle(request))
    await asyncio.wait([handling], timeout=ANSWER_WITHIN)
    try:
        if not handling.done() or handling.result().pictures:
            await interaction.response.defer(ephemeral=True, thinking=request.press is None or handling.done())
        await _reply(interaction, await handler.finish(await handling), command_ids)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("Cannot answer in %s: %s", request.channel, error)
        await handling


async def _reply(interaction: Interaction, reply: Reply, command_ids: Mapping[str, str]) -> None:
    response = interaction.response
    *earlier, last = format.contents(reply, command_ids)
    origin = _origin(interaction)
    surface = Surface(
        origin=origin,
        is_private=True,
        needs_an_answer=origin is Origin.TYPED,
        fits_one_message=not earlier,
        has_forms=interaction.type is not discord.InteractionType.modal_submit and not response.is_done(),
    )
    decided = route(reply, surface)
    if decided.destination is Destination.FORM and reply.form:
        await response.send_modal(FormLayout(reply.form))
    elif decided.destination is Destination.PRESSED_MESSAGE:
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        await edit(content=last, view=format.buttons(reply))
    elif decided.destination is Destination.NEW_MESSAGE:
        for content in earlier:
            await _send(interaction, decided, content)
        await _send(interaction, decided, last, view=format.buttons(reply), files=await format.files(reply))
    elif not response.is_done():
        await response.defer()  # or Discord shows the press as failed


def _origin(interaction: Interaction) -> Origin:
    if interaction.message is None:
        return Origin.TYPED
    return Origin.OWN_BUTTON if interaction.message.flags.ephemeral else Origin.SHARED_BUTTON


async def _send(interaction: Interaction, decided: Route, content: str, **extras: Any) -> None:
    send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
    await send(content or discord.utils.MISSING, ephemeral=not decided.is_public, suppress_embeds=True, **extras)
