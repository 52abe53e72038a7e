"""`/table rewind`: reading how far back to go."""

from bot.commands.context import CommandError, Context
from bot.tables import history
from bot.text import N_
from engine.notation.words import read_number


async def rewind_target(context: Context, words: list[str]) -> int:
    """The length that the log is to be cut to."""
    decisions = await history.decisions(context.play)
    taken_back = _decisions_meant(decisions, words)
    if not taken_back:
        message = N_(
            "People have made {n} decisions so far. Rewind some with /table rewind 2, or a round "
            "with /table rewind round 1"
        )
        raise CommandError(context.say(message, n=len(decisions)))
    return taken_back[0].index


def _decisions_meant(decisions: list[history.Moment], words: list[str]) -> list[history.Moment]:
    """The last decision, the last few, or those of the latest or a named round."""
    match [read_number(word) or word for word in words if word not in ("to", "the", "moves", "move", "decisions")]:
        case []:
            return decisions[-1:]
        case [int(count)] if count <= len(decisions):
            return decisions[-count:]
        case ["round"] if decisions:
            return [it for it in decisions if it.before.round == decisions[-1].before.round]
        case ["round", int(number)]:
            return [it for it in decisions if it.before.round == number]
    return []
