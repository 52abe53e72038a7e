"""`powergrid doctor`. It changes no game, and can run beside the bot."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress

from bot.cli.chat_check import ChatId, try_chat
from bot.cli.empty_store import has_tables
from bot.cli.findings import Finding, Verdict, fault, ok
from bot.cli.page_check import examine_page
from bot.cli.run import NO_TOKEN, bots_for
from bot.cli.version import VERSION
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.errors import SetupError
from bot.host import Host
from bot.logging_setup import redacted
from bot.settings import Settings, load, setting_warnings
from bot.store import Commit, Store
from bot.store.connect import open_store
from bot.store.sqlite import MEMORY, SqliteStore
from bot.tables.loading import check_game_opens, stored_tables

REMEDY_FOR_TABLE = "Run the newest release, or restore a backup."
LEFT_IN_SQLITE = (
    "Redis has no tables, but the SQLite file in {folder} has some, which the bot does not see. "
    "To move them, stop the bot, run backup with REDIS_URL empty, then restore with it set."
)


async def examine(chat: str | None = None) -> bool:
    """Print each finding, and return whether none is a fault. With a chat's id, also try posting there."""
    chat_id = None if chat is None else ChatId.read(chat)
    print(ok(f"This is powergrid {VERSION}."))
    try:
        settings = load(Settings)
    except SetupError as error:
        print(fault(str(error)))
        return False
    findings = [ok("The settings are well-formed.")]
    findings += [Finding(Verdict.RISK, warning) for warning in setting_warnings(settings)]
    findings += [finding async for finding in _examine_store(settings)]
    findings += [finding async for finding in _examine_platforms(settings, chat_id)]
    if settings.public_url:
        findings += [finding async for finding in examine_page(settings.public_url)]
    for finding in findings:
        print(redacted(str(finding), settings.secrets()))
    return all(finding.verdict is not Verdict.FAULT for finding in findings)


async def _examine_store(settings: Settings) -> AsyncIterator[Finding]:
    try:
        async with open_store(settings.redis_url, settings.data_dir) as store:
            await store.check_supported()
            risks = [risk async for risk in store.risks()]
            for risk in risks:
                yield Finding(Verdict.FAULT if risk.is_fault else Verdict.RISK, risk.warning(settings.store_name))
            await store.commit(Commit(request=f"doctor:{time.time()}"), time.time())
            yield ok(f"{settings.store_name} takes writes{'' if risks else ', and keeps them'}.")
            if settings.redis_url and not await has_tables(store) and await _has_tables_in_sqlite(settings):
                yield Finding(Verdict.RISK, LEFT_IN_SQLITE.format(folder=settings.data_dir.resolve()))
            async for finding in _examine_tables(store):
                yield finding
    except SetupError as error:
        yield fault(str(error))


async def _has_tables_in_sqlite(settings: Settings) -> bool:
    with suppress(SetupError):  # the bot does not use this file, so its faults are not the bot's
        async with open_store(None, settings.data_dir, create=False) as store:
            return await has_tables(store)
    return False


async def _examine_tables(store: Store) -> AsyncIterator[Finding]:
    opened = 0
    live = 0
    async for stored in stored_tables(store):
        key = Table.key(stored.id)
        try:
            table = Table.load(stored.body)
            check_game_opens(table)
        except UnreadableDocument as error:
            yield fault(f"Cannot open {key}: {error}. {REMEDY_FOR_TABLE}")
            continue
        try:
            stored.parse()
        except UnreadableDocument as error:
            yield fault(f"Cannot read the log of {key}: {error}. {REMEDY_FOR_TABLE}")
            continue
        opened += 1
        if table.is_live:
            live += 1
    yield ok(f"Tables that open: {opened}, of which live: {live}.")


async def _examine_platforms(settings: Settings, chat: ChatId | None) -> AsyncIterator[Finding]:
    async with AsyncExitStack() as stack:
        scratch = SqliteStore(MEMORY)
        stack.push_async_callback(scratch.close)
        bots = bots_for(settings, Host(scratch))
        if not bots:
            yield fault(NO_TOKEN[0].upper() + NO_TOKEN[1:])
        signed_in = []
        for bot in bots:
            stack.push_async_callback(bot.close)
            try:
                await bot.sign_in(only_looking=True)
            except SetupError as error:
                yield fault(str(error))
                continue
            signed_in.append(bot)
            yield ok(f"{bot.platform.name.title()} accepts its token. Invite link: {bot.invite}")
        if chat:
            for finding in await try_chat(chat, signed_in):
                yield finding
