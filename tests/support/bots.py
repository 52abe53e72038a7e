"""The bot as its operator runs it: in a process of its own, or on the test's own loop."""

import asyncio
import math
import os
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

from bot.cli.run import serve_host
from bot.host import Host
from bot.settings import PortSettings, Settings
from tests.support.forked import run_forked
from tests.support.servers import until

COMMAND = [sys.executable, "-m", "bot"]


def environment(folder, **settings):
    """Without the developer's own settings, so that no test can reach a real service."""
    names = (*Settings.model_fields, *PortSettings.model_fields, "DYNO", "PYTHONDONTWRITEBYTECODE")
    ours = {name.upper() for name in names}
    kept = {
        name: value for name, value in os.environ.items() if name.upper() not in ours and "proxy" not in name.lower()
    }
    return kept | {"PYTHONPATH": str(Path(__file__).parents[2]), "DATA_DIR": str(folder / "data"), **settings}


def powergrid(folder, *arguments, stdin="", **settings):
    """A new interpreter is started only for a folder with an engine of its own, or a setting of Python's."""
    arguments, env = list(map(str, arguments)), environment(folder, **settings)
    if not (folder / "engine").exists() and not any(name.startswith("PYTHON") for name in settings):
        return run_forked(arguments, stdin, env, folder, timeout=120)
    command = [*COMMAND, *arguments]
    return subprocess.run(command, input=stdin, env=env, cwd=folder, capture_output=True, encoding="utf-8", timeout=120)


class BotProcess:
    def __init__(self, folder, *servers, command=COMMAND, **settings):
        self._folder = folder
        self._servers = servers
        self._command = command
        self.log = folder / "bot.log"
        self.process = None
        for server in servers:
            server.budget = math.inf  # a process keeps real time, and a test cannot wait for minutes to pass
        self._settings = settings | {name: value for server in servers for name, value in server.settings.items()}

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        self.kill()

    async def start(self):
        logins = [server.logins for server in self._servers]
        with self.log.open("a") as log:
            env = environment(self._folder, **self._settings)
            self.process = await asyncio.to_thread(
                subprocess.Popen, [*self._command, "run"], env=env, cwd=self._folder, stderr=log
            )
        await until(
            lambda: all(it.logins > before for it, before in zip(self._servers, logins, strict=True)), "a login"
        )

    def kill(self):
        self.process.kill()
        self.process.wait()


def settings_for(server, public_url=None):
    """Settings that reach this stand-in and nothing else."""
    unset = dict.fromkeys(Settings.model_fields.keys() - {"data_dir", "open_tables", "log_format", "health_host"})
    return Settings(
        **unset | {name.lower(): value for name, value in server.settings.items()} | {"public_url": public_url}
    )


@asynccontextmanager
async def running(store, server, seed=1, public_url=None, **options):
    logins = server.logins
    task = asyncio.create_task(
        serve_host(
            settings_for(server, public_url), Host(store, server.clock, Random(seed), throttled=False, **options), store
        )
    )
    try:
        await until(lambda: server.logins > logins or task.done(), "a login")
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
