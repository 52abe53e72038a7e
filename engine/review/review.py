"""The review of a record."""

from collections.abc import Collection
from typing import NamedTuple

from engine.records.record import Record
from engine.review.chances import chances_by_round
from engine.review.turns import decisions, played
from engine.review.verdicts import Examiner, Verdict
from engine.robots.judge import CERTAIN, final_chances

DIGITS = 4
"""Chances and leads are rounded to so many decimal places."""


class Finding(NamedTuple):
    """A decision that stands out."""

    move: int
    """Its place among the record's moves, from 0."""
    other: str
    """The best of the other moves, as a record writes it."""
    lead: float
    """How much higher the chance to win was after the move that was made. Below 0, it was a mistake."""


class Review(NamedTuple):
    chances: list[list[float]]
    """For the start of each round, each seat's chance to win."""
    findings: list[list[Finding]]
    """For each seat: its costliest decisions, the worst first, and then its best one if any stands out."""
    final_shares: list[float] | None
    """Each seat's share of the win, if the game is over."""


def review(record: Record, excused: Collection[int] = ()) -> Review:
    """The review of a record. Raises the refusal of a move.

    `excused` are the places of the moves that were not their seat's own.
    """
    past = played(record)
    game = past.game

    def finding(verdict: Verdict) -> Finding:
        other = game.write_move(verdict.turn.before, verdict.other)
        return Finding(verdict.turn.number, other, round(verdict.lead, DIGITS))

    turns = [turn for turn in decisions(past) if turn.number not in excused]
    by_seat = Examiner(game, game.strategies.review_effort(past.last_state)).verdicts(turns, range(len(record.seats)))
    findings = [[finding(verdict) for verdict in (*seat.mistakes, seat.best) if verdict] for seat in by_seat]
    chances = [[round(chance, DIGITS) for chance in row] for row in chances_by_round(past)]
    result = game.result(past.last_state)
    return Review(chances, findings, [share / CERTAIN for share in final_chances(result)] if result else None)
