"""What is stored about the bot's own running time."""

from bot.documents.stored import Stored


class Uptime(Stored):
    """When a process last served a platform, and for how long in all none did."""

    kind = "uptime"

    seen: float | None = None
    downtime: float = 0
    logins: list[int] = []
    """The times of the logins of the last day."""
