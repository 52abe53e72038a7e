"""Logging that keeps secrets out."""

import logging
from collections.abc import Iterable

SHORTEST_SECRET = 3


def redacted(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, "[secret]")
    return text


class _Redactor(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._secrets)


def start_logging(secrets: list[str], level: int = logging.INFO) -> None:
    """Libraries stay at WARNING: below that, httpx logs each Telegram address, with the token in it."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Redactor(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
