"""What is stored about the bot's own running time."""

from bot.documents.stored import Stored


class Uptime(Stored):
    """When a process was last connected to a platform, and for how long in all none was."""

    kind = "uptime"

    seen: float | None = None
    downtime: float = 0
    logins: list[int] = []
    """The times of the logins of the last day."""
