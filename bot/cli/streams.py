"""The standard streams, made safe against callers that close or break them."""

import os
import sys
from contextlib import suppress
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Output(FileIO):
    """Ends the program when it cannot be written. An exception would be caught, or be retried, on its way out."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            print(f"powergrid: cannot write: {error.strerror}", file=sys.stderr, flush=True)
            os._exit(2)


class _Errors(FileIO):
    """Drops what cannot be written, since there is nowhere left to say so. The exit code still tells."""

    def write(self, data: "ReadableBuffer", /) -> int:
        with suppress(OSError):
            return super().write(data)
        return memoryview(data).nbytes


def prepare() -> None:
    """Output is UTF-8. A closed stream gets a stand-in that fails when it is used, as the closed one would."""
    if sys.stdin is None:
        sys.stdin = TextIOWrapper(os.fdopen(os.open(os.devnull, os.O_WRONLY), "rb"))
    sys.stdout = _guarded(sys.__stdout__, _Output)
    sys.stderr = _guarded(sys.__stderr__, _Errors)


def _guarded(stream: TextIOWrapper | None, guard: type[FileIO]) -> TextIOWrapper:
    if stream is None:
        stream = TextIOWrapper(BufferedWriter(guard(os.open(os.devnull, os.O_RDONLY), "w")))
    elif not stream.isatty():
        is_prompt = stream.line_buffering or stream.write_through
        stream = TextIOWrapper(BufferedWriter(guard(stream.fileno(), "w", closefd=False)), line_buffering=is_prompt)
    stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    return stream
