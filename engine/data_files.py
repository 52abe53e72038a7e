"""Reading the data files that ship with a game, by revision.

A game's `data/` folder is revision 1. Released files never change, because stored games are replayed with them. A
correction goes into `data/revision-2/` and so on, which holds only the files that differ from the revision before.
"""

from functools import cache
from importlib.resources import files

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


@cache
def newest_revision(package: str) -> int:
    """The revision that new games are played by."""
    revision = 1
    while (files(package) / "data" / f"revision-{revision + 1}").is_dir():
        revision += 1
    return revision


def read_data(package: str, name: str, revision: int = 1) -> str:
    """A data file as it stands in this revision."""
    folder = files(package) / "data"
    for number in range(revision, 1, -1):
        if (corrected := folder / f"revision-{number}" / name).is_file():
            return corrected.read_text(encoding="utf-8")
    return (folder / name).read_text(encoding="utf-8")
