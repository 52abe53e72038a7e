"""Logging that keeps secrets out."""

import json
import logging
from collections.abc import Iterable
from datetime import UTC, datetime

SHORTEST_SECRET = 3


def redacted(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, "[secret]")
    return text


class _Formatter(logging.Formatter):
    def __init__(self, secrets: list[str], as_json: bool) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        if not self._as_json:
            return redacted(super().format(record), self._secrets)
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "event": str(record.msg),
            "message": record.getMessage(),
        }
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        return json.dumps({name: redacted(value, self._secrets) for name, value in fields.items()})


def start_logging(secrets: list[str], level: int = logging.INFO, as_json: bool = False) -> None:
    """Libraries stay at WARNING: below that, httpx logs each Telegram address, with the token in it."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(secrets, as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(level)
