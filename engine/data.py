"""Reading the figures that ship with a game."""

from importlib.resources import files

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def read_data(package: str, name: str) -> str:
    return files(package).joinpath("data", name).read_text(encoding="utf-8")
