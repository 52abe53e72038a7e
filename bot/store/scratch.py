"""Sorting more than should be held in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from bot.errors import SetupError


class SortedTexts:
    """Texts that come out by their rank, and within a rank in their own order."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        db.execute("CREATE TABLE texts (rank REAL, text TEXT)")

    def add(self, *texts: str, rank: float = 0) -> None:
        self._db.executemany("INSERT INTO texts VALUES (?, ?)", [(rank, text) for text in texts])

    def __iter__(self) -> Iterator[str]:
        return (text for (text,) in self._db.execute("SELECT text FROM texts ORDER BY rank, text"))


@contextmanager
def sorted_texts() -> Iterator[SortedTexts]:
    """A database without a name keeps a few MB in memory, and the rest in a temporary file that only we can read."""
    try:
        with closing(sqlite3.connect("")) as db:
            yield SortedTexts(db)
    except sqlite3.OperationalError as error:
        raise SetupError(f"cannot write a temporary file: {error}. Set TMPDIR to a folder with room.") from None
