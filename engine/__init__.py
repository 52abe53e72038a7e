"""The rules of the games. The names in `__all__` are the public API; everything else is internal."""

from engine.record import Record, RecordError, read_records, write_record
from engine.replaying import Replay, replay

__all__ = ["Record", "RecordError", "Replay", "read_records", "replay", "write_record"]
