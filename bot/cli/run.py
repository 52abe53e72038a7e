"""`powergrid run`: the bot on Discord and Telegram."""

import asyncio
import logging
import os
import signal
import sys
from contextlib import AsyncExitStack, suppress

from bot import health
from bot.adapters.discord.client import DiscordBot, redirect
from bot.adapters.telegram.client import TelegramBot
from bot.cli.event_loop import run_loop
from bot.cli.play import play
from bot.cli.store_warnings import warning_of_risks
from bot.cli.version import VERSION
from bot.errors import SetupError
from bot.host import Host
from bot.logging_setup import redacted, start_logging
from bot.settings import Settings, load, setting_warnings
from bot.store import Store
from bot.store.connect import open_store
from bot.workers.drawing_pool import DrawingPool
from bot.workers.processes import side_processes
from bot.workers.robot_pool import RobotPool

NO_TOKEN = """no token is set. Put DISCORD_TOKEN, TELEGRAM_TOKEN or both in the environment, or in a file named .env.

  Telegram: write to @BotFather, send /newbot, and copy the token.
  Discord:  create an application at https://discord.com/developers/applications, then Bot, Reset Token.

To play right now, without a token: powergrid play --browser"""

STOP_AGAIN = 5
"""The seconds after which a bot that is slow to stop is told again."""
MOST_ROBOT_PROCESSES = 4

log = logging.getLogger(__name__)


def run(or_play: bool) -> None:
    settings = load(Settings)
    if not (settings.discord_token or settings.telegram_token):
        _print_warnings(settings)
        if not or_play:
            raise SetupError(NO_TOKEN)
        print("No DISCORD_TOKEN or TELEGRAM_TOKEN is set, so this is the terminal game.")
        play(with_page=True)
        return
    if "DYNO" in os.environ and not settings.redis_url:
        _print_warnings(settings)
        raise SetupError("this host wipes its disk daily, and every game with it. Set REDIS_URL.")
    start_logging(settings.secrets(), as_json=settings.log_format == "json")
    log.info("Starting powergrid %s", VERSION)
    for warning in setting_warnings(settings):
        log.warning("%s", warning)
    try:
        run_loop(_until_signalled(settings))
    except* SetupError as faults:
        raise SetupError(redacted(str(faults.exceptions[0]), settings.secrets())) from None
    except* Exception:
        log.exception("The bot has stopped on a fault")
        raise SystemExit(1) from None


def _print_warnings(settings: Settings) -> None:
    """For a bot that stops before it has a log: a misspelt name may be why a setting is missing."""
    for warning in setting_warnings(settings):
        print(f"powergrid: {warning}", file=sys.stderr)


async def _until_signalled(settings: Settings) -> None:
    serving = asyncio.create_task(serve(settings))

    def stop() -> None:
        if not serving.cancelling():
            serving.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        while not serving.done():
            await asyncio.wait([serving], timeout=STOP_AGAIN)
            if serving.cancelling() and not serving.done():  # a library has swallowed the cancellation
                serving.cancel()
        await serving
    log.info("Stopped")


async def serve(settings: Settings) -> None:
    async with open_store(settings.redis_url, settings.data_dir) as store, warning_of_risks(store, settings):
        log.info("Games are kept in %s", "Redis" if settings.redis_url else settings.data_dir.resolve())
        spare_cores = (os.cpu_count() or 1) - 2  # one is for the bot itself, and one for drawing
        robot_processes = min(MOST_ROBOT_PROCESSES, max(1, spare_cores))
        robot_pool = RobotPool(side_processes, robot_processes)
        drawing_pool = DrawingPool(side_processes)
        host = Host(store, drawing_pool=drawing_pool, robot_pool=robot_pool, has_open_tables=settings.open_tables)
        await serve_host(settings, host, store)


def bots_for(settings: Settings, host: Host) -> list[DiscordBot | TelegramBot]:
    bots: list[DiscordBot | TelegramBot] = []
    if settings.discord_token:
        redirect(settings.discord_api_url, settings.discord_gateway_url)
        bots.append(DiscordBot(settings.discord_token.get_secret_value(), host, settings.shard, host.clock))
    if settings.telegram_token:
        bots.append(
            TelegramBot(settings.telegram_token.get_secret_value(), settings.telegram_api_url, host, host.clock)
        )
    return bots


async def serve_host(settings: Settings, host: Host, store: Store) -> None:
    async with AsyncExitStack() as stack:
        if settings.public_url:
            from bot.cli.page import public_page

            await stack.enter_async_context(public_page(settings, host, store))
        bots = bots_for(settings, host)
        for bot in bots:
            stack.push_async_callback(bot.close)
            if isinstance(bot, DiscordBot):
                await host.pace_login(bot.platform.name)
            await bot.sign_in()
            host.attach(bot.platform)
        if settings.health_port:
            platforms = [bot.platform for bot in bots]
            health_check = health.serving(settings.health_host, settings.health_port, store, platforms)
            await stack.enter_async_context(health_check)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(host.serve())
            for bot in bots:
                tasks.create_task(bot.listen())
