"""`powergrid doctor`. It changes no game, and can run beside the bot."""

import os
import time

from bot.cli.run import NO_TOKEN, bots_for
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.errors import SetupError
from bot.host import Host
from bot.logging_setup import redacted
from bot.settings import Settings, load
from bot.store import Commit, Store
from bot.store.connect import open_store
from bot.store.sqlite import MEMORY, SqliteStore
from bot.tables.loading import check_game_opens

Finding = tuple[bool, str]
"""Whether something is sound, and a sentence about it."""


async def examine() -> bool:
    try:
        settings = load(Settings)
    except SetupError as error:
        print(f"FAULT  {error}")
        return False
    findings = [
        (True, "The settings are well-formed."),
        *await _examine_store(settings),
        *await _examine_tokens(settings),
    ]
    for is_sound, text in findings:
        print(redacted(f"{'ok   ' if is_sound else 'FAULT'}  {text}", settings.secrets()))
    return all(is_sound for is_sound, _ in findings)


async def _examine_store(settings: Settings) -> list[Finding]:
    if settings.redis_url:
        name = "The Redis at REDIS_URL"
        remedy = "Start it, or correct the address and password."
    else:
        name = f"The SQLite file in DATA_DIR ({settings.data_dir.resolve()})"
        remedy = "Choose a folder that can be written."
    try:
        async with open_store(settings.redis_url, settings.data_dir) as store:
            await store.commit(Commit(request=f"doctor:{time.time()}"), time.time())
            risk = await store.durability()
            if "DYNO" in os.environ and not settings.redis_url:
                risk = "this host wipes its disk daily. Set REDIS_URL"
            verdict = f"{name} may lose games: {risk}." if risk else f"{name} takes writes, and keeps them."
            return [(risk is None, verdict), *await _examine_tables(store)]
    except SetupError as error:
        return [(False, f"{error} {remedy}")]


async def _examine_tables(store: Store) -> list[Finding]:
    faults = []
    are_live = []
    async for key in store.keys(Table.key("")):
        try:
            table = Table.load((await store.read(key)).body or "")
            check_game_opens(table)
            are_live.append(table.is_live)
        except UnreadableDocument as error:
            faults.append((False, f"Cannot open {key}: {error}. Run the newest release, or restore a backup."))
    return [(True, f"Tables that open: {len(are_live)}, of which live: {sum(are_live)}."), *faults]


async def _examine_tokens(settings: Settings) -> list[Finding]:
    findings = []
    scratch = SqliteStore(MEMORY)
    for bot in bots_for(settings, Host(scratch)):
        try:
            await bot.sign_in(only_looking=True)
            findings.append((True, f"{bot.platform.name.title()} accepts its token. Invite link: {bot.invite}"))
        except SetupError as error:
            findings.append((False, str(error)))
        finally:
            await bot.close()
    await scratch.close()
    return findings or [(False, NO_TOKEN[0].upper() + NO_TOKEN[1:])]
