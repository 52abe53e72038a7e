"""Finding where a rewind leads, and what it takes back."""

import asyncio

from bot.commands.context import Refused, Visit
from bot.documents.log import Entry
from bot.tables import history
from bot.text import N_
from engine.notation import words as lexis


async def _past(visit: Visit) -> tuple[list[Entry], list[history.Moment]]:
    found = await visit.snapshot()
    return found[1], await asyncio.to_thread(lambda: list(history.moments(*found)))


async def undone(visit: Visit, length: int) -> tuple[list[Entry], int, bool]:
    """The log, how many moves a cut would take back, and whether a secret was shown among them."""
    log, moments = await _past(visit)
    dropped = [moment for moment in moments[length:] if moment.entry.do]
    if not dropped:
        raise Refused(visit.say("There is nothing to rewind."))
    return log, len(dropped), any(visit.play.game.reveals(event) for moment in dropped for event in moment.events)


async def rewind_target(visit: Visit, words: list[str]) -> int:
    """Always to a decision that a person is asked, or the same moves would follow at once."""
    play, (_, moments) = visit.play, await _past(visit)
    game, planning, players = play.game, play.planning, visit.table.players

    def is_asked(moment: history.Moment) -> bool:
        seat, state = moment.entry.seat, moment.before
        if not moment.entry.do or not players[seat].is_person or game.forced_move(state):
            return False
        blank = planning.current(state, None)
        return planning.follow(game.view(state, seat), seat, blank, players[seat].preferences.auto_power) is None

    decisions = list(filter(is_asked, moments))
    match [lexis.number(word) or word for word in words if word not in ("to", "the", "moves", "move", "decisions")]:
        case []:
            targets = decisions[-1:]
        case [int(count)]:
            targets = decisions[-count:] if count <= len(decisions) else []
        case ["round"] if decisions:
            targets = [it for it in decisions if it.before.round == decisions[-1].before.round]
        case ["round", int(number)]:
            targets = [it for it in decisions if it.before.round == number]
        case _:
            targets = []
    if not targets:
        message = N_(
            "People have made {n} decisions so far. Rewind some with /table rewind 2, or a round "
            "with /table rewind round 1"
        )
        raise Refused(visit.say(message, n=len(decisions)))
    return targets[0].index
