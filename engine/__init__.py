"""The rules of the games. The names in `__all__` are the public API; everything else is internal."""

from engine.records.record import Record, RecordError, read_records, write_record
from engine.records.replay import Replay, replay

__all__ = ["Record", "RecordError", "Replay", "read_records", "replay", "write_record"]
