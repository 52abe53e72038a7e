"""`/table rewind`: reading how far back to go."""

from bot.commands.context import CommandError, Context
from bot.tables import checks, history, refusals
from bot.tables.history import Moment
from bot.tables.play import Play
from bot.text import N_
from engine.notation.words import read_number


async def rewind_target(context: Context, words: list[str]) -> int:
    """The length that the log is to be cut to."""
    play = context.play
    checks.require_live(play.table)
    if context.written_at < play.table.decided_at:
        raise refusals.TypedTooEarly
    moments = await history.moments(play)
    decisions = [moment for moment in moments if history.is_decision(play, moment)]
    taken_back = _moves_meant(play, moments, decisions, words)
    if not taken_back:
        message = N_(
            "People have made {n} decisions so far. Rewind some with /table rewind 2, or a round "
            "with /table rewind round 1"
        )
        raise CommandError(context.say(message, n=len(decisions)))
    return taken_back[0].index


def _moves_meant(play: Play, moments: list[Moment], decisions: list[Moment], words: list[str]) -> list[Moment]:
    """The last decision, the last few, or people's moves in the latest or a named round."""
    match [read_number(word) or word for word in words if word not in ("to", "the", "moves", "move", "decisions")]:
        case []:
            return decisions[-1:]
        case [int(count)] if count <= len(decisions):
            return decisions[-count:]
        case ["round"] if decisions:
            return _moves_of_round(play, moments, decisions[-1].before.round)
        case ["round", int(number)]:
            return _moves_of_round(play, moments, number)
    return []


def _moves_of_round(play: Play, moments: list[Moment], number: int) -> list[Moment]:
    """A round goes back whole, with what plans and the clock played for people."""
    in_round = [moment for moment in moments if moment.before.round == number]
    return [it for it in in_round if history.is_decision(play, it) or history.would_be_asked(play, it)]
