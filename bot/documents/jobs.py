"""The names of the job queues, and the job of each table, season and chat."""

from bot.chat import platform_of
from bot.documents.season import Season
from bot.documents.table import Table
from bot.store import Job

ANY_PLATFORM = "any"
"""Every process takes work from the queues of this name."""


def post_queue(platform: str) -> str:
    return f"posts:{platform}"


def work_queue(platform: str) -> str:
    return f"work:{platform}"


def hard_robot_queue(platform: str) -> str:
    return f"hard robots:{platform}"


def review_queue(platform: str) -> str:
    return f"reviews:{platform}"


def season_queue(platform: str) -> str:
    return f"seasons:{platform}"


def board_queue(platform: str) -> str:
    return f"boards:{platform}"


def board_job(channel: str, table: str) -> Job:
    return Job(board_queue(platform_of(channel)), f"{table} {channel}")


def outbox_job(channel: str) -> Job:
    return Job(post_queue(platform_of(channel)), channel)


def table_job(table: Table) -> Job:
    return Job(work_queue(_who_serves(table)), table.id)


def hard_robot_job(table: Table) -> Job:
    return Job(hard_robot_queue(_who_serves(table)), table.id)


def review_job(table: Table) -> Job:
    return Job(review_queue(_who_serves(table)), table.id)


def season_job(season: Season) -> Job:
    return Job(season_queue(platform_of(season.home.channel)), season.id)


def _who_serves(table: Table) -> str:
    """A table that spans platforms must go on while the processes of one of them are down."""
    home = platform_of(table.channel)
    return home if all(platform_of(guest.channel) == home for guest in table.guests) else ANY_PLATFORM
