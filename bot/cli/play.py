"""`powergrid play`: a game at this computer, in the terminal or in a browser. Both play at the same table."""

import asyncio
import logging
import signal
import sys
import webbrowser
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from threading import Thread
from typing import Any, TypeVar

from rich.console import Console

from bot.adapters.background import Background
from bot.adapters.terminal import LocalPlatform, Terminal, choose_language
from bot.documents.stored import UnreadableDocument
from bot.errors import SetupError
from bot.host import Host
from bot.languages import LANGUAGES, language_named
from bot.logging_setup import start_logging
from bot.settings import LocalSettings, load
from bot.store.connect import open_store

T = TypeVar("T")


def play(language: str | None = None, with_page: bool = False) -> None:
    """Play until the input ends."""
    settings = _start(language)
    stack = AsyncExitStack()
    with _explaining_unreadable_games(), _loop_beside() as run, suppress(KeyboardInterrupt):
        try:
            terminal, take = run(stack.enter_async_context(_terminal_game(settings, language, with_page)))
            for line in _lines(terminal):
                run(take(line))
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # closing takes a moment, and must not be cut short
            run(stack.aclose())


def play_in_browser(language: str | None) -> None:
    """Serve the page until Ctrl-C."""
    settings = _start(language)
    with _explaining_unreadable_games(), suppress(KeyboardInterrupt):
        asyncio.run(_browser_game(settings, language))


@contextmanager
def _explaining_unreadable_games() -> Iterator[None]:
    try:
        yield
    except UnreadableDocument as error:
        raise SetupError(f"Cannot use the games in DATA_DIR: {error}.") from None


def _start(language: str | None) -> LocalSettings:
    if language and not language_named(language):
        raise SetupError(f"--language {language}: choose {', '.join(LANGUAGES)}")
    settings = load(LocalSettings)
    start_logging([], logging.WARNING)
    return settings


async def _browser_game(settings: LocalSettings, language: str | None) -> None:
    from bot.cli.page import local_page

    async with open_store(None, settings.data_dir) as store:
        host = Host(store, throttled=False)
        async with local_page(host, store) as address:
            host.attach(LocalPlatform())
            say = await choose_language(host, language)
            print(say("Open this address to play: {address}", address=address))
            print(say("Ctrl-C stops, and the game is kept."), flush=True)
            if sys.stdout.isatty():
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            await host.serve()


@asynccontextmanager
async def _terminal_game(
    settings: LocalSettings, language: str | None, with_page: bool
) -> AsyncIterator[tuple[Terminal, Callable[[str], Coroutine[Any, Any, None]]]]:
    """Gives the terminal, and what takes a typed line. A move on the page is printed like a typed one."""
    one_at_a_time = asyncio.Lock()

    async def take(line: str) -> None:
        async with one_at_a_time:
            await terminal.take(line)
            await host.catch_up()
            await terminal.pass_on()

    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(open_store(None, settings.data_dir))
        host = Host(store, throttled=False)
        try:
            terminal = Terminal(host, Console(soft_wrap=True, highlight=False), settings.data_dir / "pictures")
        except OSError as error:
            raise SetupError(f"Cannot keep pictures in DATA_DIR: {error}") from None
        address = None
        if with_page:
            from bot.cli.page import local_page

            after_presses = Background()
            stack.push_async_callback(after_presses.close)
            address = await stack.enter_async_context(local_page(host, store, lambda: after_presses.start(take(""))))
        host.attach(terminal)
        async with one_at_a_time:
            await terminal.welcome(language, address)
            await host.catch_up()
            await terminal.resume()
        yield terminal, take


@contextmanager
def _loop_beside() -> Iterator[Callable[[Coroutine[Any, Any, Any]], Any]]:
    """Gives what runs work on an event loop in another thread.

    The main thread reads the keyboard, so Ctrl-C and line editing behave as usual while the page is served.
    """
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        loop = runner.get_loop()
        thread = Thread(target=loop.run_forever, daemon=True)
        thread.start()

        def run(work: Coroutine[Any, Any, T]) -> T:
            running = asyncio.run_coroutine_threadsafe(work, loop)
            try:
                return running.result()
            finally:
                running.cancel()

        try:
            yield run
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()


def _lines(terminal: Terminal) -> Iterator[str]:
    if not sys.stdin.isatty():
        try:
            yield from (line.decode("utf-8", errors="replace") for line in sys.stdin.buffer)
        except OSError as error:
            raise SetupError(f"cannot read standard input: {error.strerror}") from None
        return
    with suppress(ImportError):
        import readline  # noqa: F401  # gives input() its history and editing
    with suppress(EOFError):
        while True:
            yield input(f"\n{terminal.speaker.name}> ")
    print()
