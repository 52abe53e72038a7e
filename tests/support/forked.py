"""Running the real command in a process of its own, forked from one that has done the imports already.

Importing takes most of a second, and the tests run the command some 150 times.
"""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli import main

_SUBCOMMANDS = ("backup", "components", "doctor", "export", "play", "render", "replay", "review", "run", "simulate")
_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([f"bot.cli.{name}" for name in _SUBCOMMANDS])


def run_forked(arguments, stdin, env, cwd, timeout):
    with TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "err")]
        for stream, text in zip(streams, (stdin, "", ""), strict=True):
            stream.write_text(text, encoding="utf-8")
        process = _context.Process(target=_run, args=(arguments, streams, env, cwd))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        out, err = (stream.read_text(encoding="utf-8") for stream in streams[1:])
    return subprocess.CompletedProcess(arguments, process.exitcode, out, err)


def _run(arguments, streams, env, cwd):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    multiprocessing.set_start_method(None, force=True)
    with streams[0].open(encoding="utf-8") as sys.stdin, streams[1].open("w") as out, streams[2].open("w") as err:
        os.dup2(out.fileno(), 1)
        os.dup2(err.fileno(), 2)
        sys.argv = ["powergrid", *arguments]
        main()
