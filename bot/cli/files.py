"""Reading the file that a subcommand is given."""

import sys
from pathlib import Path

from bot.errors import SetupError


def name_of_input(file: str) -> str:
    return "standard input" if file == "-" else file


def read_file(file: str, most_bytes: int = -1) -> bytes:
    """A file's contents, or only their start. `-` reads standard input."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(most_bytes)
        with Path(file).open("rb") as source:
            return source.read(most_bytes)
    except OSError as error:
        raise SetupError(f"cannot read {name_of_input(file)}: {error.strerror}") from None
