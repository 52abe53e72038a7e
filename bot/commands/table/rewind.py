"""Finding where a rewind leads, and what it takes back."""

import asyncio

from bot.commands.context import CommandError, Context
from bot.documents.log import Entry
from bot.tables import history
from bot.text import N_
from engine.notation.words import read_number


async def _past(context: Context) -> tuple[list[Entry], list[history.Moment]]:
    found = await context.snapshot()
    return found[1], await asyncio.to_thread(lambda: list(history.moments(*found)))


async def undone(context: Context, length: int) -> tuple[list[Entry], int, bool]:
    """The log, how many moves a cut would take back, and whether a secret was shown among them."""
    log, moments = await _past(context)
    dropped = [moment for moment in moments[length:] if moment.entry.do]
    if not dropped:
        raise CommandError(context.say("There is nothing to rewind."))
    return log, len(dropped), any(context.play.game.reveals(event) for moment in dropped for event in moment.events)


async def rewind_target(context: Context, words: list[str]) -> int:
    """Always to a decision that a person is asked, or the same moves would follow at once."""
    play, (_, moments) = context.play, await _past(context)
    game, planning, players = play.game, play.planning, context.table.players

    def is_asked(moment: history.Moment) -> bool:
        seat, state = moment.entry.seat, moment.before
        if not moment.entry.do or not players[seat].is_person or game.forced_move(state):
            return False
        blank = planning.current(state, None)
        return planning.follow(game.view(state, seat), seat, blank, players[seat].preferences.auto_power) is None

    decisions = list(filter(is_asked, moments))
    match [read_number(word) or word for word in words if word not in ("to", "the", "moves", "move", "decisions")]:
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
        raise CommandError(context.say(message, n=len(decisions)))
    return targets[0].index
