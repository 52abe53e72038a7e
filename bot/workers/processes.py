"""Processes beside the bot's own. Drawing and thinking hold Python's lock for long, which a busy bot cannot spare."""

import multiprocessing
import os
import signal
from concurrent.futures import Executor, ProcessPoolExecutor
from threading import Thread


def side_processes(count: int = 1) -> Executor:
    """A pool of processes, each of which starts when it is first needed."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_serve_the_parent)


def _serve_the_parent() -> None:
    """Yield the processor to the bot's process, leave Ctrl-C to it, and end with it even if it is killed."""
    if hasattr(os, "nice"):
        os.nice(3)  # any more, and on a busy machine pictures wait long
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
