"""`powergrid play`: a game in the terminal."""

import asyncio
import logging
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress

from rich.console import Console

from bot.adapters.terminal import Terminal
from bot.documents.stored import UnreadableDocument
from bot.errors import SetupError
from bot.host import Host
from bot.languages import LANGUAGES, language_named
from bot.logging_setup import start_logging
from bot.settings import LocalSettings, load
from bot.store.connect import open_store


def play(language: str | None = None) -> None:
    """Play until the input ends. The event loop rests during typing, so Ctrl-C and line editing behave as usual."""
    if language and not language_named(language):
        raise SetupError(f"--language {language}: choose {', '.join(LANGUAGES)}")
    settings = load(LocalSettings)
    start_logging([], logging.WARNING)
    with asyncio.Runner() as loop, suppress(KeyboardInterrupt):
        stack = AsyncExitStack()
        try:
            store = loop.run(stack.enter_async_context(open_store(None, settings.data_dir)))
            host = Host(store, throttled=False)
            try:
                terminal = Terminal(host, Console(soft_wrap=True, highlight=False), settings.data_dir / "pictures")
            except OSError as error:
                raise SetupError(f"Cannot keep pictures in DATA_DIR: {error}") from None
            host.attach(terminal)
            loop.run(terminal.welcome(language))
            loop.run(host.catch_up())
            loop.run(terminal.resume())
            for line in _lines(terminal):
                loop.run(terminal.take(line))
                loop.run(host.catch_up())
                loop.run(terminal.pass_on())
        except UnreadableDocument as error:
            raise SetupError(f"Cannot use the games in DATA_DIR: {error}.") from None
        finally:
            loop.run(stack.aclose())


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
