"""Reading the file that a subcommand is given."""

import sys
from pathlib import Path

from bot.errors import SetupError


def read_file(file: str) -> bytes:
    """A file's contents. `-` reads standard input."""
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise SetupError(f"cannot read {file}: {error.strerror}") from None
