"""Every name of the product that the checks of released stores and their writer use. Follow a rename here."""

import sqlite3
from contextlib import closing
from unittest.mock import patch

from bot.chat import ReplyKind, Upload, User
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.log import Entry, read_entry
from bot.documents.notices import Notice, Remark, Reminder
from bot.documents.person import LinkOffer, Person
from bot.documents.season import Season
from bot.documents.standings import standings
from bot.documents.stored import Stored
from bot.documents.table import Table
from bot.documents.upgrades import FORMAT
from bot.host import Host
from bot.platforms import SendError, Throttled, Unreachable
from bot.store import Kind
from bot.store.connect import SQLITE_FILE, open_store
from bot.store.sqlite import MEMORY, SqliteStore
from bot.tables.finding import open_tables
from bot.tables.links import admitted_seat
from bot.tables.loading import load_state, record_of, snapshot
from bot.visitors import NoEntry
from bot.workers.drawing_pool import DrawingPool
from engine import write_record
from engine.refusals import Refusal
from engine.registry import GAMES
from engine.robots.simulation import robot_move

__all__ = [
    "DOCUMENTS",
    "FORMAT",
    "GAMES",
    "Change",
    "Chat",
    "DrawingPool",
    "Entry",
    "Host",
    "Kind",
    "LinkOffer",
    "NoEntry",
    "Notice",
    "Person",
    "PostingHost",
    "Refusal",
    "Remark",
    "Reminder",
    "ReplyKind",
    "Season",
    "SendError",
    "Table",
    "Throttled",
    "Unreachable",
    "Upload",
    "User",
    "admitted_seat",
    "codec_classes",
    "database_bytes",
    "load_state",
    "open_store",
    "open_tables",
    "read_entry",
    "record_of",
    "robot_move",
    "snapshot",
    "standings",
    "store_in_memory",
    "using_catalogue",
    "write_record",
]

DOCUMENTS = {document.kind: document for document in Stored.__subclasses__()}
"""The class of each kind of document, by the first word of its keys."""


class PostingHost(Host):
    """A host that sends posts, but does no table's due work, so that no robot moves."""

    def _serve_tables(self, platform):
        pass


def using_catalogue(catalogue):
    """A context in which every language is spoken from this catalogue."""
    return patch("bot.languages._translations", lambda language: catalogue)


def codec_classes(codec):
    """The classes whose values a codec stores."""
    return list(codec._classes.values())


def database_bytes(data_folder):
    """The whole SQLite store in this folder, as `store_in_memory` takes it."""
    with closing(sqlite3.connect(data_folder / SQLITE_FILE)) as database:
        database.execute("PRAGMA journal_mode = DELETE")  # a database in memory cannot have a write-ahead log
        return database.serialize()


def store_in_memory(contents):
    store = SqliteStore(MEMORY)
    store._db.deserialize(contents)
    return store
