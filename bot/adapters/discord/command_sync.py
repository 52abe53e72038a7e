"""Telling Discord the slash commands, with their descriptions in every language."""

from typing import Any

import discord
from discord import app_commands

from bot.chat import CommandHelp, RequestHandler


async def sync_commands(tree: app_commands.CommandTree, handler: RequestHandler, may_sync: bool) -> dict[str, str]:
    """Sync the commands only when they differ from what Discord has, since that is rate-limited. Returns their ids."""
    translator = _Descriptions(handler)
    await tree.set_translator(translator)
    wanted = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    known = await _known_commands(tree.client)
    if may_sync and sorted(map(_outline, known)) != sorted(map(_outline, wanted)):
        return {command.name: str(command.id) for command in await tree.sync()}
    return {command["name"]: str(command["id"]) for command in known}


async def _known_commands(client: discord.Client) -> list[dict[str, Any]]:
    endpoint = discord.http.Route("GET", "/applications/{id}/commands", id=client.application_id)
    try:
        return list(await client.http.request(endpoint, params={"with_localizations": "true"}))
    except discord.HTTPException:
        return []


def _outline(part: dict[str, Any]) -> tuple[object, ...]:
    """What we set of a command or an option, without what Discord adds."""
    translations = sorted((part.get("description_localizations") or {}).items())
    options = [_outline(option) for option in part.get("options", [])]
    return part["name"], part["description"], translations, bool(part.get("autocomplete")), options


class _Descriptions(app_commands.Translator):
    """Translates descriptions only: commands keep their names in every language."""

    def __init__(self, handler: RequestHandler) -> None:
        english = _sentences(handler.commands())
        self._by_locale = {
            locale: dict(zip(english, _sentences(handler.commands(locale.value)), strict=True))
            for locale in discord.Locale
        }

    async def translate(self, string: app_commands.locale_str, locale: discord.Locale, context: Any) -> str | None:
        local = self._by_locale[locale].get(string.message, string.message)
        return None if local == string.message else local


def _sentences(commands: list[CommandHelp]) -> list[str]:
    sentences = []
    for command in commands:
        sentences.append(command.summary)
        if command.argument:
            _, description = command.argument
            sentences.append(description)
        if command.file:
            sentences.append(command.file)
    return sentences
