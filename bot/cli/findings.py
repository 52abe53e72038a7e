"""What `doctor` prints, a line each."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    RISK = "RISK"
    """The operator may have chosen this knowingly, or it cannot be told. It does not change the exit status."""
    FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: Verdict
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:5}  {self.text}"


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def fault(text: str) -> Finding:
    return Finding(Verdict.FAULT, text)
